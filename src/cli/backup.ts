import { createWriteStream, existsSync, renameSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Command } from 'commander';
import { backUp } from '../app/backup.ts';
import { Fault } from '../errors.ts';
import { type Contents, contentsOf } from '../journal/backup/contents.ts';
import { makeWhole } from '../journal/lock.ts';
import { counted } from '../present/terminal-words.ts';
import { listed } from '../rules/house-rules.ts';
import { dataFolder, loadSettings, settingsFile } from '../settings/load.ts';

export type BackupFlags = Readonly<Partial<{ data: string; config: string; json: boolean }>>;

export function withBackupFlags(command: Command): Command {
  return command
    .option('--data <dir>', 'where games and the calibration are kept')
    .option('--config <file>', 'the settings file')
    .option('--json', 'print the result as JSON');
}

export function describeContents({ games, pictures, calibration, settings }: Contents): string {
  const counts = [counted(games, 'game'), counted(pictures, 'picture')];
  return listed([...counts, ...(calibration ? ['the calibration'] : []), ...(settings ? ['the settings'] : [])], 'and');
}

async function writeBackup(file: string, flags: BackupFlags): Promise<void> {
  const data = dataFolder(loadSettings(flags.config), flags.data);
  if (!existsSync(data)) throw new Fault(`There is no data folder ${data} to back up; name the table's with --data.`);
  // Somebody who means to restore may type backup.
  if (existsSync(file)) throw new Fault(`${file} already exists; give the backup another name, or remove that file.`);
  await makeWhole(data);
  const names: string[] = [];
  const partial = `${file}.partial`;
  try {
    const archive = backUp(data, settingsFile(flags.config), (name) => names.push(name));
    await pipeline(archive, createWriteStream(partial, { flush: true }));
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    if (error instanceof Fault) throw error;
    const { code, path = partial } = error as NodeJS.ErrnoException;
    const cause = path === partial ? `${file} cannot be written` : `${path} cannot be read`;
    throw new Fault(`${cause} (${code}), so no backup was made; check the path, its permissions and the free space.`);
  }
  const contents = contentsOf(names);
  const result = { ok: true, file: resolve(file), ...contents };
  console.log(flags.json ? JSON.stringify(result) : `Backed up ${describeContents(contents)} to ${file}.`);
}

export function register(program: Command): void {
  const command = program
    .command('backup')
    .description('save games, pictures, the calibration and the settings in one file');
  withBackupFlags(command.argument('<file>', 'the archive to write, such as table.tar.gz')).action(writeBackup);
}
