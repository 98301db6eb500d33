// Makes a calibration from pictures of the empty tray and of a few throws.
import { Fault } from '../src/errors.ts';
import { distance, median, ORIGIN, plus, times } from '../src/vision/plane.ts';
import type { Frame, Point, SeenDie, Stains, View } from '../src/vision/types.ts';
import type { Vision } from '../src/vision/vision.ts';
import { calibrationWords } from '../src/words/calibration.ts';
import { fitToDice, sightingOf } from './fit.ts';
import { type Profile, sizeOf, trayOf } from './profile.ts';
import { type Advice, adviceOn, glareOf, measureDice, type Quality, type Shot } from './quality.ts';
import { withoutScenery } from './stain-map.ts';
import { surveyTray } from './survey.ts';
import { findThrownDice } from './thrown-dice.ts';

export interface Calibrated {
  readonly profile: Profile;
  readonly quality: Quality;
  readonly advice: readonly Advice[];
  /** The throws as the new calibration reads them. */
  readonly shots: readonly Shot[];
}

/** A smaller stretch than this is only the error in measuring it. */
const LEAST_STRETCH = 0.02;

/** Throws a `Fault` that says what is wrong with the pictures. */
export async function calibrate(
  vision: Vision,
  empty: Frame,
  throws: readonly Frame[],
  view: View = 'below',
): Promise<Calibrated> {
  const odd = throws.find((frame) => sizeOf(frame) !== sizeOf(empty));
  if (odd) throw new Fault(calibrationWords('failed.sizes', { empty: sizeOf(empty), thrown: sizeOf(odd) }));

  const rough = await roughProfile(vision, empty, throws, view);
  const fitted = refined(rough, await readAll(vision, throws, rough));
  const profile = { ...fitted, stains: await stainsToKeep(vision, empty, fitted) };
  const shots = await readAll(vision, throws, profile);
  const good = shots.map((shot) => ({ ...shot, dice: shot.dice.filter(({ flaw }) => flaw === null) }));
  if (good.flatMap((shot) => shot.dice).length < 2) throw new Fault(calibrationWords('failed.unreadable'));
  const quality = { ...measureDice(good), glare: glareOf(await vision.run('picture', empty)) };
  return { profile, quality, advice: adviceOn(quality, profile.survey.outline !== null, view), shots };
}

/** From the dice as they look with no calibration. */
async function roughProfile(vision: Vision, empty: Frame, throws: readonly Frame[], view: View): Promise<Profile> {
  const found = await findThrownDice(vision, empty, throws, view);
  const dice = found.filter(({ marks }) => marks === 'numerals').length > found.length / 2 ? 'numerals' : 'pips';
  let mirroring = 0;
  if (dice === 'numerals') for (const frame of throws) mirroring += await vision.run('mirroring', frame);
  const edges = surveyTray(empty, await vision.run('edges', empty));
  // From above, a tray may be pushed about while the camera stays, and a table's grain passes for its sides.
  const survey = view === 'below' ? edges : { ...edges, outline: null, keystone: null };
  // The stain map keeps what most pictures share, and with few throws the empty tray must outvote the dice.
  const pictures = throws.length < 3 ? [empty, empty, ...throws] : [empty, ...throws];
  const stains = await vision.run('stains', pictures, median(found.map(({ size }) => size)));
  const known = { view, mirrored: mirroring > 0, stretch: stretchOf(found) };
  return { view, dice, stains, ...fitToDice(survey, found.map(sightingOf), known) };
}

/** With the distortion undone, the dice have been measured again, and better. */
function refined(rough: Profile, shots: readonly Shot[]): Profile {
  // Dice that the rough lens finds too large or small are the ones that can put it right.
  const dice = shots.flatMap((shot) => shot.dice).filter(({ flaw }) => flaw !== 'doubtful');
  if (dice.length < 2) return rough;
  const { view, lens, survey } = rough;
  const known = { view, mirrored: lens.mirrored, stretch: stretchOf(dice, lens.stretch) };
  return { ...rough, ...fitToDice(survey, dice.map(sightingOf), known) };
}

async function stainsToKeep(vision: Vision, empty: Frame, profile: Profile): Promise<Stains> {
  const { stains, lens, view } = profile;
  const { dice } = await vision.run('readTray', empty, {
    ...trayOf(profile),
    stains: withoutScenery(stains, view, []),
  });
  const lookalikes = dice.map(({ centre }) => times(centre, stains.width / lens.width));
  return withoutScenery(stains, view, lookalikes);
}

/** The dice were measured through a lens with the stretch `allowedFor`. */
function stretchOf(dice: readonly SeenDie[], allowedFor = ORIGIN): Point | undefined {
  const usual = (axis: keyof Point): number => median(dice.map(({ stretch }) => stretch[axis]));
  const stretch = plus(allowedFor, { x: usual('x'), y: usual('y') });
  return distance(stretch) < LEAST_STRETCH ? undefined : stretch;
}

async function readAll(vision: Vision, frames: readonly Frame[], profile: Profile): Promise<Shot[]> {
  const shots: Shot[] = [];
  for (const frame of frames) {
    const { dice } = await vision.run('readTray', frame, trayOf(profile));
    shots.push({ picture: await vision.run('picture', frame), dice });
  }
  return shots;
}
