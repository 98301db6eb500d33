import { existsSync } from 'node:fs';
import { tryProfile } from '../../../calibration/file.ts';
import { Fault } from '../../errors.ts';
import type { Settings } from '../../settings/load.ts';
import { lensFor } from '../../vision/lens.ts';
import { calibrationWords } from '../../words/calibration.ts';
import type { CameraChoice } from '../parts.ts';
import type { Finding } from './finding.ts';

export async function checkCalibration(file: string, { kind }: CameraChoice, { camera }: Settings): Promise<Finding> {
  const fix = calibrationWords('check.calibrate');
  if (!existsSync(file)) return new Fault(calibrationWords('check.none', { file }), fix).health;
  const profile = tryProfile(file);
  if (profile instanceof Fault) return profile.health;
  const { lens, dice, view } = profile;
  const setsItsOwnSize = kind !== 'pi' && kind !== 'usb';
  if (setsItsOwnSize || lensFor(lens, camera)) {
    const noteTexts = calibrationWords(`check.${view}`, { marks: calibrationWords(`check.${dice}`) });
    return { ok: true, note: noteTexts.en, noteTexts };
  }
  const { width, height } = lens;
  return new Fault(calibrationWords('check.shape', { width, height }), calibrationWords('check.shape.fix')).health;
}
