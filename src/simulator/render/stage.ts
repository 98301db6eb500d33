import { aimer, type Optics, project } from './optics.ts';
import { type Backdrop, Ray, type Solid } from './ray.ts';

/** Light on its way to the sensor: interleaved RGB, from 0 to 1. */
export interface Exposure {
  readonly width: number;
  readonly height: number;
  readonly light: Float32Array;
}

export function paintBackdrop(optics: Optics, backdrop: Backdrop): Exposure {
  const { width, height } = optics;
  const light = new Float32Array(width * height * 3);
  const aim = aimer(optics);
  const ray = new Ray();
  for (let row = 0, i = 0; row < height; row++) {
    for (let column = 0; column < width; column++, i += 3) {
      aim(ray, column, row);
      backdrop(ray);
      light[i] = ray.r;
      light[i + 1] = ray.g;
      light[i + 2] = ray.b;
    }
  }
  return { width, height, light };
}

/**
 * Draws solids over an exposure, tracing only the pixels near them. Etched glass scatters each ray by about
 * `scatter` (a slope), so that what touches it is sharp and all else is blurred.
 */
export function drawSolids(exposure: Exposure, optics: Optics, solids: readonly Solid[], scatter = 0): void {
  const { width, height, light } = exposure;
  const samples = scatter > 0 ? SCATTERED : CLEAR;
  const boxes = solids.map((solid) => boxAround(optics, solid, scatter));
  const aim = aimer(optics);
  const ray = new Ray();
  for (let row = 0; row < height; row++) {
    const crossed = boxes.filter((box) => row >= box.top && row <= box.bottom);
    for (let column = 0; column < width && crossed.length > 0; column++) {
      if (!covers(crossed, column)) continue;
      const i = 3 * (row * width + column);
      // Neighbouring pixels scatter opposite ways, which hides how few rays there are.
      const spread = (row + column) % 2 ? scatter : -scatter;
      let r = 0;
      let g = 0;
      let b = 0;
      for (const sample of samples) {
        aim(ray, column + sample.x, row + sample.y);
        ray.dx += sample.dx * spread;
        ray.dy += sample.dy * spread;
        ray.r = light[i]!;
        ray.g = light[i + 1]!;
        ray.b = light[i + 2]!;
        for (const box of crossed) if (column >= box.left && column <= box.right) box.solid.trace(ray);
        r += ray.r;
        g += ray.g;
        b += ray.b;
      }
      light[i] = r / samples.length;
      light[i + 1] = g / samples.length;
      light[i + 2] = b / samples.length;
    }
  }
}

interface Box {
  readonly solid: Solid;
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

function covers(boxes: readonly Box[], column: number): boolean {
  for (const box of boxes) if (column >= box.left && column <= box.right) return true;
  return false;
}

function boxAround(optics: Optics, solid: Solid, scatter: number): Box {
  const [x, y, z] = solid.centre;
  const slope = Math.hypot(x - optics.position[0], y - optics.position[1]) / (z - optics.position[2]);
  const reach = solid.radius * Math.hypot(1, slope) * 1.05 + 1.5 * scatter * Math.max(0, z);
  const rim = [-1, 1].flatMap((u) => [-1, 1].map((v) => project(optics, [x + u * reach, y + v * reach, z])));
  const columns = rim.map((point) => point.x);
  const rows = rim.map((point) => point.y);
  return {
    solid,
    left: Math.min(...columns),
    right: Math.max(...columns),
    top: Math.min(...rows),
    bottom: Math.max(...rows),
  };
}

/** Rays spread evenly over a pixel, and over a bell of directions. */
function spiral(count: number): { x: number; y: number; dx: number; dy: number }[] {
  return Array.from({ length: count }, (_, i) => {
    const away = Math.sqrt(-2 * Math.log(1 - (i + 0.5) / count));
    const x = (((i * 3) % count) + 0.5) / count - 0.5;
    return { x, y: (i + 0.5) / count - 0.5, dx: away * Math.cos(2.4 * i), dy: away * Math.sin(2.4 * i) };
  });
}

const CLEAR = spiral(2);
const SCATTERED = spiral(7);
