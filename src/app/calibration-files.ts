// Which calibration file belongs to which camera, and how a table gets by when it cannot use one.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  lastGoodFile,
  loadProfile,
  migrateCalibrations,
  NewerCalibration,
  saveProfile,
  tryProfile,
  viewIn,
} from '../../calibration/file.ts';
import type { Profile } from '../../calibration/profile.ts';
import { Fault, UsageError } from '../errors.ts';
import { calibrationFile, type Settings } from '../settings/load.ts';
import type { CameraTrayOptions } from '../tray/camera-tray.ts';
import type { View } from '../vision/types.ts';
import type { RealCamera } from './parts.ts';

export interface CalibrationChoice {
  /** It may not exist yet. */
  readonly file: string;
  /** It was named by `--calibration`. */
  readonly named?: boolean;
  /** Where a new or mended calibration goes. Unset if it is not to be kept. */
  readonly saveAs?: string | undefined;
  /** Where the camera is known to be. A calibration from the other side would score wrong rolls, and is made anew. */
  readonly view?: View | undefined;
}

/** `mexico record` saves the calibration here, and `replay` and `play` look for it here. */
export function calibrationBeside(video: string): string {
  return `${video.replace(/\.[^./\\]*$/, '')}.calibration.json`;
}

export function givenView({ given, camera }: Settings): View | undefined {
  return given.includes('camera.view') ? camera.view : undefined;
}

/** `named` is the value of `--calibration`, whose own view wins over the settings'. */
export function chooseCalibration(
  camera: RealCamera,
  settings: Settings,
  data: string,
  named?: string,
): CalibrationChoice {
  // What the tray learns from a clip must not change any calibration.
  const isClip = camera.kind === 'video';
  if (named) return { file: named, named: true, saveAs: isClip ? undefined : named };
  const [tables, view] = [calibrationFile(data), givenView(settings)];
  if (isClip) return { file: [calibrationBeside(camera.file)].find(existsSync) ?? tables, view };
  if (camera.kind !== 'lent') return { file: tables, saveAs: tables, view };
  // A browser's or a phone's camera has a file of its own, so that trying it on a table's computer leaves the table's alone.
  const own = join(data, `calibration-${camera.lender}.json`);
  const file = !existsSync(own) && viewIn(tables) === 'above' ? tables : own;
  return { file, saveAs: own, view: view ?? viewIn(file) ?? 'above' };
}

/** The tray would calibrate itself and save over a file that it cannot use, which may be no calibration at all. */
export function requireUsable(file: string, view: View | undefined): void {
  const profile = loadProfile(file);
  if (view && view !== profile.view) {
    throw new UsageError(`${file} is for a camera ${profile.view} the dice; leave out --view, or calibrate again.`);
  }
}

export function loadCalibration({
  file,
  named,
  saveAs,
  view,
}: CalibrationChoice): Pick<CameraTrayOptions, 'profile' | 'view' | 'save'> {
  if (saveAs && !named) migrateCalibrations(dirname(saveAs));
  const profile = existsSync(file) ? usableProfile(file, view) : null;
  return { profile, view, ...(saveAs && { save: (next) => saveProfile(saveAs, next) }) };
}

/** A bad calibration never stops the table: it goes back to the last good one, or makes a new one. */
function usableProfile(file: string, view: View | undefined): Profile | null {
  let profile = tryProfile(file);
  if (profile instanceof NewerCalibration) {
    console.error(`${profile.message} The table will calibrate itself, and save nothing.`);
    return null;
  }
  if (profile instanceof Fault) {
    const { message } = profile;
    profile = tryProfile(lastGoodFile(file));
    const next = profile instanceof Fault ? 'The table will calibrate itself.' : 'The last good one is used.';
    console.error(`${message} ${next}`);
    if (profile instanceof Fault) return null;
  }
  if (view === undefined || view === profile.view) return profile;
  console.error(`${file} is for a camera ${profile.view} the dice, not ${view}. The table will calibrate itself.`);
  return null;
}
