/** `too-few`: the test would not notice a loaded die. `doubtful`: fair dice are this uneven less than 1 time in 100. */
export type FairnessVerdict = 'too-few' | 'fair' | 'doubtful';

export interface Fairness {
  readonly dice: number;
  readonly chiSquared: number;
  /** How often fair dice come out at least this uneven. Null while there are too few for the test to hold. */
  readonly p: number | null;
  readonly verdict: FairnessVerdict;
}

const SIGNIFICANCE = 0.01;

/** The chi-squared approximation wants five expected of each face. */
const FEWEST_TO_TEST = 30;

/** With this many, a face that comes up 1 time in 4 in place of 1 in 6 is caught about 4 times in 5. */
export const FEWEST_TO_TRUST = 400;

/** The upper tail with five degrees of freedom: one less the series for the incomplete gamma function at 5/2. */
function tail(chiSquared: number): number {
  if (chiSquared > 80) return 0;
  const x = chiSquared / 2;
  const gammaOfSevenHalves = (15 / 8) * Math.sqrt(Math.PI);
  let sum = 0;
  for (let term = 1, n = 1; term > sum * 1e-16; n++) {
    sum += term;
    term *= x / (2.5 + n);
  }
  return Math.max(0, 1 - (x ** 2.5 * Math.exp(-x) * sum) / gammaOfSevenHalves);
}

/** Pearson's test on how often each of the six values came up. */
export function fairness(counts: readonly number[]): Fairness {
  const dice = counts.reduce((sum, count) => sum + count, 0);
  const expected = dice / 6;
  const chiSquared = dice === 0 ? 0 : counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  if (dice < FEWEST_TO_TEST) return { dice, chiSquared, p: null, verdict: 'too-few' };
  const p = tail(chiSquared);
  if (p < SIGNIFICANCE) return { dice, chiSquared, p, verdict: 'doubtful' };
  return { dice, chiSquared, p, verdict: dice < FEWEST_TO_TRUST ? 'too-few' : 'fair' };
}
