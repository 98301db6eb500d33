// Throws dice into the tray with rapier's rigid-body physics.
import RAPIER from '@dimforge/rapier3d-compat';
import type { DiePose, Dimensions } from './scene.ts';

/** From 0 up to 1. */
export type Random = () => number;

/** The poses of the thrown dice, one list every STEP_MS, until they rest. */
export type Tumble = readonly (readonly DiePose[])[];

export interface Toss {
  /** The side of the tray that the thrower is on, in radians. Any, if it is left out. */
  readonly from?: number;
  /** 1 is an ordinary throw, and 0 only lets the dice drop. */
  readonly vigour?: number;
}

/** Throws `count` dice. Those `lying` in the tray are in the way, and do not move. */
export type Thrower = (count: number, lying: readonly DiePose[], random: Random, toss?: Toss) => Tumble;

export const STEP_MS = 1000 / 60;

const SUBSTEPS = 3;
const LONGEST_STEPS = 240;
/** Millimetres a second squared. Less than the real 9810, so that the eye can follow a throw. */
const GRAVITY = 5000;
const WALL_THICKNESS = 100;
const CORNER_RADIUS = 1;
/** A die rests once it has been slower than this (mm/s, rad/s) for a few steps. */
const REST = { speed: 1, spin: 0.1, steps: 3 };

export async function loadThrower(dimensions: Dimensions): Promise<Thrower> {
  await RAPIER.init();
  return (count, lying, random, toss = {}) => {
    // A new world each time, so that a throw depends on nothing but its random numbers.
    const world = buildTray(dimensions);
    try {
      for (const pose of lying) addDie(world, dimensions, lyingAt(pose));
      const dice = release(count, dimensions, random, toss).map((body) => addDie(world, dimensions, body));
      return runUntilRest(world, dice);
    } finally {
      world.free();
    }
  };
}

function buildTray({ trayWidth, trayDepth, dieSize }: Dimensions): RAPIER.World {
  const world = new RAPIER.World({ x: 0, y: 0, z: -GRAVITY });
  world.timestep = STEP_MS / 1000 / SUBSTEPS;
  world.lengthUnit = dieSize * 2;
  world.integrationParameters.contact_natural_frequency = 120;
  const half = WALL_THICKNESS / 2;
  const reach = trayWidth + trayDepth;
  const { cuboid } = RAPIER.ColliderDesc;
  // The walls are tall, as a die on the floor is no fun when nobody can pick it up.
  const slabs = [
    cuboid(reach, reach, half).setTranslation(0, 0, -half),
    ...[-1, 1].flatMap((side) => [
      cuboid(half, reach, reach).setTranslation(side * (trayWidth / 2 + half), 0, 0),
      cuboid(reach, half, reach).setTranslation(0, side * (trayDepth / 2 + half), 0),
    ]),
  ];
  for (const slab of slabs) world.createCollider(slab.setFriction(0.4).setRestitution(0.45));
  return world;
}

function addDie(world: RAPIER.World, { dieSize }: Dimensions, description: RAPIER.RigidBodyDesc): RAPIER.RigidBody {
  const body = world.createRigidBody(description);
  const core = dieSize / 2 - CORNER_RADIUS;
  const shape = RAPIER.ColliderDesc.roundCuboid(core, core, core, CORNER_RADIUS);
  world.createCollider(shape.setFriction(0.3).setRestitution(0.45), body);
  return body;
}

function lyingAt({ position, rotation: [x, y, z, w] }: DiePose): RAPIER.RigidBodyDesc {
  return RAPIER.RigidBodyDesc.fixed()
    .setTranslation(...position)
    .setRotation({ x, y, z, w });
}

/** The dice leave a hand side by side, over one side of the tray, flying towards the other. */
function release(count: number, dimensions: Dimensions, random: Random, toss: Toss): RAPIER.RigidBodyDesc[] {
  const { trayWidth, trayDepth, wallHeight, dieSize } = dimensions;
  const between = (low: number, high: number): number => low + random() * (high - low);
  const { from = between(0, 2 * Math.PI), vigour = 1 } = toss;
  // A gentle hand lets go low down, and well inside the tray.
  const outwards = 0.4 + 0.6 * vigour;
  const [cos, sin] = [Math.cos(from), Math.sin(from)];
  return Array.from({ length: count }, (_, index) => {
    const aside = (index - (count - 1) / 2) * dieSize * 2;
    const heading = from + Math.PI + between(-0.4, 0.4);
    const speed = vigour * between(250, 550);
    return RAPIER.RigidBodyDesc.dynamic()
      .setTranslation(
        outwards * cos * (trayWidth / 2 - 2 * dieSize) - sin * aside,
        outwards * sin * (trayDepth / 2 - 2 * dieSize) + cos * aside,
        Math.max(1.1 * dieSize, vigour * wallHeight + dieSize * between(0.5, 1.5)),
      )
      .setRotation(anyRotation(random))
      .setLinvel(Math.cos(heading) * speed, Math.sin(heading) * speed, 0)
      .setAngvel({ x: outwards * between(-25, 25), y: outwards * between(-25, 25), z: between(-10, 10) })
      .setAngularDamping(1)
      .setCanSleep(false);
  });
}

/** Uniform over all rotations (Shoemake's method). A cube's symmetry then makes every face equally likely. */
function anyRotation(random: Random): RAPIER.Rotation {
  const share = random();
  const [first, second] = [2 * Math.PI * random(), 2 * Math.PI * random()];
  const [a, b] = [Math.sqrt(1 - share), Math.sqrt(share)];
  return { x: a * Math.sin(first), y: a * Math.cos(first), z: b * Math.sin(second), w: b * Math.cos(second) };
}

function runUntilRest(world: RAPIER.World, dice: readonly RAPIER.RigidBody[]): Tumble {
  const steps = [dice.map(poseOf)];
  let slowSteps = 0;
  while (slowSteps < REST.steps && steps.length < LONGEST_STEPS) {
    for (let substep = 0; substep < SUBSTEPS; substep++) world.step();
    steps.push(dice.map(poseOf));
    slowSteps = dice.every(isSlow) ? slowSteps + 1 : 0;
  }
  return steps;
}

function isSlow(die: RAPIER.RigidBody): boolean {
  const size = ({ x, y, z }: RAPIER.Vector): number => Math.hypot(x, y, z);
  return size(die.linvel()) < REST.speed && size(die.angvel()) < REST.spin;
}

function poseOf(die: RAPIER.RigidBody): DiePose {
  const at = die.translation();
  const { x, y, z, w } = die.rotation();
  return { position: [at.x, at.y, at.z], rotation: [x, y, z, w] };
}
