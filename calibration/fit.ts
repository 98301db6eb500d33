// Fits the lens to dice that lay flat: all are one size, and each shows the sides that face the camera.
import { Matrix, solve } from 'ml-matrix';
import { placeOf, sideAt } from '../src/vision/lens.ts';
import { distance, median, ORIGIN, plus, times } from '../src/vision/plane.ts';
import type { Lens, Point, SeenDie, View } from '../src/vision/types.ts';
import type { Profile, Sighting, Survey } from './profile.ts';

/** How far the measured width of one die may be off. */
const SIDE_ERROR = 0.018;
/** The focal length of a usual camera, in frame widths. */
const USUAL_FOCAL = 0.7;
/** The tangent of a camera's usual slant: one in a box faces the glass, and one over a tray points any way. */
const USUAL_SLANT: Readonly<Record<View, number>> = { below: 0.05, above: 0.4 };
/** Past this, the horizon would come into the picture. */
const MOST_KEYSTONE = 0.8;

/** What the fit takes as given. */
export interface Known extends Pick<Lens, 'mirrored' | 'stretch'> {
  readonly view: View;
}

export function sightingOf({ centre, corners, contrast, farOffset, farOffsetError }: SeenDie): Sighting {
  const [a, b] = [plus(corners[1]!, corners[0]!, -1), plus(corners[3]!, corners[0]!, -1)];
  return { centre, side: Math.sqrt(Math.abs(a.x * b.y - a.y * b.x)), contrast, farOffset, farOffsetError };
}

export function fitToDice(
  survey: Survey,
  sightings: readonly Sighting[],
  { view, mirrored, stretch }: Known,
): Pick<Profile, 'lens' | 'contrast' | 'survey' | 'sightings'> {
  const { width, height, barrel } = survey;
  const side = median(sightings.map((die) => die.side));
  const plain: Lens = { width, height, side, barrel, keystone: ORIGIN, stretch, parallax: 0, lean: ORIGIN, mirrored };
  // The sides that the dice show give the slant away, even where they all lie too close together to differ in size.
  const slant = view === 'above' ? fitSides(plain, sightings, view).lean : ORIGIN;
  const slanted = times(slant, Math.hypot(width, height) / 2 / (USUAL_FOCAL * width));
  const byDice = fitSizes({ ...plain, keystone: slanted }, sightings, survey, 0.05 + 0.4 * distance(slanted));
  const byOutline =
    survey.keystone && distance(survey.keystone, slanted) < 0.3
      ? fitSizes({ ...plain, keystone: survey.keystone }, sightings, survey, 0.02)
      : byDice;
  // A ceiling beam can pass for a wall of the tray, so the tray's slant is used only if the dice agree.
  const misfit = (lens: Lens): number => Math.hypot(...sizeMisses(lens, sightings));
  const sized = misfit(byOutline) < 1.25 * misfit(byDice) + 0.5 ? byOutline : byDice;
  const contrast = sightings.map((die) => die.contrast).sort((a, b) => a - b)[Math.floor(sightings.length / 4)]!;
  return { lens: fitSides(sized, sightings, view), contrast, survey, sightings };
}

function sizeMisses(lens: Lens, sightings: readonly Sighting[]): number[] {
  return sightings.map(({ centre, side }) => Math.log(side / sideAt(lens, centre)) / SIDE_ERROR);
}

function limited(keystone: Point): Point {
  return times(keystone, Math.min(1, MOST_KEYSTONE / distance(keystone)));
}

/** The scale, the barrel and the keystone that make all the dice one size. */
function fitSizes(start: Lens, sightings: readonly Sighting[], { barrelError }: Survey, keystoneError: number): Lens {
  const changed = ([scale = 0, barrel = 0, x = 0, y = 0]: readonly number[]): Lens => ({
    ...start,
    side: start.side * Math.exp(scale),
    barrel: start.barrel + barrel,
    keystone: limited(plus(start.keystone, { x, y })),
  });
  const errors = [1, barrelError, keystoneError, keystoneError];
  return changed(leastSquares(errors, (change) => sizeMisses(changed(change), sightings)));
}

/** The parallax and the lean that explain how much of their sides the dice show. */
function fitSides(lens: Lens, sightings: readonly Sighting[], view: View): Lens {
  const usual = 1 / ((USUAL_FOCAL * lens.width) / lens.side + 1);
  const errors = [0.35 * usual, USUAL_SLANT[view], USUAL_SLANT[view]];
  const [more = 0, x = 0, y = 0] = leastSquares(errors, ([extra = 0, u = 0, v = 0]) =>
    sightings.flatMap(({ centre, farOffset, farOffsetError }) => {
      const miss = plus(plus(farOffset, { x: u, y: v }, -1), placeOf(lens, centre), usual + extra);
      return [miss.x, miss.y].map((part) => part / (farOffsetError + 0.015));
    }),
  );
  return { ...lens, parallax: usual + more, lean: { x, y } };
}

/**
 * Gauss-Newton on misses that are counted in standard errors. Each unknown is drawn to 0 within its own error, since a
 * few dice cannot settle them all, and a wild miss (a cocked practice throw) counts for little.
 */
function leastSquares(errors: readonly number[], missesAt: (guess: readonly number[]) => number[]): number[] {
  let guess = errors.map(() => 0);
  for (let round = 0; round < 6; round++) {
    const misses = missesAt(guess);
    const nudged = guess.map((_, k) => missesAt(guess.map((value, j) => (j === k ? value + 1e-4 : value))));
    const weights = misses.map((miss) => (round === 0 ? 1 : 1 / Math.sqrt(1 + (miss / 2) ** 2)));
    const slopes = misses.map((miss, i) => nudged.map((column) => (weights[i]! * (column[i]! - miss)) / 1e-4));
    const priors = errors.map((error, k) => errors.map((_, j) => (j === k ? 1 / error : 0)));
    const wanted = [...misses.map((miss, i) => -weights[i]! * miss), ...guess.map((value, k) => -value / errors[k]!)];
    const step = solve(new Matrix([...slopes, ...priors]), Matrix.columnVector(wanted)).to1DArray();
    guess = guess.map((value, k) => value + step[k]!);
  }
  return guess;
}
