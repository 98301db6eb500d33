// Frames of one simulated table, with the truth about each. They are far more awkward than real play, since the
// decision learns only from the cases that the networks find hard.
import type { Build } from '../simulator/random-builds/builds.ts';
import { randomDie } from '../simulator/random-builds/dice.ts';
import type { Glyphs } from '../simulator/random-builds/glyphs.ts';
import { add, faceDown, heading, overlap, resting, TURN } from '../simulator/random-builds/poses.ts';
import { DieSolid } from '../simulator/render/die.ts';
import type { Solid } from '../simulator/render/ray.ts';
import { drawSolids } from '../simulator/render/stage.ts';
import type { DiePose, Quaternion } from '../simulator/scene.ts';
import type { Frame } from '../vision/types.ts';
import { type Label, labelOf } from './labels.ts';

export interface Truth extends Label {
  /** In degrees. */
  readonly lean: number;
  readonly lifted: boolean;
}

export interface Shot {
  readonly frame: Frame;
  readonly truths: readonly Truth[];
}

interface Placed {
  readonly pose: DiePose;
  readonly lean: number;
  readonly lifted: boolean;
}

/** What a table is there to teach. A `deceptive` one has ghosts on its glass, and dice that lie square together. */
export type Lesson = 'mixed' | 'deceptive' | 'glints' | 'cocked';

/** How many dice or pairs a frame has. Drawing and searching a frame cost more than its dice do. */
const GROUPS: Readonly<Record<Lesson, readonly number[]>> = {
  mixed: [1, 1, 2, 3, 4, 5, 5],
  deceptive: [1, 1, 2, 3, 4, 5, 5],
  glints: [12],
  cocked: [8],
};

function flat(pose: DiePose): Placed {
  return { pose, lean: 0, lifted: false };
}

function groupOf(build: Build, lesson: Lesson): Placed[] {
  const { chance, dimensions } = build;
  const size = dimensions.dieSize;
  const raised = ({ rotation }: DiePose, x: number, y: number, lift: number): Placed => ({
    pose: resting(size, x, y, rotation, lift),
    lean: 0,
    lifted: true,
  });
  const die = build.die(chance.whole(1, 6), { wall: chance.maybe(0.3) });
  const [x, y] = die.position;
  if (lesson === 'deceptive' && chance.maybe(0.35)) return squarePair(build);
  if (lesson === 'glints' && chance.maybe(0.9)) return [flat(build.throwOnGlint(build.values())[0]!)];
  if (chance.maybe(lesson === 'cocked' ? 0.75 : 0.12)) {
    const lean = chance.between(12, 40);
    return [{ pose: build.die(chance.whole(1, 6), { lean }), lean, lifted: false }];
  }
  if (build.view === 'below' && chance.maybe(0.04))
    return [raised(die, x, y, chance.between(0.15, 0.45) * dimensions.cameraDepth)];
  if (chance.maybe(0.05)) {
    const slip = (): number => chance.between(-0.4, 0.4) * size;
    return [flat(die), raised(build.die(chance.whole(1, 6)), x + slip(), y + slip(), size)];
  }
  return chance.maybe(0.15)
    ? build.throw(build.values(), { touch: true, wall: chance.maybe(0.3) }).map(flat)
    : [flat(die)];
}

/** Two dice that lie square against each other, so that each can pass for the other's side. */
function squarePair(build: Build): Placed[] {
  const { chance, dimensions } = build;
  const size = dimensions.dieSize;
  const [x, y] = build.die(1).position;
  const [spin, face] = [chance.between(0, TURN), chance.whole(1, 6)];
  const turned = (shown: number): Quaternion =>
    faceDown(shown, spin + (chance.whole(0, 3) * TURN) / 4 + 0.02 * chance.normal());
  const ahead = add([0.7 * x, 0.7 * y, 0], heading(spin), size * chance.between(1.02, 1.12));
  const [u, v] = add(ahead, heading(spin + TURN / 4), size * chance.pick([0.05, 0.3]) * chance.normal());
  const poses = [
    resting(size, 0.7 * x, 0.7 * y, turned(face)),
    resting(size, u, v, turned(chance.pick([face, chance.whole(1, 6)]))),
  ];
  return poses.map(flat);
}

/** Leaves faint images of dice on the glass for good. They stand for reflections that the networks take for dice. */
export function addGhosts(build: Build, glyphs: Glyphs): void {
  const { chance, dirt, dimensions, optics } = build;
  for (let n = chance.whole(1, 2); n > 0; n--) {
    const look = randomDie(chance, dimensions.dieSize * chance.between(0.7, 1.1), {
      glyphs: chance.pick([glyphs, undefined]),
    });
    const { position, rotation } = build.die(chance.whole(1, 6));
    const ghost = { ...dirt, light: new Float32Array(dirt.light.length) };
    const pose = resting(look.size, position[0], position[1], rotation);
    drawSolids(ghost, optics, [new DieSolid(look, pose, { lamps: [[0, 0, -1]], ambient: 0.3, reach: 30 })]);
    const strength = chance.between(0.08, 0.35);
    for (let i = 0; i < dirt.light.length; i++) dirt.light[i]! += strength * ghost.light[i]!;
  }
}

function clutterOf(build: Build, dice: readonly DiePose[]): Solid[] {
  const { chance, view, dimensions } = build;
  const [x, y] = dice[0]!.position;
  const seed = chance.whole(0, 2 ** 30);
  const height = dimensions.dieSize + chance.between(15, 80);
  const away = view === 'below' ? 30 : 70;
  return [
    ...[0, 1].flatMap(() => (chance.maybe(0.3) ? build.litter(dice) : [])),
    ...(chance.maybe(0.08) ? build.hand(seed, [x + away * chance.normal(), y + away * chance.normal(), height]) : []),
  ];
}

export function shootTray(build: Build, lesson: Lesson): Shot {
  const { chance, dimensions } = build;
  const placed: Placed[] = [];
  for (let n = chance.pick(GROUPS[lesson]); n > 0 || placed.length === 0; n--) {
    const group = groupOf(build, lesson);
    const isFree = ({ pose }: Placed): boolean =>
      placed.every((other) => !overlap(dimensions.dieSize, other.pose, pose));
    if (group.every(isFree)) placed.push(...group);
  }
  return shoot(build, placed);
}

/** An ordinary throw, as a maker photographs it before there is any calibration. */
export function shootThrow(build: Build): Shot {
  if (build.chance.maybe(0.4)) return shoot(build, squarePair(build));
  return shoot(build, build.throw(build.values(), { wall: build.chance.maybe(0.3) }).map(flat));
}

function shoot(build: Build, placed: readonly Placed[]): Shot {
  const { chance, dimensions, optics } = build;
  const dice = placed.map(({ pose }) => pose);
  const light = { roomLight: chance.maybe(0.25) ? 0.15 : 1, gain: chance.maybe(0.3) ? chance.between(0.45, 1.5) : 1 };
  return {
    frame: build.shoot(dice, { others: clutterOf(build, dice), ...light }),
    truths: placed.map(({ pose, lean, lifted }) => ({
      ...labelOf(optics, dimensions.dieSize, build.asDrawn(pose)),
      lean,
      lifted,
    })),
  };
}
