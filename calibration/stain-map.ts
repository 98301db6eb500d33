// Edits the stain map, which is saved with the calibration and so must never come to show a person.
import { glintsIn } from '../src/vision/dice/glints.ts';
import { FACE } from '../src/vision/dice/stain-cells.ts';
import { distance, plus } from '../src/vision/plane.ts';
import type { Point, Stains, View } from '../src/vision/types.ts';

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

/**
 * Nothing tells somebody who keeps still from the ceiling, so none of the scenery is kept. What stays is what could
 * change a roll: the glints on the glass, and the cells of `lookalikes`, which the reader takes for dice.
 */
export function withoutScenery(stains: Stains, view: View, lookalikes: readonly Point[]): Stains {
  const glints = view === 'below' ? glintsIn(stains) : [];
  const isKept = (cell: Point): boolean =>
    Boolean(glints[cell.y * stains.width + cell.x]) || lookalikes.some((place) => distance(place, cell) <= 0.75 * FACE);
  return redrawn(stains, (cell) => (isKept(cell) ? cell : null));
}
