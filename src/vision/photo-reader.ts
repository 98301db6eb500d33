// Reads any number of dice, of any size, from a photograph of which nothing is known.
import { degreesOf, describe, lookAgain, lookAt, type Opinion, opinionOf } from './face.ts';
import { FINDER_SIDE, findSpots, type Spot } from './finder.ts';
import type { Axes } from './lens.ts';
import { numeralFit } from './numerals.ts';
import { distance, plus, times } from './plane.ts';
import { Pyramid } from './pyramid.ts';
import type { Flaw, Picture, Reading, SeenDie } from './types.ts';

export const PIXEL_AXES: Axes = { across: { x: 1, y: 0 }, down: { x: 0, y: 1 } };

const LEAST_SPOT = 0.1;
const MOST_SPOTS = 400;
/** A die narrower than this share of the picture's long side is not looked for. */
const SMALLEST = 1 / 70;
const PRESENCE = [0.35, 0.8] as const;
const BELIEF = 0.8;
/** Between the leans of two dice that lie on the same surface. */
const MOST_LEAN = 20;

interface Candidate extends Opinion {
  readonly spot: number;
}

export async function readPhoto(picture: Picture): Promise<Reading> {
  const pyramid = new Pyramid(picture);
  const found = findDice(pyramid);
  const dice: SeenDie[] = [];
  for (const die of found) {
    // The camera may be at any angle, so a die is cocked only in comparison with another.
    const others = found.filter((other) => other !== die).map((other) => distance(plus(die.slope, other.slope, -1)));
    const lean = degreesOf(others.length > 0 ? Math.min(...others) : 0);
    const flaw = (await flawOf(pyramid, die)) ?? (lean > MOST_LEAN ? 'cocked' : null);
    dice.push(describe(PIXEL_AXES, die, { place: times(die.centre, 1 / die.size), lean, flaw }));
  }
  return { dice, cover: null, blind: false };
}

async function flawOf(pyramid: Pyramid, die: Candidate): Promise<Flaw | null> {
  if (die.presence < PRESENCE[1]) return 'doubtful';
  if (die.belief < BELIEF) return 'unclear';
  return die.marks === 'pips' || (await numeralFit(pyramid, PIXEL_AXES, die, false)) > 0 ? null : 'unclear';
}

export function findDice(pyramid: Pyramid): Candidate[] {
  const seen: Candidate[] = [];
  const known = (square: Pick<Opinion, 'centre' | 'size'>): boolean =>
    seen.some(
      ({ centre, size }) =>
        distance(centre, square.centre) < 0.25 * size && Math.abs(Math.log(square.size / size)) < 0.3,
    );
  for (const spot of spotsAtEveryScale(pyramid).slice(0, MOST_SPOTS)) {
    if (known({ centre: spot.centre, size: spot.side })) continue;
    const candidate = examine(pyramid, spot);
    if (candidate && !known(candidate)) seen.push(candidate);
  }
  const dice: Candidate[] = [];
  for (const candidate of seen.sort((a, b) => merit(b) - merit(a))) {
    const overlaps = (die: Candidate): boolean =>
      distance(die.centre, candidate.centre) < 0.75 * Math.max(die.size, candidate.size);
    if (!dice.some(overlaps)) dice.push(candidate);
  }
  return dice;
}

/** A pip or a side face can pass for a small die, so of two good candidates in one place the larger is the die. */
function merit({ presence, spot, size }: Candidate): number {
  return presence + 0.5 * spot + 0.4 * Math.log(size);
}

function spotsAtEveryScale(pyramid: Pyramid): Spot[] {
  const { width, height } = pyramid.base;
  const spots: Spot[] = [];
  const smallest = Math.max(FINDER_SIDE, Math.max(width, height) * SMALLEST);
  for (let side = smallest; side < Math.min(width, height); side *= Math.SQRT2) {
    spots.push(...findSpots(pyramid, side, LEAST_SPOT).spots);
  }
  return spots.sort((a, b) => b.chance - a.chance);
}

function examine(pyramid: Pyramid, spot: Spot): Candidate | null {
  const first = lookAt(pyramid, PIXEL_AXES, { centre: spot.centre, size: spot.side, angle: 0 });
  if (first.chances[0]! > 0.97) return null;
  const second = lookAgain(pyramid, PIXEL_AXES, first, 0);
  const zooms = [1, 0.92, 1.08, 1, 0.92, 1.08, 1, 1];
  const opinion = opinionOf(zooms.map((zoom, i) => lookAgain(pyramid, PIXEL_AXES, second, i * 0.83, zoom)));
  return opinion.presence > PRESENCE[0] ? { ...opinion, spot: spot.chance } : null;
}
