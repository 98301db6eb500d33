// Tells thrown dice from what only looks like them, before there is a calibration. Sizes here are in pixels.
import { Fault } from '../src/errors.ts';
import { distance, median } from '../src/vision/plane.ts';
import type { Frame, SeenDie, View } from '../src/vision/types.ts';
import type { Vision } from '../src/vision/vision.ts';
import { calibrationWords } from '../src/words/calibration.ts';

export async function likelyDice(vision: Vision, frame: Frame, view: View): Promise<SeenDie[]> {
  return (await vision.run('newTray', frame, view)).dice.filter(({ flaw }) => flaw !== 'doubtful');
}

export function isAtNewPlace(die: SeenDie, earlier: readonly SeenDie[]): boolean {
  return earlier.every(({ centre }) => distance(centre, die.centre) > 0.25 * die.size);
}

/** A lamp or the camera's reflection can pass for a die, but seldom are two such things alike. */
export function holdsPair(dice: readonly SeenDie[]): boolean {
  return dice.some((die, n) => dice.slice(0, n).some((other) => couldBePair(die, other)));
}

function couldBePair(a: SeenDie, b: SeenDie): boolean {
  return isSameSize(a.size, b.size) && Math.min(a.contrast, b.contrast) > 0.35 * Math.max(a.contrast, b.contrast);
}

function isSameSize(a: number, b: number): boolean {
  return Math.abs(Math.log(a / b)) < 0.35;
}

/** Throws a `Fault` if the empty tray holds dice, or the throws hold none. */
export async function findThrownDice(
  vision: Vision,
  empty: Frame,
  throws: readonly Frame[],
  view: View,
): Promise<SeenDie[]> {
  const lookalikes = (await vision.run('newTray', empty, view)).dice;
  const found: SeenDie[] = [];
  for (const frame of throws) {
    const thrown = (await likelyDice(vision, frame, view)).filter((die) => isAtNewPlace(die, lookalikes));
    // A throw is two dice. Any others are fainter look-alikes that were missed in the empty tray.
    found.push(...thrown.sort((a, b) => b.contrast - a.contrast).slice(0, 2));
  }
  const usual = median(found.map(({ size }) => size));
  const alike = found.filter(({ size }) => isSameSize(size, usual));
  const isLikeThrown = (die: SeenDie): boolean => alike.length < 2 || alike.some((thrown) => couldBePair(die, thrown));
  if (lookalikes.filter((die) => die.flaw === null && isLikeThrown(die)).length >= 2) {
    throw new Fault(calibrationWords('failed.not-empty'));
  }
  if (alike.length < 2) throw new Fault(calibrationWords('failed.no-dice'));
  return alike;
}
