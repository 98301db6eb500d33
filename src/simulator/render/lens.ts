import type { Picture } from '../../ports/devices.ts';
import { Chance, clouds, smooth } from '../chance.ts';
import type { DiePose, Dimensions } from '../scene.ts';
import { type DieLook, DieSolid, type Lighting } from './die.ts';
import { pipMarkings } from './markings.ts';
import type { Optics } from './optics.ts';
import { type Ray, unit } from './ray.ts';
import { develop } from './sensor.ts';
import { drawSolids, paintBackdrop } from './stage.ts';
import { trayBackdrop } from './tray.ts';

export interface VirtualLens {
  shoot(dice: readonly DiePose[]): Picture;
}

const NOISE = 2;

/** The camera of a table built exactly to its dimensions. */
export function opticsOf(dimensions: Dimensions): Optics {
  const { frameWidth: width, frameHeight: height } = dimensions;
  return {
    width,
    height,
    axis: { x: (width - 1) / 2, y: (height - 1) / 2 },
    focal: width / 2 / Math.tan((dimensions.fieldOfView * Math.PI) / 360),
    barrel: 0.03,
    position: [0, 0, -dimensions.cameraDepth],
    rotation: [0, 0, 0, 1],
    mirrored: false,
  };
}

export function lightingOf(dimensions: Dimensions): Lighting {
  return { lamps: dimensions.lamps.map(unit), ambient: 0.35, reach: 60 };
}

/** Draws ivory dice on clear glass, with perspective, side faces and noise. */
export function virtualLens(dimensions: Dimensions, seed: number): VirtualLens {
  const optics = opticsOf(dimensions);
  const lighting = lightingOf(dimensions);
  const look = ivoryDie(dimensions.dieSize);
  const chance = new Chance(seed);
  const empty = paintBackdrop(optics, trayBackdrop(dimensions, [0.13, 0.33, 0.22], [0.09, 0.09, 0.1], ceiling));
  const exposure = { ...empty, light: empty.light.slice() };
  return {
    shoot(dice): Picture {
      exposure.light.set(empty.light);
      const solids = dice.map((pose) => new DieSolid(look, pose, lighting));
      drawSolids(exposure, optics, solids);
      return develop(exposure, chance, NOISE);
    },
  };
}

function ivoryDie(size: number): DieLook {
  const markings = pipMarkings({
    body: [0.92, 0.9, 0.82],
    colours: Array(6).fill([0.1, 0.1, 0.11]),
    radii: Array(6).fill(0.092),
    spread: 0.25,
    six: [0.25, 0.25],
    dimple: 0.2,
  });
  return { size, edge: 0.09, ball: 0.78, gloss: 0.1, markings };
}

function ceiling(ray: Ray): void {
  const fromLamp = Math.hypot(ray.dx - 0.16, ray.dy + 0.09);
  ray.paint([0.24, 0.22, 0.21], 0.8 + 0.25 * clouds(ray.dx * 5, ray.dy * 5) + 0.5 * smooth(1 - fromLamp * 3));
  ray.blend([1, 0.95, 0.82], smooth((0.03 - fromLamp) / 0.008));
}
