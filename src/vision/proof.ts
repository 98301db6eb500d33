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

/** The network and a check of another kind must both say so. */
export async function proven(pyramid: Pyramid, axes: Axes, opinion: Opinion, lens: Lens): Promise<boolean> {
  if (opinion.belief < BELIEF[opinion.marks === 'pips' && opinion.face === 6 ? 'six' : opinion.marks]) return false;
  if (opinion.marks === 'numerals') return (await numeralFit(pyramid, axes, opinion, lens.mirrored)) > 0;
  if (mayBeHalf(lens, opinion) && opinion.leastBelief < 0.98) return false;
  return layoutFit(pyramid, axes, opinion) > LEAST_FIT[flankMiss(lens, opinion) > FLAT ? 'leaning' : 'flat'];
}

/** Etched glass blurs away the raised pips of a leaning die: a six passes for a three, and a two for a small ace. */
function mayBeHalf(lens: Lens, opinion: Opinion): boolean {
  if (opinion.face === 1) return Math.log(opinion.size) < -SIZE_PLAY;
  return opinion.face <= 3 && flankMiss(lens, opinion) > FLAT;
}
