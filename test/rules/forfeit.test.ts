import { describe, expect, test } from 'vitest';
import { play } from './play.ts';

test('a forfeit costs a life, and the turn goes on', () => {
  const { game, ...played } = play(3, '64,stop,forfeit 2,forfeit 3');
  expect(played).toMatchObject({ round: 1, turn: 2, lives: [6, 5, 5], reason: null, events: ['forfeit'] });
  expect(game.rolls).toEqual([{ seat: 1, roll: 64 }]);
  expect(play(3, '41,forfeit 1').game.turn).toMatchObject({ seat: 1, roll: 41, throws: 1 });
});

test('it is one life or one point whatever the penalty, and is paid for under per-life stakes', () => {
  expect(play(3, '21,forfeit 2', { stakes: 'per-life', chips: 5 })).toMatchObject({ lives: [6, 5, 6], pot: 5 });
  expect(play(3, '21,forfeit 2', { scoring: 'points', stakes: 'ante' })).toMatchObject({ points: [0, 1, 0], pot: 3 });
});

test('it is for anybody still in the game, at the table or not', () => {
  expect(play(3, 'away 3,forfeit 3')).toMatchObject({ lives: [6, 6, 5], away: [3] });
  expect(play(3, 'leave 3,join,forfeit 3,forfeit 4,forfeit 9').refused).toEqual(Array(3).fill('not-playing'));
});

test('it is undone like any move, and outlasts a mend of an earlier throw', () => {
  expect(play(2, 'forfeit 1,undo', { lives: 1 })).toMatchObject({ lives: [1, 1], turn: 1, winners: [] });
  expect(play(2, '64,stop,forfeit 1,53').lives).toEqual([5, 5]);
  expect(play(2, '64,stop,forfeit 1,53,correct 4 65').lives).toEqual([4, 6]);
});

describe('a forfeit of the last life', () => {
  const lastLife = (players, moves, first = 1) => play(players, moves, { lives: 1 }, first);

  test('can win the game for the other player', () => {
    expect(lastLife(2, '64,forfeit 2')).toMatchObject({ winners: [1], events: ['forfeit', 'won'] });
  });

  test('skips a player who has yet to throw, and ends the round if they were the last', () => {
    expect(lastLife(4, '64,stop,forfeit 2')).toMatchObject({ round: 1, turn: 3 });
    expect(lastLife(4, '64,stop,53,65,forfeit 4')).toMatchObject({ round: 2, lives: [1, 0, 1, 0] });
  });

  test('takes their roll out of the round, and leaves the limit', () => {
    expect(lastLife(4, '31,stop,64,forfeit 1,65,53').lives).toEqual([0, 1, 1, 0]);
  });

  test('lets the next player lead if no other roll has been thrown', () => {
    for (const moves of ['41,forfeit 1', '41,stop,forfeit 1']) {
      expect(lastLife(3, moves).game).toMatchObject({ leader: 2, limit: null, turn: { seat: 2 } });
    }
  });

  test('leaves a roll-off to the others, and the last of them loses it', () => {
    expect(lastLife(4, '41,stop,41,41,65,31,forfeit 1,52,64').lives).toEqual([0, 0, 1, 1]);
    expect(lastLife(4, '41,stop,41,65,65,forfeit 1')).toMatchObject({ round: 2, lives: [0, 0, 1, 1] });
  });

  test('takes them out of the throws for the lead', () => {
    expect(lastLife(3, '21,forfeit 1,41,53', 'highest').game).toMatchObject({ phase: 'round', leader: 3 });
  });

  test('makes the game wait if the others are away', () => {
    expect(lastLife(3, 'away 3,64,stop,forfeit 2')).toMatchObject({ waiting: true, turn: 1 });
  });
});
