import type { Point } from '../../ports/devices.ts';
import type { Quaternion, Vec3 } from '../scene.ts';
import { type Ray, turn, unturn } from './ray.ts';

export interface Optics {
  readonly width: number;
  readonly height: number;
  /** Where the lens's axis meets the picture, and its focal length, in pixels. */
  readonly axis: Point;
  readonly focal: number;
  /** How much taller than wide a square is drawn, when pixels are not square. */
  readonly aspect?: number;
  /** Positive for barrel distortion. */
  readonly barrel: number;
  readonly position: Vec3;
  readonly rotation: Quaternion;
  readonly mirrored: boolean;
}

/** Makes the function that points a ray through a place in the picture; pixel centres are whole numbers. */
export function aimer(optics: Optics): (ray: Ray, column: number, row: number) => void {
  const { axis, focal, aspect = 1, barrel, position, rotation } = optics;
  const right = turn(rotation, [optics.mirrored ? -1 : 1, 0, 0]);
  const down = turn(rotation, [0, 1, 0]);
  const ahead = turn(rotation, [0, 0, 1]);
  return (ray, column, row) => {
    const u = (column - axis.x) / focal;
    const v = (row - axis.y) / focal / aspect;
    const bend = 1 + barrel * (u * u + v * v);
    const rise = 1 / (bend * (u * right[2] + v * down[2]) + ahead[2]);
    ray.dx = (bend * (u * right[0] + v * down[0]) + ahead[0]) * rise;
    ray.dy = (bend * (u * right[1] + v * down[1]) + ahead[1]) * rise;
    ray.x = position[0] - position[2] * ray.dx;
    ray.y = position[1] - position[2] * ray.dy;
    ray.z = Number.POSITIVE_INFINITY;
  };
}

export function project(optics: Optics, [x, y, z]: Vec3): Point {
  const { axis, focal, aspect = 1, barrel, position } = optics;
  const seen = unturn(optics.rotation, [x - position[0], y - position[1], z - position[2]]);
  const u = seen[0] / seen[2];
  const v = seen[1] / seen[2];
  const strength = barrel * (u * u + v * v);
  let shrink = 1;
  for (let i = 0; i < 6; i++) shrink -= (shrink + strength * shrink ** 3 - 1) / (1 + 3 * strength * shrink ** 2);
  return { x: axis.x + (optics.mirrored ? -1 : 1) * focal * u * shrink, y: axis.y + aspect * focal * v * shrink };
}
