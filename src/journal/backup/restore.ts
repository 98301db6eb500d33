// Puts a backup in place of what a table holds, and keeps what was there.
import {
  chmodSync,
  chownSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { readArchive } from './archive.ts';
import { type Contents, contentsOf, GAME_RECORDS, isDataFile, SETTINGS_ENTRY } from './contents.ts';
import { isHalfSwapped, STAGED, swap } from './swap.ts';

export interface RestoreTarget {
  readonly data: string;
  readonly settingsFile: string;
  /** The text to write for the backup's settings. It may throw, and then nothing is changed. */
  settingsFrom(content: Buffer): string | Buffer;
}

export interface RestoreResult extends Contents {
  /** The folder that holds what was replaced, or null if nothing was. */
  readonly kept: string | null;
}

function belongs(name: string): boolean {
  return name === SETTINGS_ENTRY || isDataFile(name);
}

/** What root restores must stay the service's to write. */
function giveTo({ uid, gid }: Stats, path: string): void {
  if (process.getuid?.() === 0) chownSync(path, uid, gid);
}

async function unpack(archive: string, folder: string, owner: Stats): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  await readArchive(archive, {
    belongs,
    take({ name, content }): void {
      if (!isDataFile(name)) return;
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content, { flush: !name.endsWith('.jpg') });
    },
  });
  for (const name of ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })])
    giveTo(owner, join(folder, name));
}

/** It may hold a password, so it is no more readable than the file that it will replace. */
function writeLike(model: string, file: string, text: string | Buffer): void {
  const earlier = statSync(model, { throwIfNoEntry: false });
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text, { mode: 0o600, flush: true });
  chmodSync(file, earlier?.mode ?? 0o644);
  if (earlier) giveTo(earlier, file);
}

function unusedFolder(data: string): string {
  let number = 1;
  while (existsSync(join(data, `replaced-${number}`))) number++;
  return join(data, `replaced-${number}`);
}

/** The caller holds the folder's lock. The archive is read to its end once before anything is written. */
export async function restoreBackup(
  archive: string,
  { data, settingsFile, settingsFrom }: RestoreTarget,
): Promise<RestoreResult> {
  const names: string[] = [];
  let backedUp: Buffer | undefined;
  await readArchive(archive, {
    belongs,
    take({ name, content }): void {
      names.push(name);
      if (name === SETTINGS_ENTRY) backedUp = content;
    },
  });
  const settings = backedUp && settingsFrom(backedUp);

  const [staged, stagedSettings] = [join(data, STAGED), resolve(`${settingsFile}.restoring`)];
  try {
    if (settings !== undefined) writeLike(settingsFile, stagedSettings, settings);
    mkdirSync(data, { recursive: true });
    await unpack(archive, staged, statSync(data));

    const incoming = readdirSync(staged);
    const outgoing = [...new Set([...GAME_RECORDS, ...incoming])].filter((name) => existsSync(join(data, name)));
    const replacesSettings = settings !== undefined && existsSync(settingsFile);
    const kept = unusedFolder(data);
    if (outgoing.length > 0 || replacesSettings) {
      mkdirSync(kept);
      giveTo(statSync(data), kept);
    }
    if (replacesSettings) copyFileSync(settingsFile, join(kept, SETTINGS_ENTRY));
    const last = settings === undefined ? null : { from: stagedSettings, to: settingsFile };
    swap(data, { kept: basename(kept), outgoing, incoming, last });
    return { ...contentsOf(names), kept: existsSync(kept) ? kept : null };
  } finally {
    // What could not be undone at once is undone from these.
    if (!isHalfSwapped(data))
      for (const path of [staged, stagedSettings]) rmSync(path, { recursive: true, force: true });
  }
}
