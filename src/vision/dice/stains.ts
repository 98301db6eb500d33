// The fine detail that is always in view: reflections of the lamps and of the camera, smears, lamps on the ceiling.
// Some of it looks like a die when the room is dark, so whatever it explains is not a die.

import { toGrey } from '../pixels.ts';
import { clamp, distance, median, times } from '../plane.ts';
import type { Frame, Grey, Point, Stains, TrayCalibration } from '../types.ts';
import { coverAt, findSpots, KNOWN_SIZE_SHRINK } from './finder.ts';
import { glintsIn } from './glints.ts';
import { Pyramid } from './pyramid.ts';
import { cellsOf, FACE } from './stain-cells.ts';

const BLUR = 2;

/** Keeps what most of the pictures share, so that neither dice nor players are in it. */
export function findStains(frames: readonly Frame[], side: number): Stains {
  const pyramids = frames.map((frame) => new Pyramid(frame));
  const greys = pyramids.map((pyramid) => toGrey(pyramid.scaled(FACE / side)));
  const { width, height, grey } = greys[0]!;
  const usual = grey.map((_, i) => median(greys.map((image) => image.grey[i]!)));
  const detail = Buffer.from(detailOf({ width, height, grey: usual }).buffer).toString('base64');
  const searches = pyramids.map((pyramid) => findSpots(pyramid, KNOWN_SIZE_SHRINK * side, 1));
  const shades: Point[] = [];
  for (let y = FACE / 2; y < height; y += FACE) {
    for (let x = FACE / 2; x < width; x += FACE) {
      const pixel = { x: (x * side) / FACE, y: (y * side) / FACE };
      if (median(searches.map((search) => coverAt(search.covers, pixel).cup)) > 0.5) shades.push({ x, y });
    }
  }
  return { width, height, detail, shades };
}

/** There, a cup that is seen may never lift. */
export function isUnderShade({ lens, stains: { width, shades } }: TrayCalibration, centre: Point): boolean {
  const cell = times(centre, width / lens.width);
  return shades.some((shade) => distance(shade, cell) < 1.5 * FACE);
}

/** How the detail in a face compares with what was there all along. */
export interface Staining {
  /** The correlation of the two, which falls when the room's light changes and the reflections stay. */
  readonly likeness: number;
  /** How strong the rest of it is, as a share of the dice's contrast. */
  readonly rest: number;
  /** The grey levels of the brightest known glint that shows on the face. A lamp on the ceiling is hidden by a die. */
  readonly glint: number;
}

export function stainingAt(pyramid: Pyramid, { stains, contrast }: TrayCalibration, centre: Point): Staining {
  const { width, height } = stains;
  const known = cellsOf(stains);
  const [sx, sy] = [pyramid.frame.width / width, pyramid.frame.height / height];
  const size = FACE + 2 * BLUR;
  const [left, top] = [Math.round(centre.x / sx - size / 2), Math.round(centre.y / sy - size / 2)];
  const middle = { x: (left + size / 2) * sx - 0.5, y: (top + size / 2) * sy - 0.5 };
  const seen = detailOf(toGrey(pyramid.cut({ centre: middle, across: { x: sx, y: 0 }, down: { x: 0, y: sy } }, size)));
  const glints = glintsIn(stains);
  let best = { likeness: -1, rest: 0, glint: 0 };
  // The table may have been bumped a little.
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) {
      const staining = compare(seen, known, glints, (top + dy) * width + left + dx, width);
      if (staining.likeness > best.likeness) best = staining;
    }
  }
  return { ...best, rest: best.rest / contrast };
}

/** The square `seen` has a margin of `BLUR`, and its corner is at `start` in the two maps. */
function compare(seen: Int8Array, known: Int8Array, glints: Int8Array, start: number, pitch: number): Staining {
  const size = FACE + 2 * BLUR;
  let products = 0;
  let nowSquares = 1;
  let beforeSquares = 1;
  let glint = 0;
  for (let row = BLUR; row < size - BLUR; row++) {
    for (let column = BLUR; column < size - BLUR; column++) {
      const cell = start + row * pitch + column;
      const now = seen[row * size + column]!;
      nowSquares += now * now;
      if (cell < 0 || cell >= known.length) continue;
      products += now * known[cell]!;
      beforeSquares += known[cell]! * known[cell]!;
      glint = Math.max(glint, Math.min(now, glints[cell]!));
    }
  }
  const likeness = Math.max(0, products) / Math.sqrt(nowSquares * beforeSquares);
  return { likeness, rest: Math.sqrt(nowSquares * (1 - likeness ** 2)) / FACE, glint };
}

/** How much each pixel differs from those round it. */
export function detailOf({ width, height, grey }: Grey): Int8Array {
  const detail = new Int8Array(grey.length);
  const columns = new Int32Array(width);
  for (let row = BLUR; row < height - BLUR; row++) {
    columns.fill(0);
    for (let start = (row - BLUR) * width; start <= (row + BLUR) * width; start += width) {
      for (let x = 0; x < width; x++) columns[x]! += grey[start + x]!;
    }
    for (let x = BLUR; x < width - BLUR; x++) {
      let sum = 0;
      for (let dx = -BLUR; dx <= BLUR; dx++) sum += columns[x + dx]!;
      detail[row * width + x] = clamp(Math.round(grey[row * width + x]! - sum / (2 * BLUR + 1) ** 2), -127, 127);
    }
  }
  return detail;
}
