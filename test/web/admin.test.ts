import { PassThrough, Readable } from 'node:stream';
import { afterEach, expect, test } from 'vitest';
import { Fault } from '../../src/errors.ts';
import { translate } from '../../src/language.ts';
import type { Admin } from '../../src/web/admin.ts';
import { scratch } from '../support/cli.ts';
import { until } from '../support/until.ts';
import { type Served, served } from './served.ts';

let table: Served;
afterEach(() => table.close());

async function open(admin: Admin) {
  table = await served(scratch(), { players: 3 }, { admin });
  return table.pair();
}

const ROUTES = [
  ['GET', '/api/health'],
  ['GET', '/api/backup'],
  ['POST', '/api/shutdown'],
];

test('nothing is checked, packed or shut down for a phone that is not paired', async () => {
  const done: string[] = [];
  const note = (name: string) => async () => done.push(name);
  await open({ checkParts: note('check'), backup: note('backup'), shutDown: note('shutdown') });
  const others = [
    ['GET', '/api/phones'],
    ['POST', '/api/previews'],
    ['GET', '/api/misreads'],
    ['POST', '/api/misreads'],
  ];
  for (const [method, path] of [...ROUTES, ...others]) {
    expect([path, (await table.call(path, { method, token: 'made-up' })).status]).toEqual([path, 401]);
  }
  expect(done).toEqual([]);
});

test('what a table does not offer is not found', async () => {
  const token = await open({});
  for (const [method, path] of ROUTES) expect((await table.call(path, { method, token })).status).toBe(404);
});

test("a fault's sentence reaches the phone in every language", async () => {
  const token = await open({
    shutDown: () => Promise.reject(new Fault(translate(['Not so.', 'Ikke sådan.', 'Niet zo.']))),
  });
  expect(await table.call('/api/shutdown', { method: 'POST', token })).toMatchObject({
    status: 500,
    json: { code: 'failed', error: 'Not so.', texts: { da: 'Ikke sådan.' } },
  });
});

test('one backup is made at a time, and one that breaks off is never taken for a whole one', async () => {
  const broken = new PassThrough();
  const archives = [broken, Readable.from(['whole'])];
  const token = await open({ backup: () => archives.shift()! });
  broken.write('half');
  const first = await fetch(`${table.url}api/backup`, { headers: { authorization: `Bearer ${token}` } });
  expect((await table.call('/api/backup', { token })).json.code).toBe('busy');
  broken.destroy(new Error('EIO'));
  await expect(first.text()).rejects.toThrow();
  expect((await table.call('/api/backup/outcome', { token })).json.error).toContain('EIO');

  const second = await table.call('/api/backup', { token });
  expect(`${second.bytes}`).toBe('whole');
  expect(second.headers['content-disposition']).toMatch(/^attachment; filename="mexico-backup-[\d-]+\.tar\.gz"$/);
});

test('a phone that hangs up stops its backup', async () => {
  const archive = new PassThrough();
  const token = await open({ backup: () => archive });
  archive.write('half');
  const hangUp = new AbortController();
  await fetch(`${table.url}api/backup`, { headers: { authorization: `Bearer ${token}` }, signal: hangUp.signal });
  hangUp.abort();
  await until('the archive is closed', () => archive.destroyed);
  expect((await table.call('/api/backup/outcome', { token })).status).toBe(200);
});
