// People come and go during a game.
import { MAX_PLAYERS } from './house-rules.ts';
import { entrantAt, isFresh, isWaiting, seatsAway, seatsStillIn, seatsThatAre, yetToThrow } from './position.ts';
import { refuse } from './refusals.ts';
import {
  accept,
  admitNewcomers,
  beginOpening,
  beginRound,
  clockwiseFrom,
  endTurn,
  finish,
  joiningScore,
  loseByAbsence,
  moveOn,
  type Step,
} from './round.ts';
import type { Game, Outcome, Player, Seat } from './types.ts';

export function withPlayer(game: Game, seat: Seat, change: Partial<Player>): Game {
  const { entersAway: _entersAway, ...player } = game.players[seat - 1]!;
  return { ...game, players: game.players.with(seat - 1, { ...player, ...change }) };
}

/** Moves on only if the turn is no longer with the right player, so that a turn in progress keeps its throws. */
export function keepTurn(game: Game): Step {
  return game.order[game.rolls.length] === game.turn!.seat ? { game, events: [] } : moveOn(game);
}

/** Rather than let the game wait, those who would enter at the next round enter at once. */
export function fillRound(step: Step): Step {
  if (!isWaiting(step.game)) return step;
  const game = admitNewcomers(step.game);
  const newcomers = seatsThatAre(game.players, 'playing').filter((seat) => !game.order.includes(seat));
  const order = [...game.order, ...clockwiseFrom(game.leader, newcomers)];
  const filled = isFresh(game) ? beginRound(game, game.verdict) : keepTurn({ ...game, order });
  return { game: filled.game, events: [...step.events, ...filled.events] };
}

function acceptStill(game: Game): Outcome {
  return accept(fillRound({ game, events: [] }));
}

export function join(game: Game): Outcome {
  const { players } = game;
  const joiner: Player = { score: joiningScore(game), status: 'waiting' };
  if (players.length < MAX_PLAYERS) return acceptStill({ ...game, players: [...players, joiner] });
  const [vacant] = seatsThatAre(players, 'left');
  if (!vacant) return refuse('table-full');
  const entrant = Math.max(...players.map((_, index) => entrantAt(players, index + 1))) + 1;
  return acceptStill(withPlayer(game, vacant, { ...joiner, entrant }));
}

/** The round starts again, unless it is one that the leaver had already `playedOut`, and that a mend has reopened. */
export function leave(game: Game, seat: Seat, playedOut = false): Outcome {
  const leaver = game.players[seat - 1];
  if (!leaver || leaver.status === 'out' || leaver.status === 'left') return refuse('not-playing');
  const score = game.rules.scoring === 'lives' ? 0 : leaver.score;
  const without = withPlayer(game, seat, { score, status: 'left' });

  // A joiner who is waiting enters at once rather than see the game end for want of players.
  const rest = seatsStillIn(without.players).length > 1 ? without : admitNewcomers(without);
  const stillIn = seatsStillIn(rest.players);
  if (stillIn.length === 1) return accept(finish(rest, stillIn));
  if (!game.order.includes(seat)) return acceptStill(rest);
  if (playedOut) return accept(fillRound(skip(rest, seat)));
  const again = fillRound(beginRound(rest, game.verdict));
  return accept(game.phase === 'opening' && !isWaiting(again.game) ? beginOpening(again.game) : again);
}

export function skipInOpening(game: Game, seat: Seat): Step {
  const order = game.order.filter((other) => other !== seat);
  const seats = game.rollOff!.seats.filter((other) => other !== seat);
  if (seats.length === 1) return beginRound({ ...admitNewcomers(game), leader: seats[0]! }, null);
  const rolls = game.rollOff!.rolls.filter((rolled) => rolled.seat !== seat);
  return moveOn({ ...game, order, rollOff: { seats, rolls } });
}

/** A roll that `seat` has thrown in this round stands. With none, the round goes on without them. */
function skip(game: Game, seat: Seat): Step {
  const { turn, rollOff } = game;
  if (game.phase === 'opening') return skipInOpening(game, seat);
  if (!yetToThrow(game).includes(seat)) return { game, events: [] };
  if (rollOff) return loseByAbsence(game, [seat]);
  // A player who has thrown and has no roll has a free 31 lying there.
  if (turn!.seat === seat && turn!.throws > 0) return endTurn(game, turn!.roll ?? 31);
  if (isFresh(game) && turn!.seat === seat) return beginRound(game, game.verdict);
  return keepTurn({ ...game, order: game.order.filter((other) => other !== seat) });
}

export function goAway(game: Game, seat: Seat): Outcome {
  if (!seatsStillIn(game.players).includes(seat)) return refuse('not-playing');
  if (game.players[seat - 1]!.status === 'away') return refuse('already-away');
  return accept(fillRound(skip(withPlayer(game, seat, { status: 'away' }), seat)));
}

/** The round's order with `seat` in it, or null if somebody after them has already thrown. */
function orderWith({ phase, leader, order, rolls, turn }: Game, seat: Seat): Seat[] | null {
  const clockwise = clockwiseFrom(
    leader,
    [...order, seat].sort((one, other) => one - other),
  );
  const next = order.findIndex((other) => clockwise.indexOf(other) > clockwise.indexOf(seat));
  const place = next < 0 ? order.length : next;
  const begun = rolls.length + (turn!.throws > 0 ? 1 : 0);
  return phase === 'round' && place >= begun ? order.toSpliced(place, 0, seat) : null;
}

export function comeBack(game: Game, seat: Seat): Outcome {
  if (!seatsAway(game.players).includes(seat)) return refuse('not-away');
  const back = (status: Player['status']): Game => withPlayer(game, seat, { status });
  if (game.players[seat - 1]!.status === 'waiting') return acceptStill(back('waiting'));
  // Somebody whose roll still stands has missed nothing.
  if (game.order.includes(seat)) return acceptStill(back('playing'));
  const order = game.edition !== 1 && !isWaiting(game) && orderWith(game, seat);
  return order ? accept(keepTurn({ ...back('playing'), order })) : acceptStill(back('returning'));
}
