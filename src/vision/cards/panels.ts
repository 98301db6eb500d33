// Finds the light four-sided patches of a picture. One of them may be the panel inside a card's frame.
import { distance } from '../plane.ts';
import type { Picture, Point } from '../types.ts';

/** Clockwise in the picture, the first two along a long side. */
export type Panel = readonly [Point, Point, Point, Point];

/** The search runs on a picture about this wide, in which a card's frame is still a few pixels thick. */
const SEARCH_WIDTH = 320;
/** A pixel is dark when it is `by` grey levels below the mean of those within `reach`. */
const DARK = { reach: 4, by: 3 };
/** Of the picture. Anything larger is the tray itself. */
const SHARE = { least: 0.01, most: 0.3 };
/** Of the picture's width. Two dice side by side are shorter. */
const SHORTEST = 0.17;
const ASPECT = { least: 1.45, most: 4 };

interface Grid {
  readonly width: number;
  readonly height: number;
  readonly cells: Uint8Array;
}

interface Patch {
  readonly area: number;
  /** The first and last column that it has in each row. */
  readonly rows: ReadonlyMap<number, [number, number]>;
}

/** The smallest first, so that a card's panel comes before whatever surrounds it. */
export function findPanels(picture: Picture): Panel[] {
  const step = Math.max(1, Math.round(picture.width / SEARCH_WIDTH));
  const enlarge = ({ x, y }: Point): Point => ({ x: (x + 0.5) * step - 0.5, y: (y + 0.5) * step - 0.5 });
  return patchesOf(lightCells(shrink(picture, step)))
    .toSorted((a, b) => a.area - b.area)
    .map(cornersOf)
    .filter((panel) => panel !== null)
    .map(([a, b, c, d]): Panel => [enlarge(a), enlarge(b), enlarge(c), enlarge(d)])
    .filter(([a, b]) => distance(a, b) >= SHORTEST * picture.width);
}

/** Green stands for brightness, and four pixels for each cell. */
function shrink({ width: fullWidth, height: fullHeight, data }: Picture, step: number): Grid {
  const [width, height] = [Math.floor(fullWidth / step), Math.floor(fullHeight / step)];
  const cells = new Uint8Array(width * height);
  const right = 3 * (step >> 1);
  const down = right * fullWidth;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const at = 3 * step * (y * fullWidth + x) + 1;
      cells[y * width + x] = (data[at]! + data[at + right]! + data[at + down]! + data[at + down + right]!) >> 2;
    }
  }
  return { width, height, cells };
}

/** 1 where a cell is not dark. The picture's edge is 0, which keeps a flood inside it. */
function lightCells({ width, height, cells }: Grid): Grid {
  const stride = width + 1;
  const sums = new Int32Array(stride * (height + 1));
  for (let y = 0; y < height; y++) {
    let row = 0;
    for (let x = 0; x < width; x++) {
      row += cells[y * width + x]!;
      sums[(y + 1) * stride + x + 1] = sums[y * stride + x + 1]! + row;
    }
  }
  const light = new Uint8Array(cells.length);
  for (let y = 1; y < height - 1; y++) {
    const top = Math.max(0, y - DARK.reach);
    const bottom = Math.min(height, y + DARK.reach + 1);
    for (let x = 1; x < width - 1; x++) {
      const left = Math.max(0, x - DARK.reach);
      const right = Math.min(width, x + DARK.reach + 1);
      const below = sums[bottom * stride + right]! - sums[bottom * stride + left]!;
      const sum = below - sums[top * stride + right]! + sums[top * stride + left]!;
      if ((cells[y * width + x]! + DARK.by) * (bottom - top) * (right - left) >= sum) light[y * width + x] = 1;
    }
  }
  return { width, height, cells: light };
}

/** The connected patches that are large enough. It uses up the grid. */
function patchesOf({ width, cells }: Grid): Patch[] {
  const patches: Patch[] = [];
  for (let seed = cells.indexOf(1); seed >= 0; seed = cells.indexOf(1, seed)) {
    const rows = new Map<number, [number, number]>();
    const pending = [seed];
    let area = 0;
    for (let start = pending.pop(); start !== undefined; start = pending.pop()) {
      if (!cells[start]) continue;
      while (cells[start - 1]) start--;
      let end = start;
      for (; cells[end]; end++) {
        cells[end] = 0;
        if (cells[end - width] && (end === start || !cells[end - width - 1])) pending.push(end - width);
        if (cells[end + width] && (end === start || !cells[end + width - 1])) pending.push(end + width);
      }
      area += end - start;
      const y = Math.floor(start / width);
      const [first, last] = rows.get(y) ?? [width, 0];
      rows.set(y, [Math.min(first, start - y * width), Math.max(last, end - 1 - y * width)]);
    }
    if (area >= SHARE.least * cells.length && area <= SHARE.most * cells.length) patches.push({ area, rows });
  }
  return patches;
}

/** Null unless the patch, with its holes filled, is a rectangle seen roughly square on. */
function cornersOf({ area, rows }: Patch): Panel | null {
  const edge = [...rows].flatMap(([y, ends]) => ends.map((x) => ({ x, y })));
  const furthest = (measure: (point: Point) => number): Point =>
    edge.reduce((best, point) => (measure(point) > measure(best) ? point : best));
  const a = furthest((point) => distance(point, edge[0]!));
  const c = furthest((point) => distance(point, a));
  const aside = ({ x, y }: Point): number => (c.y - a.y) * (x - a.x) - (c.x - a.x) * (y - a.y);
  const b = furthest(aside);
  const d = furthest((point) => -aside(point));

  const filled = [...rows.values()].reduce((sum, [first, last]) => sum + last - first, 0);
  const straightSided = Math.abs(filled / ((aside(b) - aside(d)) / 2) - 1) < 0.15;
  const alike = (one: number, other: number): boolean => Math.min(one, other) > 0.75 * Math.max(one, other);
  const opposedAlike = alike(distance(a, b), distance(c, d)) && alike(distance(b, c), distance(d, a));
  if (area < filled / 2 || !straightSided || !opposedAlike) return null;

  const panel: Panel = distance(a, b) > distance(b, c) ? [a, b, c, d] : [b, c, d, a];
  const aspect = aspectOf(panel);
  return aspect >= ASPECT.least && aspect <= ASPECT.most ? panel : null;
}

export function aspectOf([a, b, c, d]: Panel): number {
  return (distance(a, b) + distance(c, d)) / (distance(b, c) + distance(d, a));
}
