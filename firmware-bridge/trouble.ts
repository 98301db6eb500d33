// What can be wrong with the board or its cable, and how to mend it.
import { Trouble } from '../src/trouble.ts';

export function noBoard(port: string): Trouble {
  return new Trouble(
    port === 'auto' ? 'No Arduino is plugged in.' : `There is no Arduino at ${port}.`,
    'Connect it with a USB cable that carries data; some only charge.',
  );
}

/** Explains the reason that the system gave for not opening a serial port. */
export function cannotOpen(path: string, reason: string): Trouble {
  if (/no such (file|device)/i.test(reason)) return noBoard(path);
  if (/permission denied/i.test(reason)) {
    return new Trouble(`This user may not open ${path}.`, 'Run `sudo usermod -aG dialout $USER`, and log in again.');
  }
  if (/lock|busy/i.test(reason)) {
    return new Trouble(`Another program is using ${path}.`, `Close it; \`sudo fuser -v ${path}\` names it.`);
  }
  return new Trouble(`${path} does not open as a serial port (${reason}).`, "Give the Arduino's port, or `auto`.");
}
