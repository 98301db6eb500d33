// An evening as a camera could film it: what is where at each moment, and what the players know to be true.
import type { Value } from '../../vision/types.ts';
import type { DiePose, Vec3 } from '../scene.ts';

/** Places are in millimetres on the table, as in scene.ts. */
export interface Moment {
  /** Always in the same order, since the two may differ in colour. A die that is out of sight is null. */
  readonly dice: readonly (DiePose | null)[];
  /** Where a hand grips, and the middle of the upturned cup's rim. */
  readonly hand?: Vec3;
  readonly cup?: Vec3;
  /** Whose hand it is. */
  readonly seat?: number;
}

/** A stretch of time. `share` runs from 0 to 1 through it. */
export interface Beat {
  readonly ms: number;
  at(share: number): Moment;
}

export type Glitch = 'black' | 'dim' | 'flare' | 'torn' | 'frozen' | 'dropped';

/** From when a die begins to roll until it stops, and when a hand next moves it. */
export interface Rolling {
  readonly from: number;
  readonly to: number;
  handledAt: number;
}

/** Somebody at `seat` leans in until their head is `over` a place, and away again. */
export interface Onlooker {
  readonly seat: number;
  readonly over: Vec3;
  readonly from: number;
  readonly to: number;
}

/** One throw, from the first sight of it to the pause before the next. Times are from its start. */
export interface Turn {
  readonly beats: readonly Beat[];
  /** The higher first. */
  readonly dice: readonly [Value, Value];
  /** Set when only the other die was thrown. */
  readonly kept: Value | null;
  /** Neither die leans on anything. */
  readonly flat: boolean;
  /** When the players can first see the roll. */
  readonly restsAt: number;
  /** How it was thrown, what happened while it lay, and how it was picked up. */
  readonly story: readonly string[];
  /** For each die; null for one that was kept. */
  readonly rolling: readonly (Rolling | null)[];
  /** The thrower's, and the side of the tray that it is on, in radians. */
  readonly seat: number;
  readonly side: number;
  readonly onlooker: Onlooker | null;
  /** The camera sways by this many pixels, and the light sinks to this share. */
  readonly sway: number;
  readonly light: number;
  readonly lightSwitchedAt: number | null;
  readonly glitch: { readonly kind: Glitch; readonly from: number; readonly to: number } | null;
}

export function lengthOf(beats: readonly Beat[]): number {
  return beats.reduce((sum, { ms }) => sum + ms, 0);
}

export function momentAt(beats: readonly Beat[], ms: number): Moment {
  let left = Math.max(0, ms);
  for (const beat of beats) {
    if (left < beat.ms) return beat.at(left / beat.ms);
    left -= beat.ms;
  }
  return beats.at(-1)!.at(1);
}
