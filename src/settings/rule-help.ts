import type { RuleName } from '../rules/types.ts';

/** What each house rule means, for the settings file and the manual. */
export const RULE_HELP: Readonly<Record<RuleName, string>> = {
  lives: 'The lives that everybody starts with.',
  limit: 'With fixed, everybody has up to three throws, however many the leader took.',
  mexico: 'With n Mexicos in a round, the penalty is 2 for double, 2ⁿ for double-each, 2n for two-each and 1 for none.',
  ties: 'With all-lose, each tied player pays the whole penalty, and the first of them leads. They still roll off if nobody would survive.',
  hold: 'Which die a player may keep, and throw only the other. None may be kept in a roll-off.',
  'hold-cost': "With free, a turn's first hold is not counted as a throw, and may follow the last counted throw.",
  'hold-limit':
    'With once, a die that was kept must be thrown next. The other die may be kept in its place, even if it shows the same.',
  'next-leader': 'With clockwise, the lead moves one seat on after each round.',
  scoring:
    'With points, the loser takes the penalty as points, and nobody goes out. The fewest points win, and a tie shares the win.',
  rounds: 'The length of a game for points.',
  minutes: 'After this long, the table calls the last round. 0 sets no limit.',
  stakes:
    'With ante, everybody pays chips at the start. With per-life, a loser pays chips for each life really lost, or each point taken.',
  chips: 'How many chips the ante is, or a life costs.',
  'leader-mexico': 'With passes-lead, a Mexico sets no limit, so the next player has three throws and sets it.',
  'thirty-one':
    'With free, a 31 that is thrown with both dice is not counted and must be thrown again, except in a roll-off.',
};
