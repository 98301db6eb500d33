// Hands an action to the rules, and brings the referee's own state into line with what came of it.
import { applyAction, isMend } from '../rules/match.ts';
import { entrantAt, isWaiting, throwsLeft } from '../rules/position.ts';
import { refuse } from '../rules/refusals.ts';
import { diceOf, rollThrown } from '../rules/rolls.ts';
import type { Action, Game, Throw } from '../rules/types.ts';
import { forRematch, withIds } from './people.ts';
import { STAND_MS, unannouncedInForce } from './presume.ts';
import { andThen, ruling, runningGame, turnDown } from './ruling.ts';
import { inStepWith, seesWhoThrows, withSighting } from './sightings.ts';
import type { Happening, Offer, RefereeRefusal, RefereeState, Ruling, Source } from './types.ts';

const REMATCH_LOCK_MS = 3000;

function whoIsHere({ players }: Game): string {
  return players.map(({ status, entrant }) => (status === 'left' ? 'left' : `here ${entrant}`)).join();
}

function namesOfEntrants({ names, match }: RefereeState): readonly string[] {
  const { players } = match!.game;
  const entrants = Math.max(...players.map((_, index) => entrantAt(players, index + 1))) + 1;
  return names.length > entrants ? names.slice(0, entrants) : names;
}

/** A join, the clock's call or a mend of an earlier throw does not disturb the player whose turn it is. */
function isSameTurn(was: Game, game: Game, replayed: boolean): boolean {
  if (!game.turn || isWaiting(game) || isWaiting(was)) return false;
  if (!replayed) return game.turn === was.turn;
  // A mend plays the game again, so what is the same is no longer the same object.
  const standing = (one: Game): string => JSON.stringify([one.round, one.phase, one.turn, throwsLeft(one) > 0]);
  return standing(game) === standing(was);
}

/** What was under way in a turn is over with it. */
function afterTurn(state: RefereeState, action: Action, at: number): RefereeState {
  const won = state.match!.game.winners.length > 0;
  return {
    ...state,
    announced: false,
    question: null,
    entry: null,
    lateThrow: null,
    early: null,
    stopDue: null,
    standConfirmed: false,
    // Somebody who undoes a move wants time to put things right.
    standDue: action.kind === 'undo' ? null : at + STAND_MS,
    lateStopUntil: Number.NEGATIVE_INFINITY,
    justWon: won,
    tapsIgnoredUntil: won ? at + REMATCH_LOCK_MS : Number.NEGATIVE_INFINITY,
  };
}

export function perform(state: RefereeState, action: Action, by: Source, at: number, evidence?: Uint8Array): Ruling {
  const before = state.match;
  if (!before) return turnDown(state, action.kind === 'undo' ? refuse('nothing-to-undo') : 'no-game');
  const outcome = applyAction(before, action);
  if (!outcome.ok) return turnDown(state, outcome);

  const { match, events } = outcome;
  const { game } = match;
  const sightings = isMend(action) || action.kind === 'undo' ? inStepWith(state.sightings, match) : state.sightings;
  // A join that was undone may have left a name behind.
  const names = action.kind === 'join' ? namesOfEntrants(state) : state.names;
  const moved = withIds({
    ...state,
    match,
    names,
    sightings,
    seating: game.phase === 'over' && game.winners.length === 0,
  });
  const seated = whoIsHere(game) === whoIsHere(before.game) ? moved : forRematch(moved);
  const undisturbed = isSameTurn(before.game, game, isMend(action));
  const waited = isMend(action) ? { ...seated, standDue: at + STAND_MS } : seated;
  const next = undisturbed ? waited : afterTurn(seated, action, at);
  const dropped: Happening[] = !undisturbed && (state.question || state.entry?.guess) ? [{ kind: 'withdrawn' }] : [];
  return ruling(next, ...dropped, {
    kind: 'moved',
    action,
    seat: before.game.turn?.seat ?? null,
    by,
    before,
    match,
    events,
    evidence,
  });
}

export function notCounted(state: RefereeState, refusal: RefereeRefusal): Ruling {
  return turnDown(state, { ...refusal, thrown: true });
}

export function throwOf({ roll, kept, by }: Offer): Throw {
  const [high, low] = diceOf(roll);
  const mark = by === 'guess' && { unconfirmed: true as const };
  return kept ? { kind: 'hold', kept, thrown: kept === high ? low : high, ...mark } : { kind: 'roll', roll, ...mark };
}

/** The players are told when they need no longer press, and when they must again. */
function tellSeeing(state: RefereeState): Ruling {
  const game = runningGame(state);
  const { sightings } = state;
  if (!game || unannouncedInForce(state) !== 'presume' || seesWhoThrows(sightings, game) === sightings.sees)
    return ruling(state);
  const sees = !sightings.sees;
  return ruling({ ...state, sightings: { ...sightings, sees } }, { kind: 'seeing', sees });
}

/** Gives a throw to the player whose turn it is. */
export function score(state: RefereeState, { seen, ...offer }: Offer, at: number, presumed?: true): Ruling {
  const { by, evidence, direction, usual } = offer;
  const move = { ...throwOf(offer), ...(presumed && { presumed }) };
  const { state: next, happenings } = perform(state, move, by, at, evidence);
  const moved = happenings.at(-1) as Extract<Happening, { kind: 'moved' | 'refused' }>;
  if (moved.kind === 'refused') return notCounted(state, moved.refusal);
  const sighting = direction && { number: moved.match.count, seat: moved.seat!, direction, usual };
  const sightings = sighting ? withSighting(next.sightings, sighting) : next.sightings;
  const scored = { ...next, sightings, lastScored: { offer, move, seen }, setDown: null };
  return andThen(ruling(scored, ...happenings.with(-1, { ...moved, sighting, seen })), tellSeeing);
}

/** The latest action, which must be a throw, as it could be scored again. */
export function latestOffer({ match, lastScored }: RefereeState): Offer {
  const move = match!.action as Throw;
  if (lastScored?.move === move) return lastScored.offer;
  const kept = move.kind === 'hold' ? move.kept : undefined;
  return { roll: rollThrown(move), kept, by: move.unconfirmed ? 'guess' : 'confirmed' };
}
