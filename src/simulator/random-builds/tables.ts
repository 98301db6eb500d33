// The fixed parts of a random build: its measures, its camera, and what that sees of the empty tray.
import type { Chance } from '../chance.ts';
import { opticsOf } from '../render/lens.ts';
import type { Optics } from '../render/optics.ts';
import { type Backdrop, turn } from '../render/ray.ts';
import { trayBackdrop, trayFromAbove } from '../render/tray.ts';
import type { Dimensions } from '../scene.ts';
import { anyColour, grey } from './colours.ts';
import { about, add, DEGREE, followedBy, heading, TURN } from './poses.ts';
import { ceiling, tableTop } from './surfaces.ts';

/** `zoom` below 1 gives a smaller tray in a smaller frame, which is quicker to draw. */
export function randomDimensions(chance: Chance, zoom = 1): Dimensions {
  const dieSize = chance.between(12, 19);
  const [frameWidth, frameHeight] = chance.pick<[number, number]>([
    [640, 480],
    [640, 480],
    [640, 480],
    [800, 600],
    [960, 540],
  ]);
  const viewed = ((dieSize * frameWidth) / chance.between(32, 58)) * zoom;
  const fieldOfView = chance.between(50, 88);
  const [trayWidth, trayDepth] = [
    viewed * chance.between(0.8, 0.9),
    ((viewed * frameHeight) / frameWidth) * chance.between(0.78, 0.88),
  ];
  return {
    trayWidth,
    trayDepth,
    wallHeight: chance.between(25, 50),
    cameraDepth: viewed / 2 / Math.tan((fieldOfView * DEGREE) / 2),
    fieldOfView,
    frameWidth: Math.round(frameWidth * zoom),
    frameHeight: Math.round(frameHeight * zoom),
    lamps: [0, 1, 2, 3].map((side) => add(heading((side * TURN) / 4), [0, 0, -chance.between(0.4, 1)])),
    dieSize,
  };
}

/** A camera on a stand or a shelf, which is aimed at the middle of the tray, `degrees` off straight down. */
export function overhead(chance: Chance, dimensions: Dimensions, degrees?: number): Optics {
  const slant = about(heading(chance.between(0, TURN)), (degrees ?? chance.between(0, chance.pick([8, 30]))) * DEGREE);
  // Hands and cups need room between the camera and the dice.
  const away = Math.max(300, 14 * (degrees ?? 0), 1.15 * dimensions.cameraDepth);
  const square = opticsOf(dimensions);
  return {
    ...square,
    focal: (square.focal * away) / (1.15 * dimensions.cameraDepth),
    aspect: chance.maybe(0.25) ? chance.between(0.75, 1.15) : 1,
    barrel: chance.between(0, 0.08),
    position: turn(slant, [0, 0, -away]),
    rotation: followedBy(about([0, 0, 1], chance.between(-4, 4) * DEGREE), slant),
  };
}

export function fromBelow(chance: Chance, dimensions: Dimensions): (roomLight: number) => Backdrop {
  const [wall, underside] = [anyColour(chance), grey(chance, 0.04, 0.3)];
  const room = ceiling(chance, { x: 0, y: 0, span: dimensions.trayWidth });
  return (roomLight) => trayBackdrop(dimensions, wall, underside, room(roomLight));
}

/** A tray on a table, or the bare table. The room's light falls on the dice too, so the camera makes up for it. */
export function fromAbove(chance: Chance, dimensions: Dimensions, bare = false): () => Backdrop {
  const table = tableTop(chance, { x: 0, y: 0, span: dimensions.trayWidth });
  const felt = tableTop(chance, { x: 0, y: 0, span: 0 });
  const size = { ...dimensions, wallHeight: dimensions.wallHeight / 2 };
  const backdrop =
    bare || chance.maybe(0.3) ? table : trayFromAbove(size, dimensions.dieSize, anyColour(chance), felt, table);
  return () => backdrop;
}
