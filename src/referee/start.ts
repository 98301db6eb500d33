// The referee's state when the table is switched on.

import { canStop } from '../rules/position.ts';
import type { Match } from '../rules/types.ts';
import { MINUTE_MS } from './clock.ts';
import { NO_FINGERS } from './gestures.ts';
import { entryOn } from './guess.ts';
import { forRematch, withIds } from './people.ts';
import type { Sighting } from './places.ts';
import { STAND_MS } from './presume.ts';
import { asEarlier } from './seating.ts';
import { inStepWith, NO_SIGHTINGS, seesWhoThrows, withSighting } from './sightings.ts';
import type { Offer, PlayerId, RefereeState, Tonight } from './types.ts';
import { openQuestion } from './whose-throw.ts';

export interface StartingPoint {
  readonly tonight: Tonight;
  readonly match: Match | null;
  readonly names: readonly string[];
  /** The players had moved on from a game that is over. */
  readonly seating: boolean;
  readonly announced: boolean;
  readonly presuming: boolean;
  /** A throw that had not been scored. The table was asking whose it was or, if it is `unsure`, what. */
  readonly asking: (Offer & { readonly unsure?: true }) | null;
  /** The throws that had a direction, the first first. */
  readonly sighted: readonly Sighting[];
  /** The game before, if nothing counts in this one. */
  readonly earlier: StartingPoint | null;
  /** How long the game has been played; null once the clock has called the last round. */
  readonly playedMs: number | null;
}

const LONG_AGO = Number.NEGATIVE_INFINITY;

/** Ids are given out from above `lastId`. */
export function newReferee(
  { asking, playedMs, sighted, ...start }: StartingPoint,
  lastId: PlayerId,
  at: number,
): RefereeState {
  const { match } = start;
  const earlier = start.earlier && newReferee(start.earlier, lastId, at);
  const game = match?.game;
  const mayStop = game !== undefined && canStop(game);
  const timed = game !== undefined && game.rules.minutes > 0 && playedMs !== null;
  const wasUndone = match !== null && match.count !== match.last?.number;
  const learnt = match ? inStepWith(sighted.reduce(withSighting, NO_SIGHTINGS), match) : NO_SIGHTINGS;
  const state = withIds({
    ...start,
    ids: [],
    nextIds: [],
    lastId: earlier?.lastId ?? lastId,
    earlier: earlier && asEarlier(earlier),
    seating: !game || (!game.turn && (start.seating || game.winners.length === 0)),
    announced: start.announced && mayStop,
    question: asking && !asking.unsure && mayStop ? openQuestion(game, asking, at) : null,
    entry: asking?.unsure && game?.turn ? entryOn(asking, at) : null,
    landing: null,
    early: null,
    restedAt: LONG_AGO,
    tapsIgnoredUntil: LONG_AGO,
    lateStopUntil: LONG_AGO,
    stopDue: null,
    standDue: wasUndone ? null : at + STAND_MS,
    justWon: false,
    standConfirmed: false,
    sightings: { ...learnt, sees: Boolean(game?.turn) && seesWhoThrows(learnt, game!) },
    lastScored: null,
    lateThrow: game?.turn ? null : asking,
    setDown: null,
    hold: null,
    clockFrom: timed ? at - playedMs : null,
    minutesLeft: timed ? Math.max(1, game.rules.minutes - Math.floor(playedMs / MINUTE_MS)) : null,
    calibration: null,
    pairing: false,
    faults: [],
    fingers: NO_FINGERS,
  });
  // The people in a game on show are the same people in the next.
  return state.seating ? state : { ...forRematch(state), tonight: state.tonight };
}
