// Chooses the fault for a serial port that cannot be used.
import type { Fault } from '../src/errors.ts';
import * as faults from '../src/words/devices/arduino.ts';

export function noBoard(port: string): Fault {
  return port === 'auto' ? faults.noneFound() : faults.noneAt({ path: port });
}

/** Explains the reason that the system gave for not opening a serial port. */
export function cannotOpen(path: string, reason: string): Fault {
  if (/no such (file|device)/i.test(reason)) return noBoard(path);
  if (/permission denied/i.test(reason)) return faults.notAllowed({ path });
  if (/lock|busy/i.test(reason)) return faults.busy({ path });
  return faults.notSerial({ path, reason });
}
