import type { Point, Reading, SeenDie, Value, View } from '../vision/types.ts';

export type NoRollReason = 'cocked' | 'missing' | 'extra';

/** `restedAt` is when the dice stopped; `at` is the frame that settled the matter. */
interface Landed {
  readonly at: number;
  readonly restedAt: number;
}

/** The side of the picture from which a throw came. The picture may be mirrored or slanted, so only consistency counts. */
export interface Direction {
  /** In radians. */
  readonly angle: number;
  /** The estimate's standard deviation, in radians. */
  readonly spread: number;
}

interface Thrown extends Landed {
  readonly direction?: Direction;
}

/** What happened in the tray, whatever the game makes of it. Dice are values, the higher first. */
export type ThrowEvent =
  /** Thrown dice are on the glass and not yet read. One of the other events follows. */
  | { readonly kind: 'landing'; readonly at: number }
  /** The dice left the glass, or what was landing came to nothing. */
  | { readonly kind: 'cleared'; readonly at: number }
  /** Dice were laid down, slid or turned, and did not roll. */
  | { readonly kind: 'set-down'; readonly at: number; readonly dice: readonly [Value, Value] }
  | (Thrown & { readonly kind: 'throw'; readonly dice: readonly [Value, Value] })
  | (Thrown & { readonly kind: 'hold'; readonly kept: Value; readonly thrown: Value })
  /** `kept` is set when one die stayed where it lay; it is one of `guess`. `unlikely`: they were more likely set down. */
  | (Thrown & {
      readonly kind: 'unsure';
      readonly guess: readonly [Value, Value];
      readonly kept?: Value;
      readonly unlikely?: true;
    })
  /** A stacked die counts as missing: only one is on the glass. */
  | (Landed & { readonly kind: 'refused'; readonly why: NoRollReason });

/** A die as one look found it. */
export interface FoundDie extends SeenDie {
  /** The earliest frame in which it is known to have lain just so. */
  readonly since: number;
}

/** What the networks made of a frame. Places are on the tray, in sides of a die. */
export interface Look {
  readonly dice: readonly FoundDie[];
  readonly covers: readonly (Omit<Reading['covers'][number], 'centre'> & { readonly place: Point })[];
}

/** All that one frame tells. Most frames get no look, and are only compared with earlier ones. */
export interface Sight {
  readonly at: number;
  readonly view: View;
  readonly look: Look | null;
  /** Nothing has changed since the last look, or this frame had one. */
  readonly current: boolean;
  /** It is dark, burnt out or torn. It may show dice, but it cannot show that there are none. */
  readonly spoilt: boolean;
  /** The places of the picture's blocks, each about one die wide. */
  readonly blocks: readonly Point[];
  /** The numbers of those that differ from the frame before, and from the bare tray. */
  readonly moved: readonly number[];
  readonly foreign: readonly number[];
  /** The ids of the tracks whose pixels are as they were. */
  readonly unchanged: readonly number[];
}
