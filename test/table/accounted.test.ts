// Every throw that was seen is scored, asked about, or plainly said not to count.
import { describe, expect, test } from 'vitest';
import { logToTerminal } from '../../src/app/terminal-log.ts';
import { openHistory } from '../../src/journal/history.ts';
import { narrate } from '../../src/present/narration.ts';
import { scratch } from '../support/cli.ts';
import { type Choices, type ScriptedTable, scriptedTable } from '../support/scripted-table.ts';

const PRESUMING = { unannounced: 'presume' } as const;
const table = (choices?: Choices, data = scratch()) => scriptedTable(data, { ...PRESUMING, ...choices });
const thrown = (t: ScriptedTable) =>
  t
    .state()
    .mendable.toReversed()
    .map(({ seat, roll, unconfirmed }) => `${seat}:${roll}${unconfirmed ? '?' : ''}`)
    .join(' ');
const spoken = (t: ScriptedTable) =>
  t.events
    .flatMap((event) => narrate(event, t.state()))
    .flatMap(({ speech }) => speech?.en ?? [])
    .join(' ');
const BLOCK = Array.from({ length: 16 }, (_, position) => position);

describe('a guess that nobody answers', () => {
  async function guessing(data?: string, unlikely?: true) {
    const t = table({ players: 3 }, data);
    await t.throw(64);
    await t.land({ kind: 'unsure', guess: [4, 1], unlikely });
    return t;
  }

  test('counts when the next throw lands, however late, and the verdict says that it rests on it', async () => {
    const data = scratch();
    const t = await guessing(data);
    t.wait(60_000);
    await t.throw(53);
    expect(thrown(t)).toBe('1:64 2:41? 3:53');
    expect(t.state().reason).toBe("Seat 2 loses 1: lowest with 41; unconfirmed: seat 2's 41");
    expect(spoken(t)).toMatch(/The 41 counts for Seat 2, unconfirmed\..*That rests on the unconfirmed 41 by Seat 2\./);
    expect(table({}, data).state().game).toEqual(t.state().game);
  });

  test("makes its player's marker wink", async () => {
    const t = table({ players: 4 });
    await t.throw(64);
    await t.land({ kind: 'unsure', guess: [4, 1] });
    await t.throw(53);
    expect([1, 2].map((seat) => t.rhythm([t.seat(seat).marker]))).toEqual(['00000000', '11101110']);
  });

  test.each([
    ['41', [6, 5, 6]],
    ['61', [6, 6, 5]],
  ])('is no longer unconfirmed once it is corrected to %s', async (roll, lives) => {
    const t = await guessing();
    await t.throw(53);
    t.table.command({ kind: 'correct', number: t.state().mendable[1]!.number, roll });
    expect([thrown(t), t.state().lives]).toEqual([`1:64 2:${roll} 3:53`, lives]);
    expect(t.state().reason).not.toMatch(/unconfirmed/);
  });

  test('does not taint a verdict if its player threw again', async () => {
    const t = table({ players: 2 });
    await t.land({ kind: 'unsure', guess: [4, 1] });
    for (const roll of [65, 31, 32]) await t.throw(roll);
    expect([thrown(t), t.state().reason]).toEqual(['1:41? 1:65 2:31 2:32', 'Seat 2 loses 1: lowest with 32']);
  });

  test('does not count by itself if the dice were more likely set down, but can be confirmed', async () => {
    const [ignored, confirmed] = [await guessing(undefined, true), await guessing(undefined, true)];
    await ignored.throw(53);
    confirmed.wait(1500);
    for (const _ of [1, 2]) await confirmed.tap('stop');
    expect([thrown(ignored), thrown(confirmed)].map((moves) => moves.includes('41'))).toEqual([false, true]);
  });

  test('outlasts a power cut', async () => {
    const data = scratch();
    await guessing(data);
    const t = table({}, data);
    await t.throw(53);
    expect(thrown(t)).toBe('1:64 2:41? 3:53');
  });

  test.each([
    ['Reroll', (t: ScriptedTable) => t.tap('reroll'), '1:64 2:53'],
    ['Reroll on a phone', (t: ScriptedTable) => t.table.command({ kind: 'move', move: 'reroll' }), '1:64 2:53'],
    ['Undo on a phone', (t: ScriptedTable) => t.table.command({ kind: 'move', move: 'undo' }), '1:64 2:53'],
    ['one Stop', (t: ScriptedTable) => t.tap('stop'), '1:64 2:41? 3:53'],
    ['Stop on a phone', (t: ScriptedTable) => t.table.command({ kind: 'move', move: 'stop' }), '1:64 2:41? 3:53'],
    ['a typed roll', (t: ScriptedTable) => t.table.command({ kind: 'move', move: '42' }), '1:64 2:42 3:53'],
    ['a cocked throw', (t: ScriptedTable) => t.land({ kind: 'refused', why: 'cocked' }), '1:64 2:41? 3:53'],
    ['dice that are set down', (t: ScriptedTable) => t.land({ kind: 'set-down', dice: [6, 6] }), '1:64 2:41? 3:53'],
  ])('and then %s', async (_, act, throws) => {
    const t = await guessing();
    await act(t);
    await t.throw(53);
    expect(thrown(t)).toBe(throws);
    expect(spoken(t).includes('That throw is dropped.')).toBe(throws === '1:64 2:53');
  });
});

describe('a throw after the presumed stand that ended the game', () => {
  async function late(waitMs: number, data?: string) {
    const t = table({ players: 2, rules: { lives: 1, limit: 'fixed' } }, data);
    for (const roll of [61, 62]) await t.throw(roll);
    t.wait(waitMs);
    await t.throw(41);
    return t;
  }

  test.each([0, 5000])('%i ms later is mentioned, and an undo asks whether it counts', async (waitMs) => {
    const t = await late(waitMs);
    await t.throw(66);
    expect(spoken(t)).toContain('That throw is not counted: the game was over. Undo if it was a reroll.');
    expect(t.state()).toMatchObject({ winners: [2], lateThrow: 41, undo: { asks: true } });
    t.hold('reroll');
    expect(t.state().question).toEqual({ roll: 41, current: 2, next: null });
    t.tap('reroll');
    expect(thrown(t)).toBe('1:61 2:62 2:41');
  });

  test('is still asked about after a power cut', async () => {
    const data = scratch();
    await late(5000, data);
    const t = table({}, data);
    t.hold('reroll');
    expect(t.state().question?.roll).toBe(41);
  });
});

test('a throw between games is said not to count, and flashes red', async () => {
  const t = table();
  await t.throw(21);
  expect([t.moves(), t.heard(), spoken(t)]).toEqual([[], ['refused'], 'Not counted. Press Stop to start.']);
  expect([0, 250].map((ms) => [t.wait(ms), t.lit(BLOCK)][1]).sort()).toEqual([0, 8]);
});

describe('a rematch that was started by mistake', () => {
  async function rematch(data: string) {
    const t = table({ players: 2, rules: { lives: 1 } }, data);
    for (const roll of [65, 41]) await t.throw(roll);
    t.wait(4000);
    t.tap('stop');
    t.wait(1000);
    return t;
  }
  const stored = async (data: string) =>
    (await openHistory(data).games()).map(({ game, winners }) => `${game}:${winners}`);

  test.each([false, true])('is taken back by an undo, and the result can be mended (restart: %s)', async (restart) => {
    const data = scratch();
    const first = await rematch(data);
    const t = restart ? table({ seats: 2, rules: { lives: 1 } }, data) : first;
    expect(t.state()).toMatchObject({ gameNumber: 2, undo: { move: 'start' } });
    t.hold('reroll');
    expect(t.state()).toMatchObject({ phase: 'over', gameNumber: 1, winners: [1] });
    t.table.command({ kind: 'correct', number: 1, roll: '31' });
    expect(await stored(data)).toEqual(['1:2']);
    t.wait(4000);
    t.tap('stop');
    expect(await stored(data)).toEqual(['2:', '1:2']);
  });

  test('also once a throw in it has been undone', async () => {
    const data = scratch();
    const t = await rematch(data);
    await t.throw(41);
    t.hold('reroll');
    t.hold('reroll');
    expect([await stored(data), table({}, data).state().winners]).toEqual([['1:1'], [1]]);
  });

  test('but not by a Reroll that sticks', async () => {
    const data = scratch();
    const t = await rematch(data);
    t.stick('reroll')();
    expect([await stored(data), t.state().phase]).toEqual([['2:', '1:1'], 'playing']);
  });

  test('which leaves its new players and its lot as they were', async () => {
    const lots = [0, 0.9, 0];
    const t = table({ players: 2, first: 'lot', rules: { lives: 1 }, random: () => lots.shift()! });
    for (const roll of [65, 41]) await t.throw(roll);
    t.table.command({ kind: 'party', names: ['Ann', 'Bo', 'Cy'] });
    t.table.command({ kind: 'start' });
    t.stick('reroll')();
    expect(t.state()).toMatchObject({ phase: 'playing', names: ['Ann', 'Bo', 'Cy'], turn: 3 });
  });
});

describe('what the hold of a stuck button did is taken back', () => {
  test.each([
    ['a throw', [64]],
    ['a presumed throw and its stand', [64, 41]],
    ['the end of a round', [64, 41, 53]],
  ])('when Reroll undid %s', async (_, rolls) => {
    const data = scratch();
    const t = table({ players: 3 }, data);
    for (const roll of rolls) await t.throw(roll);
    const { game } = t.state();
    const found = t.stick('reroll');
    expect(t.state().game).not.toEqual(game);
    found();
    expect(t.state()).toMatchObject({ game, question: null });
    expect(t.events.findLast(({ event }) => event === 'move')).toMatchObject({ by: 'camera' });
    expect(table({}, data).state().game).toEqual(game);
  });

  test('and a throw that landed meanwhile goes where it would have gone', async () => {
    const t = table({ players: 3 });
    await t.throw(64);
    const found = t.stick('reroll');
    await t.throw(41);
    found();
    expect(thrown(t)).toBe('1:64 2:41');
  });

  test('when Stop opened hand entry', () => {
    const t = table({ players: 2 });
    t.stick('stop')();
    expect(t.state().entry).toBeNull();
  });
});

describe('dice that are set down', () => {
  test('are not scored and make no sound, and are on show until they are lifted', async () => {
    const t = table({ players: 2 });
    t.heard();
    await t.land({ kind: 'set-down', dice: [2, 1] });
    expect([t.moves(), t.heard(), t.state().setDown]).toEqual([[], [], [2, 1]]);
    expect(t.events.at(-1)).toEqual({ event: 'set-down', roll: '21' });
    await t.see({ kind: 'cleared' });
    expect(t.state().setDown).toBeNull();
  });

  test.each([
    [{ players: 2 }, '53 was set down, and is not counted. Hold Stop if it was a throw.'],
    [{}, '53 was set down, and is not counted.'],
  ])('are mentioned on the terminal, at the table %j', async (choices, line) => {
    const t = table(choices);
    const printed: string[] = [];
    logToTerminal(t.table, { print: (_, text) => printed.push(text) }, false);
    await t.land({ kind: 'set-down', dice: [5, 3] });
    expect([printed[0], spoken(t)]).toEqual([line, expect.not.stringContaining('53')]);
  });

  test('are what hand entry opens on, so a gentle throw takes a hold and two taps', async () => {
    const t = table({ players: 2 });
    await t.land({ kind: 'set-down', dice: [5, 3] });
    t.hold('stop');
    expect(Math.max(...t.diceLit().slice(1))).toBe(3);
    t.tap('stop');
    t.tap('stop');
    expect([t.moves(), t.state().setDown]).toEqual([['53'], null]);
  });

  test('let a tap that waited for them act', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    await t.see({ kind: 'landing' });
    t.tap('stop');
    await t.see({ kind: 'set-down', dice: [5, 3] });
    expect(t.moves()).toEqual(['41', 'stop']);
  });
});
