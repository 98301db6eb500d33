import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { Fault } from '../errors.ts';
import { dataFolder, loadSettings, settingsFile, userSettingsFile } from '../settings/load.ts';
import { fileKey } from '../settings/schema.ts';
import { withoutSecrets } from '../settings/secrets.ts';
import { settingsTemplate } from '../settings/template.ts';

interface Flags {
  readonly config?: string;
  readonly init?: boolean;
  readonly json?: boolean;
}

function withFileKeys(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [fileKey(key), withFileKeys(inner)]));
}

function writeTemplate(file: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, settingsTemplate(), { flag: 'wx' });
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    const exists = code === 'EEXIST' && syscall === 'open';
    const cause = exists ? 'already exists; edit it' : `cannot be written (${code}); check the path`;
    throw new Fault(`${file} ${cause}, or name another file with --config.`);
  }
  console.error(`Wrote ${file}; edit it, and check it with mexico config.`);
}

function showSettings(flags: Flags): void {
  if (flags.init) writeTemplate(settingsFile(flags.config) ?? userSettingsFile());
  if (flags.init && !flags.json) return;
  const loaded = loadSettings(flags.config);
  const { given: _, ...settings } = withoutSecrets(loaded);
  const inForce = { file: settingsFile(flags.config) ?? null, ...settings, data: dataFolder(loaded) };
  console.log(JSON.stringify(withFileKeys(inForce), null, process.stdout.isTTY && !flags.json ? 2 : undefined));
}

export function register(program: Command): void {
  program
    .command('config')
    .description('check the settings, and print those in force as JSON')
    .option('--config <file>', 'the settings file')
    .option('--init', 'write a commented settings file, if there is none')
    .option('--json', 'print one line, even to a terminal')
    .action(showSettings);
}
