// The fitted model that turns a die's measures into chances. src/training/rolling fits it.
import { sigmoid } from '../vision/plane.ts';
import type { SeenDie } from '../vision/types.ts';
import type { Measures } from './measures.ts';

export interface Chances {
  /** That it came to lie there by rolling, since the dice were last accounted for. */
  readonly rolled: number;
  /** That a cup still keeps it from the players. */
  readonly cupped: number;
}

/** A share of the logit, or a question: the first branch is for a measure under that level. */
export type Tree = number | readonly [measure: keyof Measures, level: number, under: Tree, over: Tree];

/** The contents of rolling.json. The bound was chosen on builds that the trees were not fitted to. */
export interface RollingFile {
  readonly version: number;
  readonly trees: Readonly<Record<keyof Chances, readonly Tree[]>>;
  /** How likely an answer must be to be given without asking. */
  readonly bound: number;
}

export interface RollingModel extends Pick<RollingFile, 'bound'> {
  /** A fitted model needs only the measures. */
  chancesOf(measures: Measures, die: SeenDie): Chances;
}

export const ROLLING_VERSION = 1;

function logitBy(tree: Tree, measures: Measures): number {
  return typeof tree === 'number' ? tree : logitBy(measures[tree[0]] < tree[1] ? tree[2] : tree[3], measures);
}

function chanceBy(trees: readonly Tree[], measures: Measures): number {
  return sigmoid(trees.reduce((sum: number, tree) => sum + logitBy(tree, measures), 0));
}

/** By definition, a die that stayed did not roll, and one that was seen to appear with no hand at it did. */
export function plainly({ stayed, sudden, unseen, away, shift, rearranged }: Measures): number | null {
  return stayed ? 0 : sudden && unseen < 0.5 && Math.max(away, Math.min(shift, rearranged)) > 0.5 ? 1 : null;
}

export function modelFrom({ trees, bound }: Omit<RollingFile, 'version'>): RollingModel {
  return {
    bound,
    chancesOf: (measures) => ({
      rolled: plainly(measures) ?? chanceBy(trees.rolled, measures),
      cupped: chanceBy(trees.cupped, measures),
    }),
  };
}
