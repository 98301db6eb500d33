import { describe, expect, test } from 'vitest';
import { callFor, narrate, newsOf } from '../../src/present/narration.ts';
import { promptFor } from '../../src/present/prompt.ts';
import { describeMove } from '../../src/present/terminal-words.ts';
import { ROLLS } from '../../src/rules/rolls.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { ADVICE, BUTTONS, GUIDE } from '../../src/words/guide.ts';
import { LEGEND } from '../../src/words/legend.ts';
import { NARRATION } from '../../src/words/narration.ts';
import { scratch } from '../support/cli.ts';
import { type Choices, scriptedTable } from '../support/scripted-table.ts';

function after(moves: string, choices: Choices = {}, names = ['Ann', 'Bo', 'Cy']) {
  const t = scriptedTable(scratch(), { players: 3, ...choices });
  t.name(...names);
  for (const move of moves.split(', ')) expect(t.table.command({ kind: 'move', move }), move).toEqual({ ok: true });
  const news = (language = 'en') =>
    newsOf(t.state())
      .map(({ texts }) => texts[language])
      .join(' ');
  return { ...t, news, prompt: () => promptFor(t.state()).texts.en };
}

describe('the news', () => {
  test.each<[string, Choices, string]>([
    ['21', {}, 'Mexico! Ann throws 21. Mexico, a 2 and a 1, beats every other roll.'],
    ['31', { rules: { 'thirty-one': 'free' } }, 'Ann throws 31, which is free.'],
    ['63, hold 6 5', { rules: { hold: 'any' } }, 'Ann keeps the 6 and gets 65.'],
    [
      '11, stop, 62',
      { players: 2 },
      'Bo throws 62. Bo loses 1 life with 62. 11 beats 62, because any double ranks above a mixed roll.',
    ],
    [
      '21, 43',
      { players: 2, rules: { lives: 1 } },
      'Bo throws 43. Bo loses 1 life with 43. Bo is out. Mexico by Ann raised the penalty to 2. Ann wins!',
    ],
    ['54, stop, 43', { players: 2, rules: { scoring: 'points' } }, 'Bo throws 43. Bo takes 1 point with 43.'],
    ['43, stop, 65, 43', { rules: { ties: 'all-lose' } }, 'Cy throws 43. Ann and Cy each lose 1 life with 43.'],
    [
      '43, stop, 65, 43, 61, 52',
      {},
      'Cy throws 52. Cy loses 1 life with 52. They tied on 43, so a roll-off decided it.',
    ],
    ['forfeit 2', {}, 'Bo pays a forfeit.'],
    ['forfeit 2', { players: 2, rules: { lives: 1 } }, 'Bo pays a forfeit. Bo is out. Ann wins!'],
    ['away 2', {}, 'Bo is away.'],
    ['away 2, back 2', {}, 'Bo is back.'],
    ['last-round', {}, 'This is the last round!'],
    ['54, last-round, undo', {}, 'That is taken back.'],
    ['54, 43, delete 2', { unannounced: 'reroll' }, 'That throw does not count.'],
    ['54, 43, give 2 2', { unannounced: 'reroll' }, 'That throw goes to Bo.'],
    [
      '64, stop, 53, correct 3 65',
      { players: 2, rules: { lives: 1 } },
      'Corrected to 65. Ann loses 1 life with 64. Ann is out. Bo wins!',
    ],
    ['54, end', {}, 'The game is ended with no winner.'],
  ])('after %s, with %j', (moves, choices, told) => expect(after(moves, choices).news()).toBe(told));

  test('is told in Danish and Dutch, with seats for those who have no name', () => {
    const t = after('54, stop, 43', { players: 2 }, ['Søren', '']);
    expect([t.news('da'), t.news('nl')]).toEqual([
      'Plads 2 slår 43. Plads 2 mister 1 liv med 43.',
      'Plaats 2 gooit 43. Plaats 2 verliest 1 leven met 43.',
    ]);
  });

  test('keeps a name as it was typed', () => {
    expect(after('54', {}, ['{roll} $& <b>', 'Bo', 'Cy']).news()).toBe('{roll} $& <b> throws 54.');
  });

  test('says that an idle hand entry has closed', () => {
    const t = after('54');
    t.hold('stop');
    t.wait(16_000);
    expect(t.news()).toBe('Hand entry closed, and nothing was scored.');
  });

  test('speaks a refusal only if the thrower must act on it', async () => {
    const t = after('54, stop');
    t.wait(2000);
    t.tap('reroll');
    await t.land({ kind: 'refused', why: 'cocked' });
    const refusals = t.events.filter(({ event }) => event === 'refused').flatMap((event) => narrate(event, t.state()));
    expect(refusals.map(({ speech }) => speech?.en)).toEqual([undefined, 'A die is cocked. Throw again.']);
  });
});

describe('the prompt', () => {
  test.each<[string, Choices, string]>([
    ['54', {}, 'Ann has 54. Stop or reroll?'],
    ['54, reroll', {}, 'Ann throws again.'],
    ['43, stop, 65, 43', {}, 'Roll-off between Ann and Cy. Ann to throw.'],
    ['43, stop, 65, 43, 61', {}, 'Cy to throw. 61 to beat.'],
    ['54, 43', {}, 'Whose is this 43? Reroll: Ann threw again. Stop: Ann stands on 54, and it goes to Bo.'],
    [
      '65, stop, 41, 43',
      { players: 2, rules: { limit: 'fixed' } },
      'Whose is this 43? Reroll: Bo threw again. Stop: Bo stands on 41. Bo loses 1 life with 41. It then opens the next round, for Bo.',
    ],
    [
      '65, stop, 65, 43',
      { players: 2, rules: { limit: 'fixed' } },
      'Whose is this 43? Reroll: Bo threw again. Stop: Bo stands on 65. It then opens a roll-off, for Ann.',
    ],
    [
      '65, stop, 41, 43',
      { players: 2, rules: { limit: 'fixed', lives: 1 } },
      'Whose is this 43? Reroll: Bo threw again. Stop: Bo stands on 41. Bo loses 1 life with 41. The game is then over.',
    ],
    ['62', { unannounced: 'presume' }, 'Bo to throw. 62 to beat.'],
    ['41, 62, 43', { unannounced: 'presume' }, 'Bo throws again. 62 to beat.'],
    ['41, 62, 65', { unannounced: 'presume', players: 2 }, 'Bo stands on 65, unless Reroll is pressed. Ann to throw.'],
    ['away 1, away 2', {}, 'The game waits for a second player.'],
  ])('after %s, with %j', async (moves, choices, told) => {
    const t = after('join, undo', choices);
    for (const move of moves.split(', ')) {
      if (/^\d\d$/.test(move)) await t.throw(Number(move));
      else t.table.command({ kind: 'move', move });
    }
    expect(t.prompt()).toBe(told);
  });
});

test("an event's call ends with whose turn it is, unless the same throw made another move after it", async () => {
  const t = after('65', { unannounced: 'presume' });
  const calls: unknown[] = [];
  t.table.onEvent((event) => event.event === 'move' && calls.push(callFor(event, t.state())?.en));
  await t.throw(43);
  expect(calls).toEqual([undefined, 'Bo throws 43. Cy to throw. 43 to beat.']);
});

test('any run of moves is told in whole sentences, in every language', () => {
  const chance = new Chance(5);
  const t = scriptedTable(scratch(), { players: 3, rules: { lives: 1, hold: 'any' }, unannounced: 'presume' });
  const texts: string[] = [];
  for (let step = 0; step < 400; step++) {
    const [roll, seat, number] = [chance.pick(ROLLS), chance.whole(1, 4), t.state().mendable[0]?.number ?? 1];
    const rare = ['undo', 'join', 'last-round', 'hold 6 2', `away ${seat}`, `back ${seat}`, `leave ${seat}`];
    const mends = [`correct ${number} ${roll}`, `delete ${number}`, `give ${number} ${seat}`];
    t.table.command({ kind: 'move', move: chance.pick(chance.maybe(0.6) ? [`${roll}`, 'stop'] : [...rare, ...mends]) });
    if (chance.maybe(0.2)) t.table.command({ kind: 'start' });
    const state = t.state();
    const told = [...t.events.splice(0).flatMap((event) => narrate(event, state)), promptFor(state)];
    texts.push(...told.flatMap((line) => [line.texts, line.speech ?? {}].flatMap<string>(Object.values)));
  }
  expect(texts.length).toBeGreaterThan(2000);
  expect(texts.filter((text) => /undefined|null|[{}]| 0\b|[^.!?]$/.test(text))).toEqual([]);
});

test('a terminal gets the same words, with seats, and with nothing in them to act on', () => {
  expect(describeMove('54', 1, ['A\x1b[2J'])).toBe('A\uFFFD[2J (seat 1) throws 54');
  expect(describeMove('correct 3 54', 1, [])).toBe('Move 3: Corrected to 54');
});

test('every phrase has the same blanks in every language', () => {
  const blanks = (text: string) => [...new Set(text.match(/(?<=\{)\w+(?=\})/g))].sort();
  for (const entry of [...[NARRATION, LEGEND, GUIDE].flatMap(Object.values), ...ADVICE, ...BUTTONS.flat()]) {
    for (const text of entry) expect(blanks(text), text).toEqual(blanks(entry[0]));
  }
});

test('the Dutch caller says a double as hundreds, while screens show its figures', () => {
  const call = (moves: string) => {
    const state = after(moves, { players: 2, rules: { lives: 12 } }, ['Ann 55', 'Bo']).state();
    return callFor(state.latest.at(-1), state);
  };
  expect(call('55')).toMatchObject({
    en: 'Ann 55 throws 55. Stop or reroll?',
    nl: 'Ann 55 gooit vijfhonderd. Stop of opnieuw?',
  });
  expect(call('66, stop').nl).toBe('Bo moet gooien. zeshonderd is te kloppen.');
  expect(call('22, stop, 11').nl).toContain('Bo gooit honderd. Bo verliest 1 leven met honderd.');
  expect(call('54').nl).toContain('gooit 54.');
  expect(after('55').news('nl')).toBe('Ann gooit 55.');
});

test.each<[string, Choices['unannounced'], string]>([
  ['41, stop, undo', 'presume', 'Ann has 41, and may throw again or press Stop.'],
  ['64, stop, undo', 'presume', 'Ann stands on 64, unless Reroll is pressed. Bo to throw.'],
  ['64, stop, undo', 'ask', 'Ann has 64. Stop or reroll?'],
])('after %s under %s, the stand is taken back and the choice is open', (moves, unannounced, prompt) => {
  const t = after(moves, { unannounced });
  expect([t.news(), t.prompt()]).toEqual(['The stand by Ann is taken back.', prompt]);
});

test.each([
  ['41', 'Ann'],
  ['64', 'Bo'],
])('hand entry after %s says that the throw is for %s, who then gets it', (moves, name) => {
  const t = after(moves, { unannounced: 'presume' });
  t.hold('stop');
  expect(t.prompt()).toMatch(`The throw is for ${name}.`);
  t.tap('stop');
  t.tap('stop');
  expect(t.news()).toMatch(`${name} throws 11.`);
});
