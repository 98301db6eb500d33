import { execFileSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { backUp, restoreFrom } from '../../src/app/backup.ts';
import { writeArchive } from '../../src/journal/backup/archive.ts';
import { lockFolder } from '../../src/journal/lock.ts';
import { loadSettings } from '../../src/settings/load.ts';
import { mexico, ROOT, scratch } from '../support/cli.ts';
import { put } from '../support/scratch.ts';

const FIXTURES = join(ROOT, 'test/fixtures');

/** A table's files in a folder of their own. */
function machine(files: Record<string, string> = {}) {
  const root = scratch();
  put(root, files);
  const [data, config] = [join(root, 'data'), join(root, 'settings.toml')];
  return { root, data, config, flags: ['--data', data, '--config', config, '--json'] };
}

function filesIn(folder: string) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const files = names.filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(files.map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}

function saved(bytes: Uint8Array) {
  const file = join(scratch(), 'backup.tar.gz');
  writeFileSync(file, bytes);
  return file;
}

function archiveOf(files: Record<string, string | Buffer>) {
  async function* entries() {
    for (const [name, content] of Object.entries(files)) yield { name, content: Buffer.from(content) };
  }
  return buffer(writeArchive(entries()));
}

const released = machine({ 'data/evidence/000002/0001.jpg': 'dice' });
const archive = join(scratch(), 'table.tar.gz');

beforeAll(() => {
  cpSync(join(FIXTURES, 'journal/format-1'), released.data, { recursive: true });
  cpSync(join(FIXTURES, 'calibration-1.json'), join(released.data, 'calibration.json'));
  cpSync(join(FIXTURES, 'settings-1.toml'), released.config);
  const { lines } = mexico(['backup', archive, ...released.flags]);
  expect(lines).toEqual([{ ok: true, file: archive, games: 2, pictures: 1, calibration: true, settings: true }]);
});

test('a backup of released files restores whole on a new machine', () => {
  const fresh = machine();
  expect(mexico(['restore', archive, ...fresh.flags]).lines).toMatchObject([{ ok: true, games: 2, kept: null }]);
  expect(filesIn(fresh.root)).toEqual(filesIn(released.root));
});

test('a backup of format 1 restores', async () => {
  const fresh = machine();
  await restoreFrom(join(FIXTURES, 'backup-1.tar.gz'), fresh.data, fresh.config);
  expect(filesIn(fresh.root)).toEqual(filesIn(released.root));
});

test('it is an ordinary archive, and restores after a browser has unzipped it or a Mac has packed it again', async () => {
  const folder = scratch();
  execFileSync('tar', ['-xzf', archive, '-C', folder]);
  // As a Mac leaves them.
  put(folder, { '._games': 'x', 'games/._000001.journal': 'x', '.DS_Store': 'x' });
  const again = [
    ['-C', folder, '.'],
    ['--format=pax', folder],
  ].map((words) => execFileSync('tar', ['-cz', ...words], { stdio: 'pipe' }));
  for (const bytes of [gunzipSync(readFileSync(archive)), ...again]) {
    const fresh = machine();
    await restoreFrom(saved(bytes), fresh.data, fresh.config);
    expect(filesIn(fresh.root)).toEqual(filesIn(released.root));
  }
});

test('restoring keeps what it replaces, broken settings too, and leaves pairings alone', async () => {
  const old = { 'games/000009.journal': 'game', 'evidence/000009/0001.jpg': 'dice', 'calibration.json': '{}' };
  const used = machine({ 'settings.toml': 'players = = 3', 'data/pairings.json': 'phones' });
  put(used.data, old);
  const { kept } = await restoreFrom(archive, used.data, used.config);
  expect(filesIn(kept!)).toEqual({ ...old, 'settings.toml': 'players = = 3' });
  expect(readdirSync(join(used.data, 'games'))).toEqual(['000001.journal', '000002.journal']);
  expect(filesIn(used.data)['pairings.json']).toBe('phones');
  expect((await restoreFrom(archive, used.data, used.config)).kept).toBe(join(used.data, 'replaced-2'));
});

test.each([
  'password = "sesame"',
  '"Pass_Word" = """\nsesame"""',
  '# password = "sesame"',
  '# old password: sesame',
  'name = "snug" # den gamle kode er sesame',
  'url = "mqtt://table:sesame@127.0.0.1:1"',
])('a backup holds no pairing, no picture of the room, and nothing of %j', async (line) => {
  const table = machine({
    'settings.toml': `players = 7\n[mqtt]\n${line}`,
    'data/pairings.json': 'sesame',
    'data/calibration.overlay.png': 'sesame',
    'data/replaced-1/settings.toml': 'sesame',
  });
  const text = gunzipSync(await buffer(backUp(table.data, table.config))).toString();
  expect([text.includes('sesame'), text.includes('\nplayers = 7')]).toEqual([false, true]);
});

test('this machine keeps its data folder, and its password for the same broker alone', async () => {
  const mqtt = (port: number) => `[mqtt]\nurl = "mqtt://127.0.0.1:${port}"\n`;
  const backup = saved(await archiveOf({ 'settings.toml': `players = 7\ndata = "/elsewhere"\n${mqtt(1)}` }));
  for (const [port, password] of [
    [1, 'sesame'],
    [2, ''],
  ] as const) {
    const table = machine({ 'settings.toml': `data = "data"\n${mqtt(port)}password = "sesame"` });
    await restoreFrom(backup, undefined, table.config);
    expect(loadSettings(table.config)).toMatchObject({ players: 7, data: table.data, mqtt: { password } });
  }
});

async function expectRefused(file: string, cause: RegExp) {
  const table = machine({ 'settings.toml': 'players = 3', 'data/games/000001.journal': 'game' });
  const before = [filesIn(table.root), readdirSync(table.data)];
  await expect(restoreFrom(file, table.data, table.config)).rejects.toThrow(cause);
  expect([filesIn(table.root), readdirSync(table.data)]).toEqual(before);
}

test('a file that is cut off anywhere, or has a byte changed, changes nothing', async () => {
  const whole = readFileSync(archive);
  const cuts = Array.from({ length: 40 }, (_, n) => [Math.floor((whole.length * n) / 40), whole.length - 1 - n]).flat();
  for (const length of cuts) await expectRefused(saved(whole.subarray(0, length)), /cut off or damaged/);
  const plain = gunzipSync(whole);
  for (let length = 512; length < plain.length - 1024; length += 2048)
    await expectRefused(saved(plain.subarray(0, length)), /cut off/);
  plain[600] ^= 1;
  await expectRefused(saved(plain), /cut off or damaged/);
});

test('an archive with anything else in it, from a later release or past the limits changes nothing', async () => {
  for (const name of ['../outside', 'games/../../outside', 'pairings.json']) {
    await expectRefused(saved(await archiveOf({ [name]: 'x' })), /which no backup does/);
  }
  await expectRefused(saved(await archiveOf({ 'settings.toml': 'version = 2' })), /settings cannot be used/);

  const folder = scratch();
  const packed = () => saved(execFileSync('tar', ['-cz', '-C', folder, '.']));
  execFileSync('tar', ['-xzf', archive, '-C', folder]);
  symlinkSync('../settings.toml', join(folder, 'games/000003.journal'));
  await expectRefused(packed(), /000003.journal, which no backup does/);
  put(folder, { 'mexico-backup.json': '{"format":2}' });
  await expectRefused(packed(), /from a later release/);
  truncateSync(join(folder, 'tonight.journal'), 17e6);
  await expectRefused(packed(), /more than 16 MB in one file/);

  const huge = saved(Buffer.alloc(0));
  truncateSync(huge, 2.6e9);
  await expectRefused(huge, /more than 2500 MB/);
  await expectRefused(join(folder, 'absent'), /cannot be read \(ENOENT\)/);
  await expectRefused(folder, /is a folder; pack an unpacked backup again/);
  await expectRefused(saved(Buffer.from('PK\x03\x04')), /is a zip file; unzip it/);
});

test('a gzip of zeros is refused without being unpacked', async () => {
  const zeros = gzipSync(Buffer.alloc(4e6));
  // 40 GB, which no test could wait for.
  const endless = Buffer.concat(Array.from({ length: 10_000 }, () => zeros));
  for (const bytes of [endless, gzipSync(endless), Buffer.concat([readFileSync(archive), endless])])
    await expectRefused(saved(bytes), /is not a backup/);
});

/** Has the command kill itself in place of its nth rename. */
function killedAt(rename: number) {
  const script = `import fs from 'node:fs'; import { syncBuiltinESMExports } from 'node:module';
    const { renameSync } = fs; let left = ${rename};
    fs.renameSync = (...paths) => (--left ? renameSync(...paths) : process.kill(process.pid, 'SIGKILL'));
    syncBuiltinESMExports();`;
  return { env: { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(script)}` } };
}

test('a restore that is killed at any of its renames leaves the old state, with a word', async () => {
  const old = { 'games/000009.journal': 'game', 'calibration.json': '{}' };
  const table = machine({ 'settings.toml': 'players = 3' });
  put(table.data, old);
  const said = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => said.mockRestore());
  let rename = 2;
  for (; mexico(['restore', archive, ...table.flags], killedAt(rename)).status !== 0; rename++) {
    if (rename === 5) expect(mexico(['history', ...table.flags]).stderr).toMatch(/was interrupted/);
    else (await lockFolder(table.data))!();
    expect([filesIn(table.data), readFileSync(table.config, 'utf8')]).toEqual([old, 'players = 3']);
  }
  // Its plan, two out, four in, and the settings.
  expect([rename - 1, said.mock.calls.length]).toEqual([8, 6]);
  expect(filesIn(table.root)).toMatchObject(filesIn(released.root));
});

test('restore refuses while a table runs, and backup never writes over a file', async () => {
  const table = machine();
  onTestFinished((await lockFolder(table.data))!);
  expect(mexico(['restore', archive, ...table.flags])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/A table is running/),
  });
  expect(existsSync(table.data)).toBe(false);
  expect(mexico(['backup', archive, ...released.flags])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already exists/),
  });
});
