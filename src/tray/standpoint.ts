// Tells whether a camera still stands where it did, by the grain of the table and whatever else lies still in view.
// A bare table shows too little motion for the throw watcher to notice that its camera has been put down elsewhere.
import type { Frame } from '../vision/types.ts';
import { brightnessLayout } from '../vision/watch/sketch.ts';

/** The picture is averaged into so many cells each way, and compared in tiles of so many cells. */
const CELLS = 48;
const TILE = 12;
/** In grey levels: a tile with less detail than this says nothing. */
const LEAST_DETAIL = 0.5;
/** A tile is the same from this correlation up. Hands and dice change some, but leave at least this share. */
const SAME = { correlation: 0.6, share: 0.2 } as const;
const LEAST_TILES = 3;
const CHECK_MS = 500;

/** How each cell differs from those beside it, which a change of light leaves alike. */
type Backdrop = Float32Array;

function backdropOf(frame: Frame): Backdrop {
  const { width, height, data } = frame;
  const { first, step } = brightnessLayout(frame);
  const [sums, counts] = [new Float32Array(CELLS * CELLS), new Uint16Array(CELLS * CELLS)];
  for (let y = 0; y < height; y += 2) {
    const row = CELLS * Math.floor((y * CELLS) / height);
    for (let x = 0; x < width; x += 2) {
      const cell = row + Math.floor((x * CELLS) / width);
      sums[cell]! += data[first + step * (y * width + x)]!;
      counts[cell]!++;
    }
  }
  const levels = sums.map((sum, cell) => sum / counts[cell]!);
  return levels.map((level, cell) => {
    const [x, y] = [cell % CELLS, Math.floor(cell / CELLS)];
    if (Math.min(x, y) < 2 || Math.max(x, y) >= CELLS - 2) return 0;
    return level - (levels[cell - 2]! + levels[cell + 2]! + levels[cell - 2 * CELLS]! + levels[cell + 2 * CELLS]!) / 4;
  });
}

/** Null if the tile was too plain to tell. */
function correlationIn(before: Backdrop, now: Backdrop, corner: number): number | null {
  let [products, beforeSquares, nowSquares] = [0, 0, 0];
  for (let n = 0; n < TILE * TILE; n++) {
    const cell = corner + CELLS * Math.floor(n / TILE) + (n % TILE);
    products += before[cell]! * now[cell]!;
    beforeSquares += before[cell]! ** 2;
    nowSquares += now[cell]! ** 2;
  }
  return beforeSquares < (LEAST_DETAIL * TILE) ** 2 ? null : products / Math.sqrt(beforeSquares * nowSquares + 1);
}

function isElsewhere(before: Backdrop, now: Backdrop): boolean {
  const starts = Array.from({ length: CELLS / TILE }, (_, n) => n * TILE);
  const tiles = starts.flatMap((y) => starts.flatMap((x) => correlationIn(before, now, y * CELLS + x) ?? []));
  const same = tiles.filter((correlation) => correlation >= SAME.correlation);
  return tiles.length >= LEAST_TILES && same.length < SAME.share * tiles.length;
}

export class Standpoint {
  /** Of the last frame that was taken from the same place. */
  private backdrop: Backdrop | null = null;
  private checkedAt = Number.NEGATIVE_INFINITY;
  private suspected = false;

  /** One odd frame may be a glitch, so it takes two in a row, unless a throw was seen in it, which makes it `decisive`. */
  hasChanged(frame: Frame, decisive: boolean): boolean {
    if (!decisive && frame.at - this.checkedAt < CHECK_MS) return false;
    this.checkedAt = frame.at;
    const [now, again] = [backdropOf(frame), this.suspected];
    this.suspected = this.backdrop !== null && isElsewhere(this.backdrop, now);
    if (!this.suspected) this.backdrop = now;
    return this.suspected && (decisive || again);
  }
}
