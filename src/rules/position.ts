// Questions about a game as it stands.
import { MAX_THROWS, penaltyFor } from './house-rules.ts';
import { diceOf, highest, lowest, MEXICO } from './rolls.ts';
import type { Die, Game, Player, Roll, Rules, Seat, Standing } from './types.ts';

export function seatsThatAre(players: readonly Player[], ...statuses: Player['status'][]): Seat[] {
  return players.flatMap(({ status }, index) => (statuses.includes(status) ? [index + 1] : []));
}

/** Those who can still win, at the table or not. */
export function seatsStillIn(players: readonly Player[]): Seat[] {
  return seatsThatAre(players, 'playing', 'away', 'returning');
}

export function seatsAway(players: readonly Player[]): Seat[] {
  return players.flatMap(({ status, entersAway }, index) => (status === 'away' || entersAway ? [index + 1] : []));
}

/** Those whose turn in this round or roll-off is not over, in order. */
export function yetToThrow({ rollOff, order, rolls }: Game): readonly Seat[] {
  return rollOff ? rollOff.seats.slice(rollOff.rolls.length) : order.slice(rolls.length);
}

/** Fewer than two are at the table to play the round, so nobody may throw until somebody is back or joins. */
export function isWaiting(game: Game): boolean {
  return game.turn !== null && game.order.length < 2;
}

/**
 * A game's entrants are numbered from 0: by their seat, or for a joiner who took a leaver's seat, after all the seats.
 * Names are kept by entrant, so that a leaver's name stays with the leaver.
 */
export function entrantAt(players: readonly Player[], seat: Seat): number {
  return players[seat - 1]?.entrant ?? seat - 1;
}

/** Puts a list that is kept by entrant in the order of the seats. */
export function bySeat<Item>(players: readonly Player[], list: readonly Item[], missing: Item): Item[] {
  return players.map((_, index) => list[entrantAt(players, index + 1)] ?? missing);
}

/** The counted throws that the player to act still has. */
export function throwsLeft(game: Game): number {
  if (!game.turn || isWaiting(game)) return 0;
  return game.rollOff ? 1 : (game.limit ?? MAX_THROWS) - game.turn.throws;
}

export function holdIsFree(game: Game): boolean {
  return game.rules['hold-cost'] === 'free' && game.turn?.held === false;
}

/** The dice that the player to act may keep now. */
export function holdable(game: Game): Die[] {
  const roll = game.turn?.roll;
  if (!roll || isWaiting(game)) return [];
  if (throwsLeft(game) === 0 && !holdIsFree(game)) return [];
  return keepable(game.rules, roll, game.turn!.kept);
}

/** The dice of a roll that the house rules let a player keep. Of a double, the one that was not `kept` may be. */
export function keepable({ hold }: Pick<Rules, 'hold'>, roll: Roll, kept?: Die): Die[] {
  const [high, low] = diceOf(roll);
  const dice = kept ? [kept === high ? low : high] : [...new Set([high, low])];
  return dice.filter((die) => hold === 'any' || (hold === 'one-or-two' && die <= 2));
}

export function canStop(game: Game): boolean {
  return Boolean(game.turn?.roll) && !isWaiting(game);
}

/** Nobody has thrown in this round yet. */
export function isFresh({ phase, rolls, turn }: Game): boolean {
  return phase === 'round' && rolls.length === 0 && turn?.throws === 0;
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

export function standingOf({ rules, round, leader, players, pot, lastRound, endsAfter, edition }: Standing): Standing {
  const ending = endingAfter(round, lastRound ? round : endsAfter);
  return { rules, round, leader, players, pot, ...ending, ...(edition && { edition }) };
}

/** How a game that is in `round` says that round `last`, if there is one, ends it. */
export function endingAfter(round: number, last: number | undefined): Pick<Standing, 'lastRound' | 'endsAfter'> {
  if (last === undefined) return {};
  return last > round ? { endsAfter: last } : { lastRound: true };
}
