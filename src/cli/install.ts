import { existsSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { bootConfig } from '../../hardware/service/boot-config.ts';
import { DATA_FOLDER, hasPackage, installSteps, undoSteps } from '../../hardware/service/installation.ts';
import { holds, type Step } from '../../hardware/service/step.ts';
import { Fault, UsageError } from '../errors.ts';
import { DEFAULT_SETTINGS, loadSettings, type Settings, SYSTEM_SETTINGS_FILE } from '../settings/load.ts';
import { settingsTemplate } from '../settings/template.ts';

interface Flags {
  readonly dryRun?: boolean;
  readonly undo?: boolean;
  readonly root: string;
  readonly config?: string;
}

const GET_PACKAGE = 'Run `sudo apt install ./mexico-table_*.deb` on the Pi, or `npm run install:pi` in a clone there.';

function asInstalled(settings: Settings): string {
  return settingsTemplate({ ...settings, data: DATA_FOLDER, page: { ...settings.page, host: '0.0.0.0' } });
}

function stepsToInstall(root: string, config?: string): Step[] {
  const installed = join(root, SYSTEM_SETTINGS_FILE);
  // The package writes settings before the maker can name any, and those hold nothing of the maker's.
  const kept = existsSync(installed) && !holds(installed, Buffer.from(asInstalled(DEFAULT_SETTINGS)));
  if (config && kept) {
    throw new UsageError(`The table already has settings, which are never overwritten; edit ${installed} instead.`);
  }
  const file = kept ? installed : config;
  const settings = file ? loadSettings(file) : DEFAULT_SETTINGS;
  const maker = process.env.SUDO_USER;
  return installSteps({
    root,
    settingsFile: SYSTEM_SETTINGS_FILE,
    settingsText: kept ? undefined : asInstalled(settings),
    pins: [settings.buttons.stopPin, settings.buttons.rerollPin],
    hotspot: settings.hotspot.enabled,
    maker: maker !== 'root' && /^[a-z_][\w.-]*$/i.test(maker ?? '') ? maker : undefined,
  });
}

function checkMayChange(undo = false): void {
  if (!undo && !hasPackage('/')) throw new Fault("The table's package is not installed.", GET_PACKAGE);
  if (process.getuid?.() !== 0) throw new Fault('This changes the system, so run it with sudo; --dry-run needs none.');
}

function carryOut(step: Step): void {
  try {
    step.run();
  } catch (error) {
    throw new Fault(
      `That step failed (${(error as Error).message}). Mend it and run the command again, which is safe.`,
    );
  }
}

function run(flags: Flags): void {
  if (!statSync(flags.root, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageError(`There is no folder at ${flags.root}; give --root a system's top folder.`);
  }
  const root = realpathSync(flags.root);
  if (root === '/' && !flags.dryRun) checkMayChange(flags.undo);
  const steps = flags.undo ? undoSteps(root) : stepsToInstall(root, flags.config);

  // sudo keeps the caller's umask if that is stricter, and the service must be able to read its files.
  process.umask(0o022);
  for (const step of steps) {
    console.log(step.what);
    if (!flags.dryRun) carryOut(step);
  }

  if (!flags.undo && !bootConfig(root)) console.log('There is no config.txt here, so the buttons got no pull-ups.');
  if (!flags.undo && !existsSync(join(root, 'usr/sbin/NetworkManager'))) {
    console.log('There is no NetworkManager here, so the table cannot offer its own Wi-Fi.');
  }
  if (flags.dryRun) console.log('That was a dry run: nothing was changed.');
  else if (flags.undo) console.log(`The hotspot is gone. The settings, and the games in ${DATA_FOLDER}, are kept.`);
  else if (!hasPackage(root)) console.log(`That system is ready for the table's package. ${GET_PACKAGE}`);
  else if (steps.some((step) => step.needsReboot)) console.log('Installed. Reboot, and then run mexico doctor.');
  else console.log('Installed. Games, calibration and settings are as they were.');
}

export function register(program: Command): void {
  program
    .command('install')
    .description("apply the installed table's settings to its hotspot and pull-ups, and restart it (run with sudo)")
    .option('--dry-run', 'print each step, and change nothing')
    .option('--undo', 'remove the package and its hotspot, keeping settings, games and calibration')
    .option('--config <file>', "settings to start the service's own from, while those are unchanged")
    .option('--root <folder>', 'change a system that is not running, such as a mounted card', '/')
    .action(run);
}
