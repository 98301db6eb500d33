// The referee's state as others see it.

import type { Preview, RecentThrow, TableState, UndoTarget } from '../api/table.ts';
import { isUnderWay } from '../ports/tray.ts';
import { standingGuess } from '../referee/guess.ts';
import { expectedNext, unannouncedInForce, wasPresumed } from '../referee/presume.ts';
import type { RefereeState } from '../referee/types.ts';
import { gameBefore } from '../referee/undo.ts';
import { newGame } from '../rules/game.ts';
import { movesBack } from '../rules/match.ts';
import { isMendable } from '../rules/mend.ts';
import { bySeat } from '../rules/position.ts';
import { isThrow, rollOf, rollThrown } from '../rules/rolls.ts';
import { summarize } from '../rules/summary.ts';
import type { Match } from '../rules/types.ts';
import { lastMoveMade } from './events.ts';

const RECENT_THROWS = 12;

/** What the table knows, and the referee does not. */
export interface BesideReferee extends Pick<TableState, 'stateNumber' | 'gameNumber' | 'faults' | 'latest'> {
  hasEvidence(move: number): boolean;
}

function* throwsBack(match: Match): Generator<Omit<RecentThrow, 'evidence'>> {
  for (const { number, move, before } of movesBack(match)) {
    if (!isThrow(move)) continue;
    const { round, turn } = before;
    yield { number, round, seat: turn!.seat, roll: rollThrown(move), unconfirmed: move.unconfirmed === true };
  }
}

/** The latest first: all of this round and the last, and more if those are few. */
function latestThrows(match: Match, hasEvidence: BesideReferee['hasEvidence']): RecentThrow[] {
  const throws: RecentThrow[] = [];
  for (const thrown of throwsBack(match)) {
    if (throws.length >= RECENT_THROWS && !isMendable(thrown.round, match.game)) break;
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
  return { kind: 'move', ...made, name, reopens, asks: wasPresumed(match) || lateThrow !== null };
}

export function tableState(state: RefereeState, { hasEvidence, ...beside }: BesideReferee): TableState {
  const { tonight, question, entry, calibration } = state;
  const match = state.seating ? null : state.match;
  const game = match?.game ?? null;
  const shown = game ?? { ...newGame({ ...tonight, first: 1 }), round: 0, turn: null };
  const throws = match ? latestThrows(match, hasEvidence) : [];
  const nextIds = state.nextIds.slice(0, tonight.players);
  const undo = undoTarget(state);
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
    expected: expectedNext(state),
    minutesLeft: game?.turn && !game.lastRound ? state.minutesLeft : null,
    locked: state.justWon,
    canUndo: undo !== null,
    undo,
    recent: throws.slice(0, RECENT_THROWS),
    mendable: throws.filter(({ round }) => isMendable(round, game!)),
    announced: state.announced,
    question: question && { roll: question.roll, current: question.current, next: question.next },
    entry: entry && {
      dice: entry.dice,
      index: entry.index,
      unsure: entry.guess !== null,
      counts: standingGuess(state) !== null,
    },
    setDown: state.setDown,
    lateThrow: (match && state.lateThrow?.roll) ?? null,
    calibrating: isUnderWay(calibration),
    calibration,
    pairing: state.pairing,
  };
}
