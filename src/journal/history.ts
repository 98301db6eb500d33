import { readdir, readFile } from 'node:fs/promises';
import { fromLaterRelease } from '../words/journal.ts';
import { unlessMissing } from './disk.ts';
import { evidenceFile, evidenceFolder, gameFile, gamesFolder, numbersIn } from './folder.ts';
import type { History, PastGame, PastGameInFull } from './history-types.ts';
import { ledgerOf } from './ledger.ts';
import { checksum, decodeLines } from './lines.ts';
import { pastGame, pastGameInFull, type StoredGame } from './past-game.ts';
import { replayGame } from './replay.ts';
import { Summaries, WORTH_KEEPING } from './summaries.ts';
import { inTurns } from './turns.ts';

/** Reading takes no lock, so it works beside a running table. */
export function openHistory(data: string): History {
  async function read(game: number): Promise<StoredGame | null> {
    const bytes = await unlessMissing(readFile(gameFile(data, game)));
    if (!bytes) return null;
    const lines = decodeLines(bytes);
    // The first record has the time at which the game began, to the millisecond.
    return { game, id: `${game}-${checksum(JSON.stringify(lines.records[0] ?? {}))}`, replay: replayGame(lines) };
  }

  const summaries = new Summaries(data, async (game) => {
    const stored = await read(game);
    if (stored?.replay.tooNew) return 'later';
    // Thousands of plain copies are quicker to go through than objects that were spread together.
    return stored?.replay.match ? structuredClone(pastGame(stored)) : null;
  });

  return {
    async games({ limit = Infinity, before = Infinity, onLater, signal } = {}): Promise<PastGame[]> {
      const numbers = numbersIn((await unlessMissing(readdir(gamesFolder(data)))) ?? [], '.journal');
      const many = limit > WORTH_KEEPING;
      if (many) await summaries.load();
      const games: PastGame[] = [];
      const wanted = numbers.filter((number) => number < before);
      for await (const number of inTurns(wanted, signal)) {
        if (games.length >= limit) break;
        // One file that cannot be read must not hide the rest.
        const summary = await summaries.of(number).catch(() => null);
        if (summary === 'later') onLater?.(number);
        else if (summary) games.push(summary);
      }
      if (many) await summaries.save(numbers);
      return games;
    },

    async game(number): Promise<PastGameInFull | null> {
      const stored = await read(number);
      if (stored?.replay.tooNew) throw fromLaterRelease(number);
      if (!stored?.replay.match) return null;
      const pictures = numbersIn((await unlessMissing(readdir(evidenceFolder(data, number)))) ?? [], '.jpg');
      return pastGameInFull(stored, pictures);
    },

    evidence: (game, move) => unlessMissing(readFile(evidenceFile(data, game, move))),
    ledger: ledgerOf(data),
  };
}
