// What the table makes of the tray's reports. That the camera's frames give these reports is tested with the tray.
import { describe, expect, test } from 'vitest';
import { CARDS } from '../../src/referee/cards.ts';
import { DEFAULT_RULES, PRESETS, RULE_NAMES, RULE_VALUES } from '../../src/rules/house-rules.ts';
import { scratch } from '../support/cli.ts';
import { BROKEN, type Choices, scriptedTable } from '../support/scripted-table.ts';

const table = (choices?: Choices) => scriptedTable(scratch(), choices);

describe('dice', () => {
  test('the same roll twice running counts twice', async () => {
    const t = table({ players: 3 });
    await t.throw(54);
    t.tap('stop');
    await t.throw(54);
    expect(t.moves()).toEqual(['54', 'stop', '54']);
  });

  test('dice that are raked together and lifted leave the recorded roll standing', async () => {
    const t = table({ players: 2 });
    await t.throw(54);
    await t.land({ kind: 'cleared' });
    expect([t.moves(), t.diceLit()]).toEqual([['54'], [5, 4]]);
  });

  test('a cup keeps the result off the strip until it lifts', async () => {
    const t = table({ players: 2 });
    await t.see({ kind: 'landing' });
    t.wait(20_000);
    expect(t.diceLit()).toEqual([0, 0]);
    await t.see({ kind: 'throw', dice: [6, 2] }, 20_000);
    expect(t.diceLit()).toEqual([6, 2]);
  });

  test.each(['cocked', 'missing', 'extra'] as const)('a die that is %s is refused, for free', async (why) => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.tap('reroll');
    await t.land({ kind: 'refused', why });
    expect(t.heard().at(-1)).toBe('refused');
    await t.throw(65);
    expect(t.state().game?.turn).toMatchObject({ seat: 1, roll: 65, throws: 2 });
  });

  test('a second die that comes after the first was called missing still counts', async () => {
    const t = table({ players: 2 });
    await t.land({ kind: 'refused', why: 'missing' });
    await t.see({ kind: 'throw', dice: [5, 1] });
    expect(t.moves()).toEqual(['51']);
  });

  test.each([
    ['any', 4, 'hold 4 2'],
    ['one-or-two', 1, 'hold 1 2'],
    ['one-or-two', 4, undefined],
    ['any', 6, undefined],
    ['none', 1, undefined],
  ] as const)('with hold=%s, a %i that stays from a 41 gives %s', async (hold, kept, move) => {
    const t = table({ players: 2, rules: { hold } });
    await t.throw(41);
    await t.land({ kind: 'hold', kept, thrown: 2 });
    expect([t.moves()[1], t.heard().includes('refused')]).toEqual([move, !move]);
  });
});

describe('faults', () => {
  test.each([
    ['camera', 1],
    ['buttons', 3],
    ['lights', 4],
    ['buzzer', 5],
  ] as const)('a fault of the %s is signalled once, and play goes on', async (part, code) => {
    const t = table({ players: 2 });
    t.wait(2000);
    t.heard();
    t.health[part](BROKEN);
    t.health[part](BROKEN);
    expect([t.heard(), t.diceLit()]).toEqual([['fault'], [code, 0]]);
    expect(t.state().faults).toEqual([{ part, problem: 'It is unplugged.', fix: 'Plug it in.' }]);
    t.wait(14_000);
    expect(t.diceLit()).toEqual([code, 0]);
    await t.throw(64);
    expect(t.diceLit()).toEqual([6, 4]);
    t.health[part]({ ok: true });
    expect([t.state().faults, t.events.at(-1)]).toEqual([[], { event: 'mended', part }]);
  });

  test('a blinded view is said, and so is its mending', async () => {
    const t = table({ players: 2 });
    await t.see({ kind: 'view', health: BROKEN });
    expect([t.heard().at(-1), t.state().faults[0]?.part]).toEqual(['fault', 'view']);
    await t.see({ kind: 'view', health: { ok: true } });
    expect(t.state().faults).toEqual([]);
  });

  test("a fault keeps its translations, and a part's warning is no fault", () => {
    const t = table();
    const texts = { en: 'Broken.', da: 'I stykker.', nl: 'Kapot.' };
    t.health.camera({ ...BROKEN, texts });
    expect(t.state().faults).toMatchObject([{ part: 'camera', texts }]);
    t.health.camera({ ok: true, warning: texts });
    expect(t.state().faults).toEqual([]);
    expect(t.events).toContainEqual({ event: 'warning', message: 'Broken.', texts });
  });

  test('a listener that throws does not stop the game', async () => {
    const t = table({ players: 2 });
    const fail = () => {
      throw new Error('no display');
    };
    t.table.onEvent(fail);
    t.table.onState(fail);
    await t.throw(64);
    t.tap('stop');
    expect(t.moves()).toEqual(['64', 'stop']);
  });
});

describe('calibration', () => {
  const BLOCK = Array.from({ length: 16 }, (_, position) => position);

  test('is guided by the lights, and its roll is confirmed with Stop', async () => {
    const t = table();
    await t.see({ kind: 'calibration', step: 'empty-tray' });
    expect(t.rhythm(BLOCK)).toBe('11111111');
    await t.see({ kind: 'calibration', step: 'throw', done: 2, needed: 5 });
    t.wait(1000);
    expect(t.rhythm(BLOCK)).toBe('55225522');
    await t.see({ kind: 'calibration', step: 'confirm', dice: [6, 4] });
    expect([t.heard().at(-1), t.rhythm([7, 8, 9, 10, 11, 12])]).toEqual(['ask', '44404440']);
    t.tap('stop');
    t.tap('stop');
    expect([t.trayCalls, t.state().phase, t.state().calibrating]).toEqual([['right'], 'seating', false]);
  });

  test('starts again when Reroll says that the roll is wrong', async () => {
    const t = table();
    await t.see({ kind: 'calibration', step: 'confirm', dice: [6, 4] });
    t.tap('reroll');
    expect([t.trayCalls, t.state().tonight.players, t.state().calibrating]).toEqual([['wrong'], 4, true]);
  });

  test('that cannot go on for want of a camera does not keep the players from their game', async () => {
    const t = table();
    await t.see({ kind: 'calibration', step: 'empty-tray' });
    t.health.camera(BROKEN);
    t.tap('stop');
    t.enter(6, 2);
    expect(t.diceLit()).toEqual([6, 2]);
  });

  test('can be cancelled from a phone, if there is an earlier one to go back to', async () => {
    const t = table();
    await t.see({ kind: 'calibration', step: 'empty-tray' });
    expect(t.table.command({ kind: 'cancel-calibration' })).toMatchObject({ code: 'cannot-cancel' });
    t.table.command({ kind: 'calibrate' });
    t.table.command({ kind: 'cancel-calibration' });
    expect(t.state()).toMatchObject({ calibrating: false, calibration: { step: 'cancelled' } });
  });

  test("can be started from a phone, which sees the camera's view only meanwhile", async () => {
    const t = table();
    expect(await t.table.calibrationView()).toBeNull();
    expect(t.table.command({ kind: 'confirm', right: true })).toMatchObject({ code: 'not-calibrating' });
    t.table.command({ kind: 'calibrate' });
    expect(await t.table.calibrationView()).not.toBeNull();
    await t.see({ kind: 'calibration', step: 'confirm', dice: [6, 4] });
    t.table.command({ kind: 'confirm', right: true });
    await t.see({ kind: 'calibration', step: 'done', advice: ['Wipe the glass.'] });
    expect([t.trayCalls, await t.table.calibrationView()]).toEqual([['calibrate', 'right'], null]);
    expect(t.state().calibration).toEqual({ step: 'done', advice: ['Wipe the glass.'] });
  });
});

describe('cards', () => {
  test('there is one for each named value of each rule', () => {
    for (const name of RULE_NAMES) {
      const values = RULE_VALUES[name];
      for (const value of 'min' in values ? [DEFAULT_RULES[name]] : values) {
        expect(CARDS.map(({ does }) => does)).toContainEqual({ [name]: value });
      }
    }
  });

  test('set a rule between games with a chirp, and a preset resets every rule', async () => {
    const t = table({ rules: { stakes: 'ante' } });
    await t.see({ kind: 'card', text: '3 LIVES' });
    expect([t.heard(), t.livesLit(), t.state().tonight.rules.stakes]).toEqual([['chirp'], [3, 3, 3, 3], 'ante']);
    await t.see({ kind: 'card', text: 'DUTCH RULES' });
    await t.see({ kind: 'card', text: 'ALL TIES LOSE' });
    await t.see({ kind: 'card', text: 'FREE BEER' });
    t.tap('stop');
    expect(t.state().game?.rules).toEqual({ ...PRESETS.dutch, ties: 'all-lose' });
  });

  test('cannot change the rules of a running game', async () => {
    const t = table({ players: 2 });
    await t.see({ kind: 'card', text: '3 LIVES' });
    expect([t.heard().at(-1), t.state().tonight.rules.lives]).toEqual(['refused', 6]);
  });

  test('JOIN and LEAVE work during a game, and the rematch is for those who stayed', async () => {
    const t = table({ players: 3 });
    await t.see({ kind: 'card', text: 'JOIN' });
    t.name('A', 'B', 'C', 'D');
    await t.throw(21);
    await t.see({ kind: 'card', text: 'LEAVE' });
    expect(t.moves()).toEqual(['join', '21', 'leave 2']);
    expect(t.state().names).toEqual(['A', 'B', 'C', 'D']);
    t.hold('both');
    t.tap('stop');
    expect(t.state()).toMatchObject({ phase: 'playing', names: ['A', 'C', 'D'] });
  });

  test('JOIN and LEAVE add and remove a seat between games', async () => {
    const t = table();
    for (const text of ['JOIN', 'LEAVE', 'LEAVE', 'LEAVE', 'LEAVE']) await t.see({ kind: 'card', text });
    expect([t.state().tonight.players, t.heard().at(-1)]).toEqual([2, 'refused']);
  });
});
