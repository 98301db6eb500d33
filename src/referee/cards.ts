import { PRESET_NAMES, PRESETS } from '../rules/house-rules.ts';
import type { Rules } from '../rules/types.ts';
import type { Tonight } from './types.ts';

export type CardMove = 'join' | 'leave' | 'away' | 'back' | 'last-round';

export interface Card {
  /** The printed line. Cards outlive releases, so a line never changes its meaning. */
  readonly text: string;
  /** For the small print. */
  readonly meaning: string;
  readonly does: Partial<Rules> | Pick<Tonight, 'unannounced'> | CardMove;
}

const PRESET_MEANINGS = {
  danish: 'Back to the standard rules: 6 lives, and a Mexico doubles the penalty.',
  party: 'Ten rounds for points, so nobody goes out. All ties lose, and a Mexico adds nothing.',
  dutch: '12 lives, 2 for each Mexico, a 1 or 2 may be held once, and a 31 is thrown again.',
} as const;

function card(text: string, does: Card['does'], meaning: string): Card {
  return { text, does, meaning };
}

export const CARDS: readonly Card[] = [
  ...PRESET_NAMES.map((name) => card(`${name.toUpperCase()} RULES`, PRESETS[name], PRESET_MEANINGS[name])),
  card('1 LIFE', { lives: 1 }, 'Everybody starts with 1 life.'),
  ...[3, 6, 12].map((lives) => card(`${lives} LIVES`, { lives }, `Everybody starts with ${lives} lives.`)),
  card('LEADER SETS LIMIT', { limit: 'leader' }, 'Nobody may throw more often than the leader did.'),
  card('ALWAYS THREE THROWS', { limit: 'fixed' }, 'Everybody has up to three throws.'),
  card('MEXICO DOUBLES', { mexico: 'double' }, 'With any Mexico in the round, the penalty is 2.'),
  card('DOUBLE EVERY TIME', { mexico: 'double-each' }, 'Each Mexico doubles the penalty: 2, 4, 8.'),
  card('TWO PER MEXICO', { mexico: 'two-each' }, 'The penalty is 2 for each Mexico: 2, 4, 6.'),
  card('PENALTY STAYS ONE', { mexico: 'none' }, 'A Mexico does not raise the penalty.'),
  card('TIES ROLL OFF', { ties: 'roll-off' }, 'Players tied for lowest throw once more.'),
  card('ALL TIES LOSE', { ties: 'all-lose' }, 'Players tied for lowest each pay the whole penalty.'),
  card('NO HOLDING', { hold: 'none' }, 'Both dice are thrown every time.'),
  card('HOLD ANY DIE', { hold: 'any' }, 'You may leave one die lying and throw the other.'),
  card('HOLD ONE OR TWO', { hold: 'one-or-two' }, 'You may leave a 1 or a 2 lying and throw the other die.'),
  card('HOLDS COST A THROW', { 'hold-cost': 'roll' }, 'A hold counts as one of your throws.'),
  card('FIRST HOLD FREE', { 'hold-cost': 'free' }, 'The first hold of a turn is not counted as a throw.'),
  card('KEEP A DIE ONCE', { 'hold-limit': 'once' }, 'A die that was left lying must be thrown next.'),
  card('KEEP AT WILL', { 'hold-limit': 'none' }, 'The same die may be left lying again and again.'),
  card('LOSER LEADS', { 'next-leader': 'loser' }, 'The loser leads the next round.'),
  card('LEAD GOES CLOCKWISE', { 'next-leader': 'clockwise' }, 'The lead moves one seat on after each round.'),
  card('PLAY FOR LIVES', { scoring: 'lives' }, 'The last player with lives wins.'),
  card('COUNT POINTS', { scoring: 'points' }, 'Nobody goes out. After the last round the fewest points win.'),
  ...[5, 10, 20].map((rounds) => card(`${rounds} ROUNDS`, { rounds }, `A game for points lasts ${rounds} rounds.`)),
  card('NO TIME LIMIT', { minutes: 0 }, 'The game is played to its end.'),
  ...[15, 30, 60].map((minutes) =>
    card(`${minutes} MINUTES`, { minutes }, `After ${minutes} minutes, the round being played is the last.`),
  ),
  card('NO STAKES', { stakes: 'none' }, 'There is no pot.'),
  card('ANTE UP', { stakes: 'ante' }, 'Everybody pays into the pot at the start. Play for money is for adults.'),
  card('PAY PER LIFE', { stakes: 'per-life' }, 'Each life lost pays into the pot. Play for money is for adults.'),
  card('1 CHIP', { chips: 1 }, 'Each payment into the pot is 1 chip.'),
  ...[5, 10].map((chips) => card(`${chips} CHIPS`, { chips }, `Each payment into the pot is ${chips} chips.`)),
  card('MEXICO FIXES THROWS', { 'leader-mexico': 'sets-limit' }, "A leader's Mexico sets the limit like any roll."),
  card(
    'MEXICO PASSES LEAD',
    { 'leader-mexico': 'passes-lead' },
    "After a leader's Mexico the next player sets the limit.",
  ),
  card('31 COUNTS', { 'thirty-one': 'counts' }, 'A 31 is the lowest roll.'),
  card('31 IS FREE', { 'thirty-one': 'free' }, 'A 31 is not counted: throw both dice again.'),
  card(
    'ASK WHOSE THROW',
    { unannounced: 'ask' },
    'After a throw with no press before it, the table asks whose it was.',
  ),
  card('ALWAYS A REROLL', { unannounced: 'reroll' }, "A throw with no press before it is the same player's reroll."),
  card('PRESUME WHO THROWS', { unannounced: 'presume' }, 'The table shows whom it expects. Press only if it is wrong.'),
  card('JOIN', 'join', 'During a game: a new player takes the next seat, from the next round.'),
  card('LEAVE', 'leave', 'During a game: the player whose turn it is leaves, and the round starts again.'),
  card('AWAY', 'away', 'During a game: the player whose turn it is keeps seat and lives, and is skipped.'),
  card('BACK', 'back', 'During a game: everybody who is away plays again, from their next turn.'),
  card('LAST ROUND', 'last-round', 'The game ends with this round. The most lives, or the fewest points, win.'),
];

export const CARD_LINES: readonly string[] = CARDS.map(({ text }) => text);
