// A coarse copy of a frame, which takes as long to make whatever the frame's size.
import type { Frame, Point, Region } from '../types.ts';

/** A block is about one die wide, and this many cells each way. */
export const CELLS = 4;
/** Samples along a cell's side. Their mean has little noise. `sketchOf` reads their four lines at once. */
const SAMPLES = 4;
/** With very small dice, blocks are made larger than a die so that there are no more than this many across. */
const MOST_COLUMNS = 40;

/** How a frame is divided into blocks. */
export interface Grid {
  readonly width: number;
  readonly height: number;
  readonly columns: number;
  readonly rows: number;
  /** The numbers of them all, and of enough from all over to tell the noise and the light by. */
  readonly blocks: readonly number[];
  readonly sample: readonly number[];
}

export interface Sketch {
  readonly grid: Grid;
  /** The brightness of each cell, block by block, so that a block's cells lie together. */
  readonly cells: Float32Array;
  /** Of each block: the mean of its cells, and their standard deviation. */
  readonly means: Float32Array;
  readonly spreads: Float32Array;
}

/** `side` is the width of a die in pixels. */
export function gridFor({ width, height }: Frame, side: number): Grid {
  const columns = Math.max(4, Math.min(MOST_COLUMNS, Math.round(width / side)));
  const rows = Math.max(3, Math.round((columns * height) / width));
  const blocks = [...Array(columns * rows).keys()];
  const sample = blocks.filter((block) => ((block % columns) + 2 * Math.floor(block / columns)) % 5 === 0);
  return { width, height, columns, rows, blocks, sample };
}

/** Where a pixel's brightness is in a frame's bytes. Green stands in for it in RGB. */
export function brightnessLayout({ format }: Frame): { readonly first: number; readonly step: number } {
  return format === 'rgb' ? { first: 1, step: 3 } : { first: 0, step: 1 };
}

export function sketchOf(frame: Frame, grid: Grid): Sketch {
  const { columns, rows } = grid;
  const { data, width, height } = frame;
  const { first, step } = brightnessLayout(frame);
  const across = columns * CELLS * SAMPLES;
  const down = rows * CELLS * SAMPLES;
  const offsets = new Int32Array(across);
  for (let x = 0; x < across; x++) offsets[x] = Math.floor(((x + 0.5) * width) / across) * step;
  const cells = new Float32Array(columns * rows * CELLS * CELLS);
  const lineAt = (y: number): number => first + Math.floor(((y + 0.5) * height) / down) * width * step;
  for (let cellRow = 0; cellRow < rows * CELLS; cellRow++) {
    const a = lineAt(SAMPLES * cellRow);
    const b = lineAt(SAMPLES * cellRow + 1);
    const c = lineAt(SAMPLES * cellRow + 2);
    const d = lineAt(SAMPLES * cellRow + 3);
    const start = (Math.floor(cellRow / CELLS) * columns * CELLS + (cellRow % CELLS)) * CELLS;
    for (let column = 0, x = 0; column < columns; column++) {
      for (let cell = start + column * CELLS * CELLS, end = cell + CELLS; cell < end; cell++) {
        let sum = 0;
        for (const stop = x + SAMPLES; x < stop; x++) {
          const offset = offsets[x]!;
          sum += data[a + offset]! + data[b + offset]! + data[c + offset]! + data[d + offset]!;
        }
        cells[cell] = sum / (SAMPLES * SAMPLES);
      }
    }
  }
  const means = new Float32Array(columns * rows);
  const spreads = new Float32Array(columns * rows);
  for (let block = 0, cell = 0; block < means.length; block++) {
    let sum = 0;
    let squares = 0;
    for (const end = cell + CELLS * CELLS; cell < end; cell++) {
      sum += cells[cell]!;
      squares += cells[cell]! * cells[cell]!;
    }
    const mean = sum / (CELLS * CELLS);
    means[block] = mean;
    spreads[block] = Math.sqrt(Math.max(0, squares / (CELLS * CELLS) - mean * mean));
  }
  return { grid, cells, means, spreads };
}

export function copyBlock(from: Sketch, to: Sketch, block: number): void {
  for (let cell = block * CELLS ** 2; cell < (block + 1) * CELLS ** 2; cell++) to.cells[cell] = from.cells[cell]!;
  to.means[block] = from.means[block]!;
  to.spreads[block] = from.spreads[block]!;
}

/** In pixels. */
export function middleOfBlock({ width, height, columns, rows }: Grid, block: number): Point {
  return { x: (((block % columns) + 0.5) * width) / columns, y: ((Math.floor(block / columns) + 0.5) * height) / rows };
}

/** How many blocks' widths a block is from the nearest of some pixels. */
export function blocksFrom(grid: Grid, block: number, pixels: readonly Point[]): number {
  const { x, y } = middleOfBlock(grid, block);
  let nearest = Number.POSITIVE_INFINITY;
  for (const pixel of pixels) nearest = Math.min(nearest, (pixel.x - x) ** 2 + (pixel.y - y) ** 2);
  return (Math.sqrt(nearest) * grid.columns) / grid.width;
}

/** The rectangle that holds some pixels, with `margin` blocks to spare. */
export function regionAround({ width, height, columns }: Grid, pixels: readonly Point[], margin: number): Region {
  const spare = (margin * width) / columns;
  const [xs, ys] = [pixels.map(({ x }) => x), pixels.map(({ y }) => y)];
  const left = Math.max(0, Math.floor(Math.min(...xs) - spare));
  const top = Math.max(0, Math.floor(Math.min(...ys) - spare));
  return {
    left,
    top,
    width: Math.min(width, Math.ceil(Math.max(...xs) + spare)) - left,
    height: Math.min(height, Math.ceil(Math.max(...ys) + spare)) - top,
  };
}
