// Where two sketches differ by more than a change of light.
import { CELLS, type Sketch } from './sketch.ts';

/** A block has changed when what light cannot explain is over the noise by this share of the block's own detail. */
const SHARE_OF_DETAIL = 0.15;
/** The noise allowed for: this many grey levels, or this many times what the quiet blocks show. */
const NOISE = { least: 2.2, times: 2.5 } as const;
/** Keeps the ratio of two nearly black blocks from being wild. */
const BLACK = 4;

/**
 * Those `among` the blocks that changed. Each block is allowed a light of its own, since a room's lamps change the
 * ceiling and leave the tray's walls alone. So the inside of a large plain thing is missed, but its edges are not.
 */
export function changedBlocks(before: Sketch, now: Sketch, among = now.grid.blocks): number[] {
  const unexplained = (block: number, forgiven: number): number => {
    let products = 0;
    for (let cell = block * CELLS * CELLS, end = cell + CELLS * CELLS; cell < end; cell++)
      products += before.cells[cell]! * now.cells[cell]!;
    const was = before.spreads[block]!;
    const is = now.spreads[block]!;
    const shared = products / (CELLS * CELLS) - before.means[block]! * now.means[block]!;
    // Light scales a block's detail along with its mean, and glare adds to the mean alone.
    const brighter = (now.means[block]! + BLACK) / (before.means[block]! + BLACK);
    const gain = Math.max(0.9 * Math.min(1, brighter), Math.min(1.1 * Math.max(1, brighter), shared / (was * was + 1)));
    const rest = Math.sqrt(Math.max(0, is * is - 2 * gain * shared + gain * gain * was * was));
    return (rest - forgiven * Math.max(is, gain * was)) / Math.sqrt((1 + gain * gain) / 2);
  };
  const sample = new Float32Array(now.grid.sample.map((block) => unexplained(block, 0))).sort();
  const noise = Math.max(NOISE.least, NOISE.times * sample[sample.length >> 2]!);
  return among.filter((block) => unexplained(block, SHARE_OF_DETAIL) > noise);
}
