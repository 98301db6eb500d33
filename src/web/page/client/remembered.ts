import { type Signal, signal } from '@preact/signals';

/** Text that outlasts a reload, where the browser allows that. */
export function remembered(name: string): Signal<string | null> {
  const key = `mexico.1.${name}`;
  const text = signal<string | null>(null);
  try {
    text.value = localStorage.getItem(key);
    text.subscribe((value) => (value === null ? localStorage.removeItem(key) : localStorage.setItem(key, value)));
  } catch {
    // Storage is switched off, so it lasts as long as the page does.
  }
  return text;
}
