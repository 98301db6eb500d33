import { expect, test } from 'vitest';
import type { Command } from '../../src/api/table.ts';
import { PRESETS } from '../../src/rules/house-rules.ts';
import { scratch } from '../support/cli.ts';
import { scriptedTable } from '../support/scripted-table.ts';

test('the host sets up a game', () => {
  const t = scriptedTable(scratch());
  const commands: Command[] = [
    { kind: 'players', players: 3 },
    ...[' Søren ', '<b>', '=1+1'].map((name, index) => ({ kind: 'rename', player: t.state().ids[index], name })),
    { kind: 'first', first: 2 },
    { kind: 'rules', preset: 'party', rules: { rounds: '3' } },
    { kind: 'start' },
  ];
  for (const command of commands) expect(t.table.command(command)).toEqual({ ok: true });
  expect(t.state()).toMatchObject({ turn: 2, points: [0, 0, 0], names: ['Søren', '<b>', '=1+1'] });
  expect(t.state().game?.rules).toEqual({ ...PRESETS.party, rounds: 3 });
});

test.each<[Command, string]>([
  [{ kind: 'players', players: 13 }, 'from 2 to 12'],
  [{ kind: 'first', first: 5 }, 'from 1 to 4'],
  [{ kind: 'rules', rules: { lives: 13 } }, 'from 1 to 12'],
  [{ kind: 'rules', rules: { constructor: 1 } }, 'no house rule'],
  [{ kind: 'rename', name: 'x'.repeat(25) }, 'at most 24'],
  [{ kind: 'rename', name: '\x1b[2J' }, 'one line'],
  [{ kind: 'rename', name: 'åSE ' }, 'Another seat has that name'],
  [{ kind: 'remove', player: -1 }, 'no longer at the table'],
  [{ kind: 'language', language: 'fr' }, 'auto, en, da or nl'],
  [{ kind: 'brightness', brightness: 0 }, 'from 1 to 100'],
  [{ kind: 'move', move: '64' }, 'No game'],
  [{ kind: 'move', move: '77' }, 'not a move'],
])('%j is refused, silently at the table, and changes nothing', (command, error) => {
  const t = scriptedTable(scratch());
  t.name('', 'Åse');
  t.heard();
  const before = t.state();
  const outcome = t.table.command({ player: before.ids[0], ...command });
  expect(outcome).toMatchObject({ ok: false, error: expect.stringContaining(error) });
  expect(t.state()).toBe(before);
  expect(t.heard()).toEqual([]);
});

test('the rules and seats are fixed while a game runs', () => {
  const t = scriptedTable(scratch(), { players: 2 });
  for (const command of [
    { kind: 'rules', preset: 'dutch' },
    { kind: 'players', players: 3 },
    { kind: 'start' },
  ] as const) {
    expect(t.table.command(command)).toMatchObject({ code: 'game-running' });
  }
});

test('a double tap, or a second phone, does not act twice', async () => {
  const t = scriptedTable(scratch(), { players: 2 });
  await t.throw(64);
  t.tap('stop');
  const { stateNumber } = t.state();
  expect(t.table.command({ kind: 'move', move: 'undo' }, stateNumber)).toEqual({ ok: true });
  expect(t.table.command({ kind: 'move', move: 'undo' }, stateNumber)).toMatchObject({ code: 'stale' });
  expect(t.moves()).toEqual(['64', 'stop', 'undo']);
});

test('a state number from before a restart is stale', () => {
  const data = scratch();
  const { stateNumber } = scriptedTable(data, { players: 2 }).state();
  expect(scriptedTable(data).table.command({ kind: 'move', move: 'end' }, stateNumber)).toMatchObject({
    code: 'stale',
  });
});

test('a roll is corrected after its round was judged, and the verdict follows', async () => {
  const t = scriptedTable(scratch(), { players: 2 });
  await t.throw(64);
  t.tap('stop');
  await t.throw(53);
  const wrong = t.state().mendable[1]!;
  expect(wrong).toMatchObject({ number: 1, round: 1, seat: 1, roll: 64, evidence: false, unconfirmed: false });
  t.table.command({ kind: 'correct', number: wrong.number, roll: '1 4' });
  expect(t.state()).toMatchObject({ lives: [5, 6], turn: 1, reason: 'Seat 1 loses 1: lowest with 41' });
});

test('a phone answers the question, and can do nothing else to the game meanwhile', async () => {
  const t = scriptedTable(scratch(), { players: 3 });
  await t.throw(41);
  await t.throw(65);
  expect(t.table.command({ kind: 'move', move: 'join' })).toMatchObject({ code: 'question-open' });
  t.table.command({ kind: 'move', move: 'stop' });
  expect(t.moves()).toEqual(['41', 'stop', '65']);
});

test('brightness dims the strip at once, and puts no pixel out', () => {
  const t = scriptedTable(scratch(), { players: 2 });
  t.table.command({ kind: 'brightness', brightness: 1 });
  expect([Math.max(...t.pixels().flat()), t.livesLit()]).toEqual([3, [6, 6]]);
});

test('a listener may send a command, and all listeners hear the moves in order', async () => {
  const t = scriptedTable(scratch(), { players: 3 });
  t.table.onEvent((event) => {
    if (event.event === 'move' && event.move === '64') t.table.command({ kind: 'move', move: 'stop' });
  });
  const later: string[] = [];
  t.table.onEvent((event) => event.event === 'move' && later.push(event.move));
  await t.throw(64);
  expect(later).toEqual(['64', 'stop']);
});

test('a refused value is explained in every language', () => {
  expect(scriptedTable(scratch()).table.command({ kind: 'rules', rules: { lives: 15 } })).toMatchObject({
    texts: {
      en: expect.stringContaining('1 to 12'),
      da: expect.stringContaining('1 til 12'),
      nl: expect.stringContaining('en met 12'),
    },
  });
});

test('every accepted command makes the state that came before it stale', async () => {
  const t = scriptedTable(scratch(), { players: 2 });
  await t.throw(41);
  for (const command of [
    { kind: 'move', move: 'reroll' },
    { kind: 'mute', muted: false },
  ]) {
    const { stateNumber } = t.state();
    expect([1, 2].map(() => t.table.command(command, stateNumber).ok)).toEqual([true, false]);
  }
});

test('the sound, voice, language and unannounced throws change during a game, and last through a restart', () => {
  const data = scratch();
  const t = scriptedTable(data, { players: 2 });
  const chosen = { sound: 'key', voice: true, language: 'da', unannounced: 'presume' };
  for (const [kind, value] of Object.entries(chosen)) expect(t.table.command({ kind, [kind]: value }).ok).toBe(true);
  t.heard();
  t.table.command({ kind: 'move', move: '64' });
  expect(t.heard()).toEqual([]);
  expect(scriptedTable(data, { seats: 2 }).state().tonight).toMatchObject(chosen);
  expect(scriptedTable(data, { unannounced: 'reroll' }).state().unannounced).toBe('reroll');
});

test('a mend can be previewed, which changes nothing', async () => {
  const t = scriptedTable(scratch(), { players: 2, unannounced: 'presume' });
  for (const roll of [31, 65, 41]) {
    await t.throw(roll, new Uint8Array(1));
    if (roll === 31) t.tap('reroll');
  }
  const before = t.state();
  expect(before.mendable.map(({ roll, evidence }) => [roll, evidence])).toEqual([
    [41, true],
    [65, true],
    [31, true],
  ]);
  expect(t.table.preview({ kind: 'correct', number: 1, roll: '21' })).toMatchObject({
    state: { lives: [6, 4], round: 2 },
    throws: [
      { before: { roll: 31 }, after: { roll: 21 } },
      { before: { roll: 65 }, after: null },
    ],
  });
  expect(t.table.preview({ kind: 'delete', number: 9 })).toMatchObject({ code: 'no-such-throw' });
  expect(t.state()).toBe(before);
});

test('the state says what Undo would take back, also when that would reopen a game', async () => {
  const t = scriptedTable(scratch(), { players: 2, rules: { lives: 1 } });
  t.name('Ann', 'Bo');
  expect(t.state().undo).toBeNull();
  await t.throw(21);
  expect(t.state().undo).toEqual({ kind: 'move', move: '21', seat: 1, name: 'Ann', reopens: false, asks: false });
  await t.throw(41);
  t.table.command({ kind: 'reseat', player: t.state().nextIds[1], seat: 1 });
  expect(t.state()).toMatchObject({ phase: 'seating', undo: { move: '41', name: 'Bo', reopens: true } });
  t.table.command({ kind: 'move', move: 'undo' });
  expect(t.state().latest).toMatchObject([{ move: 'undo', undid: { move: '41', seat: 2 } }]);
});

test('a refused give does not recommend the player who was just tried', () => {
  const t = scriptedTable(scratch(), { players: 3 });
  for (const move of ['21', '53']) t.table.command({ kind: 'move', move });
  const { error, texts } = t.table.command({ kind: 'give', number: 2, seat: 1 });
  for (const said of [error, texts.en]) expect(said).toMatch(/^That player had finished their turn/);
});
