import { readdir, readFile } from 'node:fs/promises';
import { isThrow, movesBack } from '../rules/match.ts';
import { formatMove } from '../rules/notation.ts';
import { diceOf, MEXICO, rollThrown } from '../rules/rolls.ts';
import { describeVerdict, summarize } from '../rules/summary.ts';
import type { Match, Played, Roll } from '../rules/types.ts';
import { errorCode } from './disk.ts';
import { evidenceFile, evidenceFolder, gameFile, gamesFolder, numbersIn } from './folder.ts';
import { decodeLines } from './lines.ts';
import { type Replay, type Replayed, replayGame } from './replay.ts';
import type { History, PastGame, PastGameInFull, PastMove } from './types.ts';

async function unlessMissing<Value>(reading: Promise<Value>): Promise<Value | null> {
  try {
    return await reading;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  }
}

/** The moves that still count, by number. Damage can leave a game in several stretches. */
function counting({ steps }: Replay): Map<number, Played> {
  const ends = steps.filter(({ after }, index) => after.last !== steps[index + 1]?.before.last);
  return new Map(ends.flatMap(({ after }) => [...movesBack(after)].map((played) => [played.number, played])));
}

function brief(number: number, replay: Replay, { game }: Match): PastGame {
  const kept = counting(replay);
  const mexicos = game.players.map(() => 0);
  const faces = [0, 0, 0, 0, 0, 0];
  let throws = 0;
  for (const { after, by } of replay.steps) {
    const played = kept.get(after.count);
    if (!played || !isThrow(played.move)) continue;
    const { move, before } = played;
    throws++;
    if (rollThrown(move) === MEXICO) mexicos[before.turn!.seat - 1]!++;
    if (by === 'phone') continue;
    for (const die of move.kind === 'hold' ? [move.thrown] : diceOf(move.roll)) faces[die - 1]!++;
  }
  return {
    game: number,
    startedAt: replay.startedAt,
    names: game.players.map((_, index) => replay.names[index] ?? ''),
    rules: game.rules,
    status: game.turn ? 'unfinished' : game.winners.length > 0 ? 'won' : 'ended',
    ...summarize(game),
    throws,
    mexicos,
    faces,
    damaged: replay.flaws > 0,
  };
}

function pastMove(
  { action, by, before, after, events }: Replayed,
  played: Played | undefined,
  evidence: boolean,
): PastMove {
  const roll = isThrow(action) ? rollThrown(action) : null;
  const final: Roll | null = played && isThrow(played.move) ? rollThrown(played.move) : roll;
  const verdict = events.find((event) => event.kind === 'verdict')?.verdict ?? null;
  return {
    number: after.count,
    move: formatMove(action),
    inRound: before.game.round,
    seat: before.game.turn?.seat ?? null,
    by,
    roll,
    correctedTo: final === roll ? null : final,
    undone: !played && action.kind !== 'undo' && action.kind !== 'correct',
    ...summarize(after.game),
    verdict,
    reason: verdict && describeVerdict(verdict),
    evidence,
  };
}

/** It takes no lock and writes nothing, so it works beside a running table. */
export function openHistory(data: string): History {
  async function read(game: number): Promise<Replay | null> {
    const bytes = await unlessMissing(readFile(gameFile(data, game)));
    return bytes && replayGame(decodeLines(bytes));
  }

  return {
    async games({ limit = Number.POSITIVE_INFINITY, before = Number.POSITIVE_INFINITY } = {}): Promise<PastGame[]> {
      const games: PastGame[] = [];
      for (const number of numbersIn((await unlessMissing(readdir(gamesFolder(data)))) ?? [], '.journal')) {
        if (games.length >= limit) break;
        // One file that cannot be read must not hide the rest.
        const replay = number < before ? await read(number).catch(() => null) : null;
        if (replay?.match) games.push(brief(number, replay, replay.match));
      }
      return games;
    },

    async game(number): Promise<PastGameInFull | null> {
      const replay = await read(number);
      if (!replay?.match) return null;
      const pictures = numbersIn((await unlessMissing(readdir(evidenceFolder(data, number)))) ?? [], '.jpg');
      const kept = counting(replay);
      const moves = replay.steps.map((step) =>
        pastMove(step, kept.get(step.after.count), pictures.includes(step.after.count)),
      );
      return { ...brief(number, replay, replay.match), moves };
    },

    evidence: (game, move) => unlessMissing(readFile(evidenceFile(data, game, move))),
  };
}
