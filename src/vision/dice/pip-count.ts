// A second opinion beside the network's: OpenCV counts the blobs of ink on a straightened face, and compares them.
// Real pips are round, of one size, and the same after half a turn. A glint among them seldom is.
import { blobsIn } from '../opencv-shapes.ts';
import { distance, middleOf, plus, times } from '../plane.ts';

export interface PipCount {
  readonly count: number;
  /** The log of the largest blob's area over the smallest's. */
  readonly uneven: number;
  /** The log of length over width, for the longest blob. */
  readonly oblong: number;
  /** In sides: the furthest that half a turn takes a blob from any of them. */
  readonly lopsided: number;
}

/** Half way from the body's colour to the pips'. */
const INKED = 0.5;
/** As a share of the face. The smallest pips have four times this. */
const LEAST_AREA = 0.002;
/** In sides from the middle. Further out is the room, seen past a rounded corner. */
const FURTHEST = 0.38;

/** `ink` is a square that just holds the face, with 0 for the body and 1 for a pip. */
export function countPips(ink: Float32Array): PipCount {
  const blobs = blobsIn(ink, Math.sqrt(ink.length), INKED).filter(
    ({ area, centre }) => area > LEAST_AREA && Math.max(Math.abs(centre.x), Math.abs(centre.y)) < FURTHEST,
  );
  if (blobs.length === 0) return { count: 0, uneven: 0, oblong: 0, lopsided: 0 };
  const areas = blobs.map(({ area }) => area);
  const centres = blobs.map(({ centre }) => centre);
  const turned = centres.map((centre) => plus(times(middleOf(centres), 2), centre, -1));
  return {
    count: blobs.length,
    uneven: Math.log(Math.max(...areas) / Math.min(...areas)),
    oblong: Math.log(Math.max(...blobs.map(({ elongation }) => elongation))),
    lopsided: Math.max(...turned.map((place) => Math.min(...centres.map((centre) => distance(centre, place))))),
  };
}
