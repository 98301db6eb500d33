// Measures how far a camera has swayed since an earlier frame, and moves the picture back. It runs in the worker.
import { cv, greyOf, type Keep, matOf, type Untyped, withMats } from './opencv.ts';
import { distance, median, plus, times } from './plane.ts';
import type { Frame, Grey, Point } from './types.ts';

/** A small copy of a frame, and the corners in it that can be followed. */
export interface Landmarks {
  readonly small: Grey;
  readonly points: readonly Point[];
}

/** The small copy keeps every so many pixels, and is about this wide. */
const SMALL_WIDTH = 300;
/** `strength` is OpenCV's least eigenvalue for a corner. Noise stays under it. */
const CORNERS = { most: 40, least: 4, apart: 22, strength: 2e-4 } as const;
/** In grey levels. A darker picture is not brightened further, or its noise would pass for corners. */
const DARKEST = 60;
/** The camera has moved if this share of the landmarks agree to within so many small pixels. A hand moves fewer. */
const AGREED = { share: 0.35, within: 0.25 } as const;

function stepOf({ width }: Frame): number {
  return Math.max(1, Math.round(width / SMALL_WIDTH));
}

/** Only its detail is kept, at the same strength in any light. Green stands in for the brightness of RGB. */
function smallOf(keep: Keep, frame: Frame): Untyped {
  const { width, height, data, format } = frame;
  const step = stepOf(frame);
  const [first, pitch] = format === 'rgb' ? [1, 3] : [0, 1];
  const small = keep(new cv.Mat(Math.floor(height / step), Math.floor(width / step), cv.CV_8UC1));
  const [levels, columns]: [Uint8Array, number] = [small.data, small.cols];
  const [right, below] = step > 1 ? [pitch, pitch * width] : [0, 0];
  for (let i = 0, y = 0; i < levels.length; y += step) {
    for (let x = 0, at = first + pitch * y * width; x < columns; x++, at += pitch * step)
      levels[i++] = (data[at]! + data[at + right]! + data[at + below]! + data[at + below + right]!) >> 2;
  }
  const [smooth, gain] = [keep(new cv.Mat()), 100 / Math.max(DARKEST, cv.mean(small)[0])];
  cv.blur(small, smooth, new cv.Size(11, 11));
  cv.addWeighted(small, gain, smooth, -gain, 128, small);
  return small;
}

/** Whether they lie all over the picture, so that nothing but the camera could move them all. */
function isSpread(points: readonly Point[], { width, height }: Grey): boolean {
  const span = (values: readonly number[]): number => Math.max(...values) - Math.min(...values);
  const wide = span(points.map(({ x }) => x)) > width / 3 && span(points.map(({ y }) => y)) > height / 3;
  return wide && points.length >= CORNERS.least;
}

/** Null for a picture so plain that a sway would not show in it. */
export function findLandmarks(frame: Frame): Landmarks | null {
  return withMats((keep) => {
    const [image, corners, strengths] = [smallOf(keep, frame), keep(new cv.Mat()), keep(new cv.Mat())];
    cv.cornerMinEigenVal(image, strengths, 5);
    const share = CORNERS.strength / cv.minMaxLoc(strengths).maxVal;
    if (share >= 1) return null;
    cv.goodFeaturesToTrack(image, corners, CORNERS.most, share, CORNERS.apart, keep(new cv.Mat()), 5);
    const [small, points] = [greyOf(image), pointsOf(corners)];
    return isSpread(points, small) ? { small, points } : null;
  });
}

function pointsOf(mat: Untyped): Point[] {
  return Array.from({ length: mat.rows }, (_, n) => ({ x: mat.data32F[2 * n], y: mat.data32F[2 * n + 1] }));
}

/** How many pixels the picture has moved by. Null if the landmarks are not found again. */
export function measureSway(frame: Frame, { small, points }: Landmarks): Point | null {
  return withMats((keep) => {
    const before = keep(
      cv.matFromArray(
        points.length,
        1,
        cv.CV_32FC2,
        points.flatMap(({ x, y }) => [x, y]),
      ),
    );
    const [after, found, errors] = [0, 1, 2].map(() => keep(new cv.Mat()));
    const [earlier, later] = [matOf(keep, small), smallOf(keep, frame)];
    cv.calcOpticalFlowPyrLK(earlier, later, before, after, found, errors, new cv.Size(13, 13), 1);
    const moves = pointsOf(after).map((point, n) => plus(point, points[n]!, -1));
    const followed = [...points.keys()].filter((n) => found.data[n]);
    const [agreeing = []] = followed
      .map((n) => followed.filter((other) => distance(moves[n]!, moves[other]!) < AGREED.within))
      .sort((a, b) => b.length - a.length);
    if (
      agreeing.length < AGREED.share * points.length ||
      !isSpread(
        agreeing.map((n) => points[n]!),
        small,
      )
    )
      return null;
    const most = agreeing.map((n) => moves[n]!);
    return times({ x: median(most.map(({ x }) => x)), y: median(most.map(({ y }) => y)) }, stepOf(frame));
  });
}

/** The frame's bytes, as if the camera had not moved. The colour planes of i420 are too coarse to need it. */
export function undoSway({ width, height, format, data }: Frame, { x, y }: Point): Uint8Array {
  return withMats((keep) => {
    const [plane, moved] = [
      keep(new cv.Mat(height, width, format === 'rgb' ? cv.CV_8UC3 : cv.CV_8UC1)),
      keep(new cv.Mat()),
    ];
    plane.data.set(data.subarray(0, plane.data.length));
    const back = keep(cv.matFromArray(2, 3, cv.CV_64F, [1, 0, -x, 0, 1, -y]));
    cv.warpAffine(plane, moved, back, plane.size(), cv.INTER_LINEAR, cv.BORDER_REPLICATE);
    const steadied = new Uint8Array(data);
    steadied.set(moved.data);
    return steadied;
  });
}
