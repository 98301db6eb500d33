// The table learns where each seat throws from, and gives a throw to whoever made it.
import { describe, expect, test } from 'vitest';
import { narrate } from '../../src/present/narration.ts';
import { inStepWith, NO_SIGHTINGS, withSighting } from '../../src/referee/sightings.ts';
import { newGame } from '../../src/rules/game.ts';
import { DEFAULT_RULES } from '../../src/rules/house-rules.ts';
import { applyAction, movesBack, newMatch } from '../../src/rules/match.ts';
import { parseMove } from '../../src/rules/notation.ts';
import { diceOf } from '../../src/rules/rolls.ts';
import { scratch } from '../support/cli.ts';
import { party } from '../support/party.ts';
import { type Choices, type ScriptedTable, scriptedTable } from '../support/scripted-table.ts';

const FOUR = { players: 4, unannounced: 'presume', rules: { limit: 'fixed' } } as const;

/** Two rounds by the rule of thumb. Seat 4 loses both, and leads the third. */
const LEARNING = '1:61 2:62 3:63 4:31 4:32 4:41 4:31 4:32 4:42 1:62 2:63 3:21';

/** Each throw is SIDE:ROLL. Seat N sits on side N, and a side may be between two. */
async function throwAll(t: ScriptedTable, throws: string) {
  for (const [side, roll] of throws.split(' ').map((one) => one.split(':').map(Number))) {
    await t.land({ kind: 'throw', dice: diceOf(roll), direction: { angle: (side * Math.PI) / 2, spread: 0.15 } });
  }
}

async function after(throws: string, choices?: Choices, data = scratch()) {
  const t = scriptedTable(data, { ...FOUR, ...choices });
  await throwAll(t, throws);
  return t;
}

const latest = (t: ScriptedTable, count: number) =>
  t
    .state()
    .mendable.slice(0, count)
    .reverse()
    .map(({ seat, roll }) => `${seat}:${roll}`)
    .join(' ');
const said = (t: ScriptedTable) =>
  t.events
    .flatMap((event) => narrate(event, t.state()))
    .flatMap(({ speech }) => speech?.en ?? [])
    .join(' ');

describe('once it has seen where the seats are', () => {
  test('the table says so, and follows whims with no press', async () => {
    const whims = '4:65 4:41 1:32 2:66 2:55';
    const t = await after(`${LEARNING} ${whims}`);
    expect([latest(t, 5), t.state().seesWhoThrows]).toEqual([whims, true]);
    expect(said(t)).toMatch(/The table sees who throws.*Seat 4 throws 41\. It came from Seat 4\./);
  });

  test('one round is enough', async () => {
    const t = await after('1:65 2:63 3:51 4:33 3:64 3:54 4:65', { rules: {} });
    expect(latest(t, 3)).toBe('3:64 3:54 4:65');
  });

  test.each([
    ['a verdict', 6, { round: 3, lives: [6, 6, 6, 3] }],
    ['a win', 1, { round: 3, winners: [] }],
  ])('a reroll takes back %s that a presumed stand had made', async (_, lives, state) => {
    const won = lives === 1;
    const t = await after(won ? '1:61 2:62 3:63 4:31 4:32 4:41 1:61 2:62 3:31 3:32 3:41' : LEARNING, {
      rules: { limit: 'fixed', lives },
    });
    await throwAll(t, won ? '1:61 2:62' : '4:61 1:62 2:63 3:64');
    t.wait(4500);
    expect(t.state().game?.verdict?.round).toBe(3);
    await throwAll(t, won ? '2:41' : '3:41');
    expect(t.state()).toMatchObject({ ...state, game: { turn: { roll: 41, throws: 2 } } });
  });

  test('but a win stands once it has sunk in', async () => {
    const t = await after('1:61 2:62 3:63 4:31 4:32 4:41 1:61 2:62 3:31 3:32 3:41 1:61 2:62', {
      rules: { limit: 'fixed', lives: 1 },
    });
    t.wait(15_000);
    await throwAll(t, '2:41');
    expect(t.state()).toMatchObject({ winners: [2], lateThrow: 41 });
  });

  test('a rematch that is taken back does not make it forget', async () => {
    const t = await after('1:61 2:62 3:63 4:31 4:32 4:41 1:61 2:62 3:31 3:32 3:41 1:61 2:62', {
      rules: { limit: 'fixed', lives: 1 },
    });
    t.wait(15_000);
    t.tap('stop');
    t.hold('reroll');
    t.hold('reroll');
    expect(t.state()).toMatchObject({ gameNumber: 1, phase: 'playing', seesWhoThrows: true });
  });

  test('a throw from between two seats is put as a question that holding Reroll answers', async () => {
    const t = await after(`${LEARNING} 4:65 4:41 1:32 2:66`);
    t.heard();
    await throwAll(t, '2.5:41');
    expect([said(t).endsWith('Was that Seat 3? If not, hold Reroll.'), t.heard().at(-1)]).toEqual([true, 'ask']);
    t.hold('reroll');
    expect([latest(t, 2), t.state().question]).toEqual(['2:66 2:41', null]);
  });

  test.each([
    ['Stop', '4:41', 'stop', 0, '4:53', '1:53'],
    ['Reroll', '4:65', 'reroll', 0, '1:53', '4:53'],
    ['a Stop after the verdict', '4:61 1:62 2:63 3:64', 'stop', 4500, '3:53', '4:53'],
  ])('%s has the last word', async (_, before, button, waitMs, thrown, scored) => {
    const t = await after(`${LEARNING} ${before}`);
    t.wait(1000 + waitMs);
    t.tap(button);
    await throwAll(t, thrown);
    expect(latest(t, 1)).toBe(scored);
  });

  test('a power cut does not make it forget', async () => {
    const data = scratch();
    await after(`${LEARNING} 4:65`, {}, data);
    const t = await after('4:41', {}, data);
    expect([latest(t, 2), t.state().seesWhoThrows]).toEqual(['4:65 4:41', true]);
  });

  test('it says when directions stop making sense, and goes back to the rule of thumb', async () => {
    const t = await after(`${LEARNING} 2.5:21 3.4:21 0.5:21 1.6:21`);
    expect([t.state().seesWhoThrows, said(t)]).toEqual([false, expect.stringContaining('press only if the wrong')]);
  });
});

describe('a reroll that is taken for the throw of a close neighbour', () => {
  /** Seats 3 and 4 are 22° apart. */
  const slipped = (data?: string) => after('1:65 2:63 3:51 3.25:33 3:64 3.05:54', { rules: {} }, data);

  test('is given back when the next throw shows the mistake, also after a power cut', async () => {
    const data = scratch();
    expect(latest(await slipped(data), 2)).toBe('3:64 4:54');
    const t = await after('3.25:65', { rules: {} }, data);
    expect([latest(t, 3), said(t)]).toEqual(['3:64 3:54 4:65', expect.stringContaining('before came from Seat 3.')]);
    expect(scriptedTable(data, FOUR).state().game).toEqual(t.state().game);
  });

  test('and one undo takes that back, and keeps both throws', async () => {
    const t = await slipped();
    await throwAll(t, '3.25:65');
    t.hold('reroll');
    expect(latest(t, 3)).toBe('3:64 4:54 1:65');
  });

  test('but not once Stop has been pressed on it', async () => {
    const t = await slipped();
    t.wait(1000);
    t.tap('stop');
    await throwAll(t, '3.25:65');
    expect(latest(t, 3)).toBe('3:64 4:54 1:65');
  });
});

test.each([
  ['with the setting off', LEARNING, { seeWhoThrows: false }],
  ['where one person throws for all', LEARNING.replace(/\d:/g, '4:'), {}],
])('%s, the table plays by the rule of thumb', async (_, learning, choices) => {
  const t = await after(`${learning} 4:65 4:41`, choices);
  expect([latest(t, 2), t.state().seesWhoThrows]).toEqual(['4:65 1:41', false]);
});

test('what it has learnt follows a mend, as if the throws had gone to the right players at once', () => {
  let match = newMatch(newGame({ players: 4, first: 1, rules: DEFAULT_RULES }));
  for (const move of ['61', 'stop', '62', '63', 'give 3 4', 'delete 1'])
    match = applyAction(match, parseMove(move).move).match;
  const sighted = (number: number, seat: number) => ({ number, seat, direction: { angle: number, spread: 0.1 } });
  const learnt = (...sightings) => sightings.reduce(withSighting, NO_SIGHTINGS);
  const now = [...movesBack(match)].reverse().filter(({ move }) => move.kind === 'roll');
  const expected = learnt(...now.map(({ number, before }) => sighted(number, before.turn.seat)));
  expect(now.map(({ number }) => number)).toEqual([3, 4]);
  expect(inStepWith(learnt(sighted(1, 1), sighted(3, 2), sighted(4, 3)), match)).toEqual(expected);
});

describe('a party of seven', () => {
  const presses = (style, sides) => {
    const games = [1, 2].map((seed) => party([style], seed, sides));
    for (const game of games) expect(game).toMatchObject({ lost: 0, sameResult: true });
    return games.reduce((sum, game) => sum + game.presses, 0) / games.length;
  };

  test.each(['thumb', 'best', 'whim'])('that plays by %s and presses has no throw to put right', (style) => {
    const game = party([style], 1);
    expect(game).toMatchObject({ lost: 0, wrongSeat: 0, sameResult: true });
    expect(game.throws).toBeGreaterThan(100);
  });

  test('puts a wrong hindsight right with one undo and a tap, also across a stand that ended the round', () => {
    expect(party(['whim'], 49, 'poorly seen')).toMatchObject({ lost: 0, sameResult: true });
  });

  test('that plays by whim presses far less for keeping its seats, and no more for not keeping them', () => {
    const off = presses('whim', 'off');
    expect(presses('whim', 'seated')).toBeLessThan(off / 2.5);
    expect(presses('whim', 'changing')).toBeLessThan(off / 2);
    for (const sides of ['random', 'one side']) expect(presses('whim', sides)).toBeLessThanOrEqual(off + 1);
  });
});
