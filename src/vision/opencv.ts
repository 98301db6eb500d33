// This file and opencv-shapes.ts wrap opencv-wasm, which is untyped. Import them in the vision worker alone: it
// installs process-wide error handlers. Every Mat is freed by hand, as the heap is never collected.
import { createRequire } from 'node:module';
import type { Edge, Grey, Picture } from './types.ts';

// biome-ignore lint/suspicious/noExplicitAny: opencv-wasm has no usable types
export type Untyped = any;

export const { cv }: { cv: Untyped } = createRequire(import.meta.url)('opencv-wasm');

export type Keep = (mat: Untyped) => Untyped;

export function withMats<T>(work: (keep: Keep) => T): T {
  const mats: Untyped[] = [];
  try {
    return work((mat) => {
      mats.push(mat);
      return mat;
    });
  } catch (thrown) {
    throw typeof thrown === 'number' ? new Error(cv.exceptionFromPtr(thrown).msg) : thrown;
  } finally {
    for (const mat of mats) mat.delete();
  }
}

export function matOf(keep: Keep, image: Picture | Grey): Untyped {
  const mat = keep(new cv.Mat(image.height, image.width, 'grey' in image ? cv.CV_8UC1 : cv.CV_8UC3));
  mat.data.set('grey' in image ? image.grey : image.data);
  return mat;
}

function pictureOf(mat: Untyped): Picture {
  return { width: mat.cols, height: mat.rows, data: mat.data.slice() };
}

export function greyOf(mat: Untyped): Grey {
  return { width: mat.cols, height: mat.rows, grey: mat.data.slice() };
}

/** Adds `margin` pixels all round, in which the last pixel repeats. */
export function widen(picture: Picture, margin: number): Picture {
  return withMats((keep) => {
    const out = keep(new cv.Mat());
    cv.copyMakeBorder(matOf(keep, picture), out, margin, margin, margin, margin, cv.BORDER_REPLICATE);
    return pictureOf(out);
  });
}

/** For each cell of two maps, the sum of their products over the square of `size` whose top left corner it is. */
export function productsOver(a: Int8Array, b: Int8Array, width: number, size: number): Float32Array {
  return withMats((keep) => {
    const [first, second] = [a, b].map((cells) => {
      const mat = keep(new cv.Mat(cells.length / width, width, cv.CV_8S));
      mat.data8S.set(cells);
      return mat;
    });
    const [products, sums] = [keep(new cv.Mat()), keep(new cv.Mat())];
    cv.multiply(first, second, products, 1, cv.CV_32F);
    cv.boxFilter(products, sums, cv.CV_32F, new cv.Size(size, size), new cv.Point(0, 0), false);
    return sums.data32F.slice();
  });
}

/** Thin edges, faint ones included. */
export function findEdges(image: Grey): Edge[] {
  return withMats((keep) => {
    const [soft, dx, dy, thin] = [0, 1, 2, 3].map(() => keep(new cv.Mat()));
    cv.GaussianBlur(matOf(keep, image), soft, new cv.Size(0, 0), 1.4);
    cv.Sobel(soft, dx, cv.CV_32F, 1, 0, 5);
    cv.Sobel(soft, dy, cv.CV_32F, 0, 1, 5);
    // Most of a picture is smooth, so the middling slope is its noise.
    const slopes: Float32Array = dx.data32F.filter((_: number, i: number) => i % 31 === 0).map(Math.abs);
    const noise = slopes.sort()[slopes.length >> 1]!;
    cv.Canny(soft, thin, Math.max(40, 4 * noise), Math.max(80, 7 * noise), 5, true);
    const [marks, xs, ys]: [Uint8Array, Float32Array, Float32Array] = [thin.data, dx.data32F, dy.data32F];
    const edges: Edge[] = [];
    marks.forEach((mark, i) => {
      if (mark) edges.push({ x: i % image.width, y: Math.floor(i / image.width), normal: Math.atan2(ys[i]!, xs[i]!) });
    });
    return edges;
  });
}
