// The part of installing that depends on the settings. The Debian package, in debian/, does the rest and runs this.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setPullUps } from './boot-config.ts';
import { drawHotspot, HOTSPOT_FILE, HOTSPOT_PROFILE, hotspotProfile, readHotspot } from './hotspot.ts';
import { command, remove, type Step, write } from './step.ts';

export interface Installation {
  /** `/`, or a folder that holds a system which is not running. */
  readonly root: string;
  readonly settingsFile: string;
  /** Absent if the settings file is to stay as it is. */
  readonly settingsText?: string;
  readonly pins: readonly number[];
  readonly hotspot: boolean;
  /** The user who ran sudo. */
  readonly maker?: string;
}

export const DATA_FOLDER = '/var/lib/mexico';
const MAKERS_GROUPS = ['mexico', 'video', 'dialout', 'gpio', 'audio'];
/** For a file with a password in it. tmpfiles gives it to the group `mexico`. */
const OWNER_AND_GROUP = 0o640;

export function hasPackage(root: string): boolean {
  return existsSync(join(root, 'usr/lib/systemd/system/mexico.service'));
}

/** The name and password are drawn once and then kept, since they are printed in the guide. */
function addHotspot(root: string): Step[] {
  const hotspot = readHotspot(root) ?? drawHotspot();
  return [
    ...write(join(root, HOTSPOT_FILE), `${JSON.stringify(hotspot, null, 2)}\n`, OWNER_AND_GROUP),
    // NetworkManager ignores a profile that anybody but root can read.
    ...write(join(root, HOTSPOT_PROFILE), hotspotProfile(hotspot), 0o600),
  ];
}

/** A network that is running is left alone until the next boot, since the maker may be logged in through it. */
function setHotspot(root: string, enabled: boolean): Step[] {
  const steps = enabled ? addHotspot(root) : remove(join(root, HOTSPOT_PROFILE));
  return steps.map((step) => ({ ...step, needsReboot: true }));
}

/** So that the maker can run the doctor and calibrate without sudo. */
function joinGroups(maker: string): Step[] {
  const joined = spawnSync('id', ['-nG', maker], { encoding: 'utf8' }).stdout.split(/\s/);
  if (MAKERS_GROUPS.every((group) => joined.includes(group))) return [];
  return [{ ...command('usermod', '-aG', MAKERS_GROUPS.join(), maker), needsReboot: true }];
}

export function installSteps({ root, settingsFile, settingsText, pins, hotspot, maker }: Installation): Step[] {
  const live = root === '/';
  return [
    ...(settingsText ? write(join(root, settingsFile), settingsText, OWNER_AND_GROUP) : []),
    ...setHotspot(root, hotspot),
    ...setPullUps(root, pins),
    ...(live && maker ? joinGroups(maker) : []),
    ...(live ? [command('systemd-tmpfiles', '--create', 'mexico.conf')] : []),
    ...(live && existsSync('/run/systemd/system') ? [command('systemctl', 'restart', 'mexico.service')] : []),
  ];
}

/** Leaves the settings, the games, the calibration, and the user who owns them. */
export function undoSteps(root: string): Step[] {
  const live = root === '/';
  // The package takes these steps too, when it is being removed.
  const dpkgAsks = process.env.DPKG_MAINTSCRIPT_PACKAGE !== undefined;
  return [
    ...[HOTSPOT_PROFILE, HOTSPOT_FILE].flatMap((path) => remove(join(root, path))),
    // The hotspot must not outlive its firewall.
    ...(live && spawnSync('nmcli', ['general']).status === 0 ? [command('nmcli', 'connection', 'reload')] : []),
    ...setPullUps(root, []),
    ...(live && hasPackage(root) && !dpkgAsks ? [command('apt-get', 'remove', '-y', 'mexico-table')] : []),
  ];
}
