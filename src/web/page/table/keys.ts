import { useLayoutEffect } from 'preact/hooks';

/** Hears these of the window's events for as long as the component is shown. `listeners` is read once. */
export function useWindow(listeners: { [Name in keyof WindowEventMap]?: (event: WindowEventMap[Name]) => void }): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const [name, listener] of Object.entries(listeners))
      addEventListener(name, listener as EventListener, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}

/** Whether this is that letter's key, alone and not typed into a field. A list that has the focus does not get it. */
export function takeShortcut(event: KeyboardEvent, letter: string): boolean {
  const typing = event.target instanceof HTMLInputElement && event.target.type === 'text';
  if (event.key.toUpperCase() !== letter || event.ctrlKey || event.metaKey || event.altKey || typing) return false;
  event.preventDefault();
  return true;
}
