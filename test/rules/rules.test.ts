import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { drawFirst, PRESETS } from '../../src/rules/house-rules.ts';
import { formatMove, parseMove } from '../../src/rules/notation.ts';
import { shares } from '../../src/rules/position.ts';
import { play } from './play.ts';

test('recorded games have the right state after every move', () => {
  const lines = readFileSync(new URL('../fixtures/games.jsonl', import.meta.url), 'utf8');
  for (const { players, first, rules, moves, states } of lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))) {
    for (const [index, { ok: _ok, ...state }] of states.entries()) {
      expect(play(players, moves.slice(0, index + 1).join(), rules, first)).toMatchObject(state);
    }
  }
});

describe('a verdict gives its reason', () => {
  test.each([
    ['64,stop,21,41', {}, 'Seat 3 loses 2: lowest with 41, and seat 2 rolled Mexico'],
    ['11,stop,65,22', {}, 'Seat 2 loses 1: lowest with 65'],
    ['21,21,66', { mexico: 'double-each' }, 'Seat 3 loses 4: lowest with 66, and seats 1 and 2 rolled Mexico'],
    ['21,21,66', { mexico: 'none' }, 'Seat 3 loses 1: lowest with 66'],
    ['41,stop,41,52,21,32', {}, 'Seat 2 loses 1: tied for lowest with 41, then lost the roll-off with 32'],
    ['41,stop,41,52', { ties: 'all-lose' }, 'Seats 1 and 2 lose 1 each: tied for lowest with 41'],
  ] as const)('%s with %j', (moves, rules, reason) => expect(play(3, moves, rules).reason).toBe(reason));

  test('as data too', () => {
    expect(play(2, '21,41', { lives: 1 }).game.verdict).toMatchObject({
      losers: [{ seat: 2, lost: 1, out: true }],
      penalty: 2,
      roll: 41,
      mexicos: [1],
    });
  });
});

describe('the first leader', () => {
  test('is drawn fairly, also in place of a seat that is gone', () => {
    expect([0, 0.33, 0.34, 0.999].map((chance) => drawFirst('lot', 3, () => chance))).toEqual([1, 1, 2, 3]);
    expect([drawFirst(2, 3, () => 0), drawFirst(5, 3, () => 0)]).toEqual([2, 1]);
  });

  test('may be whoever rolls highest, again among those who tie', () => {
    const { game, refused } = play(3, '31,stop,66,66,54,21', { 'thirty-one': 'free' }, 'highest');
    expect(game).toMatchObject({ phase: 'round', round: 1, order: [3, 1, 2], rolls: [], verdict: null });
    expect(refused).toEqual(['nothing-thrown']);
  });
});

describe('joining', () => {
  test('takes the next seat, and enters at the next round with the fewest lives', () => {
    expect(play(2, '21,join')).toMatchObject({ turn: 2, game: { order: [1, 2] } });
    expect(play(2, '21,join,41')).toMatchObject({ lives: [6, 4, 4], game: { order: [2, 3, 1] } });
  });

  test('or the most points, and pays the ante', () => {
    const rules = { scoring: 'points', stakes: 'ante', chips: 5 } as const;
    expect(play(2, '21,join,41', rules)).toMatchObject({ points: [0, 2, 2], pot: 15 });
  });

  test('is too late in the last round, and impossible at a full table', () => {
    expect(play(2, 'join,21,41', { lives: 1 })).toMatchObject({ lives: [1, 0, 0], winners: [1] });
    expect(play(12, 'join').refused).toEqual(['table-full']);
  });
});

describe('leaving', () => {
  test('starts the round again without a penalty', () => {
    expect(play(4, '21,31,leave 3')).toMatchObject({ round: 1, turn: 1, lives: [6, 6, 0, 6], game: { rolls: [] } });
    expect(play(4, '21,leave 1').turn).toBe(2);
  });

  test('hands the win to the last player, unless a joiner is waiting', () => {
    expect(play(2, 'leave 1').winners).toEqual([2]);
    expect(play(2, 'join,leave 1')).toMatchObject({ winners: [], game: { order: [2, 3] } });
  });

  test('gives up the win in a game for points', () => {
    expect(play(3, 'leave 1,21,31', { ...PRESETS.party, rounds: 1 }).winners).toEqual([2]);
  });

  test('is for seats in the game, and by a joiner disturbs nobody', () => {
    expect(play(3, 'leave 4,leave 0,leave 2,leave 2').refused).toEqual(Array(3).fill('not-playing'));
    expect(play(2, '21,join,leave 3').turn).toBe(2);
  });
});

test('joint winners split the pot in whole chips', () => {
  const { game } = play(3, '65,stop,64,31', { scoring: 'points', rounds: 1, stakes: 'ante' });
  expect([game.winners, shares(game)]).toEqual([
    [1, 2],
    [2, 1],
  ]);
});

describe('a correction', () => {
  test('plays the later moves again, and can be undone', () => {
    expect(play(2, '64,stop,53,correct 1 41').lives).toEqual([5, 6]);
    expect(play(2, '64,stop,53,correct 1 41,undo').lives).toEqual([6, 5]);
  });

  test('to a Mexico needs no Stop after it', () => {
    expect(play(2, '65,stop,53,correct 1 21').lives).toEqual([6, 4]);
  });

  test('of a hold stays a hold if it can', () => {
    const rules = { hold: 'any', 'hold-cost': 'free' } as const;
    expect(play(2, '41,hold 1 3,correct 2 61', rules).game.turn).toMatchObject({ roll: 61, throws: 1 });
    expect(play(2, '41,hold 1 3,correct 2 65', rules).game.turn).toMatchObject({ roll: 65, throws: 2 });
  });

  test('is refused if there is no such throw', () => {
    expect(play(2, '64,stop,correct 2 41,correct 9 41').refused).toEqual(['no-such-throw', 'no-such-throw']);
  });
});

test.each([
  ...['46', '6 4', '6,4', '6-4', ' 4, 6 ', '6\t4', '６４'].map((typed) => [typed, '64']),
  ['STOP', 'stop'],
  ['Hold 3-6', 'hold 3 6'],
  ['leave  seat 2', 'leave 2'],
  ['Away seat 12', 'away 12'],
  ['back2', 'back 2'],
  ['Last Round', 'last-round'],
  ['give 7 to seat 2', 'give 7 2'],
  ...['7', '67', '640', '0', 'hold 6', 'leave', 'stop it', '-64'].map((typed) => [typed, null]),
])('%j is read as %j', (typed, move) => {
  const parsed = parseMove(typed!);
  expect(parsed.ok ? formatMove(parsed.move) : null).toBe(move);
});

describe('under the Dutch preset a die is kept only once', () => {
  test.each([
    ['61,hold 1 4,hold 1 2', ['kept-already']],
    ['61,hold 1 4,hold 4 2', ['hold-one-or-two']],
    ['61,hold 1 4,52', []],
    ['61,hold 1 1,hold 1 2', []],
  ])('%s is refused as %j', (moves, refused) => {
    expect(play(3, moves, PRESETS.dutch).refused).toEqual(refused);
  });

  test('the other die may be kept instead, and the first again once it has been thrown', () => {
    const rules = { hold: 'any', 'hold-limit': 'once', 'hold-cost': 'free' } as const;
    expect(play(3, '61,hold 6 4,hold 4 4', rules).refused).toEqual([]);
    expect(play(3, '61,hold 6 4,63,hold 6 6', rules).refused).toEqual([]);
  });

  test('without the rule it is kept as often as there are throws', () => {
    expect(play(3, '61,hold 1 4,hold 1 2', { ...PRESETS.dutch, 'hold-limit': 'none' }).thrown).toBe('1:61 1:41 1:21');
  });
});
