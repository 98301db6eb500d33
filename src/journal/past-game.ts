// A replayed game as the history tells it: as it stands after every undo and mend.

import { isMend, movesBack } from '../rules/match.ts';
import { formatMove } from '../rules/notation.ts';
import { bySeat, entrantAt } from '../rules/position.ts';
import { diceOf, isThrow, rollThrown } from '../rules/rolls.ts';
import { describeVerdict, summarize } from '../rules/summary.ts';
import type { Action, Game, Match, Played, Seat } from '../rules/types.ts';
import { resultsOf } from '../standings/results.ts';
import type { PastGame, PastGameInFull, PastMove, PastRound } from './history-types.ts';
import type { Replay } from './replay.ts';
import type { Step } from './types.ts';

/** Its replay must have a match. */
export interface StoredGame extends Pick<PastGame, 'game' | 'id'> {
  readonly replay: Replay;
}

/** A move that still counts, and the game after it. */
interface Counted extends Played {
  readonly after: Game;
}

/** Damage can leave a game in several stretches. This gives the end of each. */
function stretches({ steps }: Replay): Match[] {
  return steps.filter(({ match }, index) => match.last !== steps[index + 1]?.before.last).map(({ match }) => match);
}

/** The first first. */
function countedMoves(replay: Replay): Counted[] {
  return stretches(replay).flatMap((end) =>
    [...movesBack(end)]
      .map((played, index, all) => ({ ...played, after: all[index - 1]?.before ?? end.game }))
      .reverse(),
  );
}

function actionsNotUndone(replay: Replay): Set<Action | null> {
  const actions = new Set<Action | null>();
  for (const end of stretches(replay)) {
    for (let match: Match | null = end; match; match = match.previous) actions.add(match.action);
  }
  return actions;
}

function byNumber(counted: readonly Counted[]): Map<number, Counted> {
  return new Map(counted.map((played) => [played.number, played]));
}

function countDice({ steps }: Replay, counted: readonly Counted[]): Pick<PastGame, 'throws' | 'faces' | 'leftOut'> {
  const numbered = byNumber(counted);
  const faces = [0, 0, 0, 0, 0, 0];
  const leftOut = { undone: 0, typed: 0, kept: 0 };
  let throws = 0;
  for (const step of steps.filter(({ action }) => isThrow(action))) {
    const played = numbered.get(step.match.count);
    if (!played || !isThrow(played.move)) {
      leftOut.undone++;
      continue;
    }
    const { move } = played;
    throws++;
    if (step.by === 'phone') {
      leftOut.typed++;
      continue;
    }
    if (move.kind === 'hold') leftOut.kept++;
    for (const die of move.kind === 'hold' ? [move.thrown] : diceOf(move.roll)) faces[die - 1]!++;
  }
  return { throws, faces, leftOut };
}

export function pastGame({ replay, ...known }: StoredGame, counted = countedMoves(replay)): PastGame {
  const { game } = replay.match!;
  const results = resultsOf(counted, game, replay.names);
  const mexicosOf = (seat: Seat): number =>
    results.entrants.find(({ entrant }) => entrant === entrantAt(game.players, seat))?.mexicos ?? 0;
  return {
    ...known,
    startedAt: replay.startedAt,
    wonAt: replay.wonAt,
    names: bySeat(game.players, replay.names, ''),
    rules: game.rules,
    status: game.turn ? 'unfinished' : game.winners.length > 0 ? 'won' : 'ended',
    ...summarize(game),
    ...countDice(replay, counted),
    mexicos: game.players.map((_, index) => mexicosOf(index + 1)),
    damaged: replay.flaws > 0,
    ...results,
  };
}

function playerOf(action: Action, before: Game, after: Game): Seat | null {
  if (isThrow(action) || action.kind === 'stop') return before.turn!.seat;
  if (action.kind !== 'join') return 'seat' in action && !isMend(action) ? action.seat : null;
  const isNew = (seat: Seat): boolean =>
    seat > before.players.length || entrantAt(after.players, seat) !== entrantAt(before.players, seat);
  return after.players.findIndex((_, index) => isNew(index + 1)) + 1 || null;
}

/** `played` is what became of the step, if it is a move that still counts. */
function pastMove(
  step: Step,
  played: Counted | undefined,
): Omit<PastMove, 'target' | 'undone' | 'deleted' | 'dropped' | 'evidence'> {
  const { action, by, match, events } = step;
  const { before, after } = played ?? { before: step.before.game, after: match.game };
  const seat = step.before.game.turn?.seat ?? null;
  const roll = isThrow(action) ? rollThrown(action) : null;
  const final =
    played && isThrow(played.move) ? { roll: rollThrown(played.move), seat: before.turn!.seat } : { roll, seat };
  const verdict = events.find((event) => event.kind === 'verdict')?.verdict ?? null;
  return {
    number: match.count,
    move: formatMove(action),
    inRound: before.round,
    phase: before.phase,
    seat,
    player: playerOf(played?.move ?? action, before, after),
    by,
    roll,
    correctedTo: final.roll === roll ? null : final.roll,
    givenTo: final.seat === seat ? null : final.seat,
    free: final.roll === 31 && !before.rollOff && after.rolls === before.rolls && after.turn?.roll === null,
    beganAgain:
      action.kind === 'leave' &&
      before.order.includes(action.seat) &&
      after.turn !== null &&
      (played?.madeIn ?? before).round <= before.round,
    ...summarize(match.game),
    verdict,
    reason: verdict && describeVerdict(verdict),
  };
}

function pastMoves(replay: Replay, counted: readonly Counted[], pictures: readonly number[]): PastMove[] {
  const numbered = byNumber(counted);
  const notUndone = actionsNotUndone(replay);
  const named = new Set([...notUndone].map((action) => action?.kind === 'delete' && action.number));
  const numberOf = new Map<Action | null, number>(replay.steps.map(({ action, match }) => [action, match.count]));
  const moves = new Map<number | null, PastMove>();
  for (const step of replay.steps) {
    const { action, before, match } = step;
    const played = numbered.get(match.count);
    const move = pastMove(step, played);
    const target = isMend(action)
      ? action.number
      : action.kind === 'undo'
        ? (numberOf.get(before.action) ?? null)
        : null;
    const undone = action.kind !== 'undo' && (isMend(action) ? !notUndone.has(action) : !played);
    const deleted = undone && notUndone.has(action);
    moves.set(match.count, {
      ...move,
      inRound: moves.get(target)?.inRound ?? move.inRound,
      target,
      undone,
      deleted,
      dropped: deleted && !named.has(match.count),
      evidence: pictures.includes(match.count),
    });
  }
  return [...moves.values()];
}

function pastRounds(replay: Replay, counted: readonly Counted[], moves: readonly PastMove[]): PastRound[] {
  const { names } = replay;
  const lastIn = new Map(counted.map((played) => [played.before.round, played.after]));
  const numbers = [...new Set([...moves.map(({ inRound }) => inRound), ...lastIn.keys()])];
  return numbers
    .sort((one, other) => one - other)
    .map((round) => {
      const { players, verdict: latest } = lastIn.get(round) ?? replay.match!.game;
      const verdict = lastIn.has(round) && latest?.round === round ? latest : null;
      const scores = verdict && players.map(({ score }) => score);
      return { round, names: bySeat(players, names, ''), verdict, reason: verdict && describeVerdict(verdict), scores };
    });
}

/** `pictures` are the numbers of the moves that have one. */
export function pastGameInFull(stored: StoredGame, pictures: readonly number[]): PastGameInFull {
  const { replay } = stored;
  const counted = countedMoves(replay);
  const moves = pastMoves(replay, counted, pictures);
  return { ...pastGame(stored, counted), rounds: pastRounds(replay, counted, moves), moves };
}
