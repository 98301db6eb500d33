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
const STRONG_SPOT = 0.7;
const MOST_SPOTS = 200;
const SIZE_RANGE = 1.9;
/** A die narrower than this share of the picture's long side is not looked for. */
const SMALLEST = 1 / 70;
const PRESENCE = [0.35, 0.8] as const;
const BELIEF = 0.8;
/** Between the leans of two dice that lie on the same surface. */
const MOST_LEAN = 20;

interface Candidate extends Opinion {
  readonly spot: number;
}

/** `largest` is the widest that a die may be, as a share of the picture's short side. */
export async function readPhoto(picture: Picture, largest = 1): Promise<Reading> {
  const pyramid = new Pyramid(picture);
  const found = findDice(pyramid, largest);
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

export function findDice(pyramid: Pyramid, largest: number): Candidate[] {
  const seen: Candidate[] = [];
  const known = (square: Pick<Opinion, 'centre' | 'size'>): boolean =>
    seen.some(
      ({ centre, size }) =>
        distance(centre, square.centre) < 0.25 * size && Math.abs(Math.log(square.size / size)) < 0.3,
    );
  for (const spot of spotsAtEveryScale(pyramid, largest).slice(0, MOST_SPOTS)) {
    if (known({ centre: spot.centre, size: spot.side })) continue;
    if (spot.chance < STRONG_SPOT && isOddSize(spot.side, seen)) continue;
    const candidate = examine(pyramid, spot);
    if (candidate && !known(candidate)) seen.push(candidate);
  }
  const holdsDice = (outer: Candidate): boolean =>
    seen.some((inner) => isBeyondDoubt(inner) && inner.size < 0.4 * outer.size && overlap(inner, outer));
  const dice: Candidate[] = [];
  // A tray with dice in it can pass for a die with pips.
  for (const candidate of seen.filter((outer) => !holdsDice(outer)).sort((a, b) => merit(b) - merit(a))) {
    if (!dice.some((die) => overlap(die, candidate))) dice.push(candidate);
  }
  return dice.filter((die) => isBeyondDoubt(die) || !isOddSize(die.size, dice));
}

/** Dice that are thrown together are of about one size, so the plainest of them set the scale for the rest. */
function isOddSize(size: number, others: readonly Candidate[]): boolean {
  const plain = others.filter(isBeyondDoubt);
  const best = others
    .filter((die) => die.belief > BELIEF && die.spot > STRONG_SPOT)
    .sort((a, b) => merit(b) - merit(a));
  const models = plain.length > 0 ? plain : best.slice(0, 1);
  return models.length > 0 && models.every((die) => Math.abs(Math.log(size / die.size)) > Math.log(SIZE_RANGE));
}

function overlap(a: Candidate, b: Candidate): boolean {
  return distance(a.centre, b.centre) < 0.75 * Math.max(a.size, b.size);
}

/** A one is left out, since a pip with a glint in it looks much the same. */
function isBeyondDoubt({ face, belief, spot }: Candidate): boolean {
  return face > 1 && belief > 0.9 && spot > STRONG_SPOT;
}

/** A pip or a side face can pass for a small die, so of two good candidates in one place the larger is the die. */
function merit({ presence, spot, size }: Candidate): number {
  return presence + spot + 0.2 * Math.log(size);
}

function spotsAtEveryScale(pyramid: Pyramid, largest: number): Spot[] {
  const { width, height } = pyramid.base;
  const spots: Spot[] = [];
  const smallest = Math.max(FINDER_SIDE, Math.max(width, height) * SMALLEST);
  for (let side = smallest; side < largest * Math.min(width, height); side *= Math.SQRT2) {
    spots.push(...findSpots(pyramid, side, LEAST_SPOT).spots);
  }
  return spots.sort((a, b) => b.chance - a.chance);
}

function examine(pyramid: Pyramid, spot: Spot): Candidate | null {
  const first = lookAt(pyramid, PIXEL_AXES, { centre: spot.centre, size: spot.side, angle: 0 });
  if (first.chances[0]! > 0.97) return null;
  const second = lookAgain(pyramid, PIXEL_AXES, first, 0);
  if (second.chances[0]! > 0.9) return null;
  const zooms = [1, 0.92, 1.08, 1, 0.92, 1.08, 1, 1];
  const opinion = opinionOf(zooms.map((zoom, i) => lookAgain(pyramid, PIXEL_AXES, second, i * 0.83, zoom)));
  // A spot that the finder hardly believed in needs the more from a close look.
  const odds = (opinion.presence / (1.001 - opinion.presence)) * Math.min(1, spot.chance / STRONG_SPOT) ** 2;
  const presence = odds / (1 + odds);
  return presence > PRESENCE[0] ? { ...opinion, presence, spot: spot.chance } : null;
}
