// A browser's frame is laid out as its system gave it. The reader takes full-range I420, or RGB.
import type { Frame } from '../../../src/ports/devices.ts';
import { FRAME_LIMITS, type PixelFormat, type SentPixels } from '../../../src/ports/webcam.ts';

/** What each pair of bytes becomes. Two at a time take half as long, and a frame has a million. */
function pairTable(level: (byte: number) => number): Uint16Array {
  const levels = Uint8ClampedArray.from({ length: 256 }, (_, byte) => level(byte));
  return Uint16Array.from({ length: 0x10000 }, (_, pair) => (levels[pair >> 8]! << 8) | levels[pair & 0xff]!);
}

const FULL_RANGE = {
  luma: pairTable((y) => ((y - 16) * 255) / 219),
  chroma: pairTable((c) => 128 + ((c - 128) * 255) / 224),
} as const;

function convert(bytes: Uint8Array, table: Uint16Array): void {
  const pairs = new Uint16Array(bytes.buffer, bytes.byteOffset, bytes.length / 2);
  for (let i = 0; i < pairs.length; i++) pairs[i] = table[pairs[i]!]!;
}

/** NV12 has one plane in which U and V alternate, and I420 a plane for each. */
function separate(chroma: Uint8Array): void {
  const [mixed, cells] = [new Uint8Array(chroma), chroma.length / 2];
  for (let i = 0; i < cells; i++) {
    chroma[i] = mixed[2 * i]!;
    chroma[cells + i] = mixed[2 * i + 1]!;
  }
}

/** In place, since collecting a copy of every frame would take longer than converting it. */
function fromYuv({ width, height, format, range, data }: SentPixels): Uint8Array {
  const [luma, chroma] = [data.subarray(0, width * height), data.subarray(width * height)];
  if (format === 'NV12') separate(chroma);
  if (range === 'limited') {
    convert(luma, FULL_RANGE.luma);
    convert(chroma, FULL_RANGE.chroma);
  }
  return data;
}

function fromRgb({ width, height, format, data }: SentPixels): Uint8Array {
  const [red, blue] = [format.indexOf('R'), format.indexOf('B')];
  const rgb = new Uint8Array(3 * width * height);
  for (let from = 0, to = 0; to < rgb.length; from += 4, to += 3) {
    rgb[to] = data[from + red]!;
    rgb[to + 1] = data[from + 1]!;
    rgb[to + 2] = data[from + blue]!;
  }
  return rgb;
}

function isYuv(format: PixelFormat): boolean {
  return format === 'I420' || format === 'NV12';
}

/** Null unless it is a whole picture of an even size within the limits. The frame takes over the bytes that were sent. */
export function frameOf(sent: SentPixels, at: number): Frame | null {
  const { width, height, format, data } = sent;
  const fits = Math.min(width, height) >= FRAME_LIMITS.leastSide && width * height <= FRAME_LIMITS.pixels;
  if (!fits || width % 2 || height % 2 || data.length !== (isYuv(format) ? 1.5 : 4) * width * height) return null;
  return isYuv(format)
    ? { width, height, at, format: 'i420', data: fromYuv(sent) }
    : { width, height, at, format: 'rgb', data: fromRgb(sent) };
}
