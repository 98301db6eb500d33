// Looks at a spot until more looks would add nothing. This only spends effort: decision.ts says what is there.
import type { Axes } from '../lens.ts';
import { distance, mean, middleOf, ORIGIN } from '../plane.ts';
import type { Face, SeenDie } from '../types.ts';
import { type FaceLook, lookAt } from './face.ts';
import type { Spot } from './finder.ts';
import type { Pyramid } from './pyramid.ts';

/** Something that may be a die: the mean of several looks at it. */
export interface Candidate extends FaceLook {
  readonly axes: Axes;
  readonly looks: readonly FaceLook[];
  /** The chance that the finder gave it, or null if it was found without the finder. */
  readonly spot: number | null;
  /** Its width in pixels. */
  readonly side: number;
  /** What the network takes it for. */
  readonly face: Face;
  readonly marks: SeenDie['marks'];
}

/** Below this chance of a die, by the finder's and the face network's added together, a spot is let go. */
const HOPELESS = { first: 0.12, aimed: 0.15 } as const;
/** In sides: a look that was off by no more than this need not be aimed again. */
const AIM = 0.08;
/** Each further look is turned and zoomed, so that other pixels feed the answer. Every other one undoes the slant. */
const VARIATIONS = [
  { turn: 0.8, zoom: 0.94 },
  { turn: 2, zoom: 1.06 },
  { turn: 3.5, zoom: 1 },
  { turn: 4.3, zoom: 0.92 },
  { turn: 5.2, zoom: 1.08 },
  { turn: 1.4, zoom: 1 },
  { turn: 2.7, zoom: 1 },
] as const;
/** A numeral can be a third of its face's width, so two looks in three at one are from this much closer. */
const CLOSER = 0.72;

/** `moreLooks` says how many a thing deserves after the first that was aimed at it. */
export function examine(
  pyramid: Pyramid,
  axes: Axes,
  spot: Spot,
  moreLooks: (look: FaceLook) => number,
): Candidate | null {
  const unit = Math.sqrt(axes.across.x * axes.down.y - axes.across.y * axes.down.x);
  const first = lookAt(pyramid, axes, { centre: spot.centre, size: spot.side / unit, angle: 0, stretch: ORIGIN });
  if (first.presence + spot.chance / 2 < HOPELESS.first) return null;
  const wellAimed =
    distance(first.centre, spot.centre) < AIM * spot.side && Math.abs((first.size * unit) / spot.side - 1) < AIM;
  const aimed = wellAimed && moreLooks(first) === 0 ? first : lookAt(pyramid, axes, { ...first, stretch: ORIGIN });
  if (aimed.presence + spot.chance / 4 < HOPELESS.aimed) return null;
  const isNumeral = Math.max(...aimed.numerals) > Math.max(...aimed.pips);
  const others = VARIATIONS.slice(0, moreLooks(aimed)).map(({ turn, zoom }, n) =>
    lookAt(pyramid, axes, {
      centre: aimed.centre,
      size: aimed.size * zoom * (isNumeral && n % 3 < 2 ? CLOSER : 1),
      angle: aimed.angle + turn,
      stretch: n % 2 ? ORIGIN : aimed.stretch,
    }),
  );
  const looks = [aimed, ...others];
  const look = meanOf(looks);
  const byFace = faceChances(look);
  const face = (byFace.indexOf(Math.max(...byFace)) + 1) as Face;
  const marks = look.numerals[face - 1]! > look.pips[face - 1]! ? 'numerals' : 'pips';
  return { ...look, axes, looks, spot: spot.chance, side: look.size * unit, face, marks };
}

/** Of the faces 1 to 6, in pips or numerals. */
export function faceChances({ pips, numerals }: FaceLook): number[] {
  return pips.map((chance, n) => chance + numerals[n]!);
}

/** In sides of the larger. */
export function sidesApart(a: Pick<Candidate, 'centre' | 'side'>, b: Pick<Candidate, 'centre' | 'side'>): number {
  return distance(a.centre, b.centre) / Math.max(a.side, b.side);
}

/** Whether two spots or candidates are one face. */
export function coincide(a: Pick<Candidate, 'centre' | 'side'>, b: Pick<Candidate, 'centre' | 'side'>): boolean {
  return sidesApart(a, b) < 0.25 && Math.abs(Math.log(a.side / b.side)) < 0.3;
}

function meanOf(looks: readonly FaceLook[]): FaceLook {
  // A look that sees no die was never taught where one lies.
  const sighted = looks.filter((look) => look.presence >= mean(looks.map(({ presence }) => presence)) / 2);
  const average = (part: (look: FaceLook) => number, among: readonly FaceLook[] = sighted): number =>
    mean(among.map(part));
  const spin = (part: (angle: number) => number): number => average(({ angle }) => part(4 * angle));
  return {
    pips: looks[0]!.pips.map((_, n) => average((look) => look.pips[n]!, looks)),
    numerals: looks[0]!.numerals.map((_, n) => average((look) => look.numerals[n]!, looks)),
    presence: average((look) => look.presence, looks),
    centre: middleOf(sighted.map((look) => look.centre)),
    size: average((look) => look.size),
    angle: Math.atan2(spin(Math.sin), spin(Math.cos)) / 4,
    stretch: middleOf(sighted.map((look) => look.stretch)),
    contrast: average((look) => look.contrast),
    farOffset: middleOf(sighted.map((look) => look.farOffset)),
    farOffsetError: average((look) => look.farOffsetError),
  };
}
