import fc from 'fast-check';
import { RULE_NAMES, RULE_VALUES } from '../../src/rules/house-rules.ts';
import { ROLLS } from '../../src/rules/rolls.ts';
import type { Die, Rules } from '../../src/rules/types.ts';

/** Every combination of house rules. Games are kept short half of the time, so that their ends are reached. */
export const anyRules = fc.record(
  Object.fromEntries(
    RULE_NAMES.map((name) => {
      const values = RULE_VALUES[name];
      const short = fc.integer({ min: 1, max: 2 });
      return [name, 'min' in values ? fc.oneof(short, fc.integer(values)) : fc.constantFrom<string>(...values)];
    }),
  ),
) as unknown as fc.Arbitrary<Rules>;

export const anyDie = fc.integer({ min: 1, max: 6 }) as fc.Arbitrary<Die>;

/** Mexicos, 31s and ties come up more often than with real dice. */
export const anyRoll = fc.oneof(fc.constantFrom(...ROLLS), fc.constantFrom(21, 31, 41));
