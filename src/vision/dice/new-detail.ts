// Where a picture has detail that the stain map lacks. The finder can miss a die in front of a finely patterned
// ceiling, but the die still replaces that pattern with its own.
import { resize, toGrey } from '../pixels.ts';
import { distance } from '../plane.ts';
import type { Point, TrayCalibration } from '../types.ts';
import type { Pyramid } from './pyramid.ts';
import { cellsOf, FACE } from './stain-cells.ts';
import { detailOf } from './stains.ts';

/** As a share of the dice's contrast. Noise and a change of light leave less. */
const LEAST_DETAIL = 0.07;
/** In cells: places are tried this far apart, and are measured over a square of so many of those. */
const STEP = 2;
const SQUARE = FACE / STEP;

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
  const before = cellsOf(stains);
  const [nowSquares, beforeSquares, products] = [
    sumsOver(now, now, width),
    sumsOver(before, before, width),
    sumsOver(now, before, width),
  ];
  const columns = Math.floor(width / STEP);
  const places: { centre: Point; change: number }[] = [];
  for (let n = 0; n < products.length; n++) {
    const rest = nowSquares[n]! - Math.max(0, products[n]!) ** 2 / (beforeSquares[n]! + 1);
    if (rest < (LEAST_DETAIL * contrast * FACE) ** 2) continue;
    const pixel = (step: number): number => (step * STEP + FACE / 2) * scale - 0.5;
    // The pattern that is gone counts too, or a die's edge would outrank its plain middle.
    const change = nowSquares[n]! - 2 * products[n]! + beforeSquares[n]!;
    places.push({ centre: { x: pixel(n % columns), y: pixel(Math.floor(n / columns)) }, change });
  }
  const found: Point[] = [];
  for (const { centre } of places.sort((a, b) => b.change - a.change)) {
    if (found.length === most) break;
    if (found.every((other) => distance(other, centre) > 0.6 * FACE * scale) && wanted(centre)) found.push(centre);
  }
  return found;
}

/** The sum of the two maps' products in each square, by its top left corner. It is 0 where the square does not fit. */
function sumsOver(a: Int8Array, b: Int8Array, width: number): Float32Array {
  const [columns, rows] = [Math.floor(width / STEP), Math.floor(a.length / width / STEP)];
  // Each holds the sum over all that is above and left of it.
  const totals = new Float64Array((columns + 1) * (rows + 1));
  const sums = new Float32Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    for (let column = 0, inRow = 0; column < columns; column++) {
      const cell = STEP * (row * width + column);
      for (let y = cell; y < cell + STEP * width; y += width) for (let i = y; i < y + STEP; i++) inRow += a[i]! * b[i]!;
      const at = (row + 1) * (columns + 1) + column + 1;
      totals[at] = totals[at - columns - 1]! + inRow;
      if (row + 1 < SQUARE || column + 1 < SQUARE) continue;
      const above = at - SQUARE * (columns + 1);
      sums[(row + 1 - SQUARE) * columns + column + 1 - SQUARE] =
        totals[at]! - totals[at - SQUARE]! - totals[above]! + totals[above - SQUARE]!;
    }
  }
  return sums;
}
