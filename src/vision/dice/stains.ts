// The fine detail that is always in view: reflections of the lamps and of the camera, smears, lamps on the ceiling.
// Some of it looks like a die when the room is dark, so whatever it explains is not a die.

import { toGrey } from '../pixels.ts';
import { clamp, distance, median, ORIGIN, rotate, times } from '../plane.ts';
import type { Frame, Grey, Point, Stains, TrayCalibration } from '../types.ts';
import { coverAt, findSpots, KNOWN_SIZE_SHRINK } from './finder.ts';
import { Pyramid } from './pyramid.ts';
import { cellsOf, FACE } from './stain-cells.ts';

const BLUR = 2;

/** In cells: how near a glint must be to matter, and how far from there it has ended. */
const GLINT = { within: [ORIGIN, ...ringOf(0.8, 8)], clear: ringOf(4, 24) } as const;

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
}

export function stainingAt(pyramid: Pyramid, { stains, contrast }: TrayCalibration, centre: Point): Staining {
  const { width, height } = stains;
  const known = cellsOf(stains);
  const [sx, sy] = [pyramid.frame.width / width, pyramid.frame.height / height];
  const size = FACE + 2 * BLUR;
  const [left, top] = [Math.round(centre.x / sx - size / 2), Math.round(centre.y / sy - size / 2)];
  const middle = { x: (left + size / 2) * sx - 0.5, y: (top + size / 2) * sy - 0.5 };
  const seen = detailOf(toGrey(pyramid.cut({ centre: middle, across: { x: sx, y: 0 }, down: { x: 0, y: sy } }, size)));
  const shifted = (dx: number, dy: number): Staining =>
    compare(seen, known, (top + dy) * width + left + dx, width, contrast);
  // The table may have been bumped a little.
  const tries = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => shifted(dx, dy)));
  return tries.reduce((best, next) => (next.likeness > best.likeness ? next : best));
}

/** The square `seen` has a margin of `BLUR`, and its corner is at `start` in `known`. */
function compare(seen: Int8Array, known: Int8Array, start: number, pitch: number, contrast: number): Staining {
  const size = FACE + 2 * BLUR;
  let products = 0;
  let nowSquares = 1;
  let beforeSquares = 1;
  for (let row = BLUR; row < size - BLUR; row++) {
    for (let column = BLUR; column < size - BLUR; column++) {
      const cell = start + row * pitch + column;
      const now = seen[row * size + column]!;
      const before = cell >= 0 && cell < known.length ? known[cell]! : 0;
      products += now * before;
      nowSquares += now * now;
      beforeSquares += before * before;
    }
  }
  const likeness = Math.max(0, products) / Math.sqrt(nowSquares * beforeSquares);
  const rest = Math.sqrt(nowSquares * (1 - likeness ** 2)) / FACE / contrast;
  return { likeness, rest };
}

/** How many grey levels a small bright spot that was always at `centre` stood out by. An edge gives none. */
export function glintAt({ lens, stains }: TrayCalibration, centre: Point): number {
  const { width, height } = stains;
  const known = cellsOf(stains);
  const [x, y] = [((centre.x + 0.5) * width) / lens.width - 0.5, ((centre.y + 0.5) * height) / lens.height - 0.5];
  const brightest = (steps: readonly Point[]): number => {
    let most = 0;
    for (const step of steps)
      most = Math.max(most, known[Math.round(y + step.y) * width + Math.round(x + step.x)] ?? 0);
    return most;
  };
  return Math.max(0, brightest(GLINT.within) - brightest(GLINT.clear));
}

function ringOf(radius: number, count: number): Point[] {
  return Array.from({ length: count }, (_, n) => rotate({ x: radius, y: 0 }, (2 * Math.PI * n) / count));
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
