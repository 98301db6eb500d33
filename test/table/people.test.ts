import { describe, expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { type Choices, scriptedTable } from '../support/scripted-table.ts';

function named(choices?: Choices, data = scratch()) {
  const t = scriptedTable(data, choices);
  t.name('Ann', 'Bo', 'Cy', 'Di');
  const [ann, bo, cy, di] = t.state().ids;
  const move = (moves: string) => moves.split(',').map((text) => t.table.command({ kind: 'move', move: text }));
  const card = (text: string) => t.see({ kind: 'card', text });
  return { ...t, ann, bo, cy, di, send: t.table.command.bind(t.table), move, card };
}

describe('people are known by who they are', () => {
  test('the first leader stays the same person when others move or go', () => {
    const t = named();
    t.send({ kind: 'lead', player: t.cy });
    t.send({ kind: 'reseat', player: t.di, seat: 1 });
    t.send({ kind: 'remove', player: t.ann });
    t.send({ kind: 'start' });
    expect(t.state()).toMatchObject({ names: ['Di', 'Bo', 'Cy'], ids: [t.di, t.bo, t.cy], turn: 3 });
  });

  test('also when it was chosen by seat, and when somebody leaves a game', () => {
    const t = named({ first: 3 });
    t.send({ kind: 'reseat', player: t.cy, seat: 1 });
    expect(t.state()).toMatchObject({ ids: [t.cy, t.ann, t.bo, t.di], tonight: { first: 1 } });
    t.send({ kind: 'lead', player: t.di });
    t.send({ kind: 'start' });
    t.move('leave 1');
    expect(t.state()).toMatchObject({ nextIds: [t.ann, t.bo, t.di], tonight: { first: 3 } });
  });

  test('the lead is drawn by lot once its chosen player is gone, and nobody is removed twice', () => {
    const t = named({ first: 2 });
    t.send({ kind: 'remove', player: t.bo });
    expect(t.send({ kind: 'remove', player: t.bo })).toMatchObject({ code: 'no-such-player' });
    expect(t.state().tonight).toMatchObject({ players: 3, names: ['Ann', 'Cy', 'Di'], first: 'lot' });
  });

  test('a name goes to its person after an earlier seat is removed, and after the game has begun', () => {
    const t = named();
    t.send({ kind: 'remove', player: t.ann });
    t.send({ kind: 'rename', player: t.cy, name: 'Cyd' });
    t.send({ kind: 'start' });
    t.send({ kind: 'rename', player: t.bo, name: 'BO' });
    expect(t.state()).toMatchObject({ names: ['BO', 'Cyd', 'Di'], tonight: { names: ['BO', 'Cyd', 'Di'] } });
  });

  test('two seats never share a name, in any letter case, even a seat that comes into use later', () => {
    const t = named();
    t.send({ kind: 'players', players: 3 });
    for (const name of ['ANN', ' ann', 'A\u200Bnn']) {
      expect(t.send({ kind: 'rename', player: t.bo, name })).toMatchObject({ code: 'name-taken' });
    }
    t.send({ kind: 'rename', player: t.bo, name: 'di' });
    t.tap('reroll');
    expect(t.state().names).toEqual(['Ann', 'di', 'Cy', '']);
  });

  test('a latecomer gets the name of nobody who was dropped, also after a restart', () => {
    const data = scratch();
    const t = named({}, data);
    t.send({ kind: 'players', players: 2 });
    t.send({ kind: 'start' });
    t.move('join');
    expect(t.state().names).toEqual(['Ann', 'Bo', '']);
    t.name('Ann', 'Bo', 'Ed');
    t.move('undo,join');
    expect([t.state().names, scriptedTable(data).state().names]).toEqual(Array(2).fill(['Ann', 'Bo', '']));
    t.move('end');
    t.tap('reroll');
    expect(t.state().names).toEqual(['Ann', 'Bo', '', '']);
  });

  test('the throws of a round that a leaver made begin again are marked', () => {
    const t = named({ players: 4 });
    t.move('64,stop,53,leave 4,41,stop,join,leave 5');
    const marked = t.state().mendable.map(({ roll, voided }) => `${roll} ${voided}`);
    expect(marked).toEqual(['41 false', '53 true', '64 true']);
  });

  test("a joiner who gets a leaver's seat does not get their name, and undo gives it back", () => {
    const data = scratch();
    const t = named({ players: 12 }, data);
    t.move('leave 2,join');
    const joiner = t.state().ids[1];
    expect([t.state().names[1], joiner === t.bo]).toEqual(['', false]);
    t.send({ kind: 'rename', player: joiner, name: 'Ed' });
    expect(scriptedTable(data, { seats: 12 }).state()).toMatchObject({
      names: t.state().names,
      tonight: t.state().tonight,
    });
    t.move('undo,undo');
    expect([t.state().names[1], t.state().ids[1]]).toEqual(['Bo', t.bo]);
  });
});

describe('with cards and no phone', () => {
  test('AWAY is for the player whom the lights show, and BACK is for everybody', async () => {
    const t = named({ players: 4, unannounced: 'presume' });
    await t.throw(64);
    for (const text of ['AWAY', 'AWAY', 'BACK', 'BACK', 'LAST ROUND']) await t.card(text);
    for (const roll of [53, 52, 41]) await t.throw(roll);
    expect(t.moves().join()).toBe('64,stop,away 2,away 3,back 2,back 3,last-round,53,52,41');
    expect(t.events).toContainEqual(expect.objectContaining({ code: 'nobody-away' }));
    expect(t.state().winners).toEqual([1, 2, 3]);
  });

  test('a game that waits takes no throw', async () => {
    const t = named({ players: 2 });
    await t.card('AWAY');
    await t.throw(64);
    t.hold('stop');
    expect(t.state()).toMatchObject({ waiting: true, expected: null, entry: null, mendable: [] });
  });

  test('JOIN adds seats up to 12, and the button then goes round to 2', async () => {
    const t = named();
    for (let cards = 0; cards < 9; cards++) await t.card('JOIN');
    expect(t.state().tonight.players).toBe(12);
    t.tap('reroll');
    expect(t.state().tonight.players).toBe(2);
  });
});

describe('the house rule minutes', () => {
  const timed = { players: 2, rules: { minutes: 2 } };

  test('calls the last round by itself, and leaves an open question alone', async () => {
    const t = named({ ...timed, rules: { minutes: 2, limit: 'fixed' } });
    t.wait(60_000);
    expect(t.state().minutesLeft).toBe(1);
    for (const roll of [21, 41, 65]) await t.throw(roll);
    t.wait(60_000);
    expect(t.state()).toMatchObject({
      lastRound: true,
      minutesLeft: null,
      latest: [{ move: 'last-round', by: 'clock' }],
      question: { roll: 65, next: null },
    });
  });

  test('counts on after a restart, and stays quiet once its call is undone', () => {
    const data = scratch();
    const before = named(timed, data);
    before.wait(90_000);
    before.move('64');
    const t = named(timed, data);
    t.wait(29_000);
    expect(t.moves()).toEqual([]);
    t.wait(1000);
    t.move('undo');
    const again = scriptedTable(data);
    for (const table of [t, again]) table.wait(200_000);
    expect([t.moves(), again.moves()]).toEqual([['last-round', 'undo'], []]);
  });
});
