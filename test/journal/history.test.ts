import { appendFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gamesCsv, movesCsv } from '../../src/journal/csv.ts';
import { gameFile } from '../../src/journal/folder.ts';
import { openHistory } from '../../src/journal/history.ts';
import { encodeLine } from '../../src/journal/lines.ts';
import { scratch } from '../support/cli.ts';
import { type Choices, scriptedTable } from '../support/scripted-table.ts';

function table(choices?: Choices) {
  const data = scratch();
  const t = scriptedTable(data, { players: 2, ...choices });
  async function past(moves?: string) {
    for (const move of moves?.split(',') ?? []) expect(t.table.command({ kind: 'move', move })).toEqual({ ok: true });
    return (await openHistory(data).game(1))!;
  }
  return { ...t, data, past };
}

test('a round shows the verdict that stands after a correction, and after its undo', async () => {
  const { past } = table();
  const corrected = await past('64,stop,53,55,correct 1 41');
  expect(corrected.rounds).toMatchObject([
    { round: 1, reason: 'Seat 1 loses 1: lowest with 41', scores: [5, 6] },
    { round: 2, verdict: null, scores: null },
  ]);
  expect(corrected.moves[4]).toMatchObject({ inRound: 1, target: 1, undone: false });
  const { rounds, moves } = await past('undo');
  expect(rounds[0]).toMatchObject({ reason: 'Seat 2 loses 1: lowest with 53', scores: [6, 5] });
  expect(moves.slice(4)).toMatchObject([
    { undone: true, deleted: false },
    { inRound: 1, target: 5 },
  ]);
  expect(moves[0]?.correctedTo).toBeNull();
});

test('a round whose last throw is undone has no verdict', async () => {
  expect((await table().past('64,stop,53,undo')).rounds).toMatchObject([{ round: 1, verdict: null }]);
});

test('throws are labelled: for the lead, free, in a roll-off, and before a round began again', async () => {
  const { past } = table({ players: 3, first: 'highest', rules: { 'thirty-one': 'free' } });
  const { moves } = await past('66,31,42,31,leave 3,41,stop,41,31');
  expect(moves.map(({ phase }) => phase).join()).toBe(`${'opening,'.repeat(3)}${'round,'.repeat(5)}roll-off`);
  expect(moves.filter(({ free }) => free).map(({ number }) => number)).toEqual([4]);
  expect(moves.filter(({ beganAgain }) => beganAgain).map(({ number }) => number)).toEqual([5]);
});

test('a deleted throw and a given one say so', async () => {
  const { moves } = await table({ players: 3 }).past('41,31,52,delete 2,give 3 2');
  expect(moves.slice(1, 3)).toMatchObject([
    { undone: true, deleted: true },
    { seat: 1, givenTo: 2, undone: false },
  ]);
});

test('a throw that a correction left no room for was dropped, and not deleted', async () => {
  const { moves } = await table({ players: 3 }).past('41,52,stop,63,delete 4,correct 1 21');
  expect(moves.slice(0, 4).map(({ deleted, dropped }) => [deleted, dropped])).toEqual([
    [false, false],
    [true, true],
    [true, true],
    [true, false],
  ]);
});

test('the CSV names whom each move is about, the verdicts that stand, and the winners', async () => {
  const t = table({ players: 3, rules: { lives: 1 } });
  t.name('Ann', 'Bo', 'Cy', 'Di');
  const game = await t.past('54,41,give 2 2,join,undo,62,correct 6 31,away 2,back 2,leave 2');
  const rows = (await movesCsv(game)).trim().split('\n').slice(1);
  expect(rows.map((row) => row.split(',').filter((_, column) => [3, 4, 5, 12].includes(column)))).toEqual([
    ['1', 'Ann', '54', ''],
    ['2', 'Bo', '41', ''],
    ['', '', 'give 2 2', ''],
    ['4', '', 'join', ''],
    ['', '', 'undo', ''],
    ['3', 'Cy', '62', ''],
    ['', '', 'correct 6 31', 'Seat 3 loses 1: lowest with 31'],
    ['2', 'Bo', 'away 2', ''],
    ['2', 'Bo', 'back 2', ''],
    ['2', 'Bo', 'leave 2', ''],
  ]);
  expect(await gamesCsv([game])).toMatch(/,won,2,3,Ann,1 0 0,0,1\n$/);
});

test('the dice that are counted for fairness, and those left out, add up', async () => {
  const t = table({ rules: { hold: 'any' } });
  await t.throw(31);
  await t.past('undo');
  await t.throw(41);
  await t.land({ kind: 'hold', kept: 4, thrown: 4 });
  expect(await t.past('stop,65')).toMatchObject({
    throws: 3,
    faces: [1, 0, 0, 2, 0, 0],
    leftOut: { undone: 1, typed: 1, kept: 1 },
  });
});

test("a leaver's throws keep their name when a joiner takes the seat", async () => {
  const t = table({ players: 12 });
  t.name('Ann');
  await t.past(`21,${'65,'.repeat(10)}31,leave 1,join`);
  t.table.command({ kind: 'rename', player: t.state().ids[0], name: 'Bo' });
  const { rounds, names, mexicos } = await t.past();
  expect([rounds[0]?.names[0], names[0], mexicos[0]]).toEqual(['Ann', 'Bo', 0]);
});

test('one name that the first release stored for two seats is told apart', async () => {
  const t = table();
  appendFileSync(gameFile(t.data, 1), encodeLine({ type: 'names', names: ['Ann', 'ANN'] }));
  expect((await t.past()).names).toEqual(['Ann', 'ANN 2']);
  expect(scriptedTable(t.data).state().names).toEqual(['Ann', 'ANN 2']);
});
