// What the host makes before the first boot: the guest's system, and the folder that it shares with the guest.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { packageFile } from '../../src/package-file.ts';
import { install } from '../support/system-packages.mjs';

const DEBIAN = packageFile('hardware/service/debian');
const SYSTEM = packageFile('test/appliance/system');

/** As much of Raspberry Pi OS Lite as the table meets, and the tools of the test's router and phone. */
const BASE = `apt sudo systemd-sysv dbus libpam-systemd kmod procps iproute2 network-manager wpasupplicant
  wireless-regdb openssh-server avahi-daemon libnss-mdns curl busybox-static`.split(/\s+/);

const run = (program: string, ...args: string[]) => execFileSync(program, args, { stdio: 'inherit' });

export function installTools() {
  const missing = install({
    'qemu-system-arm': 'qemu-system-aarch64',
    'qemu-utils': 'qemu-img',
    'g++-aarch64-linux-gnu': 'aarch64-linux-gnu-g++',
    make: 'make',
    python3: 'python3',
    lintian: 'lintian',
    cpio: 'cpio',
    'xz-utils': 'xz',
    kmod: '/sbin/depmod',
    e2fsprogs: '/sbin/mke2fs',
  });
  if (missing.length > 0) throw new Error(`This test needs Debian 12 or later, with ${missing.join(', ')}.`);
}

/** The guest has no mirror, so what the package depends on is put there beforehand, and nothing more. */
export function cachedSystem() {
  const depends = /^Depends: (.*)/m.exec(readFileSync(join(DEBIAN, 'control'), 'utf8'))![1];
  const packages = [...BASE, ...depends.split(', ').map((entry) => entry.split(' ')[0])];
  const recipe = [packages, ...readdirSync(SYSTEM).map((name) => readFileSync(join(SYSTEM, name), 'utf8'))];
  const key = createHash('sha256').update(recipe.join()).digest('hex').slice(0, 12);
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'mexico-appliance', key);
  if (!existsSync(join(folder, 'system.img'))) {
    mkdirSync(folder, { recursive: true });
    const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--preserve-env=DEBIAN_MIRROR'];
    run('env', ...asRoot, 'bash', join(SYSTEM, 'build.sh'), folder, ...packages);
  }
  return folder;
}

/** Returns the package's file. */
export function fillShare(share: string) {
  cpSync(packageFile('test/appliance/rig'), join(share, 'rig'), { recursive: true });
  for (const name of ['installed-0.1.0.tar.gz', 'pairings-1.json']) {
    cpSync(packageFile(`test/fixtures/${name}`), join(share, name));
  }
  run('bash', join(DEBIAN, 'build.sh'), '--out', share);
  return join(share, readdirSync(share).find((name) => name.endsWith('.deb'))!);
}
