// No camera can tell a reroll from the next player's throw. A press says which it is; with none, the table asks or
// presumes.
import { usuallyStands } from '../rules/habits.ts';
import { canStop, throwsLeft } from '../rules/position.ts';
import { refuse } from '../rules/refusals.ts';
import type { Game } from '../rules/types.ts';
import { afterStanding, isPresumedStop, STAND_MS, unannouncedInForce } from './presume.ts';
import { andThen, ruling, runningGame, tableRefusal, turnDown } from './ruling.ts';
import { notCounted, perform, score } from './scoring.ts';
import { adjust } from './seating.ts';
import type { Offer, Question, RefereeState, Ruling, Source, Unannounced } from './types.ts';

/** A press this soon after a question was asked was on its way before it. */
export const QUESTION_DEAF_MS = 1000;

/** Nobody reads their dice and stands this quickly, so such a Stop is from the player before. */
const LATE_STOP_MS = 500;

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

function giveByPresumption(state: RefereeState, offer: Offer, at: number): Ruling {
  const game = runningGame(state)!;
  if (throwsLeft(game) > 0 && !usuallyStands(game)) return score(state, offer, at, true);
  return andThen(presumeStand(state, at), (stood) => {
    if (!runningGame(stood)) return afterTheGame(stood, offer);
    const scored = score(stood, offer, at, true);
    return { ...scored, state: { ...scored.state, lateStopUntil: at + LATE_STOP_MS } };
  });
}

export function offerThrow(state: RefereeState, offer: Offer, at: number): Ruling {
  const game = runningGame(state);
  const way = unannouncedInForce(state);
  // Only the current player has a die to keep, so a hold needs no asking about.
  if (!game || !canStop(game) || offer.kept || state.announced || way === 'reroll') return score(state, offer, at);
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
