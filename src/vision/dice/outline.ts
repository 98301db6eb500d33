// How crisp a face's four edges are. Etched glass blurs whatever does not touch it, so a leaning die has one crisp
// edge at most, while the pips along that edge can pass for a whole flat face.
import type { Picture } from '../types.ts';
import type { Clues } from './decision.ts';
import type { Candidate } from './examine.ts';
import type { Pyramid } from './pyramid.ts';
import { patchOf } from './square.ts';

/** In pixels: the crop, the face in it, and how much of the middle of each edge is measured. */
const [CROP, SIDE, LENGTH] = [40, 32, 18];
/** The lines of pixels along an edge, from the crop's border to as far within the face. */
const LINES = CROP - SIDE;
/** Grey levels that are no edge. */
const NOISE = 3;
/** Nine in ten flat dice have `softEdges` of at least about this. */
const CRISP = 1.3;

export function outlineClues(pyramid: Pyramid, die: Candidate): Clues {
  const crop = pyramid.cut(patchOf(die.axes, die, 1 / SIDE), CROP);
  const [first, last] = [(CROP - LENGTH) / 2, CROP - 1];
  const edges = [
    edgeAt(crop, first, 1, CROP),
    edgeAt(crop, last * CROP + first, 1, -CROP),
    edgeAt(crop, first * CROP, CROP, 1),
    edgeAt(crop, first * CROP + last, CROP, -1),
  ];
  const steps = edges.map(({ steepest }) => Math.log(steepest / (die.contrast + NOISE))).sort((a, b) => a - b);
  const crispness = edges.map(({ steepest, whole }) => Math.min(1.5, steepest / whole)).sort((a, b) => a - b);
  const softEdges = crispness[1]! + crispness[2]!;
  return {
    faintestEdge: steps[0]!,
    thirdEdge: steps[1]!,
    secondEdge: steps[2]!,
    softestEdge: crispness[0]!,
    softEdges,
    // One row of a face has three pips at most.
    mayBeOneRow: die.marks === 'pips' && die.face <= 3 ? Math.max(0, CRISP - softEdges) : 0,
  };
}

/** The change of colour across an edge: the steepest within two pixels, and the whole. The arguments count pixels. */
function edgeAt({ data }: Picture, start: number, along: number, inwards: number): { steepest: number; whole: number } {
  const sums = new Int32Array(3 * LINES);
  for (let line = 0; line < LINES; line++) {
    for (let n = 0, i = 3 * (start + line * inwards); n < LENGTH; n++, i += 3 * along) {
      for (let channel = 0; channel < 3; channel++) sums[3 * line + channel]! += data[i + channel]!;
    }
  }
  const change = (a: number, b: number): number => {
    let squares = 0;
    for (let channel = 0; channel < 3; channel++) squares += (sums[3 * a + channel]! - sums[3 * b + channel]!) ** 2;
    return Math.sqrt(squares / 3) / LENGTH + NOISE;
  };
  let steepest = 0;
  for (let line = 2; line < LINES; line++) steepest = Math.max(steepest, change(line - 2, line));
  return { steepest, whole: change(0, LINES - 1) };
}
