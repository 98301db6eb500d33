// Hands and cups in a training picture, their shadows, and the map of where they are.
import { type Chance, smooth } from '../simulator/chance.ts';
import { cup, cupFromAbove, hand } from '../simulator/random-builds/clutter.ts';
import { add, heading, TURN } from '../simulator/random-builds/poses.ts';
import { aimer, type Optics } from '../simulator/render/optics.ts';
import { type Backdrop, Ray, type Solid } from '../simulator/render/ray.ts';
import type { Vec3 } from '../simulator/scene.ts';
import type { Label } from './labels.ts';

/** Lengths are millimetres. */
export interface Covering {
  readonly chance: Chance;
  readonly below: boolean;
  /** A die's side. */
  readonly size: number;
  /** About this share of the pictures have a hand, and as many a cup. */
  readonly often: number;
  /** From above: how far things lean across the picture for each millimetre of their height. */
  readonly lean: Vec3;
}

export interface Covers {
  readonly cups: readonly Solid[];
  readonly hands: readonly Solid[];
  /** From above, a hand's shadow is no hand. */
  readonly shadows: readonly Backdrop[];
  /** From below, only a cup's mouth counts as the cup. */
  isMouth(ray: Ray): boolean;
}

const COVER_CELL = 8;

/** Seen from below they are behind the dice, and from above in front of them. */
export function coversOver({ chance, below, size, often, lean }: Covering, [x, y]: Vec3): Covers {
  const near = (away: number): [number, number] => [x + away * chance.normal(), y + away * chance.normal()];
  const [[u, v], radius] = [near(below ? 14 : 35), chance.between(28, 56)];
  const lift = chance.pick([0, 0, chance.between(0, 25)]);
  const cupped = chance.maybe(often);
  const palm: Vec3 =
    cupped && chance.maybe(0.6)
      ? add([u, v, chance.between(50, 90)], heading(chance.between(0, TURN)), radius * chance.between(0.3, 2))
      : [...near(below ? 30 : 40), chance.between(14, 70) + (below ? size : 0)];
  const place = ([p, q, z]: Vec3): Vec3 => (below ? [p, q, z] : add([p, q, size - z], lean, z));
  const theCup = below
    ? cup(chance, u, v, radius, lift)
    : leaning(cupFromAbove(chance, u, v, radius, size - lift), lean, size);
  return {
    cups: cupped ? [theCup] : [],
    hands: chance.maybe(often) ? hand(chance, palm, place) : [],
    shadows: !below && chance.maybe(often) ? [softShadow(chance, ...near(45))] : [],
    isMouth: (ray) => below && cupped && Math.hypot(ray.x - u, ray.y - v) < radius,
  };
}

/** As a slanted camera above sees it. `table` is the height at which it stays in place. */
function leaning(solid: Solid, lean: Vec3, table: number): Solid {
  return {
    centre: add(solid.centre, lean, table - solid.centre[2]),
    radius: solid.radius * (1 + Math.hypot(...lean)),
    trace(ray): void {
      const { x, y, dx, dy } = ray;
      [ray.x, ray.y, ray.dx, ray.dy] = [x - table * lean[0], y - table * lean[1], dx + lean[0], dy + lean[1]];
      solid.trace(ray);
      [ray.x, ray.y, ray.dx, ray.dy] = [x, y, dx, dy];
    },
  };
}

function softShadow(chance: Chance, x: number, y: number): Backdrop {
  const [wide, high] = [chance.between(25, 80), chance.between(25, 80)];
  const [dark, soft] = [chance.between(0.15, 0.6), chance.between(0.05, 0.6)];
  return (ray) => ray.dim(1 - dark * smooth((1 - Math.hypot((ray.x - x) / wide, (ray.y - y) / high)) / soft));
}

function heightAt(optics: Optics, solids: readonly Solid[]): (column: number, row: number) => Ray {
  const [aim, ray] = [aimer(optics), new Ray()];
  return (column, row) => {
    aim(ray, column, row);
    for (const solid of solids) solid.trace(ray);
    return ray;
  };
}

/** Whether each cell of a grid shows a cup, and then whether each shows a hand. */
export function coverGrid(optics: Optics, { cups, hands, isMouth }: Covers, below: boolean): Uint8Array {
  const cells = optics.width / COVER_CELL;
  const grid = new Uint8Array(2 * cells * cells);
  const [toCup, toHand] = [heightAt(optics, cups), heightAt(optics, hands)];
  for (let i = 0; i < cells * cells; i++) {
    const pixel = [((i % cells) + 0.5) * COVER_CELL, (Math.floor(i / cells) + 0.5) * COVER_CELL] as const;
    const [cupRay, handRay] = [toCup(...pixel), toHand(...pixel)];
    grid[i] = Number(below ? isMouth(cupRay) : Number.isFinite(cupRay.z));
    grid[cells * cells + i] = Number(handRay.z < cupRay.z && !isMouth(handRay));
  }
  return grid;
}

/** Of a face that is seen from above. */
export function hiddenShare(optics: Optics, { cups, hands }: Covers, { centre, across, down }: Label): number {
  const trace = heightAt(optics, [...cups, ...hands]);
  const steps = [-0.3, 0, 0.3];
  const rays = steps.flatMap((u) =>
    steps.map((v) => trace(centre.x + u * across.x + v * down.x, centre.y + u * across.y + v * down.y).z),
  );
  return rays.filter((z) => z < 0).length / rays.length;
}
