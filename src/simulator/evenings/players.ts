// The players of a simulated evening: where they sit, and how often they do what.
import type { Value } from '../../vision/types.ts';
import type { Chance } from '../chance.ts';
import { isFlat, valueOnTop } from '../devices/dice.ts';
import { loadThrower } from '../physics.ts';
import { TURN } from '../random-builds/poses.ts';
import type { DiePose, Dimensions } from '../scene.ts';
import type { Dice } from './gestures.ts';
import { coverAndLift, type Pausing, type PickingUp, pause, pickUp, type Waiting, wait } from './handling.ts';
import type { Glitch, Onlooker, Turn } from './moment.ts';
import { Script } from './script.ts';
import { type Throwers, type Throwing, throwDice } from './throwing.ts';

/** How many times in a hundred. Awkward habits are far commoner here than at a real table. */
type Habits<Name extends string> = Readonly<Partial<Record<Name, number>>>;

const THROWS: Habits<Throwing> = {
  tossed: 27,
  gentle: 17,
  'held-first': 5,
  poured: 12,
  lobbed: 5,
  appears: 4,
  'one-flies-out': 7,
  slammed: 23,
};
const BESIDE_THE_KEPT: Habits<Throwing> = { tossed: 55, gentle: 25, lobbed: 10, appears: 10 };
const WAITS: Habits<Waiting> = { plain: 35, snatched: 20, pointed: 10, nudged: 9, turned: 9, bumped: 5, slid: 12 };
const PICK_UPS: Habits<PickingUp> = {
  raked: 41,
  'one-by-one': 20,
  fumbled: 11,
  'for-the-cup': 13,
  'one-kept': 10,
  'raked-and-one-kept': 5,
};
const PAUSES: Habits<Pausing> = {
  plain: 30,
  quick: 25,
  wiped: 7,
  'set-down': 28,
  'set-down-singly': 5,
  'set-down-for-the-cup': 5,
};
const GLITCHES: readonly Glitch[] = ['black', 'dim', 'flare', 'torn', 'frozen', 'dropped'];
const SHARE_OF_TURNS = { watched: 0.25, lightSwitched: 0.06, glitched: 0.25, swaying: 0.03, dimmed: 0.05, peeked: 0.2 };
const SEATS = 4;
/** In sides of a die: the square inside the cup in which the dice tumble. */
const IN_THE_CUP = 4.1;

/** One turn as a test wants it. */
export interface Asked extends Partial<Pick<Turn, 'sway' | 'light'>> {
  readonly thrown: Throwing;
  readonly waited: Waiting;
  readonly pickedUp: PickingUp;
  readonly paused: Pausing;
}

export class Players {
  /** The side of the tray that each seat is on, in radians. */
  readonly seats: readonly number[];
  private dice: Dice = [null, null];
  private seat = 0;

  private constructor(
    private readonly chance: Chance,
    private readonly dimensions: Dimensions,
    private readonly throwers: Throwers,
  ) {
    const first = chance.between(0, TURN);
    this.seats = Array.from({ length: SEATS }, (_, n) => first + ((n + chance.between(-0.2, 0.2)) * TURN) / SEATS);
  }

  static async at(dimensions: Dimensions, chance: Chance): Promise<Players> {
    const inside = IN_THE_CUP * dimensions.dieSize;
    const cup = await loadThrower({ ...dimensions, trayWidth: inside, trayDepth: inside, wallHeight: inside / 8 });
    return new Players(chance, dimensions, { tray: await loadThrower(dimensions), cup });
  }

  /** What is `asked` for is done if the dice allow it, and then nothing goes wrong with the camera by chance. */
  nextTurn(asked?: Asked): Turn {
    const { chance, seat } = this;
    const script = new Script(chance, this.dimensions, this.seats, this.dice);
    const lying = this.dice.filter((die) => die !== null);
    const thrown =
      lying.length === 2 ? 'shaken-on-the-tray' : (asked?.thrown ?? this.habit(lying[0] ? BESIDE_THE_KEPT : THROWS));
    script.passTo(seat);
    const restsAt = throwDice(script, this.throwers, thrown);
    const poses = script.dice as readonly DiePose[];
    const flat = poses.every((pose) => isFlat(pose) && pose.position[2] < this.dimensions.dieSize);
    const waited = flat ? (asked?.waited ?? this.habit(WAITS)) : 'stared-at';
    const pickedUp = flat ? (asked?.pickedUp ?? this.habit(PICK_UPS)) : 'raked';
    const paused = asked?.paused ?? this.habit(PAUSES);
    if (!pickedUp.endsWith('one-kept') && chance.maybe(0.7)) this.seat = (seat + 1) % SEATS;
    wait(script, waited);
    if (chance.maybe(0.5)) script.passTo(this.seat);
    pickUp(script, pickedUp);
    pause(script, paused, this.seat);
    const peeked = script.dice.every(Boolean) && chance.maybe(SHARE_OF_TURNS.peeked);
    if (peeked) coverAndLift(script);
    this.dice = script.dice;
    const length = script.now;
    // A glitch that covered all of a snatched throw would leave nothing for any reader to see.
    const from = chance.between(waited === 'snatched' ? restsAt + 500 : 0, length);
    const glitch = { kind: chance.pick(GLITCHES), from, to: from + chance.pick([70, 200, 450]) };
    return {
      beats: script.beats,
      dice: poses.map(valueOnTop).sort((a, b) => b - a) as [Value, Value],
      kept: lying.length === 1 ? valueOnTop(lying[0]!) : null,
      flat,
      restsAt,
      story: [thrown, waited, pickedUp, paused, ...(peeked ? ['covered-and-lifted'] : [])],
      rolling: script.rolling,
      seat,
      side: this.seats[seat]!,
      onlooker: chance.maybe(SHARE_OF_TURNS.watched) ? this.onlooker(script, restsAt) : null,
      sway: chance.maybe(SHARE_OF_TURNS.swaying) ? chance.between(1, 4) : 0,
      light: chance.maybe(SHARE_OF_TURNS.dimmed) ? chance.between(0.5, 0.8) : 1,
      lightSwitchedAt: chance.maybe(SHARE_OF_TURNS.lightSwitched) ? chance.between(0, length) : null,
      glitch: chance.maybe(SHARE_OF_TURNS.glitched) ? glitch : null,
      ...(asked && {
        onlooker: null,
        lightSwitchedAt: null,
        glitch: null,
        sway: asked.sway ?? 0,
        light: asked.light ?? 1,
      }),
    };
  }

  /** Most lean in to see the dice land. */
  private onlooker(script: Script, restsAt: number): Onlooker {
    const { chance } = this;
    const from = Math.max(0, chance.maybe(0.7) ? restsAt + chance.between(-900, 0) : chance.between(0, script.now));
    const to = Math.min(script.now, from + chance.between(1200, 6000));
    return { seat: chance.whole(0, SEATS - 1), over: script.placeWithin(-3), from, to };
  }

  private habit<Name extends string>(habits: Habits<Name>): Name {
    const entries = Object.entries(habits) as [Name, number][];
    return this.chance.pick(entries.flatMap(([name, times]) => Array<Name>(times).fill(name)));
  }
}
