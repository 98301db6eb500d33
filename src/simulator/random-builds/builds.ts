// Whole simulated tables: random builds, and the throws, light and dirt of an evening at each.

import type { Frame, View } from '../../vision/types.ts';
import { Chance } from '../chance.ts';
import { type DieLook, DieSolid, type Lighting } from '../render/die.ts';
import { lightingOf, opticsOf } from '../render/lens.ts';
import type { Optics } from '../render/optics.ts';
import { type Backdrop, type Solid, unit } from '../render/ray.ts';
import { develop } from '../render/sensor.ts';
import { drawSolids, type Exposure, paintBackdrop } from '../render/stage.ts';
import type { DiePose, Dimensions, Vec3 } from '../scene.ts';
import { coin, crumbs, cup, cupFromAbove, drop, hand } from './clutter.ts';
import { type DieOptions, randomDie } from './dice.ts';
import { blur, screen } from './glass-effects.ts';
import {
  about,
  add,
  DEGREE,
  faceDown,
  followedBy,
  heading,
  overlap,
  reach,
  resting,
  TURN,
  touching,
  turnedOver,
} from './poses.ts';
import { glint, layered, several, shadow, somewhere, veil } from './surfaces.ts';
import { fromAbove, fromBelow, overhead, randomDimensions } from './tables.ts';

export interface BuildOptions extends DieOptions {
  /** From above, the camera may be slanted, and its pixels not square. Poses are in the table's terms either way. */
  readonly view?: View;
  /** From above: a bare table, seen this many degrees off straight down, as a propped phone sees it. */
  readonly slant?: number;
  /** Random if not given. */
  readonly dimensions?: Dimensions;
  readonly etched?: boolean;
  readonly mirrored?: boolean;
  /** Adds so many glints at known places, some nearly opaque. */
  readonly glints?: number;
}

export class Build {
  readonly view: View;
  readonly chance: Chance;
  readonly dimensions: Dimensions;
  readonly looks: readonly DieLook[];
  readonly glints: readonly (readonly [number, number])[];
  optics: Optics;
  private readonly lighting: Lighting;
  readonly scatter: number;
  readonly noise: number;
  private readonly shadow: (pose: DiePose) => Backdrop;
  private readonly paint: (roomLight: number) => Exposure;
  private readonly backdrops = new Map<number, Exposure>();
  readonly dirt: Exposure;
  private readonly canvas: Exposure;

  constructor(seed: number, options: BuildOptions = {}) {
    const chance = new Chance(seed);
    const dimensions = options.dimensions ?? randomDimensions(chance);
    const { dieSize, trayWidth, fieldOfView } = dimensions;
    const askew = about(heading(chance.between(0, TURN)), chance.between(0, 3) * DEGREE);
    this.chance = chance;
    this.dimensions = dimensions;
    this.view = options.view ?? 'below';
    const below = this.view === 'below';
    this.optics = below
      ? {
          ...opticsOf(dimensions),
          barrel: chance.between(0, fieldOfView > 70 ? 0.16 : 0.08),
          rotation: followedBy(about([0, 0, 1], chance.between(-2, 2) * DEGREE), askew),
          mirrored: options.mirrored ?? chance.maybe(0.2),
        }
      : overhead(chance, dimensions, options.slant);
    const first = randomDie(chance, dieSize, options);
    this.looks = [first, chance.maybe(0.3) ? randomDie(chance, dieSize, options) : first];
    const lamp = unit(add(heading(chance.between(0, TURN)), [0, 0, -chance.between(1, 4)]));
    const lamps = below ? lightingOf(dimensions).lamps : [lamp];
    this.lighting = { lamps, ambient: chance.between(0.25, 0.6), reach: below ? chance.between(30, 150) : 999 };
    this.scatter = below && (options.etched ?? chance.maybe(0.3)) ? chance.between(0.06, 0.25) : 0;
    this.noise = chance.between(1, 5);
    this.shadow = shadow(chance, dieSize);
    const patch = { x: 0, y: 0, span: trayWidth };
    const backdrop = below ? fromBelow(chance, dimensions) : fromAbove(chance, dimensions, options.slant !== undefined);
    this.paint = (roomLight) => {
      const exposure = paintBackdrop(this.optics, backdrop(roomLight));
      if (this.scatter) blur(exposure, (this.scatter * 18 * this.optics.focal) / dimensions.cameraDepth);
      return exposure;
    };
    const haze: Backdrop = below
      ? veil(chance, patch, chance.between(0, this.scatter ? 0.2 : 0.05))
      : (ray) => ray.paint([0, 0, 0]);
    const clearOfWalls = { ...patch, span: dimensions.trayDepth - 2 * dieSize };
    this.glints = several(options.glints ?? 0, () => somewhere(chance, clearOfWalls));
    const glare = this.glints.map(([x, y]) => glint(chance, { x, y, span: 0 }, 0.95));
    this.dirt = paintBackdrop(this.optics, layered([haze, ...glare]));
    this.canvas = { ...this.dirt, light: this.dirt.light.slice() };
  }

  /** Knocks the camera askew for good. */
  knock(degrees: number): void {
    this.optics = { ...this.optics, rotation: followedBy(this.optics.rotation, about([1, 1, 0], degrees * DEGREE)) };
    this.backdrops.clear();
  }

  shoot(dice: readonly DiePose[], { others = [] as readonly Solid[], roomLight = 1, gain = 1, at = 0 } = {}): Frame {
    this.canvas.light.set(this.backdrop(roomLight).light);
    drawSolids(this.canvas, this.optics, [...this.solidsOf(dice), ...others], this.scatter);
    screen(this.canvas, this.dirt);
    return { ...develop(this.canvas, this.chance, this.noise, gain), format: 'rgb', at };
  }

  /** The empty tray, without the dirt on its glass. */
  backdrop(roomLight: number): Exposure {
    if (!this.backdrops.has(roomLight)) this.backdrops.set(roomLight, this.paint(roomLight));
    return this.backdrops.get(roomLight)!;
  }

  /** The dice, and from above their shadows. */
  solidsOf(dice: readonly DiePose[]): Solid[] {
    const poses = dice.map((pose) => this.asDrawn(pose));
    const shadows = (this.view === 'above' ? poses : []).map(
      (pose): Solid => ({ centre: pose.position, radius: 2 * this.dimensions.dieSize, trace: this.shadow(pose) }),
    );
    return [...shadows, ...poses.map((pose, n) => new DieSolid(this.looks[n % 2]!, pose, this.lighting))];
  }

  /** A pose on the table, in the terms of `optics`. */
  asDrawn(pose: DiePose): DiePose {
    return this.view === 'above' ? turnedOver(this.dimensions.dieSize, pose) : pose;
  }

  /** A hand for `shoot`. The same seed gives the same hand. */
  hand(seed: number, palm: Vec3): Solid[] {
    return hand(new Chance(seed), palm, (position) => this.asDrawn({ position, rotation: [0, 0, 0, 1] }).position);
  }

  /** An upturned cup for `shoot`, `lift` above the tray. The same seed gives the same cup. */
  cup(seed: number, x: number, y: number, radius: number, lift = 0): Solid {
    if (this.view === 'below') return cup(new Chance(seed), x, y, radius, lift);
    return cupFromAbove(new Chance(seed), x, -y, radius, this.dimensions.dieSize - lift);
  }

  /** A die that shows the players `value`, anywhere or against a wall. A leaning one has its top towards that wall. */
  die(value: number, { wall = false, lean = 0 } = {}): DiePose {
    const { chance, dimensions } = this;
    const side = chance.whole(0, 3);
    const spin = lean ? (side * TURN) / 4 + 0.2 * chance.normal() : chance.between(0, TURN);
    const rotation = faceDown(7 - value, spin, lean * DEGREE, (side * TURN) / 4);
    const [x, y] = [0, 1].map((axis) => {
      const room =
        [dimensions.trayWidth, dimensions.trayDepth][axis]! / 2 -
        reach(dimensions.dieSize, rotation, heading((axis * TURN) / 4));
      return (wall || lean) && side % 2 === axis ? room * (side < 2 ? 1 : -1) : chance.between(-room, room);
    }) as [number, number];
    return resting(dimensions.dieSize, x, y, rotation);
  }

  /** Dice that show `values`, of which the first may be against a wall or leaning, and the second may touch it. */
  throw(values: readonly number[], { wall = false, lean = 0, touch = false } = {}): DiePose[] {
    const { dieSize, trayWidth, trayDepth } = this.dimensions;
    const dice = [this.die(values[0]!, { wall, lean })];
    while (dice.length < values.length) {
      const loose = this.die(values[dice.length]!);
      const pose = touch ? touching(this.chance, dieSize, dice[0]!, loose.rotation) : loose;
      const inside = [trayWidth, trayDepth].every(
        (length, axis) =>
          Math.abs(pose.position[axis]!) + reach(dieSize, pose.rotation, heading((axis * TURN) / 4)) <=
          length / 2 + 0.01,
      );
      if (inside && dice.every((other) => !overlap(dieSize, other, pose))) dice.push(pose);
    }
    return dice;
  }

  /** Two dice, the first with a glint on its face: half the time, about where a middle pip would be. */
  throwOnGlint(values: readonly number[]): DiePose[] {
    const { chance, dimensions } = this;
    const away = chance.pick([0.1, 0.45]) * Math.sqrt(chance.next()) * dimensions.dieSize;
    const [x, y] = add([...chance.pick(this.glints), 0], heading(chance.between(0, TURN)), away);
    const first = resting(dimensions.dieSize, x, y, this.die(values[0]!).rotation);
    for (;;) {
      const second = this.die(values[1]!);
      if (!overlap(dimensions.dieSize, first, second)) return [first, second];
    }
  }

  /** A coin, crumbs or a drop, clear of the dice. */
  litter(dice: readonly DiePose[]): Solid[] {
    const { chance, dimensions } = this;
    const along = (length: number): number => (chance.next() - 0.5) * (length - 30);
    const [x, y] = [along(dimensions.trayWidth), along(dimensions.trayDepth)];
    const things = chance.pick([
      [coin(chance, x, y)],
      [coin(chance, x, y)],
      crumbs(chance, x, y),
      [drop(chance, x, y)],
    ]);
    return things.filter(({ centre, radius }) =>
      dice
        .map((pose) => this.asDrawn(pose))
        .every(
          ({ position }) =>
            Math.hypot(position[0] - centre[0], position[1] - centre[1]) > radius + 0.6 * dimensions.dieSize,
        ),
    );
  }

  values(count = 2): number[] {
    return Array.from({ length: count }, () => this.chance.whole(1, 6));
  }

  /** What `mexico calibrate --images` is given. */
  setupFrames(): [Frame, Frame[]] {
    return [this.shoot([]), [0, 1, 2].map(() => this.shoot(this.throw(this.values())))];
  }
}
