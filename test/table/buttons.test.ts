import { describe, expect, test } from 'vitest';
import { scratch } from '../support/cli.ts';
import { BROKEN, type Choices, scriptedTable } from '../support/scripted-table.ts';

const table = (choices?: Choices) => scriptedTable(scratch(), choices);

describe('between games', () => {
  test('Reroll steps the players from 2 to 8, and their lights spread round the table', () => {
    const t = table();
    const counts = Array.from({ length: 7 }, () => {
      t.tap('reroll');
      return t.livesLit().length;
    });
    expect(counts).toEqual([5, 6, 7, 8, 2, 3, 4]);
    expect(t.livesLit()).toEqual([6, 6, 6, 6]);
    expect([1, 2, 3, 4].map((seat) => t.seat(seat).marker)).toEqual([19, 33, 47, 61]);
  });

  test('Stop starts a game, and a marker runs round to the leader drawn by lot', () => {
    const t = table({ first: 'lot', random: () => 0.6 });
    t.tap('stop');
    expect(t.state()).toMatchObject({ phase: 'playing', turn: 3, lives: [6, 6, 6, 6] });
    const marked = Array.from({ length: 8 }, () => {
      const seats = [1, 2, 3, 4].filter((seat) => t.lit([t.seat(seat).marker]));
      t.wait(250);
      return seats.join();
    });
    expect(marked.join(' ')).toBe('4 1 2 3 4 1 2 3');
  });

  test('a double tap starts one game, and does nothing in it', async () => {
    const t = table();
    t.tap('stop');
    t.tap('stop');
    await t.see({ kind: 'throw', dice: [6, 4] });
    expect([t.state().gameNumber, t.moves()]).toEqual([1, ['64']]);
  });

  test('whoever rolls highest leads, if that is how the first is picked', async () => {
    const t = table({ players: 3, first: 'highest' });
    for (const roll of [64, 41, 64, 31, 55]) await t.throw(roll);
    expect(t.state()).toMatchObject({ round: 1, turn: 3, lives: [6, 6, 6], game: { phase: 'round' } });
  });

  test('the rematch is locked for 3 s after the last throw', async () => {
    const t = table({ players: 2, rules: { lives: 1 } });
    await t.throw(21);
    await t.throw(43);
    t.tap('stop');
    t.tap('reroll');
    t.wait(2700);
    t.tap('stop');
    expect(t.state()).toMatchObject({ phase: 'over', winners: [1], locked: true, tonight: { players: 2 } });
    expect(t.events).toContainEqual(expect.objectContaining({ event: 'refused', code: 'locked' }));
    t.wait(100);
    expect(t.state().locked).toBe(false);
    t.tap('stop');
    expect(t.state()).toMatchObject({ phase: 'playing', gameNumber: 2, lives: [1, 1] });
  });

  test('a double tap on the Stop that loses the game does not start the next', async () => {
    const t = table({ players: 2, rules: { lives: 1, limit: 'fixed' } });
    await t.throw(21);
    await t.throw(43);
    t.wait(10_000);
    t.tap('stop');
    t.tap('stop');
    expect(t.state().phase).toBe('over');
  });
});

describe('after a throw', () => {
  test('Stop stands on it, and a second tap skips nobody', async () => {
    const t = table({ players: 3 });
    await t.throw(64);
    t.tap('stop');
    t.tap('stop');
    expect(t.moves()).toEqual(['64', 'stop']);
    await t.throw(53);
    expect(t.state()).toMatchObject({ turn: 3, game: { rolls: [{ roll: 64 }, { roll: 53 }] } });
  });

  test('Reroll announces another throw, which is scored with no question', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.tap('reroll');
    t.tap('reroll');
    await t.throw(65);
    expect(t.state()).toMatchObject({ turn: 1, announced: false, game: { turn: { roll: 65, throws: 2 } } });
    expect(t.heard()).toEqual(['start', 'throw', 'turn', 'throw']);
  });

  test('Stop still works until the announced throw lands', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.tap('reroll');
    await t.see({ kind: 'cleared' });
    t.tap('stop');
    t.wait(1200);
    expect(t.state().turn).toBe(2);
  });

  test('the reroll counts if Stop is pressed while its dice are in the air', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.tap('reroll');
    t.tap('stop');
    t.wait(400);
    await t.throw(65);
    t.wait(5000);
    expect([t.moves(), t.state().turn]).toEqual([['41', '65'], 1]);
  });

  test('Stop is too late once the announced throw is rolling', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.tap('reroll');
    await t.see({ kind: 'landing' });
    t.tap('stop');
    t.wait(800);
    await t.see({ kind: 'throw', dice: [3, 1] });
    expect(t.state().game?.turn).toMatchObject({ seat: 1, roll: 31 });
  });

  test('Stop after a turn that ended by itself skips nobody, and Reroll is refused', async () => {
    const t = table({ players: 3 });
    await t.throw(21);
    t.heard();
    t.tap('stop');
    expect(t.heard()).toEqual([]);
    t.tap('reroll');
    expect([t.heard(), t.state().turn]).toEqual([['refused'], 2]);
  });

  test('a Stop that went down before the next throw came to rest does not stand on it', async () => {
    const t = table({ players: 3, rules: { limit: 'fixed' } });
    await t.throw(21);
    t.edge('stop', true);
    await t.throw(31);
    t.edge('stop', false);
    expect(t.moves()).toEqual(['21', '31']);
  });

  test('Reroll is welcome after a free 31', async () => {
    const t = table({ players: 2, rules: { 'thirty-one': 'free' } });
    await t.throw(31);
    t.heard();
    t.tap('reroll');
    await t.throw(64);
    expect([t.heard(), t.state().game?.turn?.throws]).toEqual([['turn', 'throw'], 1]);
  });
});

describe('a press while the dice are being read', () => {
  test.each([true, false])('applies to a first throw that had come to rest (landing seen: %s)', async (seen) => {
    const t = table({ players: 2 });
    if (seen) await t.see({ kind: 'landing' });
    t.wait(600);
    t.tap('stop');
    await t.see({ kind: 'throw', dice: [6, 4] });
    expect(t.moves()).toEqual(['64', 'stop']);
  });

  test('applies to an announced throw, not to the roll before it', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.tap('reroll');
    await t.see({ kind: 'landing' });
    t.wait(600);
    t.tap('stop');
    await t.see({ kind: 'throw', dice: [6, 6] });
    expect(t.state().game?.rolls).toEqual([{ seat: 1, roll: 66 }]);
  });

  test('stands on nothing if that throw is refused', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.tap('reroll');
    await t.see({ kind: 'landing' });
    t.wait(600);
    t.tap('stop');
    await t.see({ kind: 'refused', why: 'cocked' });
    expect(t.state()).toMatchObject({ turn: 1, announced: true });
  });

  test("stands on the earlier roll if the next player's dice were still rolling", async () => {
    const t = table({ players: 3 });
    await t.throw(64);
    await t.see({ kind: 'landing' });
    t.tap('stop');
    t.wait(800);
    await t.see({ kind: 'throw', dice: [5, 2] });
    expect(t.moves()).toEqual(['64', 'stop', '52']);
  });

  test.each(['cleared', 'silence', 'fault'])('acts after all if the landing ends in %s', async (ending) => {
    const t = table({ players: 2 });
    await t.throw(64);
    await t.see({ kind: 'landing' });
    t.tap('stop');
    expect(t.state().turn).toBe(1);
    if (ending === 'cleared') await t.see({ kind: 'cleared' });
    else if (ending === 'fault') t.health.camera(BROKEN);
    else t.wait(5000);
    expect(t.state().turn).toBe(2);
  });
});

describe('a throw with no press before it', () => {
  async function asking(choices?: Choices) {
    const t = table({ players: 3, rules: { limit: 'fixed' }, ...choices });
    await t.throw(41);
    t.heard();
    await t.throw(65);
    return t;
  }

  test('is kept and asked about, with both seats blinking', async () => {
    const t = await asking();
    expect([t.heard(), t.moves(), t.diceLit()]).toEqual([['ask'], ['41'], [6, 5]]);
    expect([1, 2, 3].map((seat) => t.rhythm(t.seat(seat).lives))).toEqual(['66006600', '00660066', '66666666']);
  });

  test('goes to the current player on Reroll', async () => {
    const t = await asking();
    t.wait(1000);
    t.tap('reroll');
    expect(t.state().game?.turn).toMatchObject({ seat: 1, roll: 65, throws: 2 });
  });

  test('goes to the next player on Stop, who is not made to stand by a double tap', async () => {
    const t = await asking();
    t.wait(1000);
    t.tap('stop');
    t.tap('stop');
    expect(t.state().game).toMatchObject({ rolls: [{ seat: 1, roll: 41 }], turn: { seat: 2, roll: 65 } });
  });

  test('is not answered by a press in the first second', async () => {
    const t = await asking();
    t.wait(950);
    t.tap('stop');
    expect([t.heard(), t.state().question?.roll]).toEqual([['ask'], 65]);
  });

  test('is dropped by undo, which leaves the moves alone', async () => {
    const t = await asking();
    t.hold('reroll');
    expect([t.state().question, t.moves()]).toEqual([null, ['41']]);
  });

  test('is dropped if standing ends the game', async () => {
    const t = table({ players: 2, rules: { lives: 1, limit: 'fixed' } });
    for (const roll of [21, 41, 65]) await t.throw(roll);
    t.wait(1000);
    t.tap('stop');
    expect([t.moves(), t.state().winners]).toEqual([['21', '41', 'stop'], [1]]);
  });

  test('is a reroll with unannounced=reroll', async () => {
    const t = await asking({ unannounced: 'reroll' });
    expect([t.moves(), t.state().turn]).toEqual([['41', '65'], 1]);
  });
});

describe('holding a button', () => {
  test('Reroll undoes the last move, again and again, and is not also a tap', async () => {
    const t = table({ players: 2 });
    await t.throw(64);
    t.tap('stop');
    await t.throw(31);
    expect(t.state()).toMatchObject({ round: 2, lives: [6, 5] });
    t.hold('reroll');
    expect([t.state().round, t.livesLit()]).toEqual([1, [6, 6]]);
    t.hold('reroll');
    t.wait(1000);
    expect([t.state().turn, t.state().announced, t.diceLit()]).toEqual([1, false, [6, 4]]);
  });

  test('acts at 1.5 s, before the release, and a shorter press is a tap', async () => {
    const t = table({ players: 2 });
    await t.throw(64);
    t.press('stop', 1490);
    t.edge('reroll', true);
    t.wait(1500);
    expect(t.moves()).toEqual(['64', 'stop', 'undo']);
  });

  test('is forgotten when the buttons drop out before the release', async () => {
    const t = table({ players: 2 });
    await t.throw(64);
    t.edge('reroll', true);
    t.health.buttons(BROKEN);
    t.wait(5000);
    expect(t.moves()).toEqual(['64']);
  });
});

describe('entering by hand', () => {
  test('Stop held opens it, Reroll steps a die, and Stop confirms it', () => {
    const t = table({ players: 2 });
    t.hold('stop');
    for (let step = 0; step < 7; step++) t.tap('reroll');
    expect(t.state().entry).toMatchObject({ dice: [2, 1], index: 0 });
    expect(t.rhythm([0, 1, 2, 3, 4, 5])).toBe('22202220');
    t.tap('stop');
    for (let step = 0; step < 4; step++) t.tap('reroll');
    t.tap('stop');
    t.tap('stop');
    expect(t.moves()).toEqual(['52']);
  });

  test('always adds a throw', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.enter(6, 6);
    expect(t.state().game?.turn).toMatchObject({ seat: 1, roll: 66, throws: 2 });
  });

  test('is cancelled by holding Reroll, which then undoes nothing', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.hold('stop');
    t.hold('reroll');
    expect([t.state().entry, t.moves()]).toEqual([null, ['41']]);
  });

  test('is cancelled by 15 s idle', () => {
    const t = table({ players: 2 });
    t.hold('stop');
    t.wait(10_000);
    t.tap('reroll');
    t.wait(14_900);
    expect(t.state().entry).not.toBeNull();
    t.wait(100);
    expect(t.state()).toMatchObject({ entry: null, latest: [{ event: 'withdrawn', idle: true }] });
  });

  test('that has just closed by itself does not let the Stop that was meant for it stand', async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    t.hold('stop');
    t.wait(15_500);
    t.tap('stop');
    expect(t.moves()).toEqual(['41']);
  });

  test('takes a hold when Stop is held on the first die', async () => {
    const t = table({ players: 2, rules: { hold: 'any', 'hold-cost': 'free' } });
    await t.throw(41);
    t.hold('stop');
    t.hold('stop');
    t.tap('reroll');
    t.tap('stop');
    expect(t.moves()).toEqual(['41', 'hold 1 2']);
  });

  test('takes a hold when nothing else is left', async () => {
    const t = table({ players: 2, rules: { hold: 'any', 'hold-cost': 'free' }, unannounced: 'reroll' });
    for (const roll of [41, 42, 63]) await t.throw(roll);
    t.enter(5, 6);
    expect(t.moves().at(-1)).toBe('hold 6 5');
  });

  test('finishes a game with the camera dead', () => {
    const t = table({ players: 2, rules: { lives: 2 } });
    t.health.camera(BROKEN);
    for (let round = 0; round < 2; round++) {
      t.enter(3, 1);
      t.tap('stop');
      t.enter(6, 5);
    }
    expect(t.state()).toMatchObject({ phase: 'over', winners: [2] });
  });
});

describe('an unsure reading', () => {
  async function unsure() {
    const t = table({ players: 2 });
    await t.land({ kind: 'unsure', guess: [5, 3] });
    return t;
  }

  test('opens on the best guess, which two taps confirm', async () => {
    const t = await unsure();
    expect([t.heard(), t.moves()]).toEqual([['start', 'unsure'], []]);
    t.tap('stop');
    t.tap('stop');
    expect(t.events.findLast(({ event }) => event === 'move')).toMatchObject({ move: '53', by: 'confirmed' });
  });

  test('can be mended', async () => {
    const t = await unsure();
    for (const button of ['reroll', 'stop', 'stop'] as const) t.tap(button);
    expect(t.moves()).toEqual(['63']);
  });

  test('can be thrown again for free after Reroll', async () => {
    const t = await unsure();
    t.tap('reroll');
    await t.throw(62);
    expect(t.state()).toMatchObject({ entry: null, game: { turn: { roll: 62, throws: 1 } } });
  });

  test('is never scored by waiting', async () => {
    const t = await unsure();
    t.wait(60_000);
    expect([t.state().entry?.unsure, t.moves()]).toEqual([true, []]);
  });

  test("is asked about when confirmed, if it may be the next player's", async () => {
    const t = table({ players: 2 });
    await t.throw(41);
    await t.land({ kind: 'unsure', guess: [5, 3] });
    t.tap('stop');
    t.tap('stop');
    expect(t.state().question).toEqual({ roll: 53, current: 1, next: 2 });
  });

  test('of a hold stays a hold, and is refused where there are none', async () => {
    for (const hold of ['any', 'none'] as const) {
      const t = table({ players: 2, rules: { hold } });
      await t.throw(41);
      await t.land({ kind: 'unsure', guess: [6, 1], kept: 1 });
      expect(t.heard().at(-1)).toBe(hold === 'any' ? 'unsure' : 'refused');
      t.tap('stop');
      t.tap('stop');
      expect(t.moves()[1]).toBe(hold === 'any' ? 'hold 1 6' : 'stop');
    }
  });
});

describe('both buttons', () => {
  test('tapped, mute and unmute, and neither acts alone', async () => {
    const t = table({ players: 2 });
    await t.throw(64);
    t.heard();
    t.edge('stop', true);
    t.wait(200);
    t.edge('reroll', true);
    t.edge('stop', false);
    t.wait(2000);
    t.edge('reroll', false);
    expect(t.state()).toMatchObject({ turn: 1, announced: false, tonight: { muted: true } });
    t.tunes.length = 0;
    t.tap('stop');
    expect([t.heard(), t.tunes]).toEqual([[], []]);
    t.tap('both');
    expect(t.heard()).toEqual(['chirp']);
  });

  test('tapped, pair the phone that is asking, and only that one', () => {
    const t = table();
    const paired: string[] = [];
    t.table.askToPair(() => paired.push('gave up'))!();
    t.table.askToPair(() => paired.push('first'));
    expect(t.table.askToPair(() => paired.push('second'))).toBeNull();
    expect(t.rhythm([0, 1, 2, 3, 4, 5])).toBe('66006600');
    t.tap('both');
    expect(paired).toEqual(['first']);
    expect(t.state()).toMatchObject({ pairing: false, tonight: { muted: false } });
  });

  test('held for 3 s, end the game, which can be undone', async () => {
    const t = table({ players: 2 });
    await t.throw(64);
    t.press('both', 2500);
    expect(t.state()).toMatchObject({ phase: 'playing', entry: null, tonight: { muted: false } });
    t.hold('both');
    expect(t.state().phase).toBe('seating');
    t.hold('reroll');
    expect(t.state()).toMatchObject({ phase: 'playing', game: { turn: { seat: 1, roll: 64 } } });
  });
});
