// The date and time that games are stamped with. A Pi with no network goes on from when it was last switched off.

export interface WallClock {
  /** In milliseconds since 1970. */
  now(): number;
  /** Holds until the table stops. The system's clock is left alone. */
  set(time: number): void;
}

export function settableClock(onShift: (shiftMs: number) => void): WallClock {
  /** Counted from the process's start, so that it stays right if the system's clock is put right too. */
  let origin: number | null = null;
  const now = (): number => (origin === null ? Date.now() : Math.round(origin + performance.now()));
  return {
    now,
    set(time): void {
      const shiftMs = time - now();
      origin = time - performance.now();
      onShift(shiftMs);
    },
  };
}
