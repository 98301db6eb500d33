// Installing and undoing as lists of steps, so that a dry run prints exactly what a real one would do.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { copyProgram, PACKAGE_IN_COPY } from './copy-program.ts';
import * as files from './system-files.ts';

export interface Step {
  readonly what: string;
  /** The Pi reads this change only when it boots. */
  readonly needsReboot?: boolean;
  run(): void;
}

export interface Installation {
  /** `/`, or a folder that holds a system which is not running. */
  readonly root: string;
  /** The folder of the package to install. */
  readonly home: string;
  readonly settingsFile: string;
  /** Written only if there is no settings file yet. */
  readonly settingsText: string;
  readonly pins: readonly number[];
  readonly usbVendors: readonly string[];
  /** The user who ran sudo. */
  readonly maker?: string;
}

const UNIT = `/etc/systemd/system/${files.SERVICE}`;
const ENABLED = `/etc/systemd/system/multi-user.target.wants/${files.SERVICE}`;
const RULES = '/etc/udev/rules.d/99-mexico.rules';
const USERS = '/etc/sysusers.d/mexico.conf';
const PERMISSIONS = '/etc/tmpfiles.d/mexico.conf';
const LAUNCHER = '/usr/local/bin/mexico';
const BOOT_CONFIGS = ['/boot/firmware/config.txt', '/boot/config.txt'];

/** Each program that the table runs, and its Debian package. */
const PACKAGES = { avrdude: 'avrdude', gpiomon: 'gpiod', ffmpeg: 'ffmpeg', 'v4l2-ctl': 'v4l-utils' };
const PI_PACKAGES = { 'rpicam-vid': 'rpicam-apps-lite' };

/** Latin-1 keeps every byte of a file in any encoding. */
function read(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'latin1') : undefined;
}

function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

function command(program: string, ...args: string[]): Step {
  return {
    what: `Run ${program} ${args.join(' ')}`,
    run(): void {
      const { status, error } = spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'] });
      if (status !== 0) throw new Error(error ? `${program} is not installed` : `it ended with status ${status}`);
    },
  };
}

/** No step at all if the file is already right. A power cut leaves the old file or the new, never half of one. */
function write(path: string, text: string, encoding: BufferEncoding = 'utf8'): Step[] {
  const bytes = Buffer.from(text, encoding);
  if (read(path) === bytes.toString('latin1')) return [];
  function run(): void {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.new`, bytes, { flush: true });
    if (text.startsWith('#!')) chmodSync(`${path}.new`, 0o755);
    renameSync(`${path}.new`, path);
  }
  return [{ what: `Write ${path}`, run }];
}

function remove(path: string): Step[] {
  return isThere(path) ? [{ what: `Remove ${path}`, run: () => rmSync(path, { recursive: true }) }] : [];
}

export function bootConfig(root: string): string | undefined {
  return BOOT_CONFIGS.map((path) => join(root, path)).find((path) => existsSync(path));
}

function setPullUps(root: string, pins: readonly number[]): Step[] {
  const path = bootConfig(root);
  if (!path) return [];
  const what = pins.length > 0 ? `Pull up GPIO ${pins.join(' and ')} in ${path}` : `Take the pull-ups out of ${path}`;
  const text = files.withPullUps(read(path)!, pins);
  return write(path, text, 'latin1').map((step) => ({ ...step, what, needsReboot: true }));
}

function installPackages(): Step[] {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const missing = Object.entries({ ...PACKAGES, ...(bootConfig('/') ? PI_PACKAGES : {}) })
    .filter(([program]) => !folders.some((folder) => existsSync(join(folder, program))))
    .map(([, name]) => name);
  if (missing.length === 0) return [];
  return [
    command('apt-get', '-q', 'update'),
    command('apt-get', '-qy', '--no-install-recommends', 'install', ...missing),
  ];
}

/** npm puts a link of its own there when it installs globally, and minds if that is replaced. */
function launcherIsOurs(root: string): boolean {
  const path = join(root, LAUNCHER);
  return !isThere(path) || (lstatSync(path).isFile() && read(path)!.includes(files.MARK));
}

export function installSteps(installation: Installation): Step[] {
  const { root, home, settingsFile } = installation;
  const at = (path: string): string => join(root, path);
  const ifRunning = (steps: Step[]): Step[] => (root === '/' ? steps : []);
  const inRoot = root === '/' ? [] : [`--root=${root}`];

  // A Node from nvm and the like lies where the service cannot reach it.
  const ownNode = !process.execPath.startsWith('/usr/');
  const launch = {
    node: ownNode ? join(files.PROGRAM_FOLDER, 'node') : process.execPath,
    main: join(files.PROGRAM_FOLDER, PACKAGE_IN_COPY, 'dist/src/cli/main.js'),
    settings: settingsFile,
  };
  const copy = {
    what: `Copy the program to ${at(files.PROGRAM_FOLDER)}`,
    run: (): void => copyProgram(home, at(files.PROGRAM_FOLDER), ownNode ? process.execPath : undefined),
  };

  return [
    ...(root === '/' ? installPackages() : []),
    ...(home === at(join(files.PROGRAM_FOLDER, PACKAGE_IN_COPY)) ? [] : [copy]),
    ...(launcherIsOurs(root) ? write(at(LAUNCHER), files.launcher(launch)) : []),
    ...(isThere(at(settingsFile)) ? [] : write(at(settingsFile), installation.settingsText)),
    ...write(at(USERS), files.users(installation.maker)).map((step) => ({ ...step, needsReboot: true })),
    command('systemd-sysusers', ...inRoot, at(USERS)),
    ...write(at(PERMISSIONS), files.dataPermissions()),
    ...write(at(RULES), files.udevRules(installation.usbVendors)),
    ...setPullUps(root, installation.pins),
    ...write(at(UNIT), files.unit(launch)),
    command('systemctl', ...inRoot, '--quiet', 'enable', files.SERVICE),
    ...ifRunning([
      command('systemd-tmpfiles', '--create', PERMISSIONS),
      command('udevadm', 'control', '--reload'),
      command('udevadm', 'trigger', '--action=add', '--subsystem-match=gpio', '--subsystem-match=tty'),
      command('systemctl', 'daemon-reload'),
      command('systemctl', 'restart', files.SERVICE),
    ]),
  ];
}

/** Leaves the settings, the games, the calibration, and the user who owns them. */
export function undoSteps(root: string): Step[] {
  const running = root === '/' && isThere(UNIT);
  const ours = [ENABLED, UNIT, RULES, USERS, PERMISSIONS, ...(launcherIsOurs(root) ? [LAUNCHER] : [])];
  return [
    ...(running ? [command('systemctl', 'stop', files.SERVICE)] : []),
    ...[...ours, files.PROGRAM_FOLDER].flatMap((path) => remove(join(root, path))),
    ...setPullUps(root, []),
    ...(running ? [command('systemctl', 'daemon-reload'), command('udevadm', 'control', '--reload')] : []),
  ];
}
