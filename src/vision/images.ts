// Image files in, and JPEG crops out.
import { readFileSync, statSync } from 'node:fs';
import sharp, { type Metadata, type Sharp } from 'sharp';
import { Fault } from '../errors.ts';
import { toPicture } from './pixels.ts';
import { distance, plus, times } from './plane.ts';
import type { Frame, Picture, Point, SeenDie } from './types.ts';

/** A progressive file must be held whole while it is decoded, at up to 6 bytes a pixel. Any other is shrunk as it comes. */
const MOST_MEGAPIXELS = { plain: 250, progressive: 100 } as const;
/** Larger images are shrunk as they are decoded: more pixels would add time and no certainty. */
const LONGEST_SIDE = 1920;
/** A file under this many bytes is decoded faster from memory. */
const SMALL_FILE = 2 ** 22;

const EVIDENCE_SIDE = 96;
/** How much of the picture round a face is kept, as a share of its side. */
const EVIDENCE_MARGIN = 0.12;
const EVIDENCE_BACKGROUND = 32;

// Nothing is read twice, and the cache would hold files open.
sharp.cache(false);

export interface LoadedImage extends Frame {
  /** The size of the upright picture in the file, which may be larger. */
  readonly inFile: Pick<Picture, 'width' | 'height'>;
}

/** A path or a file's bytes: any JPEG, PNG, WebP or TIFF, as upright 8-bit RGB. Throws a `Fault` that says what is wrong. */
export async function loadImage(file: string | Uint8Array): Promise<LoadedImage> {
  const fail = (cause: string): never => {
    throw new Fault(`${typeof file === 'string' ? file : 'The picture'} ${cause}.`);
  };
  const source = typeof file === 'string' ? sourceOf(file, fail) : file;
  if (source.length === 0) fail('is empty; save or copy the picture again');

  // A camera's frame takes one trip to sharp's thread: a second, for its header, would cost a good part of the decoding.
  const small = await decode(source, MOST_MEGAPIXELS.progressive).catch((error: Error) => error);
  if (!(small instanceof Error) && Math.max(small.width, small.height) < LONGEST_SIDE) {
    return { ...small, inFile: { width: small.width, height: small.height } };
  }
  const header = await sharp(source, { limitInputPixels: false })
    .metadata()
    .catch(() => fail('is not a readable image; use a whole JPEG or PNG'));
  // sharp is built without the patented codec.
  if (header.compression === 'hevc') {
    fail(
      'is a HEIC photo, which cannot be read; export it as JPEG, or set the iPhone to Camera, Formats, Most Compatible',
    );
  }
  const excess = whyTooLarge(header);
  if (excess) fail(excess);
  const isLarge = header.width * header.height > MOST_MEGAPIXELS.progressive * 1e6;
  const frame = isLarge ? await decode(source, MOST_MEGAPIXELS.plain).catch((error: Error) => error) : small;
  if (!(frame instanceof Error)) return { ...frame, inFile: header.autoOrient };
  return fail(
    /memory/i.test(frame.message)
      ? `is ${header.width}×${header.height}, and there is too little memory to open it; scale it down first`
      : 'is cut off or damaged; save or copy the picture again',
  );
}

function sourceOf(file: string, fail: (cause: string) => never): Uint8Array | string {
  try {
    return statSync(file).size < SMALL_FILE ? readFileSync(file) : file;
  } catch (error) {
    const isFolder = (error as NodeJS.ErrnoException).code === 'EISDIR';
    return fail(isFolder ? 'is a folder; name the images in it' : 'does not exist or cannot be opened; check the path');
  }
}

async function decode(source: Uint8Array | string, mostMegapixels: number): Promise<Frame> {
  const { data, info } = await sharp(source, {
    limitInputPixels: mostMegapixels * 1e6,
    failOn: 'truncated',
    autoOrient: true,
  })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: '#808080' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data, format: 'rgb', at: 0 };
}

function whyTooLarge({ width, height, isProgressive }: Metadata): string | null {
  const most = MOST_MEGAPIXELS[isProgressive ? 'progressive' : 'plain'];
  if (width * height <= most * 1e6) return null;
  const kind = isProgressive ? ' for a progressive file, which takes much memory' : '';
  return `is ${width}×${height}, past the limit of ${most} megapixels${kind}; scale it down first`;
}

export function imageOf({ width, height, data }: Picture): Sharp {
  return sharp(data, { raw: { width, height, channels: 3 } });
}

function isOnFace({ centre, corners }: SeenDie, pixel: Point): boolean {
  const [across, down] = [plus(corners[1]!, corners[0]!, -1), plus(corners[3]!, corners[0]!, -1)];
  const { x, y } = times(plus(pixel, centre, -1), 1 / (across.x * down.y - across.y * down.x));
  return Math.max(Math.abs(x * down.y - y * down.x), Math.abs(y * across.x - x * across.y)) < 0.5 + EVIDENCE_MARGIN;
}

/** The dice side by side, each cut out along its edge: whatever is round them may be a player. */
export async function evidenceOf(frame: Frame, dice: readonly SeenDie[]): Promise<Uint8Array> {
  const width = EVIDENCE_SIDE * dice.length;
  const data = new Uint8Array(width * EVIDENCE_SIDE * 3).fill(EVIDENCE_BACKGROUND);
  for (const [n, die] of dice.entries()) {
    const { centre, corners } = die;
    const reach = (1 + 2 * EVIDENCE_MARGIN) * Math.max(...corners.map((corner) => distance(corner, centre)));
    const size = Math.min(Math.round(2 * reach), frame.width, frame.height);
    const within = (at: number, length: number): number => Math.max(0, Math.min(length - size, Math.round(at - reach)));
    const [left, top] = [within(centre.x, frame.width), within(centre.y, frame.height)];
    const square = imageOf(toPicture(frame, { left, top, width: size, height: size }));
    const tile = await square.resize(EVIDENCE_SIDE, EVIDENCE_SIDE).raw().toBuffer();
    for (let y = 0; y < EVIDENCE_SIDE; y++) {
      for (let x = 0; x < EVIDENCE_SIDE; x++) {
        if (!isOnFace(die, plus({ x: left, y: top }, { x, y }, size / EVIDENCE_SIDE))) continue;
        const from = 3 * (y * EVIDENCE_SIDE + x);
        tile.copy(data, 3 * (y * width + n * EVIDENCE_SIDE + x), from, from + 3);
      }
    }
  }
  return imageOf({ width, height: EVIDENCE_SIDE, data }).jpeg({ quality: 70 }).toBuffer();
}

/** The picture with all but the dice painted over. */
export function diceAlone(picture: Picture, dice: readonly SeenDie[]): Picture {
  const { width, height } = picture;
  const data = new Uint8Array(3 * width * height).fill(EVIDENCE_BACKGROUND);
  for (let i = 0; i < width * height; i++) {
    const pixel = { x: i % width, y: Math.floor(i / width) };
    if (dice.some((die) => isOnFace(die, pixel))) data.set(picture.data.subarray(3 * i, 3 * i + 3), 3 * i);
  }
  return { width, height, data };
}
