// A mend changes throws and nothing else. These keep who is at the table, and which round is the last, as they were.
import { join, leave, withPlayer } from './company.ts';
import { applyMove } from './game.ts';
import { endingAfter, seatsStillIn, yetToThrow } from './position.ts';
import { beginRound, finish } from './round.ts';
import type { Game, Move, Outcome, Played, Seat } from './types.ts';

/** An `earlier` position of the game, bound to end with the same round as it is `now`. */
export function keepLastRound(earlier: Game, now: Game): Game {
  if (now.edition === 1) return earlier;
  return { ...earlier, ...endingAfter(earlier.round, now.lastRound ? now.round : now.endsAfter) };
}

function gameAfter(outcome: Outcome, unchanged: Game): Game {
  return outcome.ok ? outcome.game : unchanged;
}

/** The result stands, and people still come and go. */
function afterTheEnd(game: Game, move: Move): Game {
  if (move.kind === 'join') return finish(gameAfter(join(game), game), game.winners).game;
  if (move.kind === 'leave') return withPlayer(game, move.seat, { status: 'left' });
  if (move.kind !== 'away' && move.kind !== 'back') return game;
  const away = move.kind === 'away';
  if (seatsStillIn(game.players).includes(move.seat))
    return withPlayer(game, move.seat, { status: away ? 'away' : 'playing' });
  return game.players[move.seat - 1]!.status === 'waiting'
    ? withPlayer(game, move.seat, away ? { entersAway: true } : {})
    : game;
}

function leaveAgain(game: Game, seat: Seat, madeIn: Game): Game {
  const outcome = leave(game, seat, game.round < madeIn.round);
  if (outcome.ok) return outcome.game;
  // The mend has put the leaver out. A round that was started again because of them still is.
  const without = withPlayer(game, seat, { status: 'left' });
  return game.round === madeIn.round && madeIn.order.includes(seat) ? beginRound(without, game.verdict).game : without;
}

/** Plays a move that is no throw or stop again, in a game that a mend has changed. `later` are the moves after it. */
export function keepCompany({ move, before: game, madeIn = game }: Played, later: readonly Played[]): Game {
  if (!game.turn) return afterTheEnd(game, move);
  if (move.kind === 'last-round') return game;
  if (move.kind === 'leave') return leaveAgain(game, move.seat, madeIn);
  if (move.kind === 'away') {
    const { seat } = move;
    if (game.players[seat - 1]!.status === 'waiting') return withPlayer(game, seat, { entersAway: true });
    // Somebody who is back by now can make the throw that a reopened round wants of them.
    const isBack = later.some((other) => other.move.kind === 'back' && other.move.seat === seat);
    if (isBack && game.round < madeIn.round && yetToThrow(game).includes(seat)) return game;
  }
  return gameAfter(applyMove(game, move), game);
}
