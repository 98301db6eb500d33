import type { Translated } from '../language.ts';
import type { Roll, Rules, Verdict } from '../rules/types.ts';
import { joined, type Line, lineOfRoll, namesOf, phrase } from './lines.ts';

/** Who really lost what. */
export function lossLine(verdict: Verdict, names: readonly string[], scoring: Rules['scoring']): Line {
  const { losers } = verdict;
  const amounts = [...new Set(losers.map(({ lost }) => lost))];
  const loss = (amount: number, roll: Roll | Translated): Translated => {
    const seats = losers.filter(({ lost }) => lost === amount).map(({ seat }) => seat);
    return phrase(scoring === 'lives' ? 'loses' : 'takes', {
      names: namesOf(names, seats),
      n: seats.length,
      amount: phrase(scoring, { n: amount }),
      roll,
    });
  };
  return lineOfRoll('loss', verdict.rollOff ?? verdict.roll, (roll) =>
    joined(amounts.map((amount) => loss(amount, roll))),
  );
}
