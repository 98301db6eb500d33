// What the package itself does is tested by booting it: see test/appliance.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { USB_VENDORS } from '../../../firmware-bridge/find-board.ts';
import { withPullUps } from '../../../hardware/service/boot-config.ts';
import { keepServiceAlive } from '../../../hardware/service/watchdog.ts';
import { loadSettings } from '../../../src/settings/load.ts';
import { MAIN, mexico, ROOT } from '../../support/cli.ts';
import { put, scratch } from '../../support/scratch.ts';
import { lacks } from '../../support/system-packages.mjs';
import { until } from '../../support/until.ts';

const CONFIG = 'boot/firmware/config.txt';
const SETTINGS = 'etc/mexico/settings.toml';
const HOTSPOT = 'etc/mexico/hotspot.json';
const PROFILE = 'etc/NetworkManager/system-connections/mexico-hotspot.nmconnection';
const packaged = (name: string) => readFileSync(join(ROOT, 'hardware/service/debian', name), 'utf8');
const CARD = {
  [CONFIG]: '# Søren’s Pi\r\ncamera_auto_detect=1\r\n[cm5]\r\ndtoverlay=dwc2',
  'usr/lib/systemd/system/mexico.service': packaged('files/mexico.service'),
};

function contents(root: string) {
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    lstatSync(join(root, name)).isFile(),
  );
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(root, name), 'utf8')]));
}

const install = (root: string, ...flags: string[]) => mexico(['install', '--root', root, ...flags]);

afterEach(() => vi.unstubAllEnvs());

describe('mexico install, in a scratch root', () => {
  it('writes the settings once, follows them afterwards, and is undone', () => {
    const root = scratch(CARD);
    const dry = install(root, '--dry-run');
    expect(contents(root)).toEqual(CARD);

    const first = install(root);
    expect(first.status, first.stderr).toBe(0);
    expect(first.stdout).toMatch(/Reboot/);
    expect(first.stdout.split('\n').slice(0, -2)).toEqual(dry.stdout.split('\n').slice(0, -2));
    const installed = contents(root);
    expect(installed[CONFIG]).toBe(`${CARD[CONFIG]}\n# mexico begin\n[all]\ngpio=17,27=ip,pu\n# mexico end\n`);
    expect([SETTINGS, HOTSPOT, PROFILE].map((file) => lstatSync(join(root, file)).mode & 0o777)).toEqual([
      0o640, 0o640, 0o600,
    ]);
    expect(first.stdout).not.toContain(JSON.parse(installed[HOTSPOT]).password);
    expect(loadSettings(join(root, SETTINGS))).toMatchObject({
      data: '/var/lib/mexico',
      unannounced: 'presume',
      page: { host: '0.0.0.0' },
    });
    expect(install(root).stdout).not.toMatch(/Write|Reboot/);

    put(root, { [SETTINGS]: '[hotspot]\nenabled = false\n' });
    install(root);
    expect(contents(root)).not.toHaveProperty([PROFILE]);

    // Switched on again, the hotspot has the password that is in the printed guide.
    const theirs = { 'var/lib/mexico/games/1.journal': 'moves', [SETTINGS]: '[buttons]\nstop-pin = 5\n' };
    put(root, theirs);
    install(root);
    expect(contents(root)).toEqual({ ...installed, ...theirs, [CONFIG]: installed[CONFIG].replace('17,', '5,') });

    expect(install(root, '--undo').status).toBe(0);
    expect(contents(root)).toEqual({ ...CARD, ...theirs });
    expect(install(root, '--undo').status).toBe(0);
  });

  it("starts from the maker's own settings, until the table's have been changed", () => {
    const root = scratch(CARD);
    const mine = join(scratch({ 'mine.toml': 'unannounced = "ask"\n[mqtt]\npassword = "s3cret"\n' }), 'mine.toml');
    install(root);
    expect(install(root, '--config', mine).status).toBe(0);
    expect(loadSettings(join(root, SETTINGS))).toMatchObject({ unannounced: 'ask', mqtt: { password: 's3cret' } });
    expect(install(root, '--config', mine)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('never overwritten'),
    });
  });

  it('keeps the settings, the name and the password of a table that release 0.1.0 installed', () => {
    const root = scratch();
    execFileSync('tar', ['-xf', join(ROOT, 'test/fixtures/installed-0.1.0.tar.gz'), '-C', root]);
    const before = contents(root);
    expect(install(root).stdout).toMatch(/ready for the table's package/);
    const after = contents(root);
    expect(after).toEqual({ ...before, [PROFILE]: expect.stringContaining('channel=6') });
    expect(after[PROFILE].split('\n')).toEqual(expect.arrayContaining(before[PROFILE].split('\n')));
  });

  it('changes nothing when the settings are bad', () => {
    const root = scratch({ ...CARD, [SETTINGS]: '[buttons]\nstop-pin = 99\n' });
    const before = contents(root);
    expect(install(root)).toMatchObject({ status: 2, stderr: expect.stringContaining('stop-pin') });
    expect(install(join(root, 'absent')).status).toBe(2);
    expect(contents(root)).toEqual(before);
  });

  it.skipIf(process.platform !== 'linux')(
    'shows the steps of an undo to a user who may not look into every folder',
    () => {
      const root = scratch({ ...CARD, [PROFILE]: '' });
      const folder = join(root, PROFILE, '..');
      chmodSync(folder, 0);
      onTestFinished(() => chmodSync(folder, 0o700));
      const asUser = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : [];
      const words = [...asUser, process.execPath, MAIN, 'install', '--undo', '--dry-run', '--root', root];
      expect(spawnSync('env', [...asUser, 'ls', folder]).status).not.toBe(0);
      expect(spawnSync('env', words, { encoding: 'utf8' })).toMatchObject({
        status: 0,
        stdout: expect.stringContaining(PROFILE),
      });
    },
  );
});

it('gives the service every kind of Arduino that the table looks for', () => {
  expect(packaged('files/udev.rules')).toContain(`"${[...USB_VENDORS.keys()].join('|')}"`);
});

it('says in one sentence which Node it needs, and asks the same of apt', () => {
  const asNode18 = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"18.19.0"})';
  const { status, stderr } = spawnSync(process.execPath, ['--import', asNode18, MAIN, '--version'], {
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^.*Node 20\.19 or later.*18\.19\.0\.\n$/),
  });
  expect(packaged('control')).toContain('nodejs (>= 20.19)');
});

it("keeps what was added to config.txt after the installer's lines, even once Windows has saved it", () => {
  const edited = `${withPullUps('arm_boost=1', [17, 27])}dtparam=spi=on\n`;
  expect(withPullUps(edited, [])).toBe('arm_boost=1\ndtparam=spi=on\n');
  expect(withPullUps(edited.replaceAll('\n', '\r\n'), [5, 6]).match(/^gpio=.*/gm)).toEqual(['gpio=5,6=ip,pu']);
});

it.skipIf(lacks('systemd', 'socat'))("feeds systemd's watchdog only while the table answers", async () => {
  const socket = join(scratch(), 'notify');
  const systemd = spawn('socat', ['-u', `unix-recv:${socket}`, 'stdout']);
  onTestFinished(() => void systemd.kill());
  let heard = '';
  systemd.stdout.on('data', (words) => {
    heard += words;
  });
  await until('the socket exists', () => existsSync(socket));
  vi.stubEnv('NOTIFY_SOCKET', socket);
  vi.stubEnv('WATCHDOG_USEC', '600000');

  let asked = 0;
  onTestFinished(keepServiceAlive(() => (++asked <= 2 ? Promise.resolve() : new Promise(() => {}))));
  const feeds = () => heard.split('WATCHDOG=1').length - 1;
  await until('it has hung for two periods', () => heard.includes('READY=1') && feeds() >= 2 && asked >= 8);
  expect(feeds()).toBe(2);
});
