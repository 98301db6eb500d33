import { listed } from './house-rules.ts';
import type { Game, Seat, Summary, Verdict } from './types.ts';

function seats(numbers: readonly Seat[]): string {
  return `${numbers.length > 1 ? 'seats' : 'seat'} ${listed(numbers, 'and')}`;
}

/** "Seat 3 loses 2: lowest with 41, and seat 2 rolled Mexico". */
export function describeVerdict({ losers, penalty, roll, rollOff, mexicos }: Verdict): string {
  const who = seats(losers.map(({ seat }) => seat)).replace('s', 'S');
  const tied = losers.length > 1;
  const loss = tied ? `lose ${penalty} each` : `loses ${penalty}`;
  const lowest = `${tied || rollOff ? 'tied for ' : ''}lowest with ${roll}`;
  const decided = rollOff ? `, then lost the roll-off with ${rollOff}` : '';
  const raised = mexicos.length > 0 ? `, and ${seats(mexicos)} rolled Mexico` : '';
  return `${who} ${loss}: ${lowest}${decided}${raised}`;
}

export function summarize(game: Game): Summary {
  return {
    round: game.round,
    turn: game.turn?.seat ?? null,
    [game.rules.scoring]: game.players.map(({ score }) => score),
    pot: game.pot,
    winners: game.winners,
    reason: game.verdict && describeVerdict(game.verdict),
  };
}
