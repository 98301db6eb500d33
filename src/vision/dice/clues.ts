// Everything that the decision weighs, as named numbers. A clue that does not apply is 0.
// After changing one, fit the decision again: docs/how-it-works/training.md says how.
import { flatFarOffset, placeOf } from '../lens.ts';
import { clamp, distance, mean, plus, rotate, times } from '../plane.ts';
import type { Point, TrayCalibration } from '../types.ts';
import type { CandidateClues, Clues } from './decision.ts';
import { type Candidate, faceChances, sidesApart } from './examine.ts';
import { glare, glintAt } from './glints.ts';
import { LAYOUTS } from './ink.ts';
import { readNumeral } from './numerals.ts';
import { outlineClues } from './outline.ts';
import { glintClues, layoutClues, pipClues } from './pip-clues.ts';
import { countPips } from './pip-count.ts';
import { studyPips } from './pips.ts';
import type { Pyramid } from './pyramid.ts';
import { inPixels, pixelOn } from './square.ts';
import { stainingAt } from './stains.ts';

/** One picture, and all that may be dice in it. A photograph has no tray. */
export interface Surroundings {
  readonly pyramid: Pyramid;
  readonly tray: TrayCalibration | null;
  readonly candidates: readonly Candidate[];
  readonly glance?: boolean;
}

/** The network's odds mean nothing past this. */
const LEAST_CHANCE = 1e-5;
/** OCR is slow, so it is not asked about what is hardly a die, or about a numeral that is beyond doubt. */
const WORTH_READING = { presence: 0.7, chance: 0.997 } as const;
/** Nor is it asked about more things than this in one picture, as it would be on a board full of letters. */
const MOST_READ = 8;
/** In sides: no neighbour further off than this bears on a die. */
const NEAR = 2.5;
/** A camera is at least this many dice away. */
const NEAREST = 4;

export async function cluesOf(surroundings: Surroundings, candidate: Candidate): Promise<CandidateClues> {
  const { pyramid, tray } = surroundings;
  const { axes, face, marks, looks, presence } = candidate;
  const pips = marks === 'pips' ? studyPips(pyramid, axes, candidate, face) : null;
  const glints = pips?.sites.map(({ place }) => (tray ? glintAt(tray, pixelOn(axes, candidate, place)) : 0)) ?? [];
  const counted = tray && pips && countPips(pips.amounts);
  const read = needsReading(candidate) ? await ocrOf(surroundings, candidate) : null;
  const byLook = looks.map((look) => faceChances(look).map((chance) => chance / (look.presence + LEAST_CHANCE)));
  const faces = faceChances(candidate).map((chance, n) => ({
    chance: Math.log(chance / presence + LEAST_CHANCE),
    leastChance: Math.log(Math.min(...byLook.map((chances) => chances[n]!)) + LEAST_CHANCE),
    named: Number(n + 1 === face),
    ocr: read?.[n] ?? 0,
    ...(counted && { counted: Number(counted.count === n + 1) }),
    ...(pips && layoutClues(pips, glints, LAYOUTS[n]!)),
  }));
  const common = {
    ...networkClues(candidate),
    ...placeClues(surroundings, candidate),
    ...companyClues(surroundings, candidate),
    ocrAsked: Number(read !== null),
    ...(pips && pipClues(pips)),
    ...(pips && counted && glintClues(pips, counted, glints, faces)),
  };
  return { common, faces };
}

function needsReading(candidate: Candidate): boolean {
  const { marks, presence, face } = candidate;
  const isDoubted = faceChances(candidate)[face - 1]! < WORTH_READING.chance;
  return marks === 'numerals' && presence > WORTH_READING.presence && isDoubted;
}

/** A candidate is weighed again when another is found beside it, but OCR need not read it again. */
const alreadyRead = new WeakMap<Candidate, readonly number[]>();

/** In a tray of pips, what looks like a numeral is a blur or a finger, in which OCR would read nothing. */
async function ocrOf(
  { pyramid, tray, glance, candidates }: Surroundings,
  candidate: Candidate,
): Promise<readonly number[]> {
  if (glance || tray?.dice === 'pips' || candidates.filter(needsReading).indexOf(candidate) >= MOST_READ) return [];
  const read = alreadyRead.get(candidate) ?? (await readNumeral(pyramid, candidate, tray?.lens.mirrored ?? false));
  alreadyRead.set(candidate, read);
  return read;
}

function logOdds(chance: number): number {
  return Math.log((chance + LEAST_CHANCE) / (1 - chance + LEAST_CHANCE));
}

function networkClues(candidate: Candidate): Clues {
  const { looks, presence, face, centre, side, spot } = candidate;
  return {
    presence: logOdds(presence),
    leastPresence: logOdds(Math.min(...looks.map((look) => look.presence))),
    certainty: logOdds(faceChances(candidate)[face - 1]!),
    spot: spot === null ? 0 : clamp(logOdds(spot), -6, 4),
    numerals: Number(candidate.marks === 'numerals'),
    ace: Number(face === 1),
    wander: Math.min(0.15, mean(looks.map((look) => distance(look.centre, centre))) / side),
    farOffsetError: Math.log(candidate.farOffsetError),
    stretch: distance(candidate.stretch),
    contrast: Math.log(candidate.contrast + 5),
  };
}

/** A die that leans shows more or less of its sides than a flat one would: the result is that difference, in sides. */
export function leanOf({ tray, candidates }: Surroundings, die: Candidate): Point {
  if (tray) return plus(die.farOffset, flatFarOffset(tray.lens, placeOf(tray.lens, die.centre)), -1);
  // The camera may be anywhere, but it sees two flat dice differ only by the parallax along the line between them.
  const leans = modelsFor(candidates, die).map((other) => {
    const apart = times(plus(other.centre, die.centre, -1), 1 / die.side);
    const differ = plus(die.farOffset, other.farOffset, -1);
    const parallax = (differ.x * apart.x + differ.y * apart.y) / distance(apart) ** 2;
    return plus(differ, apart, -clamp(parallax, 0, 1 / NEAREST));
  });
  return leans.sort((a, b) => distance(a) - distance(b))[0] ?? { x: 0, y: 0 };
}

/** The plain dice elsewhere in a photograph, which stand in for a calibration. */
function modelsFor(candidates: readonly Candidate[], die: Candidate): Candidate[] {
  const isPlain = (other: Candidate): boolean => (other.spot ?? 0) > 0.5 && faceChances(other)[other.face - 1]! > 0.95;
  return candidates.filter((other) => isPlain(other) && sidesApart(other, die) > 0.85);
}

/** How it compares with what a die there would be like. */
function placeClues(surroundings: Surroundings, die: Candidate): Clues {
  const { pyramid, tray, candidates } = surroundings;
  const { width, height } = pyramid.frame;
  const lean = distance(leanOf(surroundings, die));
  const border = Math.min(die.centre.x, die.centre.y, width - die.centre.x, height - die.centre.y) / die.side;
  const shared = { cutOff: clamp(0.6 - border, 0, 0.6) };
  if (tray) {
    const { likeness, rest, glint } = stainingAt(pyramid, tray, die.centre);
    return {
      ...shared,
      unspotted: Number(die.spot === null),
      above: Number(tray.view === 'above'),
      lean: Math.min(1, lean),
      leanOverError: Math.min(8, lean / (die.farOffsetError + 0.03)),
      small: clamp(-Math.log(die.size), 0, 0.5),
      large: clamp(Math.log(die.size), 0, 0.5),
      faint: clamp(Math.log(tray.contrast / (die.contrast + 1)), -0.5, 2.5),
      likeStain: likeness ** 2,
      unstained: Math.log(clamp(rest, 0.02, 0.2)),
      glintOnFace: glare(glint),
      ...outlineClues(pyramid, die),
    };
  }
  const models = modelsFor(candidates, die);
  const least = (measure: (model: Candidate) => number): number => Math.min(1.5, ...models.map(measure));
  return {
    ...shared,
    slant: distance(die.farOffset),
    // People hold a camera upright, so a slanted die shows its sides below its top.
    sidesAbove: Math.max(0, -die.farOffset.y),
    ...(models.length > 0 && {
      inCompany: 1,
      leanFromOthers: Math.min(1, lean),
      oddSize: least(({ side }) => Math.abs(Math.log(side / die.side))),
      fainterThanOthers: least(({ contrast }) => Math.max(0, Math.log((contrast + 1) / (die.contrast + 1)))),
    }),
  };
}

/** A neighbour may hide its sides, lie under it, be another face of the same die, or have it for a pip. */
function companyClues(surroundings: Surroundings, die: Candidate): Clues {
  const others = surroundings.candidates.filter((other) => other !== die && sidesApart(other, die) < NEAR);
  const most = (measure: (other: Candidate) => number): number =>
    Math.max(0, ...others.map((other) => measure(other) * other.presence));
  const core = ({ centre, axes, farOffset, size }: Candidate): Point =>
    plus(centre, inPixels(axes, farOffset), size / 2);
  const alike = (other: Candidate): number => Number(Math.abs(Math.log(other.side / die.side)) < 0.5);
  const oneCube = (other: Candidate): number =>
    alike(other) * clamp(2 - (3 * distance(core(other), core(die))) / die.side, 0, 1);
  const tilt = (face: Candidate): number =>
    surroundings.tray ? distance(leanOf(surroundings, face)) : distance(face.stretch) * 3;
  const leanTowards = (other: Candidate): number => {
    const way = plus(other.centre, die.centre, -1);
    return Math.min(1, Math.abs(rotate(leanOf(surroundings, die), -Math.atan2(way.y, way.x)).x));
  };
  const touching = (other: Candidate): number => alike(other) * clamp(2 * (1.7 - sidesApart(other, die)), 0, 1);
  const nestled = (outer: Candidate, inner: Candidate): number =>
    Number(outer.side > 1.65 * inner.side && sidesApart(outer, inner) < 0.6);
  return {
    touching: most(touching),
    leanAlongTouch: most((other) => touching(other) * leanTowards(other)),
    crowded: most((other) => alike(other) * clamp(1 - sidesApart(other, die), 0, 0.4)),
    besideFlatterFace: most((other) => oneCube(other) * clamp(0.5 + 2 * (tilt(die) - tilt(other)), 0, 1)),
    besideHigherFace: surroundings.tray
      ? 0
      : most((other) => oneCube(other) * clamp((die.centre.y - other.centre.y) / die.side, 0, 1)),
    withinLarger: most((other) => nestled(other, die)),
    holdsSmaller: most((other) => nestled(die, other) * legibility(other)),
  };
}

/** A pip can pass for a small die, but only for an ace or for one whose face cannot be made out. */
function legibility(die: Candidate): number {
  return die.face > 1 || die.marks === 'numerals' ? (die.spot ?? 0) * faceChances(die)[die.face - 1]! ** 2 : 0;
}
