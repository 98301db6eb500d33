import type { Health } from '../src/ports.ts';

/** What is wrong with the board or its cable, and how to mend it. */
export class BoardTrouble extends Error {
  readonly health: Health;

  constructor(problem: string, fix: string) {
    super(`${problem} ${fix}`);
    this.health = { ok: false, problem, fix };
  }
}

export function noBoard(port: string): BoardTrouble {
  return new BoardTrouble(
    port === 'auto' ? 'No Arduino is plugged in.' : `There is no Arduino at ${port}.`,
    'Connect it with a USB cable that carries data; some only charge.',
  );
}

/** Explains the reason that the system gave for not opening a serial port. */
export function cannotOpen(path: string, reason: string): BoardTrouble {
  if (/no such (file|device)/i.test(reason)) return noBoard(path);
  if (/permission denied/i.test(reason)) {
    return new BoardTrouble(
      `This user may not open ${path}.`,
      'Run `sudo usermod -aG dialout $USER`, and log in again.',
    );
  }
  if (/lock|busy/i.test(reason)) {
    return new BoardTrouble(`Another program is using ${path}.`, `Close it; \`sudo fuser -v ${path}\` names it.`);
  }
  return new BoardTrouble(`${path} does not open as a serial port (${reason}).`, "Give the Arduino's port, or `auto`.");
}
