// Whether a face in a calibrated tray is certain enough to score.
import type { Opinion } from './face.ts';
import type { Axes } from './lens.ts';
import { numeralFit } from './numerals.ts';
import { layoutFit } from './pips.ts';
import { FLAT, flankMiss, SIZE_PLAY } from './pose.ts';
import type { Pyramid } from './pyramid.ts';
import type { Lens } from './types.ts';

/** The network need be less sure of a numeral, which OCR judges better, or of a six, which no glint or crumb can fake. */
const BELIEF = { pips: 0.9, six: 0.7, numerals: 0.6 } as const;
/** Round a die that leans, a side face or the room can stand in for a pip, so its layout must fit better. */
const LEAST_FIT = { flat: 0.45, leaning: 0.75 } as const;
const HALF = { contrast: 0.95, miss: 0.13, fit: 0.7, beliefIfAskew: 0.98, beliefIfDimmed: 0.997 } as const;

/** The network and a check of another kind must both say so. */
export async function proven(pyramid: Pyramid, axes: Axes, opinion: Opinion, lens: Lens): Promise<boolean> {
  if (opinion.belief < BELIEF[opinion.marks === 'pips' && opinion.face === 6 ? 'six' : opinion.marks]) return false;
  if (opinion.marks === 'numerals') return (await numeralFit(pyramid, axes, opinion, lens.mirrored)) > 0;
  const miss = flankMiss(lens, opinion);
  const fit = layoutFit(pyramid, axes, opinion);
  return fit > LEAST_FIT[miss > FLAT ? 'leaning' : 'flat'] && !mayBeHalf(lens, opinion, miss, fit);
}

/** Etched glass blurs away the raised pips of a leaning die, so that a six passes for a three, and so on. */
function mayBeHalf(lens: Lens, { face, size, contrast, leastBelief }: Opinion, miss: number, fit: number): boolean {
  if (face > 3) return false;
  // One pip of a two passes for an ace, on a square that is of the wrong size.
  const askew = face === 1 ? Math.abs(Math.log(size)) > SIZE_PLAY : miss > FLAT;
  // The pips that are left are a little above the glass too, which dims them.
  const dimmed = contrast < HALF.contrast * lens.contrast && (miss > HALF.miss || fit < HALF.fit);
  return (askew && leastBelief < HALF.beliefIfAskew) || (dimmed && leastBelief < HALF.beliefIfDimmed);
}
