// The standings from the disk to the routes and the command.
import {
  appendFileSync,
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { calendarOf } from '../../src/app/calendar.ts';
import { gameFile, gamesFolder, ledgerFile, summariesFile } from '../../src/journal/folder.ts';
import { openHistory } from '../../src/journal/history.ts';
import { openJournal } from '../../src/journal/journal.ts';
import { encodeLine } from '../../src/journal/lines.ts';
import { LIMITS } from '../../src/web/limits.ts';
import { mexico, ROOT, scratch } from '../support/cli.ts';
import { put } from '../support/scratch.ts';
import { until } from '../support/until.ts';
import { served } from './served.ts';

const RELEASED = join(ROOT, 'test/fixtures/journal/release-0.1.0');

async function evening(data = scratch()) {
  const journal = openJournal(data, 0);
  const rules = { lives: 1, stakes: 'ante', chips: 10 } as const;
  const table = await served(data, { journal, seats: 2, rules }, { calendar: calendarOf(journal.wallClock) });
  onTestFinished(table.close);
  const token = await table.pair();
  return {
    ...table,
    data,
    token,
    /** The first of them wins. */
    game(...names: string[]) {
      table.table.command({ kind: 'party', names });
      table.table.command({ kind: 'first', first: 1 });
      table.table.command({ kind: 'start' });
      table.play('65', 'stop', '41');
    },
    standings: async (query = '') => (await table.call(`/api/standings${query}`)).json,
    order: async (body: object, query = '') => (await table.call(`/api/standings${query}`, { body, token })).status,
  };
}

test('a host settles tonight, ends it and renames somebody, and all of that is in the backup', async () => {
  const { game, standings, order, call, data, state } = await evening();
  game('Ann', '=Bo');
  game('Ann', '=Bo');
  expect((await standings('?tonight')).payments).toEqual([{ from: '=Bo', to: 'Ann', chips: 20 }]);
  expect((await call('/api/standings', { body: { kind: 'settle' } })).status).toBe(401);
  const twice = [1, 2].map(() => order({ kind: 'settle', chips: 20 }, '?tonight'));
  expect((await Promise.all(twice)).sort()).toEqual([200, 409]);
  expect(await order({ kind: 'end-evening' }, '?tonight')).toBe(200);
  expect((await standings('?tonight')).games).toBe(0);

  expect(await order({ kind: 'rename', from: 'ann', to: 'Annie' })).toBe(200);
  expect(state().names).toEqual(['Annie', '=Bo']);
  game('=Bo', 'Annie');
  expect(await standings('?evening=2')).toMatchObject({ games: 2, payments: [], steps: [1, 2] });
  expect((await call('/api/regulars')).json.parties).toEqual([
    ['=Bo', 'Annie'],
    ['Annie', '=Bo'],
  ]);
  expect((await call('/api/standings?from=01/02/2026')).status).toBe(400);

  const [archive, restored] = [join(scratch(), 'table.tar.gz'), scratch()];
  mexico(['backup', archive, '--data', data]);
  mexico(['restore', archive, '--data', restored]);
  expect(mexico(['standings', '--json', '--data', restored]).lines).toMatchObject([
    {
      players: [
        { name: 'Annie', games: 3, wins: 2, chips: 10 },
        { name: '=Bo', games: 3, wins: 1, chips: -10 },
      ],
      payments: [{ from: 'Annie', to: '=Bo', chips: 10 }],
    },
  ]);
  const { stdout } = mexico(['standings', '--tonight', '--csv', '--data', restored]);
  expect(stdout).toMatch(/^\ufeffname,games,wins,chips,.*\n'=Bo,1,1,10,.*\nAnnie,1,0,-10,/);
  expect(`${(await call('/api/standings.csv?tonight')).bytes}`).toBe(stdout);
});

test('games that a release stored count too', () => {
  const { stdout } = mexico(['standings', '--from', '2026-12-30', '--data', RELEASED]);
  expect(stdout).toMatch(/^8 games\n.*\n +7 +3 +1\.7 +\d+ +\d+ +\+4 +[\d.]+ +Søren\n/);
  expect(stdout).toContain('North pays East 13 chips.\nNorth pays Søren 4 chips.');
  expect(mexico(['standings', '--to', '2026-12-29', '--json', '--data', RELEASED]).lines).toMatchObject([
    { players: [], payments: [] },
  ]);
  expect(mexico(['standings', '--tonight', '--to', '2026-12-29'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/cannot be combined/),
  });
});

test('a deleted game leaves the figures, and what was said of it does not pass to the next with its number', async () => {
  const first = await evening();
  first.game('Ann', 'Bo');
  first.game('Ann', 'Bo');
  await first.order({ kind: 'leave-out', game: 2 });
  const counts = async () => [(await first.standings()).games, (await first.call('/api/statistics')).json.games];
  expect(await counts()).toEqual([1, 2]);
  for (const game of [1, 2]) rmSync(gameFile(first.data, game));
  expect(await counts()).toEqual([0, 0]);
  const second = await evening(first.data);
  second.game('Ann', 'Bo');
  second.game('Ann', 'Bo');
  expect(await second.standings()).toMatchObject({ games: 2, leftOut: [] });
});

test('a ledger that is cut short or damaged is added to, and one from a later release is left alone', async () => {
  const { game, order, standings, data } = await evening();
  game('Ann', 'Bo');
  for (const [rubbish, damaged] of [
    ['', false],
    ['0123', false],
    ['\0\0', true],
  ] as const) {
    appendFileSync(ledgerFile(data), rubbish);
    const to = `Ann ${rubbish.length}`;
    await order({ kind: 'rename', from: (await standings()).players[0].name, to });
    expect(await standings()).toMatchObject({ players: [{ name: to }, {}], damaged });
  }
  const later = encodeLine({ format: 2 });
  writeFileSync(ledgerFile(data), later);
  expect([await order({ kind: 'settle' }), readFileSync(ledgerFile(data), 'utf8')]).toEqual([500, later]);
  expect((await standings()).error).toMatch(/later release/);
});

test.each([
  ['no', 7],
  ['yes', 0],
])("where the clock's being synchronized is %s, a phone moves tonight by %i days", async (synchronized, days) => {
  const programs = scratch();
  put(programs, { timedatectl: `#!/bin/sh\necho ${synchronized}` });
  vi.stubEnv('PATH', `${programs}:${process.env.PATH}`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const lastWeek = await evening();
  lastWeek.game('Ann', 'Bo');
  const { game, call, token, standings } = await evening(lastWeek.data);
  game('Ann', 'Bo');
  const body = { time: new Date(Date.now() + 7 * 86_400_000).toISOString() };
  expect([(await call('/api/time', { body })).status, (await call('/api/time', { body, token })).status]).toEqual([
    401, 200,
  ]);
  game('Ann', 'Bo');
  expect((await standings('?tonight')).steps).toEqual(days ? [2, 3] : [1, 2, 3]);
});

function manyGames(count: number) {
  const data = scratch();
  mkdirSync(gamesFolder(data));
  for (let game = 1; game <= count; game++) copyFileSync(gameFile(RELEASED, 8), gameFile(data, game));
  return data;
}

test('those who hang up stop the reading, and leave room for others', async () => {
  const data = manyGames(1500);
  const history = openHistory(data);
  const readings: Promise<string>[] = [];
  function games(page) {
    const reading = history.games(page);
    readings.push(
      reading.then(
        () => 'finished',
        () => 'stopped',
      ),
    );
    return reading;
  }
  const table = await served(data, {}, { history: { ...history, games } });
  onTestFinished(table.close);
  const hangUp = new AbortController();
  for (let n = 0; n < LIMITS.historyReads; n++) table.call('/api/games.csv', { signal: hangUp.signal }).catch(() => {});
  await until('all are reading', () => readings.length === LIMITS.historyReads);
  hangUp.abort();
  expect([...new Set(await Promise.all(readings))]).toEqual(['stopped']);
  expect((await table.call('/api/games')).status).toBe(200);
});

test('the summaries on disk follow the games, and are done without when they are damaged', async () => {
  const data = manyGames(120);
  const fresh = await openHistory(data).games();
  expect(await openHistory(data).games()).toEqual(fresh);
  const kept = readFileSync(summariesFile(data), 'utf8');
  writeFileSync(summariesFile(data), kept.replace('East', 'West'));
  cpSync(gameFile(RELEASED, 5), gameFile(data, 1));
  const [last, ...rest] = (await openHistory(data).games()).reverse();
  expect([last.winners, rest]).toEqual([[3], fresh.slice(0, -1).reverse()]);
  rmSync(gamesFolder(data), { recursive: true });
  expect([await openHistory(data).games(), existsSync(summariesFile(data))]).toEqual([[], false]);
});
