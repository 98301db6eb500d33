// Pictures of the dice, within a budget. They are a help and not the record, so a failure here is passed over.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { evidenceFile, evidenceFolder, numbersIn } from './folder.ts';

const BLOCK = 4096;

export interface EvidenceStore {
  keep(game: number, move: number, jpeg: Uint8Array): void;
  has(game: number, move: number): boolean;
  /** A new game may take the number of one whose file was deleted, and must not inherit its pictures. */
  forget(game: number): void;
  /** Resolves once the pictures are within the budget. */
  settled(): Promise<void>;
}

/** What a file takes up on disk. */
function inBlocks(bytes: number): number {
  return Math.ceil(bytes / BLOCK) * BLOCK;
}

export function evidenceStore(data: string, budgetBytes: number): EvidenceStore {
  /** Counted at the first picture, so that start-up does not pay for it. It may run a little high, never low. */
  let used = 0;
  let counted = false;
  let tidying = Promise.resolve();
  let queued = false;

  /** The oldest first, and after each game's pictures its folder. */
  async function* stored(): AsyncGenerator<{ path: string; bytes: number }> {
    for (const game of numbersIn(await readdir(evidenceFolder(data)), '').reverse()) {
      for (const move of numbersIn(await readdir(evidenceFolder(data, game)), '.jpg').reverse()) {
        const path = evidenceFile(data, game, move);
        yield { path, bytes: inBlocks((await stat(path)).size) };
      }
      yield { path: evidenceFolder(data, game), bytes: BLOCK };
    }
  }

  async function tidy(): Promise<void> {
    queued = false;
    if (!counted) {
      used = 0;
      for await (const { bytes } of stored()) used += bytes;
      counted = true;
    }
    if (used <= budgetBytes) return;
    for await (const { path, bytes } of stored()) {
      await rm(path, { recursive: true, force: true });
      used -= bytes;
      // Deleting a little more than is needed saves listing the folders again for each new picture.
      if (used <= budgetBytes * 0.95) return;
    }
  }

  function keep(game: number, move: number, jpeg: Uint8Array): void {
    if (budgetBytes === 0) return;
    try {
      if (mkdirSync(evidenceFolder(data, game), { recursive: true })) used += BLOCK;
      writeFileSync(evidenceFile(data, game, move), jpeg);
      used += inBlocks(jpeg.length);
    } catch {
      return;
    }
    if (!queued) tidying = tidying.then(tidy).catch(() => {});
    queued = true;
  }

  function forget(game: number): void {
    try {
      rmSync(evidenceFolder(data, game), { recursive: true, force: true });
    } catch {
      // The journal reports a disk that cannot be written.
    }
  }

  return { keep, has: (game, move) => existsSync(evidenceFile(data, game, move)), forget, settled: () => tidying };
}
