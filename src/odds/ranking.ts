import { ROLLS } from '../rules/rolls.ts';
import type { Roll, Rules } from '../rules/types.ts';
import { throwChances } from './round.ts';

export interface RankedRoll {
  readonly roll: Roll;
  /** Of this roll, from one counted throw of both dice. */
  readonly chance: number;
  /** Of a better one, within one, two and three such throws. */
  readonly beaten: readonly number[];
}

/** All 21 rolls, the best first. */
export function ranking(rules: Rules): RankedRoll[] {
  const chances = throwChances(rules);
  return ROLLS.map((roll, at) => {
    const better = chances.slice(at + 1).reduce((sum, chance) => sum + chance, 0);
    return { roll, chance: chances[at]!, beaten: [1, 2, 3].map((throws) => 1 - (1 - better) ** throws) };
  }).toReversed();
}
