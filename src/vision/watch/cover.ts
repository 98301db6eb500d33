// From above, a hand or a cup hides the dice. It is found as a patch of another colour or pattern than the tray had there.
import type { Frame } from '../types.ts';
import type { Grid } from './sketch.ts';

/** The logarithms of red, green and blue at each of a few spots in each block. */
export type Colours = Float32Array;

/** Spots along a block's side. */
const SPOTS = 2;
/** Keeps noise in the dark from looking like colour. */
const BLACK = 12;
/** As logarithms: how far a hue may drift, and how much a shadow may darken and a reflection lighten the tray. */
const TOLERANCE = { hue: 0.16, darker: 0.6, lighter: 0.3 } as const;
/** A cover fills this share of a square so many blocks wide. Dice change the pattern of more blocks than they fill. */
const FILLED = { colour: { blocks: 2, share: 0.75 }, pattern: { blocks: 3, share: 0.88 } } as const;

export function coloursOf({ width, height, format, data }: Frame, { columns, rows }: Grid): Colours {
  const colours = new Float32Array(3 * columns * rows * SPOTS * SPOTS);
  const reach = Math.max(1, Math.floor(width / columns / SPOTS / 4));
  const chroma = (width * height) / 4;
  for (let spot = 0; spot < colours.length / 3; spot++) {
    const block = Math.floor(spot / SPOTS ** 2);
    const x = Math.floor((((block % columns) * SPOTS + (spot % SPOTS) + 0.5) * width) / columns / SPOTS);
    const row = Math.floor(block / columns) * SPOTS + (Math.floor(spot / SPOTS) % SPOTS);
    const y = Math.floor(((row + 0.5) * height) / rows / SPOTS);
    let [a, b, c] = [0, 0, 0];
    for (let n = 0; n < 9; n++) {
      const across = x + ((n % 3) - 1) * reach;
      const down = y + (Math.floor(n / 3) - 1) * reach;
      const pixel = down * width + across;
      const u = width * height + (down >> 1) * (width >> 1) + (across >> 1);
      a += data[format === 'rgb' ? 3 * pixel : pixel]! / 9;
      b += data[format === 'rgb' ? 3 * pixel + 1 : u]! / 9;
      c += data[format === 'rgb' ? 3 * pixel + 2 : u + chroma]! / 9;
    }
    if (format === 'i420')
      [a, b, c] = [a + 1.402 * (c - 128), a - 0.344 * (b - 128) - 0.714 * (c - 128), a + 1.772 * (b - 128)];
    colours[3 * spot] = Math.log(Math.max(0, a) + BLACK);
    colours[3 * spot + 1] = Math.log(Math.max(0, b) + BLACK);
    colours[3 * spot + 2] = Math.log(Math.max(0, c) + BLACK);
  }
  return colours;
}

/** For each block, the share of its spots whose colour is not what it was, once the room's light is allowed for. */
export function strangeShares(before: Colours, now: Colours): Float32Array {
  const spots = now.length / 3;
  const [red, green, blue] = [0, 1, 2].map((channel) => {
    const shifts = new Float32Array(spots >> 2);
    for (let i = 0; i < shifts.length; i++) shifts[i] = now[12 * i + channel]! - before[12 * i + channel]!;
    return shifts.sort()[shifts.length >> 1]!;
  }) as [number, number, number];
  const shares = new Float32Array(spots / SPOTS ** 2);
  for (let spot = 0; spot < spots; spot++) {
    const r = now[3 * spot]! - before[3 * spot]! - red;
    const g = now[3 * spot + 1]! - before[3 * spot + 1]! - green;
    const b = now[3 * spot + 2]! - before[3 * spot + 2]! - blue;
    const light = (r + g + b) / 3;
    const hue = Math.max(r, g, b) - Math.min(r, g, b);
    // A shadow darkens the strongest channel most, because of what is added to them all.
    const strange = hue > TOLERANCE.hue + Math.abs(light) / 2 || light < -TOLERANCE.darker || light > TOLERANCE.lighter;
    if (strange) shares[Math.floor(spot / SPOTS ** 2)]! += 1 / SPOTS ** 2;
  }
  return shares;
}

/** The blocks that belong to something large enough to hide a die. `shares` says how much of each is strange. */
export function coveredBlocks({ columns, rows }: Grid, shares: Float32Array, by: keyof typeof FILLED): number[] {
  const { blocks, share } = FILLED[by];
  const steps = Array.from({ length: blocks ** 2 }, (_, n) => Math.floor(n / blocks) * columns + (n % blocks));
  const covered = new Set<number>();
  for (let row = 0; row <= rows - blocks; row++) {
    for (let block = row * columns; block <= (row + 1) * columns - blocks; block++) {
      let filled = 0;
      for (const step of steps) filled += shares[block + step]!;
      if (filled >= share * steps.length) for (const step of steps) covered.add(block + step);
    }
  }
  return [...covered];
}
