import { comeBack, goAway, join, leave } from './company.ts';
import { forfeit } from './forfeit.ts';
import { canStop, holdable, holdIsFree, isWaiting, throwsLeft } from './position.ts';
import { refuse } from './refusals.ts';
import { diceOf, MEXICO, rollOf, rollThrown } from './rolls.ts';
import { accept, beginOpening, beginRound, endTurn, finish, moveOn } from './round.ts';
import type { Die, Game, Move, Outcome, Player, Roll, Setup, Standing, Throw, Turn } from './types.ts';

export function newGame({ players, first, rules, edition }: Setup): Game {
  const player: Player = { score: rules.scoring === 'lives' ? rules.lives : 0, status: 'playing' };
  const game = gameFrom({
    rules,
    round: 1,
    leader: first === 'highest' ? 1 : first,
    players: Array.from({ length: players }, () => player),
    pot: rules.stakes === 'ante' ? players * rules.chips : 0,
    edition,
  });
  return first === 'highest' ? beginOpening(game).game : game;
}

/** The game at the start of a round. */
export function gameFrom(standing: Standing): Game {
  return beginRound(standing, null).game;
}

function land(game: Game, turn: Turn & { roll: Roll }): Outcome {
  const landed = { ...game, turn };
  const over = turn.roll === MEXICO || (throwsLeft(landed) === 0 && holdable(landed).length === 0);
  const step = over ? endTurn(landed, turn.roll) : { game: landed, events: [] };
  return accept(step, { kind: 'threw', seat: turn.seat, roll: turn.roll, counted: true });
}

function throwBoth(game: Game, { kept: _kept, ...turn }: Turn, roll: Roll): Outcome {
  const threw = { kind: 'threw', seat: turn.seat, roll } as const;
  if (game.rollOff) {
    const rollOff = { ...game.rollOff, rolls: [...game.rollOff.rolls, { seat: turn.seat, roll }] };
    return accept(moveOn({ ...game, rollOff }), { ...threw, counted: true });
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
  if (!holdable(game).includes(kept)) return refuse(kept === turn.kept ? 'kept-already' : 'hold-one-or-two');
  const throws = turn.throws + (holdIsFree(game) ? 0 : 1);
  const once = game.rules['hold-limit'] === 'once' && { kept };
  return land(game, { ...turn, roll: rollOf(kept, thrown), throws, held: true, ...once });
}

function notingUnconfirmed(game: Game, { seat }: Turn, thrown: Throw): Game {
  if (!game.unconfirmed && !thrown.unconfirmed) return game;
  const { unconfirmed: earlier = [], ...rest } = game;
  const standing = earlier.filter((other) => game.rollOff || other.seat !== seat);
  const unconfirmed = thrown.unconfirmed ? [...standing, { seat, roll: rollThrown(thrown) }] : standing;
  return unconfirmed.length > 0 ? { ...rest, unconfirmed } : rest;
}

/** The next game and what happened on the way, or why the move is illegal. */
export function applyMove(game: Game, move: Move): Outcome {
  const { turn } = game;
  if (!turn) return refuse('game-over');
  if (isWaiting(game) && ['roll', 'hold', 'stop'].includes(move.kind)) return refuse('game-waits');
  switch (move.kind) {
    case 'roll':
      return throwBoth(notingUnconfirmed(game, turn, move), turn, move.roll);
    case 'hold':
      return hold(notingUnconfirmed(game, turn, move), turn, move.kept, move.thrown);
    case 'stop':
      return canStop(game) ? accept(endTurn(game, turn.roll!)) : refuse('nothing-thrown');
    case 'join':
      return join(game);
    case 'leave':
      return leave(game, move.seat);
    case 'away':
      return goAway(game, move.seat);
    case 'back':
      return comeBack(game, move.seat);
    case 'forfeit':
      return forfeit(game, move.seat);
    case 'last-round':
      return game.lastRound ? refuse('already-last-round') : accept({ game: { ...game, lastRound: true }, events: [] });
    case 'end':
      return accept(finish(game, []));
  }
}
