// Which sentences tell tonight's rules.

import type { Unannounced } from '../../../api/table.ts';
import { penaltyFor } from '../../../rules/house-rules.ts';
import type { First, RuleName, Rules } from '../../../rules/types.ts';
import type { Phrase } from '../words/catalogue.ts';

export interface Clause {
  readonly question?: Phrase;
  /** Those that do not apply tonight are false. */
  readonly phrases: readonly (Phrase | false)[];
  /** The rules that it puts into words. */
  readonly about: readonly RuleName[];
}

function passesLead(rules: Rules): boolean {
  return rules.limit === 'leader' && rules['leader-mexico'] === 'passes-lead';
}

/** Rules that have no effect tonight are left out. */
export function clausesOf(rules: Rules): Clause[] {
  const clauses: (Clause | false)[] = [
    { phrases: ['card.rolls'], about: [] },
    { phrases: ['card.turn'], about: [] },
    { phrases: [`card.limit.${rules.limit}`], about: ['limit'] },
    passesLead(rules) && { phrases: ['card.passes-lead'], about: ['leader-mexico'] },
    rules.hold === 'none'
      ? { phrases: ['card.hold.none'], about: [] }
      : { phrases: [`card.hold.${rules.hold}`, `card.hold-cost.${rules['hold-cost']}`], about: ['hold'] },
    rules.hold !== 'none' && rules['hold-limit'] === 'once' && { phrases: ['card.hold-limit'], about: ['hold-limit'] },
    rules['thirty-one'] === 'free' && { phrases: ['card.thirty-one'], about: ['thirty-one'] },
    { phrases: [`card.scoring.${rules.scoring}`], about: ['scoring', 'lives'] },
    { phrases: [`card.mexico.${rules.mexico}`], about: ['mexico'] },
    rules.minutes > 0 && { phrases: ['card.minutes'], about: ['minutes'] },
    rules.stakes === 'ante' && { phrases: ['card.stakes.ante', 'card.pot'], about: ['stakes'] },
    rules.stakes === 'per-life' && {
      phrases: [`card.stakes.per-life.${rules.scoring}`, 'card.pot'],
      about: ['stakes'],
    },
  ];
  return clauses.filter((clause) => clause !== false);
}

/** Plain answers to what starts arguments. */
export function answersOf(rules: Rules, first: First): Clause[] {
  const allLose = rules.ties === 'all-lose';
  return [
    { question: 'ask.twelve', phrases: ['answer.twelve'], about: [] },
    {
      question: 'ask.lead',
      phrases: [
        `answer.first.${typeof first === 'number' ? 'seat' : first}`,
        `answer.next-leader.${rules['next-leader']}`,
        allLose && rules['next-leader'] === 'loser' && 'answer.next-leader.several',
      ],
      about: ['next-leader'],
    },
    {
      question: 'ask.more',
      phrases: [
        `answer.more.${rules.limit}`,
        passesLead(rules) && 'answer.more.passes-lead',
        rules.hold !== 'none' && rules['hold-cost'] === 'free' && 'answer.more.free-hold',
      ],
      about: [],
    },
    {
      question: 'ask.ties',
      phrases: [allLose ? `answer.ties.all-lose.${rules.scoring}` : 'answer.ties.roll-off'],
      about: ['ties'],
    },
    {
      question: 'ask.two',
      phrases: [penaltyFor(rules, 2) > penaltyFor(rules, 1) ? 'answer.two.more' : 'answer.two.same'],
      about: [],
    },
    {
      question: 'ask.roll-off',
      phrases: [allLose && rules.scoring === 'points' ? 'answer.roll-off.never' : 'answer.roll-off'],
      about: [],
    },
  ];
}

/** What the table itself asks of the players, and offers them. */
export function usageOf(rules: Rules, unannounced: Unannounced | 'seeing'): Clause[] {
  return [
    { question: 'use.press', phrases: [`use.${unannounced}`], about: [] },
    { question: 'use.away', phrases: ['use.away.how'], about: [] },
    { question: 'use.last', phrases: [`use.last.${rules.scoring}`], about: [] },
    { question: 'use.mend', phrases: ['use.mend.how'], about: [] },
  ];
}
