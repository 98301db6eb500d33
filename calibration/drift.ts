// Keeps a calibration true during play, from the dice that are thrown and from the empty tray.
import { sideAt } from '../src/vision/lens.ts';
import { mean } from '../src/vision/plane.ts';
import type { Lens, SeenDie, Stains } from '../src/vision/types.ts';
import { fitLens, sightingOf } from './fit.ts';
import type { Profile, Sighting, Survey } from './profile.ts';

/** Enough to cover the tray, and few enough to forget a camera that has crept. */
const MOST_SIGHTINGS = 40;
/** What is left of the old sightings after a move. */
const CARRIED_OVER = 4;

function refit(profile: Profile, survey: Survey, sightings: Sighting[]): Profile {
  return { ...profile, survey, sightings, lens: fitLens(survey, sightings, profile.lens) };
}

export function learnFrom(profile: Profile, dice: readonly SeenDie[]): Profile {
  return refit(profile, profile.survey, [...profile.sightings, ...dice.map(sightingOf)].slice(-MOST_SIGHTINGS));
}

export function withStains(profile: Profile, stains: Stains): Profile {
  return { ...profile, lens: { ...profile.lens, stains } };
}

/** After the camera has moved: the tray as it is now, and only a hint of the old view. */
export function moveTo(profile: Profile, survey: Survey, stains: Stains): Profile {
  return refit(withStains(profile, stains), survey, profile.sightings.slice(-CARRIED_OVER));
}

/** For dice at rest that are all too small or too large by the same amount; null if they are not. */
export function resizeFor(profile: Profile, dice: readonly SeenDie[]): Profile | null {
  const size = mean(dice.map((die) => die.size));
  const misfit = (die: SeenDie): boolean => die.flaw === 'lifted' || die.flaw === 'too-large';
  if (!dice.some(misfit) || dice.some((die) => Math.abs(die.size / size - 1) > 0.06)) return null;
  const old = profile.sightings.slice(-CARRIED_OVER);
  const resized = old.map((sighting) => ({ ...sighting, side: sideAt(profile.lens, sighting.centre) * size }));
  return refit(profile, profile.survey, [...resized, ...dice.map(sightingOf)]);
}

/** The same calibration for frames of another size and the same shape. */
export function rescale(profile: Profile, lens: Lens): Profile {
  const scale = lens.width / profile.lens.width;
  const scaled = ({ x, y }: Sighting['centre']): Sighting['centre'] => ({ x: x * scale, y: y * scale });
  const { width, height } = lens;
  return {
    ...profile,
    lens,
    survey: { ...profile.survey, width, height, outline: profile.survey.outline?.map(scaled) ?? null },
    sightings: profile.sightings.map((old) => ({ ...old, centre: scaled(old.centre), side: old.side * scale })),
  };
}
