// Small bright spots in the stain map. A lamp's reflection in the glass stays in front of whatever die lies there,
// where it can pass for a light pip or wash out a dark one.
import type { Point, Stains, TrayCalibration } from '../types.ts';
import { cellsOf } from './stain-cells.ts';

/** In cells: one end of each of eight lines through a spot, just past where a glint has ended. */
const FLANKS = [
  [3, 0],
  [3, 1],
  [2, 2],
  [1, 3],
  [0, 3],
  [-1, 3],
  [-2, 2],
  [-3, 1],
] as const;
/** In grey levels. The camera's noise makes fainter spots. */
const FAINTEST = 6;

const known = new WeakMap<Int8Array, Int8Array>();

/**
 * For each cell, the grey levels by which it stands out along every line through it. A rafter or a person's outline gives
 * none, since it runs on along one line, and yet it cannot cancel a glint that lies on it or beside it.
 */
export function glintsIn(stains: Stains): Int8Array {
  const cells = cellsOf(stains);
  if (known.has(cells)) return known.get(cells)!;
  const steps = FLANKS.map(([x, y]) => y * stains.width + x);
  const glints = cells.map((level, cell) => {
    if (level < FAINTEST) return 0;
    const flank = Math.max(0, ...steps.map((step) => ((cells[cell - step] ?? 0) + (cells[cell + step] ?? 0)) / 2));
    return level < 2 * flank + FAINTEST ? 0 : level - flank;
  });
  known.set(cells, glints);
  return glints;
}

/** The brightest glint within a cell of a pixel. */
export function glintAt({ lens, stains }: TrayCalibration, pixel: Point): number {
  const { width, height } = stains;
  const glints = glintsIn(stains);
  const x = Math.floor(((pixel.x + 0.5) * width) / lens.width);
  const y = Math.floor(((pixel.y + 0.5) * height) / lens.height);
  let most = 0;
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) most = Math.max(most, glints[row * width + column] ?? 0);
  }
  return most;
}

/** A glint's grey levels as a clue. */
export function glare(levels: number): number {
  return Math.log1p(levels / 5);
}
