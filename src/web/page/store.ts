import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that any part of the page can follow. */
export class Store<Value> {
  private readonly listeners = new Set<(value: Value) => void>();
  value: Value;

  constructor(initial: Value) {
    this.value = initial;
  }

  set(value: Value): void {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  follow(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

export function useStore<Value>(store: Store<Value>): Value {
  const [, show] = useState(store.value);
  useLayoutEffect(() => store.follow(show), [store]);
  return store.value;
}

/** Text that outlasts a reload, where the browser allows that. */
export function remembered(name: string): Store<string | null> {
  const key = `mexico.1.${name}`;
  const store = new Store<string | null>(null);
  try {
    const storage = localStorage;
    store.set(storage.getItem(key));
    store.follow((value) => (value === null ? storage.removeItem(key) : storage.setItem(key, value)));
  } catch {
    // Storage is switched off, so it lasts as long as the page does.
  }
  return store;
}
