// The state of a game in words, for people at a terminal.
import { listed } from '../rules/house-rules.ts';
import { isolated } from '../rules/names.ts';
import { parseMove } from '../rules/notation.ts';
import { holdable, isWaiting, penalty, rollToBeat, shares, throwsLeft } from '../rules/position.ts';
import { MEXICO } from '../rules/rolls.ts';
import { describeVerdict } from '../rules/summary.ts';
import type { Game, GameEvent, Roll, Seat } from '../rules/types.ts';
import { printable } from '../text.ts';
import { narrateMove } from './narration.ts';

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** A name that a terminal will neither act on nor let reorder the words beside it. */
export function inSentence(name: string): string {
  return isolated(printable(name));
}

export function who(seat: Seat, names: readonly string[] = []): string {
  const name = names[seat - 1];
  return name ? `${inSentence(name)} (seat ${seat})` : `Seat ${seat}`;
}

function called(roll: Roll): string {
  return roll === MEXICO ? 'Mexico (21)' : String(roll);
}

export function describeScores({ players, rules, pot }: Game): string {
  const scores = players.map(({ score, status }) => {
    if (status === 'playing') return score;
    return status === 'away' || status === 'returning' ? `(${score}, ${status})` : `(${status})`;
  });
  return `${rules.scoring === 'lives' ? 'Lives' : 'Points'} ${scores.join(' ')}${pot > 0 ? `, pot ${pot}` : ''}`;
}

function describeResult(game: Game, names: readonly string[] = []): string {
  if (game.winners.length === 0) return 'The game was ended with no winner';
  const winners = listed(
    game.winners.map((seat) => who(seat, names)),
    'and',
  );
  const chips = game.pot > 0 ? `, taking ${listed(shares(game), 'and')} from the pot` : '';
  return `${winners} ${game.winners.length > 1 ? 'share the win' : 'wins'}${chips}`;
}

export function describeStage({ phase, round, lastRound, rollOff }: Game): string {
  if (phase === 'opening') return 'Highest leads';
  return `Round ${round}${lastRound ? ', the last' : ''}${rollOff ? ', roll-off' : ''}`;
}

/** Whose turn it is and what they face, or how the game came out. */
export function describeTurn(game: Game, names: readonly string[] = []): string {
  if (!game.turn) return describeResult(game, names);
  if (isWaiting(game)) return 'The game waits for a second player';
  const toBeat = rollToBeat(game);
  const holds = holdable(game);
  const facts = [
    `${who(game.turn.seat, names)} ${game.turn.roll ? `has ${game.turn.roll}` : 'to throw'}`,
    `${counted(throwsLeft(game), 'throw')} left`,
    holds.length > 0 && `may hold the ${listed(holds)}`,
    toBeat && `${toBeat} to beat`,
    penalty(game) > 1 && `penalty ${penalty(game)}`,
  ];
  return `${describeStage(game)}: ${facts.filter(Boolean).join(', ')}`;
}

/** Nothing for the events that `describeTurn` makes plain. */
export function describeEvent(event: GameEvent): string[] {
  if (event.kind === 'verdict') return [describeVerdict(event.verdict)];
  if (event.kind === 'forfeit') return [`${who(event.seat)} pays a forfeit${event.out ? ', and is out' : ''}`];
  if (event.kind === 'roll-off') return [`Seats ${listed(event.seats, 'and')} roll off`];
  if (event.kind !== 'threw') return [];
  return [`${who(event.seat)} throws ${called(event.roll)}${event.counted ? '' : ', which is not counted'}`];
}

/** A terminal has no seat colours, so it gives a name with its seat. */
export function withSeats(names: readonly string[]): string[] {
  return names.map((_, index) => who(index + 1, names));
}

/** As the caller tells it, less the last full stop. `seat` is whose turn it was. */
export function describeMove(text: string, seat: Seat | null, names: readonly string[]): string {
  const told = narrateMove({ move: text, seat }, withSeats(names))[0]?.texts.en.replace(/[.!]$/, '');
  const typed = parseMove(text);
  if (!told || !typed.ok) return printable(text);
  return 'number' in typed.move ? `Move ${typed.move.number}: ${told}` : told;
}
