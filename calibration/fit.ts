// Fits the lens to dice that lay flat: all are one size, and each shows the sides that face the camera.
import { Matrix, solve } from 'ml-matrix';
import { placeOf, sideAt } from '../src/vision/lens.ts';
import { distance, median, ORIGIN, plus } from '../src/vision/plane.ts';
import type { Lens, Point, SeenDie } from '../src/vision/types.ts';
import type { Sighting, Survey } from './profile.ts';

/** How far the measured width of one die may be off. */
const SIDE_DOUBT = 0.018;
/** The focal length of a usual camera, in frame widths. */
const USUAL_FOCAL = 0.7;

export function sightingOf({ centre, corners, contrast, flank, flankDoubt }: SeenDie): Sighting {
  const [a, b] = [plus(corners[1]!, corners[0]!, -1), plus(corners[3]!, corners[0]!, -1)];
  return { centre, side: Math.sqrt(Math.abs(a.x * b.y - a.y * b.x)), contrast, flank, flankDoubt };
}

export function fitLens(
  survey: Survey,
  sightings: readonly Sighting[],
  known: Pick<Lens, 'mirrored' | 'stains'>,
): Lens {
  const { width, height, barrel } = survey;
  const usualSide = median(sightings.map(({ side }) => side));
  const contrast = sightings.map((die) => die.contrast).sort((a, b) => a - b)[Math.floor(sightings.length / 4)]!;
  const shaped = (keystone: Point, [size = 0, bent = 0, x = 0, y = 0]: readonly number[]): Lens => ({
    width,
    height,
    side: usualSide * Math.exp(size),
    barrel: barrel + bent,
    keystone: plus(keystone, { x, y }),
    parallax: 0,
    lean: ORIGIN,
    contrast,
    mirrored: known.mirrored,
    stains: known.stains,
  });
  const missesOf = (tried: Lens): number[] =>
    sightings.map(({ centre, side }) => Math.log(side / sideAt(tried, centre)) / SIDE_DOUBT);
  const fitFrom = (keystone: Point, doubt: number): Lens =>
    shaped(
      keystone,
      leastSquares([1, survey.barrelDoubt, doubt, doubt], (guess) => missesOf(shaped(keystone, guess))),
    );
  const upright = fitFrom(ORIGIN, 0.05);
  const outlined = survey.keystone && distance(survey.keystone) < 0.3 ? fitFrom(survey.keystone, 0.02) : upright;
  // A beam in the ceiling can pass for a wall of the tray, so the dice have the last word.
  const lens = Math.hypot(...missesOf(outlined)) < 1.25 * Math.hypot(...missesOf(upright)) + 0.5 ? outlined : upright;
  const usualParallax = 1 / ((USUAL_FOCAL * width) / lens.side + 1);
  const [more = 0, x = 0, y = 0] = leastSquares([0.35 * usualParallax, 0.05, 0.05], ([extra = 0, u = 0, v = 0]) =>
    sightings.flatMap(({ centre, flank, flankDoubt }) => {
      const miss = plus(plus(flank, { x: u, y: v }, -1), placeOf(lens, centre), usualParallax + extra);
      return [miss.x, miss.y].map((part) => part / (flankDoubt + 0.015));
    }),
  );
  return { ...lens, parallax: usualParallax + more, lean: { x, y } };
}

/**
 * Gauss-Newton on misses that are counted in doubts. Each unknown is drawn to 0 within its own doubt, since a few dice
 * cannot settle them all, and a wild miss (a cocked practice throw) counts for little.
 */
function leastSquares(doubts: readonly number[], missesAt: (guess: readonly number[]) => number[]): number[] {
  let guess = doubts.map(() => 0);
  for (let round = 0; round < 6; round++) {
    const misses = missesAt(guess);
    const nudged = guess.map((_, k) => missesAt(guess.map((value, j) => (j === k ? value + 1e-4 : value))));
    const weights = misses.map((miss) => (round === 0 ? 1 : 1 / Math.sqrt(1 + (miss / 2) ** 2)));
    const slopes = misses.map((miss, i) => nudged.map((column) => (weights[i]! * (column[i]! - miss)) / 1e-4));
    const priors = doubts.map((doubt, k) => doubts.map((_, j) => (j === k ? 1 / doubt : 0)));
    const wanted = [...misses.map((miss, i) => -weights[i]! * miss), ...guess.map((value, k) => -value / doubts[k]!)];
    const step = solve(new Matrix([...slopes, ...priors]), Matrix.columnVector(wanted)).to1DArray();
    guess = guess.map((value, k) => value + step[k]!);
  }
  return guess;
}
