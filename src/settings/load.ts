import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { UsageError } from '../errors.ts';
import { textOf } from '../text.ts';
import { parseSettings } from './parse.ts';
import { DEFAULT_SETTINGS, type Settings } from './schema.ts';

export { DEFAULT_SETTINGS, type Settings } from './schema.ts';

/** Where the installed service's settings are. */
export const SYSTEM_SETTINGS_FILE = '/etc/mexico/settings.toml';

export function userSettingsFile(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'mexico', 'settings.toml');
}

/** The file named by `--config` or MEXICO_CONFIG, or else the user's own, or else the service's, if there is one. */
export function settingsFile(config?: string): string | undefined {
  return (
    config || process.env.MEXICO_CONFIG || [userSettingsFile(), SYSTEM_SETTINGS_FILE].find((file) => existsSync(file))
  );
}

function readText(file: string): string {
  try {
    return textOf(readFileSync(file));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const cause = { ENOENT: 'does not exist', EISDIR: 'is a folder' }[code ?? ''] ?? `cannot be read (${code})`;
    throw new UsageError(`The settings file ${file} ${cause}; check the path, or make one with mexico config --init.`);
  }
}

/** Takes the value of `--config`. Throws a `UsageError` that names every bad setting. */
export function loadSettings(config?: string): Settings {
  const file = settingsFile(config);
  if (file === undefined) return DEFAULT_SETTINGS;
  const { settings, problems } = parseSettings(readText(file));
  if (problems.length > 0) throw new UsageError(problems.map((problem) => `${file}: ${problem}`).join('\n'));
  const locate = (path: string): string => path && resolve(dirname(file), path.replace(/^~(?=$|\/)/, homedir()));
  return { ...settings, data: locate(settings.data), mqtt: { ...settings.mqtt, caFile: locate(settings.mqtt.caFile) } };
}

/** Takes the value of `--data`. The folder may not exist yet. */
export function dataFolder(settings: Settings, data?: string): string {
  const shared = process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  return resolve(data || process.env.MEXICO_DATA || settings.data || join(shared, 'mexico'));
}

export function calibrationFile(folder: string): string {
  return join(folder, 'calibration.json');
}
