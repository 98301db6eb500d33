// The table in perspective, as seen by a player who leans over its front edge. Lengths are millimetres.

import type { Point } from '../../../ports/devices.ts';
import type { DiePose, TraySize } from '../../../ports/virtual.ts';
import type { Die } from '../../../rules/types.ts';

export type Vec3 = readonly [number, number, number];

const TILT = 0.52;
const DISTANCE = 900;
const EYE: Vec3 = [0, -DISTANCE * Math.sin(TILT), DISTANCE * Math.cos(TILT)];

/** From the edge of the glass out to the top of the walls, the strip, the words beside it and the deck's edge. */
export const MARGIN = { lip: 9, strip: 21, words: 37, deck: 50 };

/** The walls are drawn this low, and leaning outwards, so that the near one hides no die. */
export const DECK_HEIGHT = 18;

/** The way that each value faces on an unturned die. */
// biome-ignore format: a table
const NORMALS: readonly Vec3[] = [[0, 0, 1], [1, 0, 0], [0, 1, 0], [0, -1, 0], [-1, 0, 0], [0, 0, -1]];

export function project([x, y, z]: Vec3): Point {
  const scale = DISTANCE / (DISTANCE + y * Math.sin(TILT) - z * Math.cos(TILT));
  return { x: x * scale, y: -(y * Math.cos(TILT) + z * Math.sin(TILT)) * scale };
}

export function along(from: Vec3, way: Vec3, length: number): Vec3 {
  return [from[0] + way[0] * length, from[1] + way[1] * length, from[2] + way[2] * length];
}

export function dot(one: Vec3, other: Vec3): number {
  return one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
}

function cross(one: Vec3, other: Vec3): Vec3 {
  return [
    one[1] * other[2] - one[2] * other[1],
    one[2] * other[0] - one[0] * other[2],
    one[0] * other[1] - one[1] * other[0],
  ];
}

function turned(vector: Vec3, [x, y, z, w]: DiePose['rotation']): Vec3 {
  const twist = cross([x, y, z], vector);
  return along(along(vector, twist, 2 * w), cross([x, y, z], twist), 2);
}

/** An SVG transform that lays a drawing on a small flat patch, with its axes along `right` and `down`. */
export function onPatch(middle: Vec3, right: Vec3, down: Vec3, unit = 1): string {
  const at = project(middle);
  const [across, below] = [project(along(middle, right, unit)), project(along(middle, down, unit))];
  const terms = [across.x - at.x, across.y - at.y, below.x - at.x, below.y - at.y, at.x, at.y];
  return `matrix(${terms.map((term) => term.toFixed(3)).join(' ')})`;
}

export function distanceFromEye(point: Vec3): number {
  return Math.hypot(...along(point, EYE, -1));
}

export interface Side {
  readonly value: Die;
  readonly normal: Vec3;
  readonly middle: Vec3;
  readonly right: Vec3;
  readonly down: Vec3;
  readonly visible: boolean;
}

export function sidesOf({ position, rotation }: DiePose, dieSize: number): Side[] {
  return NORMALS.map((unturned, index) => {
    const normal = turned(unturned, rotation);
    const right = turned([unturned[2], unturned[0], unturned[1]], rotation);
    const middle = along(position, normal, dieSize / 2);
    const visible = dot(normal, along(EYE, middle, -1)) > 0;
    return { value: (index + 1) as Die, normal, middle, right, down: cross(right, normal), visible };
  });
}

export function valueOnTop(pose: DiePose): Die {
  return sidesOf(pose, 1).reduce((top, side) => (side.normal[2] > top.normal[2] ? side : top)).value;
}

/** The tray's outline, `margin` further out and at height `z`, clockwise from the front right corner. */
export function rim({ trayWidth, trayDepth }: TraySize, margin: number, z: number, radius = 0): Point[] {
  const steps = radius > 0 ? [0, 1, 2, 3, 4, 5, 6] : [0];
  return [0, 1, 2, 3].flatMap((corner) => {
    const x = (corner === 0 || corner === 3 ? 1 : -1) * (trayWidth / 2 + margin - radius);
    const y = (corner < 2 ? -1 : 1) * (trayDepth / 2 + margin - radius);
    return steps.map((step) => {
      const angle = (-(corner + step / 6) * Math.PI) / 2;
      return project([x + radius * Math.cos(angle), y + radius * Math.sin(angle), z]);
    });
  });
}

export interface RingPlace {
  readonly at: Vec3;
  /** 0 is the front, and the sides follow clockwise. */
  readonly side: number;
}

/** Where a pixel of the strip lies, or a point beside it, `margin` from the tray. Pixel 0 is at the front right. */
export function ringPlace(size: TraySize, pixels: number, pixel: number, margin: number): RingPlace {
  const [x, y] = [size.trayWidth / 2 + MARGIN.strip, size.trayDepth / 2 + MARGIN.strip];
  const long = Math.round(((pixels / 2) * x) / (x + y));
  const within = (pixel + 0.5) % (pixels / 2);
  const onLong = within < long;
  // A little room is left at each corner.
  const share = onLong ? (within + 0.25) / (long + 0.5) : (within - long + 0.25) / (pixels / 2 - long + 0.5);
  const out = margin - MARGIN.strip;
  const [nearX, nearY] = onLong ? [x * (1 - 2 * share), -y - out] : [-x - out, y * (2 * share - 1)];
  const far = pixel + 0.5 >= pixels / 2;
  const sign = far ? -1 : 1;
  return { at: [sign * nearX, sign * nearY, DECK_HEIGHT], side: (far ? 2 : 0) + (onLong ? 0 : 1) };
}
