// Decides whether a paired phone knows the time better than this machine does.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { WallClock } from '../journal/wall-clock.ts';
import type { Calendar } from '../web/routes/standings.ts';

/** A smaller error is left alone: phones differ that much, and it moves no game to another evening. */
const SAME_MS = 60_000;

/** A machine that cannot say, such as a laptop without systemd, is taken to keep good time. */
async function isUnsynchronized(): Promise<boolean> {
  const asked = promisify(execFile)('timedatectl', ['show', '--property=NTPSynchronized', '--value'], {
    timeout: 10_000,
  });
  return (await asked.catch(() => null))?.stdout.trim() === 'no';
}

export function calendarOf(clock: WallClock): Calendar {
  return {
    now: clock.now,
    async offer(time): Promise<boolean> {
      const offered = performance.now();
      if (Math.abs(time - clock.now()) < SAME_MS || !(await isUnsynchronized())) return false;
      clock.set(Math.round(time + performance.now() - offered));
      return true;
    },
  };
}
