import type { Fault } from '../../../src/errors.ts';
import { packageFile } from '../../../src/package-file.ts';
import * as faults from '../../../src/words/devices/buttons.ts';
import { lastWords, startChild } from '../child-process.ts';
import { whenStopped } from '../retry.ts';
import { type Level, type Lines, levelsFrom, pinsBusy, sysfsBase } from './lines.ts';

const CHILD = packageFile('dist/hardware/drivers/gpio/onoff-child.js');

/**
 * Gives each pin's first level and then every change, until it is stopped or throws a `Fault`. If onoff cannot work on
 * this machine, though gpiomon may, it returns the reason instead.
 */
export async function* watchWithOnoff(lines: Lines, stop: AbortSignal): AsyncGenerator<Level, Fault> {
  const base = sysfsBase(lines);
  if (base === undefined) return faults.noSysfs();
  const child = startChild(process.execPath, [CHILD, ...[base, ...lines.pins].map(String)]);
  const forget = whenStopped(stop, child.stop);
  try {
    yield* levelsFrom(child);
  } finally {
    forget();
    await child.stop();
  }

  const { stderr } = await child.ended;
  if (stderr.includes('not built')) return faults.onoffNotBuilt();
  if (stderr.includes('EACCES')) throw faults.notAllowed();
  if (stderr.includes('EBUSY')) throw pinsBusy(lines);
  throw faults.onoffEnded({ reason: lastWords(stderr) });
}
