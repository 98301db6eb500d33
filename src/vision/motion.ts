import type { Frame } from './types.ts';

/** Cells across the frame: a die covers several, and a pip most of one. */
const COLUMNS = 64;
/** Samples along a cell's side. Their mean has little noise, and costs the same at any frame size. */
const SAMPLES = 4;
const CHANGE = 9 * SAMPLES * SAMPLES;

/** A coarse copy of a frame's brightness: enough to tell whether anything moved, in a tenth of a millisecond. */
export function sketchOf({ width, height, format, data }: Frame): Uint16Array {
  const step = width / (COLUMNS * SAMPLES);
  const rows = Math.floor(height / step / SAMPLES);
  const [first, bytes] = format === 'rgb' ? [1, 3] : [0, 1];
  const sketch = new Uint16Array(COLUMNS * rows);
  for (let y = 0; y < rows * SAMPLES; y++) {
    const line = first + Math.floor(y * step) * width * bytes;
    const cells = Math.floor(y / SAMPLES) * COLUMNS;
    for (let x = 0; x < COLUMNS * SAMPLES; x++)
      sketch[cells + ((x / SAMPLES) | 0)]! += data[line + ((x * step) | 0) * bytes]!;
  }
  return sketch;
}

export function moved(before: Uint16Array, now: Uint16Array): boolean {
  if (before.length !== now.length) return true;
  let changed = 0;
  for (let i = 0; i < now.length; i++) if (Math.abs(now[i]! - before[i]!) > CHANGE) changed++;
  return changed >= 2;
}
