// Image files in, and JPEG crops out.
import { readFile, stat } from 'node:fs/promises';
import sharp, { type Sharp } from 'sharp';
import type { Frame, Picture, SeenDie } from './types.ts';

const MOST_MEGAPIXELS = 250;
/** Larger images are shrunk as they are decoded: more pixels would add time and no certainty. */
const LONGEST_SIDE = 1920;
/** A file under this many bytes is decoded faster from memory. */
const SMALL_FILE = 2 ** 22;
const EVIDENCE_SIDE = 96;

// Nothing is read twice, and the cache would hold files open.
sharp.cache(false);

/** Any JPEG, PNG, WebP or TIFF, as upright 8-bit RGB. The error's message says what is wrong with the file. */
export async function loadImage(file: string): Promise<Frame> {
  const fail = (cause: string): never => {
    throw new Error(`${file} ${cause}.`);
  };
  const found = await stat(file).catch(() => fail('does not exist or cannot be opened; check the path'));
  if (found.isDirectory()) fail('is a folder; name the images in it');
  if (found.size === 0) fail('is empty; save or copy the picture again');
  const source = found.size < SMALL_FILE ? await readFile(file).catch(() => file) : file;
  const image = sharp(source, { limitInputPixels: false, failOn: 'truncated', autoOrient: true });
  const { width, height } = await image
    .metadata()
    .catch(() => fail('is not a readable image; use a whole JPEG or PNG'));
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    fail(`is ${width}×${height}, past the limit of ${MOST_MEGAPIXELS} megapixels; scale it down first`);
  }
  if (Math.max(width, height) > LONGEST_SIDE) image.resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside' });
  const { data, info } = await image
    .flatten({ background: '#808080' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true })
    .catch(() => fail('is cut off or damaged; save or copy the picture again'));
  return { width: info.width, height: info.height, data, format: 'rgb', at: 0 };
}

export function imageOf({ width, height, data }: Picture): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

/** The dice side by side, and nothing else: the rest of the frame shows the players. */
export async function evidenceOf(picture: Picture, dice: readonly SeenDie[]): Promise<Uint8Array> {
  const width = EVIDENCE_SIDE * dice.length;
  const data = new Uint8Array(width * EVIDENCE_SIDE * 3);
  for (const [n, { centre, corners }] of dice.entries()) {
    const reach = 1.15 * Math.max(...corners.map(({ x, y }) => Math.hypot(x - centre.x, y - centre.y)));
    const size = Math.min(Math.round(2 * reach), picture.width, picture.height);
    const within = (at: number, length: number): number => Math.max(0, Math.min(length - size, Math.round(at - reach)));
    const area = {
      left: within(centre.x, picture.width),
      top: within(centre.y, picture.height),
      width: size,
      height: size,
    };
    const tile = await imageOf(picture).extract(area).resize(EVIDENCE_SIDE, EVIDENCE_SIDE).raw().toBuffer();
    for (let row = 0; row < EVIDENCE_SIDE; row++) {
      const line = tile.subarray(3 * row * EVIDENCE_SIDE, 3 * (row + 1) * EVIDENCE_SIDE);
      data.set(line, 3 * (row * width + n * EVIDENCE_SIDE));
    }
  }
  return imageOf({ width, height: EVIDENCE_SIDE, data }).jpeg({ quality: 70 }).toBuffer();
}
