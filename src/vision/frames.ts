// The parts of a camera's frame, and how bright it is, whichever its format.
import type { Frame, Picture, Region } from './types.ts';

const SAMPLES = 1500;
/** In 65,536ths. */
const GOLDEN = 40_503;

/** A camera only lends its frames. This one is the caller's to keep. A `spare` copy's bytes are used again if they fit. */
export function copyOf(frame: Frame, spare?: Frame | null): Frame {
  const data = spare?.data.length === frame.data.length ? spare.data : new Uint8Array(frame.data.length);
  data.set(frame.data);
  return { ...frame, data };
}

export function wholeOf({ width, height }: Picture): Region {
  return { left: 0, top: 0, width, height };
}

/** The whole pixels of `region` and `margin` round it that are in the picture; never fewer than one. */
export function clipped(picture: Picture, region: Region, margin = 0): Region {
  const span = (start: number, length: number, limit: number): [number, number] => {
    const first = Math.max(0, Math.min(limit - 1, Math.floor(start - margin)));
    return [first, Math.max(1, Math.min(limit, Math.ceil(start + length + margin)) - first)];
  };
  const [left, width] = span(region.left, region.width, picture.width);
  const [top, height] = span(region.top, region.height, picture.height);
  return { left, top, width, height };
}

/** How many of a sample of pixels from all over the frame have each brightness or less. */
export function sampleLevels({ width, height, format, data }: Frame): Uint16Array {
  const counts = new Uint16Array(256);
  for (let n = 0; n < SAMPLES; n++) {
    // Steps of the golden ratio never fall into line with a pattern.
    const pixel = Math.floor((n * height) / SAMPLES) * width + ((((n * GOLDEN) & 0xffff) * width) >> 16);
    counts[format === 'rgb' ? Math.max(data[3 * pixel]!, data[3 * pixel + 1]!, data[3 * pixel + 2]!) : data[pixel]!]!++;
  }
  for (let level = 1; level < 256; level++) counts[level]! += counts[level - 1]!;
  return counts;
}
