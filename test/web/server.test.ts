import { hostname } from 'node:os';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { afterEach, describe, expect, test } from 'vitest';
import { simulatedClock } from '../../hardware/drivers/clock.ts';
import type { VirtualControls } from '../../src/ports/virtual.ts';
import { HEARTBEAT_MS, LIMITS } from '../../src/web/limits.ts';
import { scratch } from '../support/cli.ts';
import { until } from '../support/until.ts';
import { follow, type Served, served } from './served.ts';

let table: Served;
afterEach(() => table.close());

async function open(choices = {}, extras = {}) {
  const clock = simulatedClock();
  table = await served(scratch(), { players: 3, ...choices }, { clock, ...extras });
  return clock;
}

describe('watching', () => {
  test('anybody gets the page and the state', async () => {
    await open();
    await table.throw(64);
    const page = await table.call('/');
    expect(page.headers['content-type']).toContain('text/html');
    expect(page.headers['content-security-policy']).toContain("default-src 'self'");
    const state = { ok: true, round: 1, turn: 1, lives: [6, 6, 6], pot: 0, winners: [], game: { turn: { roll: 64 } } };
    expect((await table.call('/api/state')).json).toMatchObject(state);
    expect((await table.call('/../package.json')).status).toBe(404);
  });

  test('its QR code holds its address', async () => {
    await open();
    expect((await table.call('/icon.svg')).status).toBe(200);
    const svg = (await table.call('/invitation.svg')).bytes;
    const pixels = await sharp(svg, { density: 600 }).resize(200, 200).ensureAlpha().raw().toBuffer();
    expect(jsQR(new Uint8ClampedArray(pixels), 200, 200)?.data).toBe(table.url);
  });

  test('the event stream opens with the state, and then gives the lines of play', async () => {
    await open();
    const stream = await follow(table.url, '/api/events');
    await table.throw(21);
    await until('the sound is told', () => stream.messages().some(({ name }) => name === 'mexico'));
    expect(stream.messages()[0]).toMatchObject({ event: 'state', turn: 1 });
    expect(stream.messages()).toContainEqual(expect.objectContaining({ event: 'move', move: '21', turn: 2 }));
  });

  test("the page's stream beats while nothing happens", async () => {
    const clock = await open();
    const stream = await follow(table.url, '/api/live');
    clock.advance(2 * HEARTBEAT_MS);
    await until('two beats have come', () => stream.messages().length === 4);
    expect(stream.messages().map(({ kind }) => kind)).toEqual(['hello', 'state', 'heartbeat', 'heartbeat']);
  });

  test('one viewer too many is refused, until another leaves', async () => {
    await open();
    const streams = await Promise.all(Array.from({ length: LIMITS.viewers }, () => follow(table.url, '/api/live')));
    expect(streams.every(({ status }) => status === 200)).toBe(true);
    expect(await table.call('/api/events')).toMatchObject({ status: 503, json: { code: 'too-many-viewers' } });
    expect((await table.call('/api/state')).status).toBe(200);
    streams[0]!.close();
    await until('there is room', async () => (await table.call('/api/live', { method: 'HEAD' })).status === 200);
  });
});

describe('other sites', () => {
  test.each([
    { host: 'elsewhere.example' },
    { host: 'localhost.elsewhere.example:8021' },
    { host: '127.0.0.1.elsewhere.example' },
    { host: '192.0.2.7' },
    { origin: 'http://elsewhere.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ])('%o is refused, even with a token', async (headers) => {
    await open();
    const token = await table.pair();
    for (const [path, body] of [['/api/state'], ['/api/events'], ['/api/pair', {}], ['/api/moves', { move: '64' }]]) {
      const reply = await table.call(path as string, { headers, token, body });
      expect(reply).toMatchObject({ status: 403, json: { code: 'foreign' } });
    }
    expect(table.moves()).toEqual([]);
  });

  test("the table's own names are served, and so is a link to the page", async () => {
    await open({}, { settings: { hostNames: ['table.lan'] } });
    for (const host of [
      'localhost:9000',
      '[::1]:8021',
      'Table.LAN',
      'table.lan.',
      `${hostname().split('.')[0]}.local`,
    ]) {
      const reply = await table.call('/api/state', { headers: { host, origin: `http://${host}` } });
      expect([host, reply.status]).toEqual([host, 200]);
    }
    expect((await table.call('/', { headers: { 'sec-fetch-site': 'cross-site' } })).status).toBe(200);
  });
});

describe('commands', () => {
  test('two phones that saw the same state act once', async () => {
    await open();
    const tokens = [await table.pair(), await table.pair()];
    table.play('64', 'stop');
    const body = { command: { kind: 'move', move: 'undo' }, stateNumber: table.state().stateNumber };
    const replies = await Promise.all(tokens.map((token) => table.call('/api/commands', { body, token })));
    expect(replies.map(({ status, json }) => `${status} ${json.code}`).sort()).toEqual(['200 undefined', '409 stale']);
    const late = await table.call('/api/moves', {
      body: { move: 'undo', stateNumber: body.stateNumber },
      token: tokens[0],
    });
    expect(late.json.code).toBe('stale');
    expect(table.moves()).toEqual(['64', 'stop', 'undo']);
  });

  test('a command with a null state number is obeyed whatever has happened, and pages hear first who sent it', async () => {
    await open();
    const token = await table.pair();
    const stream = await follow(table.url, '/api/live');
    const before = table.state().stateNumber;
    const command = { kind: 'brightness', brightness: 40 };
    const { json } = await table.call('/api/commands', { body: { command, stateNumber: null, page: 'p1' }, token });
    expect(json).toMatchObject({ ok: true, previousStateNumber: before, tonight: { brightness: 40 } });
    await until('pages are told', () => stream.messages().some(({ kind }) => kind === 'obeyed'));
    expect(stream.messages()[2]).toEqual({ kind: 'obeyed', command, page: 'p1', stateNumber: json.stateNumber });
  });

  test('a preview gives what a command would come to, and changes nothing', async () => {
    await open();
    const token = await table.pair();
    table.play('64', 'stop', '53', '41');
    const before = table.state();
    const preview = (command: object) => table.call('/api/previews', { body: { command }, token });
    expect((await preview({ kind: 'correct', number: 4, roll: '65' })).json.state.lives).toEqual([6, 5, 6]);
    expect(await preview({ kind: 'delete', number: 99 })).toMatchObject({
      status: 409,
      json: { code: 'no-such-throw' },
    });
    expect(table.state()).toBe(before);
  });

  test('a bad request gets a sentence and changes nothing', async () => {
    await open();
    const token = await table.pair();
    const { stateNumber } = table.state();
    const long = JSON.stringify({ move: '64', padding: 'x'.repeat(LIMITS.bodyBytes) });
    const command = (value: unknown) => ({ command: value, stateNumber });
    const cases: [string, unknown, number, Record<string, string>?][] = [
      ['moves', '', 400],
      ['moves', '{"move":', 400],
      ['moves', { move: 64 }, 400],
      ['moves', { move: '77' }, 400],
      ['moves', { move: 'stop' }, 409],
      ['moves', { move: 'stop' }, 409, { 'transfer-encoding': 'chunked' }],
      ['moves', long, 413],
      ['moves', long, 413, { 'transfer-encoding': 'chunked' }],
      ['commands', { command: { kind: 'move', move: '64' } }, 400],
      ['commands', command({ kind: 'explode' }), 400],
      ['commands', command({ kind: 'rename', player: table.state().ids[0], name: 7 }), 400],
      ['commands', command({ kind: 'rename', player: table.state().ids[0], name: 'x'.repeat(25) }), 400],
      ['commands', command({ kind: 'rename', player: table.state().ids[0], name: '\u001b[2J' }), 400],
      ['commands', command({ kind: 'brightness', brightness: 101 }), 400],
      ['commands', command({ kind: 'rules', rules: { lives: {} } }), 400],
      ['commands', command({ kind: 'rules', preset: 'dutch' }), 409],
    ];
    for (const [path, body, status, headers] of cases) {
      const reply = await table.call(`/api/${path}`, { body, token, headers });
      expect([body, reply.status, reply.json.ok]).toEqual([body, status, false]);
      expect(reply.json.error).toMatch(/^\S.* .*\.$/);
    }
    expect(table.state().stateNumber).toBe(stateNumber);
  });
});

describe('history', () => {
  test('games are listed a page at a time, each with its moves and pictures', async () => {
    await open({ players: 2, rules: { lives: 1 } });
    await table.throw(21, new Uint8Array([1, 2, 3]));
    table.play('31');
    for (let game = 0; game < LIMITS.gamesListed; game++) {
      table.table.command({ kind: 'start' });
      table.play('31', 'stop', '21');
    }
    const newest = (await table.call('/api/games')).json;
    expect([newest.games.length, newest.games.at(-1).game, newest.more]).toEqual([LIMITS.gamesListed, 2, true]);
    expect((await table.call('/api/games?before=2')).json).toMatchObject({ games: [{ winners: [1] }], more: false });
    expect((await table.call('/api/games/1')).json.moves).toMatchObject([{ move: '21' }, { move: '31' }]);
    await until('the picture is stored', async () => (await table.call('/api/games/1/pictures/1')).bytes.length === 3);
    for (const [path, status] of Object.entries({
      '99': 404,
      '1/pictures/2': 404,
      '..%2F': 400,
      '1/pictures/x': 400,
    })) {
      expect([path, (await table.call(`/api/games/${path}`)).status]).toEqual([path, status]);
    }
  });

  test('the statistics follow the last game through an undo, and a player from seat to seat', async () => {
    await open({ players: 2, rules: { lives: 1 } });
    const statistics = async () => (await table.call('/api/statistics')).json;
    table.name('Søren', '');
    await table.throw(21);
    await table.throw(66);
    expect((await statistics()).faces).toEqual([1, 1, 0, 0, 0, 2]);
    table.name('', 'søren');
    table.table.command({ kind: 'start' });
    table.play('31', 'stop', '21');
    expect((await statistics()).players[0]).toMatchObject({ name: 'søren', games: 2, wins: 2, mexicos: 2 });
    table.play('undo');
    const after = await statistics();
    expect(after).toMatchObject({ games: 2, fairness: { verdict: 'too-few' } });
    expect(after.players).toMatchObject([{ wins: 1, mexicos: 1 }, { seat: 1 }, { seat: 2 }]);
  });

  test('a slow or failing disk is refused or reported, and the table plays on', async () => {
    const waiting: ((error: Error) => void)[] = [];
    await open({}, { history: { games: () => new Promise((_, reject) => waiting.push(reject)) } });
    const reads = Array.from({ length: LIMITS.historyReads }, () => table.call('/api/games'));
    await until('all are reading', () => waiting.length === LIMITS.historyReads);
    expect((await table.call('/api/games')).status).toBe(503);
    for (const reject of waiting) reject(new Error('EIO'));
    for (const { status, json } of await Promise.all(reads)) expect([status, json.code]).toEqual([500, 'failed']);
    await table.throw(64);
    expect(table.moves()).toEqual(['64']);
  });
});

describe("the virtual table's controls", () => {
  function recorded() {
    const done: string[] = [];
    const virtual: VirtualControls = {
      size: { trayWidth: 200, trayDepth: 150, wallHeight: 30, dieSize: 16 },
      throwDice: (keep) => done.push(`throw ${keep}`) === 1,
      setButton: (button, pressed) => done.push(`${button} ${pressed}`),
      watch: () => () => {},
      view: async () => null,
    };
    return { done, virtual };
  }

  test('a real table has none', async () => {
    await open();
    expect((await table.call('/api/virtual/throw', { body: {} })).status).toBe(404);
    expect((await table.call('/api/virtual/view')).status).toBe(404);
  });

  test('they answer on loopback alone', async () => {
    const { done, virtual } = recorded();
    await open({}, { virtual, settings: { hostNames: ['table.lan'] } });
    const headers = { host: 'table.lan' };
    expect((await table.call('/api/virtual/throw', { body: {}, headers })).status).toBe(404);
    const stream = await follow(table.url, '/api/live', headers);
    await until('it is greeted', () => stream.messages().length > 0);
    expect(stream.messages()[0].virtual).toBeNull();
    expect((await table.call('/api/virtual/throw', { body: { keep: 2 } })).status).toBe(400);
    expect((await table.call('/api/virtual/throw', { body: { keep: 1 } })).status).toBe(200);
    expect(done).toEqual(['throw 1']);
    expect((await table.call('/api/virtual/throw', { body: {} })).status).toBe(409);
  });
});
