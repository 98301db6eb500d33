import { MAX_PLAYERS } from './house-rules.ts';
import { canStop, holdable, holdIsFree, seatsThatAre, throwsLeft } from './position.ts';
import { refuse } from './refusals.ts';
import { diceOf, MEXICO, rollOf } from './rolls.ts';
import {
  admitJoiners,
  beginRollOff,
  beginRound,
  conclude,
  finish,
  joiningScore,
  passTurn,
  type Step,
} from './round.ts';
import type { Die, Game, GameEvent, Move, Outcome, Player, Roll, Seat, Setup, Standing, Turn } from './types.ts';

export function newGame({ players, first, rules }: Setup): Game {
  const player: Player = { score: rules.scoring === 'lives' ? rules.lives : 0, status: 'playing' };
  const game = gameFrom({
    rules,
    round: 1,
    leader: first === 'highest' ? 1 : first,
    players: Array.from({ length: players }, () => player),
    pot: rules.stakes === 'ante' ? players * rules.chips : 0,
  });
  return first === 'highest' ? beginOpening(game).game : game;
}

/** The game at the start of a round. */
export function gameFrom(standing: Standing): Game {
  return beginRound(standing, null).game;
}

function beginOpening(game: Game): Step {
  return beginRollOff({ ...game, phase: 'opening' }, game.order);
}

function accept({ game, events }: Step, ...before: GameEvent[]): Outcome {
  return { ok: true, game, events: [...before, ...events] };
}

function endTurn(game: Game, { seat, roll, throws }: Turn): Step {
  const rolls = [...game.rolls, { seat, roll: roll! }];
  const passes = roll === MEXICO && game.rules['leader-mexico'] === 'passes-lead';
  const limit = game.limit ?? (game.rules.limit === 'leader' && !passes ? throws : null);
  const next = game.order[rolls.length];
  return next ? passTurn({ ...game, rolls, limit }, next) : conclude({ ...game, rolls, limit });
}

function land(game: Game, turn: Turn & { roll: Roll }): Outcome {
  const landed = { ...game, turn };
  const over = turn.roll === MEXICO || (throwsLeft(landed) === 0 && holdable(landed).length === 0);
  const step = over ? endTurn(landed, turn) : { game: landed, events: [] };
  return accept(step, { kind: 'threw', seat: turn.seat, roll: turn.roll, counted: true });
}

function throwBoth(game: Game, turn: Turn, roll: Roll): Outcome {
  const threw = { kind: 'threw', seat: turn.seat, roll } as const;
  if (game.rollOff) {
    const rollOff = { ...game.rollOff, rolls: [...game.rollOff.rolls, { seat: turn.seat, roll }] };
    const next = rollOff.seats[rollOff.rolls.length];
    const thrown = { ...game, rollOff };
    return accept(next ? passTurn(thrown, next) : conclude(thrown), { ...threw, counted: true });
  }
  if (throwsLeft(game) === 0) return refuse('no-throw-left');
  if (roll === 31 && game.rules['thirty-one'] === 'free') {
    return { ok: true, game: { ...game, turn: { ...turn, roll: null } }, events: [{ ...threw, counted: false }] };
  }
  return land(game, { ...turn, roll, throws: turn.throws + 1 });
}

function hold(game: Game, turn: Turn, kept: Die, thrown: Die): Outcome {
  if (game.rules.hold === 'none') return refuse('no-holds');
  if (game.rollOff) return refuse('hold-in-roll-off');
  if (!turn.roll) return refuse('nothing-thrown');
  if (!diceOf(turn.roll).includes(kept)) return refuse('not-in-roll');
  if (!holdable(game).includes(kept)) return refuse('hold-one-or-two');
  const throws = turn.throws + (holdIsFree(game) ? 0 : 1);
  return land(game, { ...turn, roll: rollOf(kept, thrown), throws, held: true });
}

function join(game: Game): Outcome {
  if (game.players.length >= MAX_PLAYERS) return refuse('table-full');
  const joiner: Player = { score: joiningScore(game), status: 'waiting' };
  return { ok: true, game: { ...game, players: [...game.players, joiner] }, events: [] };
}

function leave(game: Game, seat: Seat): Outcome {
  if (!seatsThatAre(game.players, 'playing', 'waiting').includes(seat)) return refuse('not-playing');
  const leaver = game.players[seat - 1]!;
  const score = game.rules.scoring === 'lives' ? 0 : leaver.score;
  const without: Game = { ...game, players: game.players.with(seat - 1, { score, status: 'left' }) };
  if (leaver.status === 'waiting') return { ok: true, game: without, events: [] };

  // A joiner who is waiting enters at once rather than see the game end for want of players.
  const rest = seatsThatAre(without.players, 'playing').length > 1 ? without : admitJoiners(without);
  const playing = seatsThatAre(rest.players, 'playing');
  if (playing.length === 1) return accept(finish(rest, playing));
  const again = beginRound(rest, game.verdict);
  return accept(game.phase === 'opening' ? beginOpening(again.game) : again);
}

/** The next game and what happened on the way, or why the move is illegal. */
export function applyMove(game: Game, move: Move): Outcome {
  const { turn } = game;
  if (!turn) return refuse('game-over');
  switch (move.kind) {
    case 'roll':
      return throwBoth(game, turn, move.roll);
    case 'hold':
      return hold(game, turn, move.kept, move.thrown);
    case 'stop':
      return canStop(game) ? accept(endTurn(game, turn)) : refuse('nothing-thrown');
    case 'join':
      return join(game);
    case 'leave':
      return leave(game, move.seat);
    case 'end':
      return accept(finish(game, []));
  }
}
