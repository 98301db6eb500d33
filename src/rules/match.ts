import { applyMove } from './game.ts';
import { refuse } from './refusals.ts';
import { diceOf } from './rolls.ts';
import type { Action, Game, GameEvent, Match, MatchOutcome, Move, Played, Roll, Throw } from './types.ts';

/** `count` is for a game that is picked up part way. */
export function newMatch(game: Game, count = 0): Match {
  return { game, count, last: null, previous: null };
}

export function isThrow(action: Action): action is Throw {
  return action.kind === 'roll' || action.kind === 'hold';
}

/** The moves that still count, the latest first. */
export function* movesBack(match: Match): Generator<Played> {
  for (let played = match.last; played; played = played.earlier) yield played;
}

function corrected(thrown: Throw, roll: Roll): Throw {
  const [high, low] = diceOf(roll);
  if (thrown.kind === 'roll' || (thrown.kept !== high && thrown.kept !== low)) return { kind: 'roll', roll };
  return { ...thrown, thrown: thrown.kept === high ? low : high };
}

function sameTurn(one: Game, other: Game): boolean {
  return one.round === other.round && one.phase === other.phase && one.turn?.seat === other.turn?.seat;
}

/** Plays the later moves again after the right roll, provided that each still falls to the player who made it. */
function correct(match: Match, number: number, roll: Roll): MatchOutcome {
  const [wrong, ...later] = [...movesBack(match)].filter((played) => played.number >= number).reverse();
  if (wrong?.number !== number || !isThrow(wrong.move)) return refuse('no-such-throw');

  let game = wrong.before;
  let last = wrong.earlier;
  let events: readonly GameEvent[] = [];
  for (const played of [{ ...wrong, move: corrected(wrong.move, roll) }, ...later]) {
    if (!sameTurn(game, played.before)) {
      // A roll that turns out to be a Mexico has ended the turn by itself.
      if (played === later[0] && played.move.kind === 'stop') continue;
      return refuse('correction-conflicts');
    }
    const outcome = applyMove(game, played.move);
    if (!outcome.ok) return refuse('correction-conflicts');
    last = { number: played.number, move: played.move, before: game, earlier: last };
    ({ game, events } = outcome);
  }
  return { ok: true, match: { game, count: match.count + 1, last, previous: match }, events };
}

function play(match: Match, move: Move): MatchOutcome {
  const outcome = applyMove(match.game, move);
  if (!outcome.ok) return outcome;
  const count = match.count + 1;
  const last = { number: count, move, before: match.game, earlier: match.last };
  return { ok: true, match: { game: outcome.game, count, last, previous: match }, events: outcome.events };
}

export function applyAction(match: Match, action: Action): MatchOutcome {
  if (action.kind === 'correct') return correct(match, action.number, action.roll);
  if (action.kind !== 'undo') return play(match, action);
  if (!match.previous) return refuse('nothing-to-undo');
  return { ok: true, match: { ...match.previous, count: match.count + 1 }, events: [] };
}
