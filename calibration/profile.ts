// What a calibration knows of a table. file.ts stores it.
import { Fault } from '../src/errors.ts';
import type { CameraControls } from '../src/ports/devices.ts';
import { lensFor } from '../src/vision/lens.ts';
import { times } from '../src/vision/plane.ts';
import type { Frame, Point, SeenDie, TrayCalibration } from '../src/vision/types.ts';
import { calibrationWords } from '../src/words/calibration.ts';

/** One die that lay flat in the tray, as the lens was fitted to it. */
export interface Sighting extends Pick<SeenDie, 'centre' | 'contrast' | 'farOffset' | 'farOffsetError'> {
  /** In pixels. */
  readonly side: number;
}

/** What the edges of the empty tray showed. */
export interface Survey {
  readonly width: number;
  readonly height: number;
  readonly barrel: number;
  readonly barrelError: number;
  /** Both are null when the tray's four sides could not be seen, and always from above. */
  readonly outline: readonly Point[] | null;
  readonly keystone: Point | null;
}

/** The reader's part, and the measurements from which its lens can be fitted again. */
export interface Profile extends TrayCalibration {
  readonly dice: SeenDie['marks'];
  /** Absent for a camera with nothing to set. */
  readonly controls?: CameraControls;
  readonly survey: Survey;
  readonly sightings: readonly Sighting[];
}

/** Only what the reader needs, since it is copied to the worker with every job. */
export function trayOf({ view, dice, lens, contrast, stains }: Profile): TrayCalibration {
  return { view, dice, lens, contrast, stains };
}

export function sizeOf({ width, height }: Pick<Frame, 'width' | 'height'>): string {
  return `${width}×${height}`;
}

/** The same calibration for frames of this size. Throws a `Fault` if they have another shape. */
export function forFrames(profile: Profile, { width, height }: Pick<Frame, 'width' | 'height'>): Profile {
  if (width === profile.lens.width && height === profile.lens.height) return profile;
  const lens = lensFor(profile.lens, { width, height });
  if (!lens) {
    const sizes = { calibrated: sizeOf(profile.lens), given: sizeOf({ width, height }) };
    throw new Fault(calibrationWords('failed.shape', sizes));
  }
  const scale = width / profile.lens.width;
  const outline = profile.survey.outline?.map((point) => times(point, scale)) ?? null;
  return {
    ...profile,
    lens,
    survey: { ...profile.survey, width, height, outline },
    sightings: profile.sightings.map((old) => ({ ...old, centre: times(old.centre, scale), side: old.side * scale })),
  };
}
