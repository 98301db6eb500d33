// Where a picture has detail that the stain map lacks. The finder can miss a die in front of a finely patterned
// ceiling, but the die still replaces that pattern with its own.
import { productsOver } from '../opencv.ts';
import { resize, toGrey } from '../pixels.ts';
import { distance } from '../plane.ts';
import type { Point, TrayCalibration } from '../types.ts';
import type { Pyramid } from './pyramid.ts';
import { cellsOf, FACE } from './stain-cells.ts';
import { detailOf } from './stains.ts';

/** As a share of the dice's contrast. Noise and a change of light leave less. */
const LEAST_DETAIL = 0.07;
/** In cells: places are tried this far apart. */
const STEP = 2;

/** The `most` places of a die's size that have new detail and have changed most, a die apart, among those that are `wanted`. */
export function newDetailIn(
  pyramid: Pyramid,
  { stains, contrast }: TrayCalibration,
  most: number,
  wanted: (pixel: Point) => boolean,
): Point[] {
  const { width, height } = stains;
  const scale = pyramid.frame.width / width;
  const now = detailOf(toGrey(resize(pyramid.scaled(1 / scale), width, height)));
  const before = new Int8Array(now.length);
  before.set(cellsOf(stains).subarray(0, now.length));
  const nowSquares = productsOver(now, now, width, FACE);
  const beforeSquares = productsOver(before, before, width, FACE);
  const products = productsOver(now, before, width, FACE);
  const pixel = (cell: number): number => (cell + FACE / 2) * scale - 0.5;
  const places: { centre: Point; change: number }[] = [];
  for (let y = 0; y + FACE <= height; y += STEP) {
    for (let x = 0, n = y * width; x + FACE <= width; x += STEP, n += STEP) {
      const rest = nowSquares[n]! - Math.max(0, products[n]!) ** 2 / (beforeSquares[n]! + 1);
      if (rest < (LEAST_DETAIL * contrast * FACE) ** 2) continue;
      // The pattern that is gone counts too, or a die's edge would outrank its plain middle.
      places.push({
        centre: { x: pixel(x), y: pixel(y) },
        change: nowSquares[n]! - 2 * products[n]! + beforeSquares[n]!,
      });
    }
  }
  const found: Point[] = [];
  for (const { centre } of places.sort((a, b) => b.change - a.change)) {
    if (found.length === most) break;
    if (found.every((other) => distance(other, centre) > 0.6 * FACE * scale) && wanted(centre)) found.push(centre);
  }
  return found;
}
