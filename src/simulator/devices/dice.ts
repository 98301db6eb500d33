// The virtual table's two dice: where they are at any time, and what a player does with them.
import type { Cancel, Clock, Value } from '../../ports/devices.ts';
import { type Random, STEP_MS, type Thrower } from '../physics.ts';
import { NORMALS } from '../render/die.ts';
import { turn } from '../render/ray.ts';
import type { DiePose } from '../scene.ts';

/** A die in the player's hand is null. */
export type Pair = readonly [DiePose | null, DiePose | null];

export type DieIndex = 0 | 1;

const IN_HAND: Pair = [null, null];
const LIFT = { steps: 8, height: 100 };
/** The dice stay in the hand for half a second, as a shake takes. */
const SHAKE_STEPS = 30;

const NEAR_SIDE = -Math.PI / 2;
/** A hand lets go up to this far to either side of its owner, and mostly within 10°. */
const REACH = (22 * Math.PI) / 180;

export class VirtualDice {
  private readonly clock: Clock;
  private readonly thrower: Thrower;
  private readonly random: Random;
  private readonly listeners = new Set<() => void>();
  private startedAt: number;
  /** One every STEP_MS. Steps between which nothing moves are the same object. */
  private steps: readonly Pair[] = [IN_HAND];

  constructor(clock: Clock, thrower: Thrower, random: Random) {
    this.clock = clock;
    this.thrower = thrower;
    this.random = random;
    this.startedAt = clock.now();
  }

  /** Where the dice are now, and at every step until they rest. */
  ahead(): readonly Pair[] {
    const step = Math.floor((this.clock.now() - this.startedAt) / STEP_MS + 1e-6);
    return this.steps.slice(Math.min(step, this.steps.length - 1));
  }

  /** What the players see on top of each die once it rests. The camera is never told. */
  showing(): (Value | null)[] {
    return this.steps.at(-1)!.map((pose) => pose && valueOnTop(pose));
  }

  /** Lifts the dice and throws them again. Die `keep` stays, if it is in the tray. The thrower sits at the angle `side`. */
  throw(keep?: DieIndex, side = NEAR_SIDE): void {
    const toss = { from: side + REACH * (this.random() - this.random()) };
    const lying = this.ahead()[0]!;
    const kept = keep === undefined ? null : lying[keep];
    const beside = (other: DiePose | null): Pair => (keep === 0 ? [kept, other] : [other, kept]);
    const tumble = kept
      ? this.thrower(1, [kept], this.random, toss).map(([thrown]) => beside(thrown!))
      : this.thrower(2, [], this.random, toss).map(([first, second]): Pair => [first!, second!]);
    const shake: Pair[] = lying === IN_HAND ? [] : Array(SHAKE_STEPS).fill(kept ? beside(null) : IN_HAND);
    this.move([...lifting(lying, kept), ...shake, ...tumble]);
  }

  /** Has both dice lie at rest with these values on top, as they would after a restart. */
  lay(values: readonly [Value, Value]): void {
    const lying: DiePose[] = [];
    for (const value of values) {
      let pose: DiePose;
      do pose = this.thrower(1, lying, this.random).at(-1)![0]!;
      while (valueOnTop(pose) !== value || !isFlat(pose));
      lying.push(pose);
    }
    this.move([[lying[0]!, lying[1]!]]);
  }

  /** Takes both dice out of the tray. */
  lift(): void {
    this.move([...lifting(this.ahead()[0]!, null), IN_HAND]);
  }

  /** Calls the listener whenever the dice start to move. */
  onMove(listener: () => void): Cancel {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  private move(steps: readonly Pair[]): void {
    this.startedAt = this.clock.now();
    this.steps = steps;
    for (const listener of this.listeners) listener();
  }
}

function lifting(lying: Pair, kept: DiePose | null): Pair[] {
  if (lying === IN_HAND) return [];
  return Array.from({ length: LIFT.steps }, (_, step) => {
    const raise = (pose: DiePose | null): DiePose | null => {
      if (!pose || pose === kept) return pose;
      const [x, y, z] = pose.position;
      return { ...pose, position: [x, y, z + (LIFT.height * (step + 1)) / LIFT.steps] };
    };
    return [raise(lying[0]), raise(lying[1])];
  });
}

export function valueOnTop({ rotation }: DiePose): Value {
  const heights = NORMALS.map((normal) => turn(rotation, normal)[2]);
  return (heights.indexOf(Math.max(...heights)) + 1) as Value;
}

/** It leans on nothing, to within a few degrees. */
export function isFlat({ rotation }: DiePose): boolean {
  return NORMALS.some((normal) => turn(rotation, normal)[2] > 0.995);
}
