import { readdir, readFile } from 'node:fs/promises';
import { fromLaterRelease } from '../words/journal.ts';
import { errorCode } from './disk.ts';
import { evidenceFile, evidenceFolder, gameFile, gamesFolder, numbersIn } from './folder.ts';
import type { History, PastGame, PastGameInFull } from './history-types.ts';
import { decodeLines } from './lines.ts';
import { pastGame, pastGameInFull } from './past-game.ts';
import { type Replay, replayGame } from './replay.ts';

async function unlessMissing<Value>(reading: Promise<Value>): Promise<Value | null> {
  try {
    return await reading;
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw error;
  }
}

/** It takes no lock and writes nothing, so it works beside a running table. */
export function openHistory(data: string): History {
  async function read(game: number): Promise<Replay | null> {
    const bytes = await unlessMissing(readFile(gameFile(data, game)));
    return bytes && replayGame(decodeLines(bytes));
  }

  return {
    async games({
      limit = Number.POSITIVE_INFINITY,
      before = Number.POSITIVE_INFINITY,
      onLater,
    } = {}): Promise<PastGame[]> {
      const games: PastGame[] = [];
      for (const number of numbersIn((await unlessMissing(readdir(gamesFolder(data)))) ?? [], '.journal')) {
        if (games.length >= limit) break;
        // One file that cannot be read must not hide the rest.
        const replay = number < before ? await read(number).catch(() => null) : null;
        if (replay?.tooNew) onLater?.(number);
        if (replay?.match) games.push(pastGame(number, replay));
      }
      return games;
    },

    async game(number): Promise<PastGameInFull | null> {
      const replay = await read(number);
      if (replay?.tooNew) throw fromLaterRelease(number);
      if (!replay?.match) return null;
      const pictures = numbersIn((await unlessMissing(readdir(evidenceFolder(data, number)))) ?? [], '.jpg');
      return pastGameInFull(number, replay, pictures);
    },

    evidence: (game, move) => unlessMissing(readFile(evidenceFile(data, game, move))),
  };
}
