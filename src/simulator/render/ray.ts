import type { Quaternion, Vec3 } from '../scene.ts';

/** Red, green and blue as the picture will show them, from 0 to 1. */
export type Colour = Vec3;

export const WHITE: Colour = [1, 1, 1];

/** A ray from the glass at (x, y, 0) that moves (dx, dy) for each millimetre of height. One is reused for speed. */
export class Ray {
  x = 0.5;
  y = 0.5;
  dx = 0.5;
  dy = 0.5;
  /** The height of the nearest thing hit so far, and its colour. */
  z = Number.POSITIVE_INFINITY;
  r = 0.5;
  g = 0.5;
  b = 0.5;

  paint(colour: Colour, brightness = 1): void {
    this.r = colour[0] * brightness;
    this.g = colour[1] * brightness;
    this.b = colour[2] * brightness;
  }

  blend(colour: Colour, share: number, brightness = 1): void {
    this.r += (colour[0] * brightness - this.r) * share;
    this.g += (colour[1] * brightness - this.g) * share;
    this.b += (colour[2] * brightness - this.b) * share;
  }

  dim(brightness: number): void {
    this.r *= brightness;
    this.g *= brightness;
    this.b *= brightness;
  }
}

/** Something above the glass, inside the sphere of `radius` around `centre`. */
export interface Solid {
  readonly centre: Vec3;
  readonly radius: number;
  /** If the ray meets it below `ray.z`, sets the ray's height and colour. */
  trace(ray: Ray): void;
}

/** Gives a ray the colour of whatever lies behind the solids. */
export type Backdrop = (ray: Ray) => void;

export function turn([qx, qy, qz, qw]: Quaternion, [x, y, z]: Vec3): Vec3 {
  const tx = 2 * (qy * z - qz * y);
  const ty = 2 * (qz * x - qx * z);
  const tz = 2 * (qx * y - qy * x);
  return [x + qw * tx + qy * tz - qz * ty, y + qw * ty + qz * tx - qx * tz, z + qw * tz + qx * ty - qy * tx];
}

export function unturn([x, y, z, w]: Quaternion, vector: Vec3): Vec3 {
  return turn([-x, -y, -z, w], vector);
}

export function unit([x, y, z]: Vec3): Vec3 {
  const length = Math.hypot(x, y, z);
  return [x / length, y / length, z / length];
}
