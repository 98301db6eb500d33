// Edits the stain map, which is saved with the calibration and so must never come to show a person.
import { cellsOf, FACE } from '../src/vision/dice/stain-cells.ts';
import { distance, plus, rotate } from '../src/vision/plane.ts';
import type { Point, Stains, View } from '../src/vision/types.ts';

/** A glint is twice as bright as all that lies `clear` cells away, and `least` grey levels more. An outline runs on. */
const GLINT = { least: 8, clear: 4, most: 48 } as const;
const AROUND = Array.from({ length: 24 }, (_, n) => rotate({ x: GLINT.clear, y: 0 }, (Math.PI * n) / 12));

/** `source` gives the old cell that each new one takes its detail from, or null for none. */
function redrawn(stains: Stains, source: (cell: Point) => Point | null): Stains {
  const { width, height } = stains;
  const before = Buffer.from(stains.detail, 'base64');
  const after = before.map((_, i) => {
    const from = source({ x: i % width, y: Math.floor(i / width) });
    return from && from.x >= 0 && from.x < width && from.y >= 0 && from.y < height
      ? before[from.y * width + from.x]!
      : 0;
  });
  return { ...stains, detail: Buffer.from(after).toString('base64') };
}

export function shifted(stains: Stains, cells: Point): Stains {
  const step = { x: Math.round(cells.x), y: Math.round(cells.y) };
  const shades = stains.shades.map((shade) => plus(shade, step));
  return { ...redrawn(stains, (cell) => plus(cell, step, -1)), shades };
}

/** The middles of the strongest few. */
function glintsIn(stains: Stains): Point[] {
  const { width } = stains;
  const cells = cellsOf(stains);
  const levelAt = ({ x, y }: Point): number => cells[Math.round(y) * width + Math.round(x)] ?? 0;
  const bright = [...cells.keys()].filter((i) => cells[i]! >= GLINT.least).sort((a, b) => cells[b]! - cells[a]!);
  const glints: Point[] = [];
  for (const cell of bright.map((i) => ({ x: i % width, y: Math.floor(i / width) }))) {
    const standsOut = AROUND.every((step) => levelAt(cell) >= 2 * levelAt(plus(cell, step)) + GLINT.least);
    if (standsOut && glints.every((other) => distance(other, cell) > 2)) glints.push(cell);
  }
  return glints.slice(0, GLINT.most);
}

/**
 * Nothing tells somebody who keeps still from the ceiling, so none of the scenery is kept. What stays is what could
 * change a roll: the glints on the glass, and the cells of `lookalikes`, which the reader takes for dice.
 */
export function withoutScenery(stains: Stains, view: View, lookalikes: readonly Point[]): Stains {
  const glints = view === 'below' ? glintsIn(stains) : [];
  const isNear = (cell: Point, places: readonly Point[], reach: number): boolean =>
    places.some((place) => distance(place, cell) <= reach);
  return redrawn(stains, (cell) => (isNear(cell, glints, 1.5) || isNear(cell, lookalikes, 0.75 * FACE) ? cell : null));
}
