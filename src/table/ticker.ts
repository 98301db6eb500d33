// Wakes the referee when it has asked to be woken.
import type { Cancel, Clock } from '../ports/devices.ts';

const LATE_MS = 100;

export interface Ticker {
  /** Replaces the last time that was set; null for never. */
  set(due: number | null): void;
}

export function ticker(clock: Clock, tick: (at: number) => void): Ticker {
  let cancel: Cancel | undefined;

  function set(due: number | null): void {
    cancel?.();
    if (due === null) return;
    const expected = Math.max(due, clock.now());
    cancel = clock.after(due - clock.now(), () => {
      // After a stall a release may be waiting to be read, and a tap must not be taken for a hold.
      if (clock.now() - expected > LATE_MS) set(clock.now() + LATE_MS / 4);
      else tick(Math.max(due, clock.now()));
    });
  }

  return { set };
}
