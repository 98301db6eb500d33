import { changedRules, listed } from './house-rules.ts';
import { isWaiting, seatsAway } from './position.ts';
import type { Game, Rules, Seat, Summary, Verdict } from './types.ts';

function seats(numbers: readonly Seat[]): string {
  return `${numbers.length > 1 ? 'seats' : 'seat'} ${listed(numbers, 'and')}`;
}

/** "Seat 3 loses 2: lowest with 41, and seat 2 rolled Mexico". */
export function describeVerdict(verdict: Verdict): string {
  const { losers, penalty, roll, rollOff, forfeit, mexicos, unconfirmed } = verdict;
  const who = seats(losers.map(({ seat }) => seat)).replace('s', 'S');
  const tied = losers.length > 1;
  const loss = tied ? `lose ${penalty} each` : `loses ${penalty}`;
  const lowest = `${tied || rollOff || forfeit ? 'tied for ' : ''}lowest with ${roll}`;
  const rolledOff = rollOff ? `, then lost the roll-off with ${rollOff}` : '';
  const decided = forfeit ? ', and away for the roll-off' : rolledOff;
  const raised = mexicos.length > 0 ? `, and ${seats(mexicos)} rolled Mexico` : '';
  const guesses = unconfirmed?.map((guess) => `seat ${guess.seat}'s ${guess.roll}`);
  return `${who} ${loss}: ${lowest}${decided}${raised}${guesses ? `; unconfirmed: ${listed(guesses, 'and')}` : ''}`;
}

/** The rules that differ from the defaults, as they are typed: "lives=3 ties=all-lose". */
export function describeRules(rules: Rules): string {
  const changes = Object.entries(changedRules(rules)).map(([name, value]) => `${name}=${value}`);
  return changes.length > 0 ? changes.join(' ') : 'standard rules';
}

export function summarize(game: Game): Summary {
  const away = seatsAway(game.players);
  return {
    round: game.round,
    turn: game.turn?.seat ?? null,
    [game.rules.scoring]: game.players.map(({ score }) => score),
    pot: game.pot,
    winners: game.winners,
    reason: game.verdict && describeVerdict(game.verdict),
    ...(away.length > 0 && { away }),
    ...(isWaiting(game) && { waiting: true }),
    ...(game.lastRound && { lastRound: true }),
  };
}
