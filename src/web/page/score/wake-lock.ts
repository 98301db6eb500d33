import { useEffect } from 'preact/hooks';

/** Keeps the screen on while the component is shown. Browsers offer that on loopback and HTTPS alone. */
export function useWakeLock(): void {
  useEffect(() => {
    let lock = Promise.resolve<WakeLockSentinel | null>(null);
    // A browser drops the lock whenever the page is hidden, and Safari refuses it until just after a tap.
    function keep(): void {
      lock = lock.then((held) =>
        document.hidden || held?.released === false ? held : navigator.wakeLock?.request('screen').catch(() => null),
      );
    }
    const listening = new AbortController();
    for (const event of ['visibilitychange', 'click']) document.addEventListener(event, keep, listening);
    keep();
    return () => {
      listening.abort();
      void lock.then((held) => held?.release());
    };
  }, []);
}
