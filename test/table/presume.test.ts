import { describe, expect, test } from 'vitest';
import { publishedState } from '../../src/mqtt/state.ts';
import { narrate } from '../../src/present/narration.ts';
import { scratch } from '../support/cli.ts';
import { type Choices, scriptedTable } from '../support/scripted-table.ts';

/** A table of three that presumes, after these throws and no press. */
async function after(rolls: number[], choices?: Choices, data = scratch()) {
  const t = scriptedTable(data, { players: 3, unannounced: 'presume', ...choices });
  for (const roll of rolls) await t.throw(roll);
  return t;
}

const FIXED = { rules: { limit: 'fixed' } } as const;

describe('a table that presumes', () => {
  test.each([
    [[61], 2, 'stand'],
    [[54], 1, 'reroll'],
    [[31, 53], 2, 'stand'],
    [[31, 52], 1, 'reroll'],
    [[31, 53, 54], 3, 'stand'],
    [[31, 53, 53], 2, 'reroll'],
    [[61, 31], 3, null],
  ])('after %j expects seat %i, presuming %s', async (rolls, seat, presumed) => {
    expect((await after(rolls)).state().expected).toEqual({ seat, presumed, endsRound: false });
  });

  test('makes a stand an ordinary stop, marked as presumed, only when the next throw lands', async () => {
    const t = await after([64]);
    t.wait(60_000);
    expect(t.moves()).toEqual(['64']);
    await t.throw(41);
    expect(t.state().latest).toMatchObject([
      { move: 'stop', seat: 1, by: 'presumed', presumed: true },
      { move: '41', seat: 2, by: 'camera' },
    ]);
  });

  test('is overridden by either button', async () => {
    const t = await after([64], FIXED);
    t.tap('reroll');
    await t.throw(31);
    t.tap('stop');
    await t.throw(41);
    expect(t.state().game).toMatchObject({ rolls: [{ seat: 1, roll: 31 }], turn: { seat: 2, roll: 41 } });
  });

  test.each(['after the lights have moved on', 'while the next dice roll', 'just as they are read'])(
    'takes a Stop that comes %s for the stand that it presumed',
    async (when) => {
      const t = await after([64], FIXED);
      const stopIf = (now: string) => when.startsWith(now) && t.tap('stop');
      t.wait(3000);
      stopIf('after');
      await t.see({ kind: 'landing' });
      stopIf('while');
      t.wait(700);
      await t.see({ kind: 'throw', dice: [4, 1] });
      stopIf('just');
      expect([t.moves(), t.state().turn]).toEqual([['64', 'stop', '41'], 2]);
    },
  );

  test('gives a throw entered by hand or typed to the player that it shows', async () => {
    const t = await after([64], FIXED);
    t.enter(6, 5);
    t.table.command({ kind: 'move', move: '31' });
    expect(t.moves()).toEqual(['64', 'stop', '65', 'stop', '31']);
  });

  test('takes a hold for the player whose die it is, and two dice with no throw left for the next', async () => {
    const t = await after([64], { rules: { hold: 'any', 'hold-cost': 'free' } });
    await t.land({ kind: 'hold', kept: 6, thrown: 6 });
    await t.throw(31);
    await t.throw(41);
    expect(t.moves()).toEqual(['64', 'hold 6 6', 'stop', '31', 'stop', '41']);
  });

  test('can be chosen by card during a game', async () => {
    const t = await after([64], { unannounced: 'ask' });
    await t.see({ kind: 'card', text: 'PRESUME WHO THROWS' });
    expect(t.state()).toMatchObject({ expected: { seat: 2 }, tonight: { unannounced: 'presume' } });
  });
});

describe('a presumed stand that ends the round', () => {
  const ending = (data?: string) => after([61, 62, 63], FIXED, data);

  test('is made after 4 s, and a Stop after that skips nobody', async () => {
    const t = await ending();
    t.wait(3990);
    expect(t.state()).toMatchObject({ round: 1, expected: { seat: 1, endsRound: true } });
    t.wait(10);
    t.tap('stop');
    expect(t.state()).toMatchObject({ round: 2, lives: [5, 6, 6], turn: 1, latest: [{ presumed: true }] });
  });

  test('is made at once by the next throw, and also after a restart', async () => {
    const t = await ending();
    await t.throw(41);
    expect(t.state()).toMatchObject({ round: 2, game: { turn: { seat: 1, roll: 41 } } });
    const data = scratch();
    await ending(data);
    const again = scriptedTable(data, { unannounced: 'presume' });
    again.wait(4000);
    expect(again.state().round).toBe(2);
  });

  test.each([
    ['a Reroll in time', 3950, 'tap'],
    ['a Reroll before the next throw', 6000, 'tap'],
    ['an undo', 6000, 'hold'],
  ])('gives way to %s', async (_, ms, press) => {
    const t = await ending();
    t.wait(ms);
    t[press]('reroll');
    t.wait(10_000);
    await t.throw(31);
    expect(t.state()).toMatchObject({ round: 1, game: { turn: { seat: 3, roll: 31, throws: 2 } } });
  });
});

describe('one undo of a throw that was given by presumption', () => {
  test.each([
    [[64, 41], 'reroll', 1],
    [[41, 64], 'stop', 2],
  ])('asks about %j, and %s gives it to seat %i', async (rolls, button, seat) => {
    const t = await after(rolls, FIXED);
    expect(t.state().undo).toMatchObject({ asks: true });
    t.hold('reroll');
    expect(t.state().question).toEqual({ roll: rolls[1], current: 1, next: 2 });
    t.tap(button);
    expect(t.state().latest.at(-1)).toMatchObject({ move: `${rolls[1]}`, seat, by: 'camera' });
  });

  test('does so across the end of a round and a restart', async () => {
    const data = scratch();
    const before = await after([61, 62, 63], FIXED, data);
    before.wait(5000);
    await before.throw(41);
    const t = scriptedTable(data, { unannounced: 'presume' });
    t.hold('reroll');
    t.wait(10_000);
    expect(t.state()).toMatchObject({ lives: [6, 6, 6], question: { roll: 41, current: 3, next: 1 } });
  });

  test('and deleting it takes the presumed stand away too', async () => {
    const t = await after([64, 41], FIXED);
    t.table.command({ kind: 'delete', number: 3 });
    expect(t.state().game?.turn).toMatchObject({ seat: 1, roll: 64 });
  });
});

test('a table that asks loses no throw when nobody answers, and presumes for the rest of that game', async () => {
  const data = scratch();
  const t = await after([41, 62, 21, 53, 64, 65, 31], { players: 7, unannounced: 'ask' }, data);
  expect(t.moves().join()).toBe('41,62,stop,21,53,64,65,stop,31');
  expect(t.events.filter(({ event }) => event === 'ask' || event === 'presuming')).toHaveLength(2);
  const again = scriptedTable(data);
  expect(again.state()).toMatchObject({ unannounced: 'presume', tonight: { unannounced: 'ask' } });
  again.hold('both');
  again.tap('stop');
  expect([again.state().unannounced, scriptedTable(data).state().unannounced]).toEqual(['ask', 'ask']);
});

describe('on a table that presumes', () => {
  test('correcting a missed Mexico gives the later throws to those who threw them', async () => {
    const data = scratch();
    const t = await after([41, 65, 66], { ...FIXED, players: 4 }, data);
    t.table.command({ kind: 'correct', number: 1, roll: '21' });
    const rolls = [
      { seat: 1, roll: 21 },
      { seat: 2, roll: 65 },
    ];
    expect(t.state().game).toMatchObject({ rolls, turn: { seat: 3, roll: 66 } });
    expect(scriptedTable(data).state().game).toEqual(t.state().game);
  });

  test('Reroll overrides the stand that ended the round, even with the dice in the air', async () => {
    const t = await after([61, 62], { ...FIXED, players: 2 });
    t.wait(4100);
    await t.see({ kind: 'landing' });
    t.tap('reroll');
    t.wait(900);
    await t.see({ kind: 'throw', dice: [4, 1] });
    expect(t.state()).toMatchObject({ round: 1, lives: [6, 6], game: { turn: { seat: 2, roll: 41 } } });
  });

  test('Reroll overrides the stand that won the game', async () => {
    const t = await after([61, 62], { players: 2, rules: { limit: 'fixed', lives: 1 } });
    t.wait(4100);
    expect(t.state().winners).toEqual([2]);
    t.tap('reroll');
    await t.throw(41);
    expect(t.state()).toMatchObject({ winners: [], game: { turn: { seat: 2, roll: 41 } } });
  });

  test('a mend of an earlier throw keeps an announced reroll, and a guess that is open', async () => {
    const t = await after([61, 62], FIXED);
    t.wait(1000);
    t.tap('reroll');
    t.table.command({ kind: 'correct', number: 1, roll: '54' });
    await t.throw(66);
    expect(t.state().game?.turn).toMatchObject({ seat: 2, roll: 66 });
    await t.land({ kind: 'unsure', guess: [6, 5] });
    t.table.command({ kind: 'correct', number: 1, roll: '53' });
    expect(t.state().entry).toMatchObject({ dice: [6, 5] });
  });

  test("a throw entered by hand is the next player's, though the last one had a free hold left", async () => {
    const t = await after([65, 66], { rules: { hold: 'any', 'hold-cost': 'free' } });
    t.wait(1000);
    t.enter(6, 2);
    expect(t.state().game).toMatchObject({ rolls: [{ roll: 65 }, { roll: 66 }], turn: { seat: 3, roll: 62 } });
  });

  test('MQTT is told of the player whom the lights show', async () => {
    expect(publishedState((await after([65])).state())).toMatchObject({ turn: 2, roll: null, rollToBeat: 65 });
  });
});

test('while the game waits, the LEAVE card does not take the one player who is there', async () => {
  const t = await after([], { players: 2 });
  t.table.command({ kind: 'move', move: 'away 2' });
  await t.see({ kind: 'card', text: 'LEAVE' });
  expect([t.moves(), t.state().phase]).toEqual([['away 2'], 'playing']);
});

test('a mend that leaves the winner as it was does not call the win again', async () => {
  const t = await after([65, 41], { players: 2, rules: { lives: 1 } });
  const calls = () => t.events.flatMap((event) => narrate(event, t.state())).filter(({ kind }) => kind === 'win');
  t.table.command({ kind: 'correct', number: 1, roll: '64' });
  expect(calls()).toHaveLength(1);
});
