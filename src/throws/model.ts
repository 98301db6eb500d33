// The fitted model that turns a die's measures into chances. src/training/rolling fits it.
import { sigmoid } from '../vision/plane.ts';
import { type MeasureName, type Measures, measureNamed, measuresOf } from './measures.ts';
import type { Story } from './story.ts';
import type { Track, Tracks } from './tracks.ts';

export interface Chances {
  /** That it came to lie there by rolling, since the dice were last accounted for. */
  readonly rolled: number;
  /** That a cup still keeps it from the players. */
  readonly cupped: number;
}

export interface Weighed extends Chances {
  readonly track: Track;
  readonly inHand: boolean;
}

/** A share of the logit, or a question about the measure with that number: the first branch is for one under that level. */
export type Tree = number | readonly [measure: number, level: number, under: Tree, over: Tree];

export interface Forest {
  readonly measures: readonly MeasureName[];
  readonly trees: readonly Tree[];
}

/** The contents of rolling.json. The bound was chosen on builds that the trees were not fitted to. */
export interface RollingFile {
  readonly version: number;
  readonly forests: Readonly<Record<keyof Chances, Forest>>;
  /** How likely an answer must be to be given without asking. */
  readonly bound: number;
}

export interface RollingModel extends Pick<RollingFile, 'bound'> {
  /** One die or two, which lie in view. */
  weigh(dice: readonly Track[], story: Story, tracks: Tracks): Weighed[];
}

export const ROLLING_VERSION = 1;

function chanceBy({ measures: names, trees }: Forest, measures: Measures): number {
  const values = names.map((name) => measureNamed(measures, name));
  let logit = 0;
  for (let tree of trees) {
    while (typeof tree !== 'number') tree = values[tree[0]]! < tree[1] ? tree[2] : tree[3];
    logit += tree;
  }
  return sigmoid(logit);
}

/** By definition, a die that stayed did not roll, and one that was seen to appear with no hand at it did. */
export function plainly({ stayed, sudden, unseen, away, shift, rearranged }: Measures): number | null {
  return stayed ? 0 : sudden && unseen < 0.5 && Math.max(away, Math.min(shift, rearranged)) > 0.5 ? 1 : null;
}

export function modelFrom({ forests, bound }: Omit<RollingFile, 'version'>): RollingModel {
  return {
    bound,
    weigh: (dice, story, tracks) =>
      measuresOf(dice, story, tracks).map((measures, n) => ({
        track: dice[n]!,
        rolled: plainly(measures) ?? chanceBy(forests.rolled, measures),
        cupped: chanceBy(forests.cupped, measures),
        inHand: measures.handNow > 0.5 && measures.crowdNow > 0,
      })),
  };
}
