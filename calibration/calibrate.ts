// Makes a calibration from the empty tray and a few throws.
import { distance, median } from '../src/vision/plane.ts';
import type { Frame, Lens, SeenDie } from '../src/vision/types.ts';
import type { Vision } from '../src/vision/vision.ts';
import { fitLens, sightingOf } from './fit.ts';
import { CalibrationError, PROFILE_VERSION, type Profile } from './profile.ts';
import { adviceOn, glareOf, measureDice, type Quality, type Shot } from './quality.ts';
import { surveyTray } from './survey.ts';

export interface Calibrated {
  readonly profile: Profile;
  readonly quality: Quality;
  readonly advice: readonly string[];
  /** The throws as the new calibration reads them. */
  readonly shots: readonly Shot[];
}

export async function calibrate(vision: Vision, empty: Frame, throws: readonly Frame[]): Promise<Calibrated> {
  const odd = throws.find(({ width, height }) => width !== empty.width || height !== empty.height);
  if (odd) {
    throw new CalibrationError(
      `The empty tray is ${empty.width}×${empty.height} and a throw is ${odd.width}×${odd.height}; take all the pictures with one camera at one size.`,
    );
  }
  const found = await findThrownDice(vision, empty, throws);
  const dice = found.filter(({ marks }) => marks === 'numerals').length > found.length / 2 ? 'numerals' : 'pips';
  let mirroring = 0;
  if (dice === 'numerals') for (const frame of throws) mirroring += await vision.run('mirroring', frame);
  const survey = surveyTray({ width: empty.width, height: empty.height }, await vision.run('edges', empty));
  // The empty tray counts double, so that it outvotes the dice of a single throw.
  const views = [empty, empty, ...throws];
  const stains = await vision.run('stains', views, median(found.map(({ size }) => size)));
  const rough = fitLens(survey, found.map(sightingOf), { mirrored: mirroring > 0, stains });

  // With the distortion undone, the dice can be measured again, and better.
  const measured = (await readAll(vision, throws, rough)).flatMap((shot) => shot.dice);
  // Dice that the rough lens finds too large or small are the ones that can put it right.
  const flat = measured.filter(({ flaw }) => flaw !== 'doubtful');
  const sightings = flat.map(sightingOf);
  const lens = flat.length >= 2 ? fitLens(survey, sightings, rough) : rough;
  const shots = await readAll(vision, throws, lens);
  const good = shots.map((shot) => ({ ...shot, dice: shot.dice.filter(({ flaw }) => flaw === null) }));
  if (good.flatMap((shot) => shot.dice).length < 2) {
    throw new CalibrationError(
      'The dice were found but could not be read; clean the glass, check the focus and the light, and throw again.',
    );
  }
  const quality = { ...measureDice(good), glare: glareOf(await vision.run('picture', empty)) };
  return {
    profile: { format: 'mexico-calibration', version: PROFILE_VERSION, dice, lens, survey, sightings },
    quality,
    advice: adviceOn(quality, survey.outline !== null),
    shots,
  };
}

/** For dice read with no calibration, whose size is in pixels. */
export function isNew(die: SeenDie, earlier: readonly SeenDie[]): boolean {
  return earlier.every(({ centre }) => distance(centre, die.centre) > 0.25 * die.size);
}

/** Whether two dice that were read with no calibration could be a pair. */
export function isLike(a: SeenDie, b: SeenDie): boolean {
  return isSameSize(a.size, b.size) && Math.min(a.contrast, b.contrast) > 0.35 * Math.max(a.contrast, b.contrast);
}

function isSameSize(a: number, b: number): boolean {
  return Math.abs(Math.log(a / b)) < 0.35;
}

async function findThrownDice(vision: Vision, empty: Frame, throws: readonly Frame[]): Promise<SeenDie[]> {
  const isDie = ({ flaw }: SeenDie): boolean => flaw !== 'doubtful';
  const fixtures = (await vision.run('newTray', empty)).dice;
  const found: SeenDie[] = [];
  for (const frame of throws) {
    const { dice } = await vision.run('newTray', frame);
    const thrown = dice.filter(isDie).filter((die) => isNew(die, fixtures));
    // A throw is two dice. Anything more is a fainter thing that the empty tray did not give away.
    found.push(...thrown.sort((a, b) => b.contrast - a.contrast).slice(0, 2));
  }
  const usual = median(found.map(({ size }) => size));
  const alike = found.filter(({ size }) => isSameSize(size, usual));
  // A lamp or the camera's reflection can pass for a die, but not for one of those that were thrown.
  const isThrown = (die: SeenDie): boolean => alike.length < 2 || alike.some((thrown) => isLike(die, thrown));
  if (fixtures.filter((die) => die.flaw === null && isThrown(die)).length >= 2) {
    throw new CalibrationError('There are dice in the first picture; give the empty tray first, then the throws.');
  }
  if (alike.length < 2) {
    throw new CalibrationError(
      'No throw of two dice was found; check that the dice are on the glass, lit from below and in focus.',
    );
  }
  return alike;
}

async function readAll(vision: Vision, frames: readonly Frame[], lens: Lens): Promise<Shot[]> {
  const shots: Shot[] = [];
  for (const frame of frames) {
    const { dice } = await vision.run('tray', frame, lens, 'study');
    shots.push({ picture: await vision.run('picture', frame), dice });
  }
  return shots;
}
