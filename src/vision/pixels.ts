// Pixels out of a frame: as they are, grey, scaled, or cut out at an angle. Only the part that is needed is converted.
// OpenCV takes five times as long over these, and its I420 conversion knows only limited range, which crushes shadows.
import { clipped, wholeOf } from './frames.ts';
import { Kernels } from './kernels.ts';
import type { Frame, Grey, Picture, Point, Region } from './types.ts';

/** Output pixel (u, v), counted from the middle, shows the source at centre + u × across + v × down. */
export interface Patch {
  readonly centre: Point;
  readonly across: Point;
  readonly down: Point;
}

/** A plain picture is RGB. */
export type Source = Picture & Partial<Pick<Frame, 'format'>>;

/** Part of a source, as RGB in the kernels' memory. All three count bytes, and what lies past `end` is free. */
interface Loaded {
  readonly start: number;
  readonly pitch: number;
  readonly end: number;
}

/** Bytes that a routine may go past the end of a row. */
const SLACK = 64;
/** What one pixel is to `sampleRow`. */
const ONE = 65_536;

let loaded: Kernels | undefined;

function kernels(): Kernels {
  loaded ??= new Kernels();
  return loaded;
}

/** `region` must be `clipped`. */
export function toPicture(source: Source, region = wholeOf(source)): Picture {
  const { width, height } = region;
  if (source.format !== 'i420' && width === source.width && height === source.height) return source;
  const { start, pitch } = load(source, region);
  const [memory, data] = [new Uint8Array(kernels().reserve(0)), new Uint8Array(3 * width * height)];
  for (let row = 0, from = start; row < height; row++, from += pitch)
    data.set(memory.subarray(from, from + 3 * width), 3 * width * row);
  return { width, height, data };
}

/** A camera's frame already has its brightness in a plane of its own. */
export function toGrey({ width, height, format, data }: Source): Grey {
  if (format === 'i420') return { width, height, grey: data.subarray(0, width * height) };
  const image = { width, height, grey: new Uint8Array(width * height) };
  for (let i = 0, from = 0; i < width * height; i++, from += 3)
    image.grey[i] = (77 * data[from]! + 150 * data[from + 1]! + 29 * data[from + 2]! + 128) >> 8;
  return image;
}

/** Plain interpolation, which skips detail when it shrinks by more than two. `region` must be `clipped`. */
export function resize(source: Source, width: number, height: number, region = wholeOf(source)): Picture {
  if (2 * width === region.width && 2 * height === region.height) return halve(source, region);
  const centre = { x: region.left + (region.width - 1) / 2, y: region.top + (region.height - 1) / 2 };
  const patch = { centre, across: { x: region.width / width, y: 0 }, down: { x: 0, y: region.height / height } };
  return sample(source, region, patch, width, height);
}

/** Cuts a square of `size` pixels out. Past the border, the last pixel repeats. */
export function cut(source: Source, patch: Patch, size: number): Picture {
  return sample(source, clipped(source, boxAround(patch, size), 2), patch, size, size);
}

/** The rectangle that a square of `size` pixels is cut from. */
export function boxAround({ centre, across, down }: Patch, size: number): Region {
  const width = size * (Math.abs(across.x) + Math.abs(down.x));
  const height = size * (Math.abs(across.y) + Math.abs(down.y));
  return { left: centre.x - width / 2, top: centre.y - height / 2, width, height };
}

function halve(source: Source, region: Region): Picture {
  const [width, height] = [region.width / 2, region.height / 2];
  const { start, pitch, end } = load(source, region);
  const memory = new Uint8Array(kernels().reserve(end + 3 * width * height + SLACK));
  const { halveRow } = kernels().run;
  for (let row = 0; row < height; row++) halveRow(start + 2 * row * pitch, pitch, end + 3 * width * row, width);
  return { width, height, data: memory.slice(end, end + 3 * width * height) };
}

function sample(
  source: Source,
  region: Region,
  { centre, across, down }: Patch,
  width: number,
  height: number,
): Picture {
  const { start, pitch, end } = load(source, region);
  const memory = new Uint8Array(kernels().reserve(end + 3 * width * height + SLACK));
  const { sampleRow } = kernels().run;
  const [lastX, lastY] = [ONE * (region.width - 1), ONE * (region.height - 1)];
  const [dx, dy] = [Math.round(ONE * across.x), Math.round(ONE * across.y)];
  for (let row = 0, u = (1 - width) / 2, v = (1 - height) / 2; row < height; row++, v++) {
    const x = ONE * (centre.x - region.left + u * across.x + v * down.x);
    const y = ONE * (centre.y - region.top + u * across.y + v * down.y);
    sampleRow(start, pitch, lastX, lastY, end + 3 * width * row, width, x, y, dx, dy);
  }
  return { width, height, data: memory.slice(end, end + 3 * width * height) };
}

/** Whole rows are copied, since that is one quick call. */
function load(source: Source, region: Region): Loaded {
  if (source.format === 'i420') return loadYuv(source, region);
  const pitch = 3 * source.width;
  const end = pitch * (region.height + 1) + SLACK;
  const rows = source.data.subarray(pitch * region.top, pitch * (region.top + region.height));
  new Uint8Array(kernels().reserve(end)).set(rows);
  return { start: 3 * region.left, pitch, end };
}

function loadYuv(frame: Picture, { left, top, width, height }: Region): Loaded {
  const half = Math.ceil(frame.width / 2);
  const blues = frame.width * frame.height;
  const reds = blues + half * Math.ceil(frame.height / 2);
  // A row is converted from an even column, where a pair of pixels begins.
  const odd = left % 2;
  const [rgb, pitch] = [frame.data.length + SLACK, 3 * (width + odd)];
  const end = rgb + pitch * (height + 1) + SLACK;
  const memory = new Uint8Array(kernels().reserve(end));
  const copy = (plane: number, step: number, first: number, last: number): void =>
    memory.set(frame.data.subarray(plane + step * first, plane + step * (last + 1)), plane + step * first);
  copy(0, frame.width, top, top + height - 1);
  for (const plane of [blues, reds]) copy(plane, half, top >> 1, (top + height - 1) >> 1);
  const { rgbFromYuvRow } = kernels().run;
  for (let y = top; y < top + height; y++) {
    const chroma = (y >> 1) * half + (left >> 1);
    rgbFromYuvRow(y * frame.width + left - odd, blues + chroma, reds + chroma, rgb + (y - top) * pitch, width + odd);
  }
  return { start: rgb + 3 * odd, pitch, end };
}
