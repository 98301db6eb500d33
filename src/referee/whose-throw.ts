// Is a throw a reroll, or the next player's? A press says which. With none, the table asks, or it presumes and weighs
// that against the side that the throw came from.
import { usuallyStands } from '../rules/habits.ts';
import { canStop, throwsLeft } from '../rules/position.ts';
import { refuse } from '../rules/refusals.ts';
import type { Game, Seat } from '../rules/types.ts';
import { afterStanding, isPresumedStop, STAND_MS, unannouncedInForce } from './presume.ts';
import { andThen, ruling, runningGame, tableRefusal, turnDown } from './ruling.ts';
import { notCounted, perform, score } from './scoring.ts';
import { adjust } from './seating.ts';
import { weigh } from './sightings.ts';
import type { Offer, Question, RefereeState, Ruling, Source, Unannounced } from './types.ts';

/** A press this soon after a question was asked was on its way before it. */
export const QUESTION_DEAF_MS = 1000;

/** Nobody reads their dice and stands this quickly, so such a Stop is from the player before. */
const LATE_STOP_MS = 500;

/** A throw later than this after the buttons are free again is for fun, whoever makes it. */
const AFTER_A_WIN_MS = 5000;

export function questionAbout(game: Game, offer: Offer, since: number): Question {
  return { ...offer, current: game.turn!.seat, next: afterStanding(game).turn?.seat ?? null, since };
}

/** A question that can be answered at once. The game must have a roll to stand on. */
export function openQuestion(game: Game, offer: Offer, at: number): Question {
  return questionAbout(game, offer, at - QUESTION_DEAF_MS);
}

export function ask(state: RefereeState, question: Question): Ruling {
  return ruling({ ...state, question }, { kind: 'asked', question });
}

export function presumeStand(state: RefereeState, at: number): Ruling {
  return perform(state, { kind: 'stop', presumed: true }, 'presumed', at);
}

/** A throw with no game running. After a stand that nobody pressed, the first is kept in case it was a reroll. */
export function afterTheGame(state: RefereeState, offer: Offer | null): Ruling {
  const mayBeReroll = offer && !offer.kept && !state.seating && isPresumedStop(state.match?.action) && !state.lateThrow;
  if (!mayBeReroll) return notCounted(state, tableRefusal('between-games'));
  return notCounted({ ...state, lateThrow: offer }, tableRefusal('after-the-stand'));
}

/** Weighs the throw's direction against the rule of thumb, which says that it is by `usual`. */
function weighing(
  state: RefereeState,
  offer: Offer,
  usual: Seat | null,
  other: Seat | null,
): [Offer, overrules: boolean] {
  if (other === null || other === usual) return [offer, false];
  const { overrules, seen } = weigh(state.sightings, offer.direction, usual, other);
  return [{ ...offer, usual, seen }, overrules];
}

function giveByPresumption(state: RefereeState, offer: Offer, at: number): Ruling {
  const game = runningGame(state)!;
  const { current, next } = questionAbout(game, offer, at);
  const thrower = throwsLeft(game) > 0 ? current : null;
  const stands = thrower === null || usuallyStands(game);
  const [weighed, overrules] = stands ? weighing(state, offer, next, thrower) : weighing(state, offer, current, next);
  if (stands === overrules) return score(state, weighed, at, true);
  return andThen(presumeStand(state, at), (stood) => {
    if (!runningGame(stood)) return afterTheGame(stood, offer);
    const scored = score(stood, weighed, at, true);
    return { ...scored, state: { ...scored.state, lateStopUntil: at + LATE_STOP_MS } };
  });
}

/** With no roll to stand on, a throw is the next player's, unless it shows that the last did not stand after all. */
function offerFirstThrow(state: RefereeState, offer: Offer, at: number): Ruling {
  const { match, standConfirmed, lateThrow, seating, tapsIgnoredUntil } = state;
  const game = runningGame(state);
  const before = isPresumedStop(match?.action) && !standConfirmed && !offer.kept ? match!.previous!.game : null;
  const inTime = game || (!lateThrow && !seating && at < tapsIgnoredUntil + AFTER_A_WIN_MS);
  const thrower = before && inTime && throwsLeft(before) > 0 ? before.turn!.seat : null;
  const [weighed, overrules] = weighing(state, offer, game?.turn?.seat ?? null, thrower);
  if (overrules)
    return andThen(perform(state, { kind: 'undo' }, 'presumed', at), (next) => score(next, weighed, at, true));
  return game ? score(state, weighed, at) : afterTheGame(state, offer);
}

export function offerThrow(state: RefereeState, offer: Offer, at: number): Ruling {
  const game = runningGame(state);
  const way = unannouncedInForce(state);
  if (!game || !canStop(game)) return offerFirstThrow(state, offer, at);
  // Only the current player has a die to keep, so a hold needs no asking about.
  if (offer.kept || state.announced || way === 'reroll') return score(state, offer, at);
  if (way === 'presume') return giveByPresumption(state, offer, at);
  return ask(state, questionAbout(game, offer, at));
}

/** Another throw has landed on an open question: these players do not press, so the table stops asking. */
export function settleQuestion(state: RefereeState, at: number): Ruling {
  const closed = { ...state, question: null };
  const asks = unannouncedInForce(state) === 'ask';
  const settled = asks ? ruling({ ...closed, presuming: true }, { kind: 'presuming' }) : ruling(closed);
  return andThen(settled, (next) => giveByPresumption(next, state.question!, at));
}

export function answer(state: RefereeState, reply: 'stop' | 'reroll', by: Source, at: number): Ruling {
  const question = state.question!;
  const closed = { ...state, question: null };
  if (reply === 'reroll') {
    return throwsLeft(runningGame(state)!) > 0 ? score(closed, question, at) : turnDown(state, refuse('no-throw-left'));
  }
  // Where the stand ends the game, the throw was for fun.
  if (question.next === null) return perform(state, { kind: 'stop' }, by, at);
  return andThen(perform(closed, { kind: 'stop' }, by, at), (stood) => score(stood, question, at));
}

/** The choice also ends any presuming that the table fell back on. */
export function chooseUnannounced(state: RefereeState, unannounced: Unannounced, at: number): Ruling {
  return adjust({ ...state, presuming: false, standDue: at + STAND_MS }, { unannounced });
}
