// A penalty outside the round, as for a die off the table.
import { fillRound, keepTurn, skipInOpening, withPlayer } from './company.ts';
import { isFresh, isWaiting, seatsStillIn } from './position.ts';
import { refuse } from './refusals.ts';
import { accept, beginRound, finish, loseUnopposed, moveOn, type Step } from './round.ts';
import type { Game, Outcome, Seat, SeatRoll } from './types.ts';

/** The round goes on without a player who has just gone out. Their roll no longer counts. */
function withdraw(game: Game, seat: Seat): Step {
  const stillIn = seatsStillIn(game.players);
  if (stillIn.length === 1) return finish(game, stillIn);
  if (!game.order.includes(seat)) return { game, events: [] };
  if (game.phase === 'opening') return skipInOpening(game, seat);

  const isOther = (other: Seat): boolean => other !== seat;
  const ofOthers = (rolls: readonly SeatRoll[]): SeatRoll[] => rolls.filter((rolled) => isOther(rolled.seat));
  const guesses = ofOthers(game.unconfirmed ?? []);
  const rest = {
    ...game,
    order: game.order.filter(isOther),
    rolls: ofOthers(game.rolls),
    unconfirmed: guesses.length > 0 ? guesses : undefined,
  };
  const hadTurn = game.turn!.seat === seat;
  if (game.rollOff) {
    const seats = game.rollOff.seats.filter(isOther);
    if (seats.length === 1) return loseUnopposed(rest, seats[0]!);
    const thinned = { ...rest, rollOff: { seats, rolls: ofOthers(game.rollOff.rolls) } };
    return hadTurn ? moveOn(thinned) : { game: thinned, events: [] };
  }
  const nothingStands = isFresh(rest) || (hadTurn && rest.rolls.length === 0);
  return nothingStands || isWaiting(rest) ? fillRound(beginRound(rest, game.verdict)) : keepTurn(rest);
}

export function forfeit(game: Game, seat: Seat): Outcome {
  if (!seatsStillIn(game.players).includes(seat)) return refuse('not-playing');
  const { rules } = game;
  const score = game.players[seat - 1]!.score + (rules.scoring === 'lives' ? -1 : 1);
  const out = score === 0;
  const pot = game.pot + (rules.stakes === 'per-life' ? rules.chips : 0);
  const charged = withPlayer({ ...game, pot }, seat, out ? { score, status: 'out' } : { score });
  return accept(out ? withdraw(charged, seat) : { game: charged, events: [] }, { kind: 'forfeit', seat, out });
}
