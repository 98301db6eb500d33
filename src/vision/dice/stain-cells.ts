// Reads the stain map. It is apart from stains.ts so that the main thread loads neither OpenCV nor a network.
import type { Stains } from '../types.ts';

/** Cells to the side of a die. */
export const FACE = 12;

let decoded = { detail: '', cells: new Int8Array() };

/** The same map comes with every frame, so it is decoded once. */
export function cellsOf({ detail }: Stains): Int8Array {
  if (detail !== decoded.detail) decoded = { detail, cells: new Int8Array(Buffer.from(detail, 'base64')) };
  return decoded.cells;
}
