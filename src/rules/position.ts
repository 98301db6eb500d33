// Questions about a game as it stands.
import { MAX_THROWS, penaltyFor } from './house-rules.ts';
import { diceOf, highest, lowest, MEXICO } from './rolls.ts';
import type { Die, Game, Player, Roll, Seat, Standing } from './types.ts';

export function seatsThatAre(players: readonly Player[], ...statuses: Player['status'][]): Seat[] {
  return players.flatMap(({ status }, index) => (statuses.includes(status) ? [index + 1] : []));
}

/** The counted throws that the player to act still has. */
export function throwsLeft(game: Game): number {
  if (!game.turn) return 0;
  return game.rollOff ? 1 : (game.limit ?? MAX_THROWS) - game.turn.throws;
}

export function holdIsFree(game: Game): boolean {
  return game.rules['hold-cost'] === 'free' && game.turn?.held === false;
}

/** The dice that the player to act may keep now. */
export function holdable(game: Game): Die[] {
  const roll = game.turn?.roll;
  if (!roll || game.rules.hold === 'none' || (throwsLeft(game) === 0 && !holdIsFree(game))) return [];
  return [...new Set(diceOf(roll))].filter((die) => game.rules.hold === 'any' || die <= 2);
}

export function canStop(game: Game): boolean {
  return Boolean(game.turn?.roll);
}

export function mexicoSeats(game: Game): Seat[] {
  return game.rolls.filter(({ roll }) => roll === MEXICO).map(({ seat }) => seat);
}

/** What this round would cost its loser, as it stands. */
export function penalty(game: Game): number {
  return penaltyFor(game.rules, mexicoSeats(game).length);
}

/** Who would lose the round or roll-off if it ended now. */
export function lowestSeats(game: Game): Seat[] {
  if (game.phase === 'opening' || game.phase === 'over') return [];
  return lowest((game.rollOff ?? game).rolls).map(({ seat }) => seat);
}

/** The lowest finished roll; in the opening, the highest. */
export function rollToBeat(game: Game): Roll | null {
  if (game.phase === 'over') return null;
  const pick = game.phase === 'opening' ? highest : lowest;
  return pick((game.rollOff ?? game).rolls)[0]?.roll ?? null;
}

/** Each winner's chips, in the order of `winners`. Chips that do not divide go to the first seats. */
export function shares({ pot, winners }: Game): number[] {
  return winners.map((_, index) => Math.floor(pot / winners.length) + (index < pot % winners.length ? 1 : 0));
}

export function standingOf({ rules, round, leader, players, pot }: Standing): Standing {
  return { rules, round, leader, players, pot };
}
