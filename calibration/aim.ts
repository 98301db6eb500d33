// Helps to aim a camera before it is calibrated, from how two dice look through it.
import type { Aim } from '../src/ports/tray.ts';
import { distance, middleOf } from '../src/vision/plane.ts';
import type { Picture, SeenDie } from '../src/vision/types.ts';

/** A pip is then about 6 pixels wide. */
const LEAST_DIE_PIXELS = 29;
/** The picture's short side must have room for this many dice, or throws will leave it. */
const LEAST_DICE_ACROSS = 6;
/** The tangent of 40 degrees. Past it, a die shows nearly as much of a side as of its top. */
const MOST_SLANT = 0.84;

/** For dice that were read with no calibration. */
export function aimOf(dice: readonly SeenDie[], { width, height }: Omit<Picture, 'data'>): Aim {
  if (dice.length !== 2) return dice.length === 0 ? 'no-dice' : 'not-two';
  if (dice.some(({ size }) => size < LEAST_DIE_PIXELS)) return 'too-far';
  if (dice.some(({ size }) => size * LEAST_DICE_ACROSS > Math.min(width, height))) return 'too-near';
  if (distance(middleOf(dice.map(({ farOffset }) => farOffset))) > MOST_SLANT) return 'too-slanted';
  return dice.every(({ flaw }) => flaw === null) ? 'good' : 'unclear';
}
