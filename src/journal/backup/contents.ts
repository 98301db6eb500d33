// What a backup holds. Pairings, and pictures of more than the dice, are left out by not being named here.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../disk.ts';
import type { BackedUpFile } from './archive.ts';

export const SETTINGS_ENTRY = 'settings.toml';

/** A game's pictures, tonight's choices and the ledger mean nothing beside other games, so these are replaced together. */
export const GAME_RECORDS = ['games', 'evidence', 'tonight.journal', 'standings.journal'];

const FOLDER = /^(games|evidence(\/\d{1,9})?)$/;
const FILES = {
  games: /^games\/\d{1,9}\.journal$/,
  pictures: /^evidence\/\d{1,9}\/\d{1,9}\.jpg$/,
  calibrations: /^calibration(-[a-z]+)?\.json$/,
  others: /^((tonight|standings)\.journal|calibration(-[a-z]+)?\.json\.last-good)$/,
};

export function isDataFile(name: string): boolean {
  return Object.values(FILES).some((pattern) => pattern.test(name));
}

export interface Contents {
  readonly games: number;
  readonly pictures: number;
  readonly calibration: boolean;
  readonly settings: boolean;
}

export function contentsOf(names: readonly string[]): Contents {
  const count = (pattern: RegExp): number => names.filter((name) => pattern.test(name)).length;
  return {
    games: count(FILES.games),
    pictures: count(FILES.pictures),
    calibration: count(FILES.calibrations) > 0,
    settings: names.includes(SETTINGS_ENTRY),
  };
}

/** A file may be gone before it is read, since a running table drops its oldest pictures. */
export async function* dataFiles(data: string, folder = ''): AsyncGenerator<BackedUpFile> {
  for (const child of ((await unlessMissing(readdir(join(data, folder)))) ?? []).sort()) {
    const name = folder ? `${folder}/${child}` : child;
    if (FOLDER.test(name)) yield* dataFiles(data, name);
    const content = isDataFile(name) && (await unlessMissing(readFile(join(data, name))));
    if (content) yield { name, content };
  }
}
