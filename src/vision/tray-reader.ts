// Reads a calibrated tray, where a die on the glass has a known size and shows known side faces.
import { degreesOf, describe, FAINTEST, type Look, lookAgain, lookAt, type Opinion, opinionOf } from './face.ts';
import { type Findings, findSpots, type Spot } from './finder.ts';
import { type Axes, axesAt, flatFlank, placeOf, sideAt } from './lens.ts';
import { numeralFit } from './numerals.ts';
import { layoutFit } from './pips.ts';
import { distance, mean, plus, rotate } from './plane.ts';
import { Pyramid } from './pyramid.ts';
import { isUnderShade, stainedShare } from './stains.ts';
import type { Flaw, Lens, Picture, Point, Reading, SeenDie } from './types.ts';

/** The finder barely sees a die of the ceiling's own colour, so weaker spots are tried when one die lies alone. */
const LEAST_SPOT = { usual: 0.05, partner: 0.005 } as const;
const MOST_SPOTS = 10;
/** Below the first it is no die, and above the second it surely is one. */
const PRESENCE = [0.25, 0.9] as const;
/** How far from its calibrated size a die on the glass may look, as a logarithm. */
const SIZE_PLAY = 0.125;
/** Smaller than this, it cannot be a third die that was merely measured badly. */
const HIGH_UP = 0.72;
/** How far a flat die's flank may be from what is expected, in sides: this, and so many of the network's doubts. */
const FLANK_PLAY = { sides: 0.1, doubts: 1.85 } as const;
/** Dice nearer than this hide each other's side faces, or pass for them. */
const TOUCHING = 1.5;
/** OCR is the better judge of a numeral, so the network need be less sure of one. */
const BELIEF = { pips: 0.9, numerals: 0.6 } as const;
const LEAST_FIT = 0.45;
const PLAIN = { belief: 0.995, flankMiss: 0.2, size: 0.07 } as const;
const SOLID = { contrast: 0.45, flankDoubt: 0.16 } as const;
/** A real die that lies across a strong edge shares some detail with it by chance. */
const MOST_STAINED = { faint: 0.55, bold: 0.9 } as const;

/** A glance skips the independent checks, so it follows dice in motion and is never sure of them. */
export type Care = 'glance' | 'study';

export async function readTray(picture: Picture, lens: Lens, care: Care): Promise<Reading> {
  const pyramid = new Pyramid(picture);
  // Dice are smaller towards the corners, so the search is sized for a die some way out.
  const findings = findSpots(pyramid, sideAt(lens, { x: lens.width / 4, y: lens.height / 2 }), LEAST_SPOT.partner);
  const found: Opinion[] = [];
  const near = ({ centre }: Pick<Spot, 'centre'>, within: number): Opinion[] =>
    found.filter((die) => distance(placeOf(lens, die.centre), placeOf(lens, centre)) < within);
  for (const spot of findings.spots.slice(0, MOST_SPOTS)) {
    if (spot.chance < LEAST_SPOT.usual && (found.length !== 1 || care === 'glance')) break;
    const opinion = near(spot, 0.5).length > 0 ? null : examine(pyramid, lens, spot, care);
    // Two faces on the glass cannot overlap: one that does is a side face, or a die on top of another.
    if (opinion && near(opinion, 0.82).length === 0) found.push(opinion);
  }
  const dice: SeenDie[] = [];
  for (const opinion of found) {
    const axes = axesAt(lens, opinion.centre);
    const misplaced = poseFlaw(
      lens,
      opinion,
      near(opinion, TOUCHING).find((other) => other !== opinion),
    );
    const flaw = misplaced ?? (care === 'study' && (await proven(pyramid, axes, opinion, lens)) ? null : 'unclear');
    const lean = degreesOf(flankMiss(lens, opinion));
    dice.push(describe(axes, opinion, { place: placeOf(lens, opinion.centre), lean, flaw }));
  }
  // Neither their own sides nor anything high in the air has a bearing on two dice that lie on the glass.
  const onGlass = dice.filter((die) => die.size > HIGH_UP && !isSideFace(lens, die, dice));
  const shown = onGlass.length >= 2 ? onGlass : dice;
  const shaded = shown.some(({ centre }) => isUnderShade(picture, lens.stains, centre));
  return {
    dice: shown,
    cover: coverOf(findings, shown, shaded),
    blind: dice.length === 0 && isBlank(findings.thumbnail),
  };
}

/** Through a wide lens, a die near the wall shows a side as large as its bottom. */
function isSideFace(lens: Lens, side: SeenDie, dice: readonly SeenDie[]): boolean {
  const askew = ({ flaw }: SeenDie): boolean => flaw === 'cocked' || flaw === 'doubtful';
  const top = ({ place }: SeenDie): Point => plus(place, flatFlank(lens, place));
  return askew(side) && dice.some((die) => !askew(die) && distance(top(die), side.place) < 0.55);
}

function examine(pyramid: Pyramid, lens: Lens, spot: Spot, care: Care): Opinion | null {
  const stained = (centre: Point, bold: boolean): boolean =>
    stainedShare(pyramid, lens.stains, centre) > MOST_STAINED[bold ? 'bold' : 'faint'];
  const faint = (look: Look): boolean => look.contrast < FAINTEST * lens.contrast;
  const likely = spot.chance > 0.5;
  // Most spots that are not dice are smears and reflections, which cost little to rule out.
  if (stained(spot.centre, likely)) return null;
  const size = Math.sqrt(spot.side / sideAt(lens, spot.centre));
  const first = lookAt(pyramid, axesAt(lens, spot.centre), { centre: spot.centre, size, angle: 0 });
  if (faint(first) || (!likely && opinionOf([first], spot.chance).presence < 0.02)) return null;
  const axes = axesAt(lens, first.centre);
  const plain = (seen: readonly Look[]): boolean => likely && isPlain(lens, opinionOf(seen, spot.chance));
  const wellAimed = distance(first.centre, spot.centre) < 0.1 * lens.side && Math.abs(first.size / size - 1) < 0.08;
  const enough = care === 'glance' || (wellAimed && plain([first]));
  const looks: Look[] = [enough ? first : lookAgain(pyramid, axes, first, 0)];
  if (!enough && !plain([first, ...looks])) {
    looks.push(...[0.8, 2, 3.5].map((turn) => lookAgain(pyramid, axes, looks[0]!, turn)));
  }
  const unaided = opinionOf(looks, 1);
  // A smear or a reflection is dim or has no edges. What is neither, and plain in every look, needs no second witness.
  const solid = unaided.contrast > SOLID.contrast * lens.contrast && unaided.flankDoubt < SOLID.flankDoubt;
  const opinion = solid && isPlain(lens, unaided) ? unaided : opinionOf(looks, spot.chance);
  // A thing that is both doubtful and of the wrong size is something else.
  if (opinion.presence <= PRESENCE[misfit(opinion) === 0 ? 0 : 1] || faint(opinion)) return null;
  const bold = solid
    ? opinion.presence > PRESENCE[1]
    : opinion.presence > 0.99 && opinion.contrast > 0.6 * lens.contrast;
  return stained(opinion.centre, bold) ? null : opinion;
}

/** -1 for too small and 1 for too large. A die whose edges melt into the background cannot be measured as closely. */
function misfit({ size, flankDoubt }: Opinion): number {
  const play = SIZE_PLAY + 0.6 * Math.max(0, flankDoubt - 0.13);
  return Math.abs(Math.log(size)) > play ? Math.sign(size - 1) : 0;
}

/** So clearly flat and legible that more looks would change nothing. */
function isPlain(lens: Lens, opinion: Opinion): boolean {
  const flat = flankMiss(lens, opinion) < PLAIN.flankMiss && Math.abs(opinion.size - 1) < PLAIN.size;
  return flat && opinion.leastBelief > PLAIN.belief;
}

/** A die that leans shows more or less of its sides than a flat one would in its place. */
function flankMiss(lens: Lens, opinion: Opinion, neighbour?: Opinion): number {
  const miss = plus(opinion.flank, flatFlank(lens, placeOf(lens, opinion.centre)), -1);
  if (!neighbour) return distance(miss);
  const towards = plus(neighbour.centre, opinion.centre, -1);
  const { x: along, y: across } = rotate(miss, -Math.atan2(towards.y, towards.x));
  return Math.hypot(0.4 * along, 0.75 * across);
}

function poseFlaw(lens: Lens, opinion: Opinion, neighbour?: Opinion): Flaw | null {
  if (misfit(opinion) < 0) return 'lifted';
  if (opinion.presence < PRESENCE[1]) return 'doubtful';
  const play = FLANK_PLAY.sides + FLANK_PLAY.doubts * opinion.flankDoubt;
  if (flankMiss(lens, opinion, neighbour) > play) return 'cocked';
  return misfit(opinion) > 0 ? 'too-large' : null;
}

/** The network and a check of another kind must both say so. */
async function proven(pyramid: Pyramid, axes: Axes, opinion: Opinion, lens: Lens): Promise<boolean> {
  if (opinion.belief < BELIEF[opinion.marks]) return false;
  if (opinion.marks === 'numerals') return (await numeralFit(pyramid, axes, opinion, lens.mirrored)) > 0;
  if (mayBeHalf(lens, opinion) && opinion.leastBelief < 0.98) return false;
  return layoutFit(pyramid, axes, opinion) > LEAST_FIT;
}

/** Etched glass blurs away the raised pips of a leaning die: a six passes for a three, and a two for a small ace. */
function mayBeHalf(lens: Lens, opinion: Opinion): boolean {
  if (opinion.face === 1) return Math.log(opinion.size) < -SIZE_PLAY;
  return opinion.face <= 3 && flankMiss(lens, opinion) > PLAIN.flankMiss;
}

function coverOf(findings: Findings, dice: readonly SeenDie[], shaded: boolean): Reading['cover'] {
  const over = dice.map((die) => findings.coverAt(die.centre));
  if (!shaded && mean(over.map(({ cup }) => cup)) > 0.5) return 'cup';
  return over.some(({ hand }) => hand > 0.5) ? 'hand' : null;
}

function isBlank({ data }: Picture): boolean {
  const greens = data.filter((_, i) => i % 57 === 1).sort();
  return greens[Math.floor(greens.length * 0.995)]! - greens[Math.floor(greens.length * 0.005)]! < 7;
}
