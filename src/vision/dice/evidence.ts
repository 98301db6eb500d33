// From probabilities to a guess. It is pure, so that one look and many pooled looks are judged alike.
import { mean } from '../plane.ts';
import type { Bounds, Evidence, Flaw, Value } from '../types.ts';

export interface Guess {
  readonly value: Value;
  /** Why it cannot be scored, or null when it can. */
  readonly flaw: Flaw | null;
}

/** Frames of a still die are nearly the same evidence, so they are averaged: that removes noise, but not a glint. */
export function pool(looks: readonly Evidence[]): Evidence {
  return {
    chances: looks[0]!.chances.map((_, value) => mean(looks.map(({ chances }) => chances[value]!))),
    cocked: mean(looks.map(({ cocked }) => cocked)),
    lifted: mean(looks.map(({ lifted }) => lifted)),
  };
}

export function mayBeDie({ chances }: Evidence, bounds: Bounds): boolean {
  return 1 - chances[0]! >= bounds.maybeDie;
}

export function guessFrom({ chances, cocked, lifted }: Evidence, bounds: Bounds): Guess {
  const best = Math.max(...chances.slice(1));
  const value = chances.indexOf(best, 1) as Value;
  if (1 - chances[0]! < bounds.surelyDie) return { value, flaw: 'doubtful' };
  if (Math.max(cocked, lifted) >= bounds.askew) return { value, flaw: lifted > cocked ? 'lifted' : 'cocked' };
  return { value, flaw: best / (1 - chances[0]!) < bounds.sure ? 'unclear' : null };
}
