// One turn of a simulated evening as it is being written: its beats so far, where the dice are, and whose hand is at work.
import type { Chance } from '../chance.ts';
import { add, heading } from '../random-builds/poses.ts';
import type { Dimensions, Vec3 } from '../scene.ts';
import { type Dice, PALM } from './gestures.ts';
import { type Beat, lengthOf, type Rolling } from './moment.ts';

/** In sides of a die. */
export const CUP_RADIUS = 3.2;
/** In radians: how far from their seat's own direction a player reaches in. */
const REACH_SPREAD = 0.15;

export class Script {
  readonly beats: Beat[] = [];
  readonly rolling: (Rolling | null)[] = [null, null];
  /** From where the player now reaches in. */
  side = 0;
  private seat = 0;

  /** `seats` has the side of the tray that each is on. */
  constructor(
    readonly chance: Chance,
    readonly dimensions: Dimensions,
    private readonly seats: readonly number[],
    public dice: Dice,
  ) {}

  get now(): number {
    return lengthOf(this.beats);
  }

  /** Out of the picture, where the player's hand comes from and goes to. */
  get offstage(): Vec3 {
    return add([0, 0, PALM.passing], heading(this.side), 0.6 * this.dimensions.trayWidth + 130);
  }

  passTo(seat: number): void {
    this.seat = seat % this.seats.length;
    this.side = this.seats[this.seat]! + REACH_SPREAD * this.chance.normal();
  }

  play(...beats: Beat[]): void {
    const { seat } = this;
    this.beats.push(...beats.map(({ ms, at }) => ({ ms, at: (share: number) => ({ ...at(share), seat }) })));
    this.dice = beats.at(-1)!.at(1).dice;
  }

  /** Notes that these dice roll from now on, for `ms`. */
  rolls(which: readonly number[], ms: number): void {
    for (const n of which) this.rolling[n] = { from: this.now, to: this.now + ms, handledAt: Number.POSITIVE_INFINITY };
  }

  /** Notes that a hand moves these dice from now on. */
  handles(which: readonly number[]): void {
    for (const rolling of which.map((n) => this.rolling[n])) {
      if (rolling) rolling.handledAt = Math.min(rolling.handledAt, this.now);
    }
  }

  /** Somewhere in the tray with this many sides of a die to spare. */
  placeWithin(room: number): Vec3 {
    const { trayWidth, trayDepth, dieSize } = this.dimensions;
    const along = (length: number): number => Math.max(0, length / 2 - room * dieSize) * this.chance.between(-1, 1);
    return [along(trayWidth), along(trayDepth), 0];
  }

  /** How long a hand takes to come or to go. */
  reachMs(): number {
    return this.chance.between(200, 450);
  }

  /** How far through its way out a hand closes on the dice. Some never do. */
  closing(): number {
    return this.chance.pick([0.1, 0.3, 0.99]);
  }
}
