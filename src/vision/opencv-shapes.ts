// OpenCV's work on outlines and perspective. Like opencv.ts, it is for the vision worker alone.
import { cv, greyOf, type Keep, matOf, type Untyped, withMats } from './opencv.ts';
import type { Grey, Point } from './types.ts';

/** A connected light part of a picture. */
export interface LightRegion {
  /** In pixels, without and with its holes. */
  readonly area: number;
  readonly filledArea: number;
  /** Its outline as a convex polygon of few corners, clockwise in the picture, and the area of that. */
  readonly corners: readonly Point[];
  readonly polygonArea: number;
}

export interface RegionSearch {
  /** A pixel is dark when it is `darkBy` grey levels below the mean of those within `reach`. */
  readonly reach: number;
  readonly darkBy: number;
  readonly leastArea: number;
  readonly mostArea: number;
  /** How far a polygon may be from its outline, as a share of the outline's length. */
  readonly tolerance: number;
}

export function lightRegions(image: Grey, search: RegionSearch): LightRegion[] {
  return withMats((keep) => {
    const [light, labels, stats, centres] = [0, 1, 2, 3].map(() => keep(new cv.Mat()));
    const window = 2 * search.reach + 1;
    cv.adaptiveThreshold(
      matOf(keep, image),
      light,
      1,
      cv.ADAPTIVE_THRESH_MEAN_C,
      cv.THRESH_BINARY,
      window,
      search.darkBy,
    );
    // Joined at corners too, a region would leak through a thin dark line.
    const count = cv.connectedComponentsWithStats(light, labels, stats, centres, 4, cv.CV_32S);
    const table: Int32Array = stats.data32S.slice();
    const regions: LightRegion[] = [];
    for (let label = 1; label < count; label++) {
      const area = table[5 * label + cv.CC_STAT_AREA]!;
      if (area < search.leastArea || area > search.mostArea) continue;
      const box = new cv.Rect(...table.subarray(5 * label, 5 * label + 4));
      regions.push({ area, ...polygonOf(keep, outlineOf(keep, labels, label, box), search.tolerance) });
    }
    return regions;
  });
}

function outlineOf(keep: Keep, labels: Untyped, label: number, box: Untyped): Untyped {
  const [mask, nesting, outlines] = [keep(new cv.Mat()), keep(new cv.Mat()), keep(new cv.MatVector())];
  cv.compare(keep(labels.roi(box)), keep(cv.matFromArray(1, 1, cv.CV_64F, [label])), mask, cv.CMP_EQ);
  cv.findContours(mask, outlines, nesting, cv.RETR_EXTERNAL, cv.CHAIN_APPROX_SIMPLE, new cv.Point(box.x, box.y));
  return keep(outlines.get(0));
}

function polygonOf(keep: Keep, outline: Untyped, tolerance: number): Omit<LightRegion, 'area'> {
  const [hull, polygon] = [keep(new cv.Mat()), keep(new cv.Mat())];
  cv.convexHull(outline, hull);
  cv.approxPolyDP(hull, polygon, tolerance * cv.arcLength(hull, true), true);
  const numbers: Int32Array = polygon.data32S;
  const corners = Array.from({ length: polygon.rows }, (_, n) => ({ x: numbers[2 * n]!, y: numbers[2 * n + 1]! }));
  return { filledArea: cv.contourArea(outline), corners, polygonArea: cv.contourArea(polygon) };
}

/** Measured in widths of its picture, from the picture's middle. */
export interface Blob {
  readonly centre: Point;
  readonly area: number;
  /** Its length over its width. */
  readonly elongation: number;
}

/** The connected parts of a square of `size` by `size` values that are over `least`. */
export function blobsIn(values: Float32Array, size: number, least: number): Blob[] {
  return withMats((keep) => {
    const [plane, nesting, outlines] = [
      keep(new cv.Mat(size, size, cv.CV_32F)),
      keep(new cv.Mat()),
      keep(new cv.MatVector()),
    ];
    plane.data32F.set(values);
    // A blob may be four pixels wide, so its outline is drawn between them.
    const fine = 2 * size;
    cv.resize(plane, plane, new cv.Size(fine, fine));
    cv.threshold(plane, plane, least, 1, cv.THRESH_BINARY);
    plane.convertTo(plane, cv.CV_8U);
    cv.findContours(plane, outlines, nesting, cv.RETR_CCOMP, cv.CHAIN_APPROX_SIMPLE);
    const blobs: Blob[] = [];
    for (let n = 0; n < outlines.size(); n++) {
      const isHole = nesting.data32S[4 * n + 3] >= 0;
      const { m00, m10, m01, mu20, mu11, mu02 } = cv.moments(keep(outlines.get(n)));
      if (isHole || m00 === 0) continue;
      const drawnOut = Math.hypot(mu20 - mu02, 2 * mu11);
      blobs.push({
        centre: { x: (m10 / m00 + 0.5) / fine - 0.5, y: (m01 / m00 + 0.5) / fine - 0.5 },
        area: m00 / fine ** 2,
        elongation: Math.sqrt((mu20 + mu02 + drawnOut) / (mu20 + mu02 - drawnOut)),
      });
    }
    return blobs;
  });
}

/** A picture of the given size, in which the four corners `from` have been brought to the four `to`. */
export function warpCorners(
  image: Grey,
  from: readonly Point[],
  to: readonly Point[],
  width: number,
  height: number,
): Grey {
  return withMats((keep) => {
    const [source, target] = [from, to].map((corners) =>
      keep(
        cv.matFromArray(
          4,
          1,
          cv.CV_32FC2,
          corners.flatMap(({ x, y }) => [x, y]),
        ),
      ),
    );
    const out = keep(new cv.Mat());
    const map = keep(cv.getPerspectiveTransform(source, target));
    cv.warpPerspective(matOf(keep, image), out, map, new cv.Size(width, height), cv.INTER_LINEAR, cv.BORDER_REPLICATE);
    return greyOf(out);
  });
}

/** Each pixel is the mean of a square of `step` by `step`. */
export function shrink(image: Grey, step: number): Grey {
  return withMats((keep) => {
    const out = keep(new cv.Mat());
    cv.resize(matOf(keep, image), out, new cv.Size(0, 0), 1 / step, 1 / step, cv.INTER_AREA);
    return greyOf(out);
  });
}
