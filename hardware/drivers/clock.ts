import type { Cancel, Clock } from '../../src/ports/devices.ts';

export const realClock: Clock = {
  now: () => performance.now(),
  after(ms: number, run: () => void): Cancel {
    // After a stall, Node runs timers before it reads input. Input goes first here, since it may be the release that
    // makes a press a tap and not a hold.
    let afterInput: NodeJS.Immediate | undefined;
    const timer = setTimeout(
      () => {
        afterInput = setImmediate(run);
      },
      Math.ceil(Math.max(0, ms)),
    );
    return () => {
      clearTimeout(timer);
      clearImmediate(afterInput);
    };
  },
};

/** Starts at 0 and moves only when told to, running each timer at its own time. */
export interface SimulatedClock extends Clock {
  advance(ms: number): void;
  /** A time in the past changes nothing. */
  advanceTo(time: number): void;
  /** Jumps to the next timer and runs it. False when there is none. */
  next(): boolean;
}

export function simulatedClock(): SimulatedClock {
  let now = 0;
  /** Soonest first; of two that are due together, the older. */
  const timers: { readonly due: number; readonly run: () => void }[] = [];

  function next(): boolean {
    const timer = timers.shift();
    if (!timer) return false;
    now = Math.max(now, timer.due);
    timer.run();
    return true;
  }

  function advanceTo(time: number): void {
    while (timers[0] && timers[0].due <= time) next();
    now = Math.max(now, time);
  }

  function after(ms: number, run: () => void): Cancel {
    const timer = { due: now + Math.max(0, ms), run };
    timers.splice(timers.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return () => {
      const index = timers.indexOf(timer);
      if (index >= 0) timers.splice(index, 1);
    };
  }

  return { now: () => now, after, next, advanceTo, advance: (ms) => advanceTo(now + ms) };
}
