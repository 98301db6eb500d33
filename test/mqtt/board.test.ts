import { expect, test } from 'vitest';
import { BOARD_LIMITS, Board } from '../../src/mqtt/board.ts';
import type { PublishedState } from '../../src/mqtt/state.ts';
import { stateOf } from './states.ts';

const WON = { phase: 'over', turn: null, winners: [1] } satisfies Partial<PublishedState>;
const BEGUN = { round: 1, roll: null, rollToBeat: null };

function winsAfter(...messages: (Partial<PublishedState> | 'online' | 'offline')[]) {
  const board = new Board();
  for (const message of messages) {
    if (typeof message === 'string') board.take('mexico/snug/availability', message);
    else board.take('mexico/snug/state', JSON.stringify(stateOf(message)));
  }
  return board.tables()[0].wins.map(({ name, seat, wins }) => `${name || seat} ${wins}`);
}

test('a win counts once, however often it is told, and not if it came before the board', () => {
  expect(winsAfter({}, WON, WON, 'offline', 'online', WON)).toEqual(['North 1']);
  expect(winsAfter(WON, WON)).toEqual([]);
  expect(winsAfter({}, 'offline', 'online', WON)).toEqual(['North 1']);
  expect(winsAfter({}, WON, { gameNumber: 2 }, { ...WON, gameNumber: 2, winners: [1, 2] })).toEqual(['North 2', '2 1']);
});

test('an undone or corrected win is taken back', () => {
  expect(winsAfter({}, WON, {})).toEqual([]);
  expect(winsAfter({}, WON, { phase: 'seating' }, {})).toEqual([]);
  expect(winsAfter({}, WON, { ...WON, winners: [3] })).toEqual(['West 1']);
});

test('a win that is undone after a restart, or after a rematch that was taken back, counts once', () => {
  expect(winsAfter({}, WON, 'offline', 'online', WON, {}, WON)).toEqual(['North 1']);
  expect(winsAfter({}, WON, 'offline', 'online', {}, { ...WON, winners: [3] })).toEqual(['West 1']);
  expect(winsAfter({}, WON, { ...BEGUN, gameNumber: 2 }, WON)).toEqual(['North 1']);
  expect(winsAfter({}, WON, { ...BEGUN, gameNumber: 2 }, WON, {})).toEqual([]);
  expect(winsAfter(WON, {}, WON)).toEqual(['North 1']);
});

test('a table that comes back and numbers its games anew keeps its wins', () => {
  expect(winsAfter({}, WON, 'offline', 'online', BEGUN, WON)).toEqual(['North 2']);
  expect(winsAfter({}, WON, 'offline', 'online', { phase: 'seating', gameNumber: null }, {}, WON)).toEqual(['North 2']);
});

test.each([
  ['mexico/snug/state', 'rubbish'],
  ['mexico/snug/state', 'null'],
  ['mexico/snug/state', JSON.stringify(stateOf({ turn: 9 }))],
  ['mexico/snug/state', JSON.stringify(stateOf({ lives: [1] }))],
  ['mexico/snug/state', JSON.stringify(stateOf({ roll: 99 }))],
  ['mexico/snug/state', JSON.stringify(stateOf({ names: ['x'.repeat(101), '', ''] }))],
  ['mexico/snug/availability', 'perhaps'],
  ['mexico/<b>/state', JSON.stringify(stateOf())],
  ['mexico//availability', 'online'],
])('%s with %s is passed over', (topic, text) => {
  const board = new Board();
  expect([board.take(topic, text), board.tables()]).toEqual([[], []]);
});

test('a full board makes room for a table only by dropping an offline one, and a cleared state takes one off', () => {
  const board = new Board();
  for (let n = 0; n < BOARD_LIMITS.tables; n++) board.take(`mexico/${n}/availability`, 'online');
  expect(board.take('mexico/new/availability', 'online')).toBe('full');
  board.take('mexico/7/availability', 'offline');
  expect(board.take('mexico/new/availability', 'online')).toMatchObject([{ gone: '7' }, { table: { name: 'new' } }]);
  expect(board.take('mexico/8/state', '')).toEqual([{ gone: '8' }]);
  expect(board.tables()).toHaveLength(BOARD_LIMITS.tables - 1);
});
