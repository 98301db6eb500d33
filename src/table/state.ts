// The referee's state as others see it.

import type { Preview, RecentThrow, TableState, UndoTarget } from '../api/table.ts';
import { isUnderWay } from '../ports/tray.ts';
import { standingGuess } from '../referee/guess.ts';
import { broughtHindsight } from '../referee/hindsight.ts';
import { expectedNext, unannouncedInForce, wasPresumed } from '../referee/presume.ts';
import type { RefereeState } from '../referee/types.ts';
import { gameBefore } from '../referee/undo.ts';
import { newGame } from '../rules/game.ts';
import { movesBack } from '../rules/match.ts';
import { isMendable } from '../rules/mend.ts';
import { bySeat, isFresh } from '../rules/position.ts';
import { isThrow, rollOf, rollThrown } from '../rules/rolls.ts';
import { summarize } from '../rules/summary.ts';
import type { Match } from '../rules/types.ts';
import { lastMoveMade } from './events.ts';

/** What the table knows, and the referee does not. */
export interface BesideReferee extends Pick<TableState, 'stateNumber' | 'gameNumber' | 'faults' | 'latest'> {
  hasEvidence(move: number): boolean;
}

function* throwsBack(match: Match): Generator<Omit<RecentThrow, 'evidence'>> {
  let after = match.game;
  let begunAgain = 0;
  for (const { number, move, before } of movesBack(match)) {
    const { round, turn } = before;
    if (move.kind === 'leave' && after.round === round && isFresh(after) && !isFresh(before)) begunAgain = round;
    after = before;
    if (!isThrow(move)) continue;
    const marks = { unconfirmed: move.unconfirmed === true, voided: round === begunAgain };
    yield { number, round, seat: turn!.seat, roll: rollThrown(move), ...marks };
  }
}

function mendableThrows(match: Match, hasEvidence: BesideReferee['hasEvidence']): RecentThrow[] {
  const throws: RecentThrow[] = [];
  for (const thrown of throwsBack(match)) {
    if (!isMendable(thrown.round, match.game)) break;
    throws.push({ ...thrown, evidence: hasEvidence(thrown.number) });
  }
  return throws;
}

export function changedThrows(was: Match | null, is: Match | null, { hasEvidence }: BesideReferee): Preview['throws'] {
  if (!was || !is?.previous) return [];
  const kept = new Map([...throwsBack(is)].map((thrown) => [thrown.number, thrown]));
  return [...throwsBack(was)].reverse().flatMap((before) => {
    const after = kept.get(before.number);
    if (JSON.stringify(before) === JSON.stringify(after)) return [];
    const evidence = hasEvidence(before.number);
    return [{ before: { ...before, evidence }, after: after ? { ...after, evidence } : null }];
  });
}

function undoTarget(state: RefereeState): UndoTarget | null {
  const { question, entry, match, names, lateThrow } = state;
  if (question) return { kind: 'question', roll: question.roll };
  if (entry?.guess) return { kind: 'question', roll: rollOf(...entry.dice) };
  if (gameBefore(state)) return { kind: 'move', move: 'start', seat: null, name: '', reopens: false, asks: false };
  if (!match?.previous) return null;
  const made = lastMoveMade(match);
  const name = bySeat(match.previous.game.players, names, '')[(made.seat ?? 0) - 1] ?? '';
  const reopens = match.game.turn === null && match.previous.game.turn !== null;
  return {
    kind: 'move',
    ...made,
    name,
    reopens,
    asks: wasPresumed(match) || broughtHindsight(match) || lateThrow !== null,
  };
}

export function tableState(state: RefereeState, { hasEvidence, ...beside }: BesideReferee): TableState {
  const { tonight, question, entry, calibration } = state;
  const match = state.seating ? null : state.match;
  const game = match?.game ?? null;
  const shown = game ?? { ...newGame({ ...tonight, first: 1 }), round: 0, turn: null };
  const nextIds = state.nextIds.slice(0, tonight.players);
  const expected = expectedNext(state);
  return {
    ...summarize(shown),
    ...beside,
    phase: !game ? 'seating' : game.turn ? 'playing' : 'over',
    game,
    names: bySeat(shown.players, (game ? state : tonight).names, ''),
    ids: game ? bySeat(game.players, state.ids, 0) : nextIds,
    nextIds,
    tonight,
    unannounced: game?.turn ? unannouncedInForce(state) : tonight.unannounced,
    seesWhoThrows: Boolean(game?.turn) && state.sightings.sees && unannouncedInForce(state) === 'presume',
    expected,
    minutesLeft: game?.turn && !game.lastRound ? state.minutesLeft : null,
    locked: state.justWon,
    undo: undoTarget(state),
    mendable: match ? mendableThrows(match, hasEvidence) : [],
    announced: state.announced,
    question: question && { roll: question.roll, current: question.current, next: question.next },
    entry: entry && {
      dice: entry.dice,
      index: entry.index,
      unsure: entry.guess !== null,
      counts: standingGuess(state) !== null,
      seat: entry.guess ? null : ((entry.hold ? game!.turn : expected)?.seat ?? null),
    },
    setDown: state.setDown,
    lateThrow: (match && state.lateThrow?.roll) ?? null,
    calibrating: isUnderWay(calibration),
    calibration,
    pairing: state.pairing,
  };
}
