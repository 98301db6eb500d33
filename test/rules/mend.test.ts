import { describe, expect, test } from 'vitest';
import { play } from './play.ts';

const FIXED = { limit: 'fixed' } as const;

describe('correcting a throw', () => {
  test('to a missed Mexico drops the throws that its player made after it', () => {
    const { thrown, lives } = play(3, '31,64,stop,53,stop,41,stop,correct 1 21', FIXED);
    expect([thrown, lives]).toEqual(['1:21 2:53 3:41', [6, 6, 4]]);
  });

  test('that lowers the limit drops the throws past it', () => {
    expect(play(2, '31,64,stop,41,66,correct 1 21')).toMatchObject({ thrown: '1:21 2:41', lives: [6, 4] });
  });

  test('from a false Mexico lets its player stand', () => {
    expect(play(3, '21,53,correct 1 31')).toMatchObject({ thrown: '1:31 2:53', turn: 3 });
  });

  test('that changes the loser leaves the next round with those who threw in it', () => {
    const { thrown, lives, game, events } = play(3, '64,stop,53,65,55,stop,correct 1 41');
    expect([thrown, lives, game.order, game.turn?.seat]).toEqual(['1:41 2:53 3:65 2:55', [5, 6, 6], [2, 3, 1], 3]);
    expect(events).toEqual(['threw', 'verdict']);
  });

  test('into a tie reopens the round for a roll-off, and out of one drops the roll-off', () => {
    expect(play(2, '64,stop,53,55,correct 1 53')).toMatchObject({
      round: 1,
      lives: [6, 6],
      events: ['threw', 'roll-off'],
    });
    expect(play(2, '53,stop,53,31,66,correct 1 64')).toMatchObject({ thrown: '1:64 2:53', lives: [6, 5] });
  });

  test('brings back a player who was not out after all, to throw after those who have', () => {
    const { thrown, turn } = play(4, '64,stop,53,65,66,55,stop,44,correct 1 41', { lives: 1 });
    expect([thrown, turn]).toEqual(['1:41 2:53 3:65 4:66 3:55 4:44', 2]);
  });

  test('of this round tells no old verdict', () => {
    expect(play(2, '64,stop,53,55,correct 4 44').events).toEqual(['threw']);
  });

  test('from before the last round is allowed only if nothing else must change', () => {
    const moves = '64,stop,53,41,stop,65,41,stop,65';
    expect(play(2, `${moves},correct 1 63`).refused).toEqual([]);
    expect(play(2, `${moves},correct 1 41`).refused).toEqual(['correction-conflicts']);
  });
});

describe('deleting a throw', () => {
  test('that was taken for a reroll lets the roll before it stand', () => {
    expect(play(3, '64,31,stop,53,delete 2')).toMatchObject({ thrown: '1:64 2:53', turn: 3 });
  });

  test("that was taken for a player's only throw moves the later ones up, across the end of the round", () => {
    const { thrown, lives, round } = play(3, '64,stop,31,53,65,delete 3');
    expect([thrown, lives, round]).toEqual(['1:64 2:53 3:65', [6, 5, 6], 2]);
  });

  test('that won the game reopens it, and can be undone', () => {
    expect(play(2, '21,41,delete 2', { lives: 1 })).toMatchObject({ turn: 2, winners: [] });
    expect(play(2, '21,41,delete 2,undo', { lives: 1 }).winners).toEqual([1]);
  });
});

describe('giving a throw', () => {
  test('to the next player makes its first player stand, and the later throws follow', () => {
    expect(play(4, '41,52,65,give 2 2')).toMatchObject({ thrown: '1:41 2:52 3:65', turn: 4 });
  });

  test('to the player before makes it their reroll', () => {
    expect(play(3, '61,stop,52,65,give 3 1', FIXED).thrown).toBe('1:61 1:52 2:65');
  });

  test('back across the end of a round changes the verdict', () => {
    expect(play(2, '53,stop,54,stop,31,stop,give 5 2', FIXED)).toMatchObject({
      thrown: '1:53 2:54 2:31',
      lives: [6, 5],
    });
  });

  test('to a player who threw out of turn lets the others throw after them', () => {
    expect(play(4, '64,stop,53,give 3 4')).toMatchObject({ thrown: '1:64 4:53', turn: 2 });
  });

  test('is refused for its own player, one who had no throw left, and one who is not there', () => {
    expect(play(4, '64,stop,53,41,give 4 3,give 4 2,give 4 9').refused).toEqual(Array(3).fill('cannot-give'));
  });
});

describe('a mend changes nothing but throws', () => {
  const ROUND = '65,stop,43,53,61';

  test('the last round stays the last when the one before is reopened', () => {
    const reopened = `${ROUND},last-round,correct 4 43`;
    expect(play(4, reopened).game).toMatchObject({ phase: 'roll-off', round: 1 });
    expect(play(4, `${reopened},31,66`)).toMatchObject({ round: 2, lastRound: true, winners: [] });
    expect(play(4, `${reopened},correct 4 53`)).toMatchObject({ round: 2, lastRound: true, winners: [] });
  });

  test('and when it turns out to have ended before it was called', () => {
    expect(play(3, '65,stop,43,43,last-round,correct 4 53')).toMatchObject({ round: 1, winners: [1, 3] });
  });

  test('a leave does not start a reopened round again, however often it is mended', () => {
    for (const more of ['', ',correct 5 62']) {
      const { game } = play(4, `${ROUND},leave 1,correct 4 43${more}`);
      expect(game).toMatchObject({ round: 1, rollOff: { seats: [2, 3] } });
      expect(game.players[0]?.status).toBe('left');
    }
  });

  test('a leaver loses a tie that they are not there to roll off, and stays gone', () => {
    const { game, lives, reason } = play(4, `${ROUND},leave 3,correct 4 43`);
    expect([game.round, game.players[2]?.status, lives]).toEqual([2, 'left', [6, 6, 0, 6]]);
    expect(reason).toMatch(/^Seat 3 loses 1: tied/);
  });

  test('a leaver stays gone through a mend that puts them out, and one that brings them back', () => {
    for (const mends of ['correct 3 31', 'correct 3 31,correct 3 54']) {
      expect(play(4, `65,stop,54,41,66,leave 2,${mends}`, { lives: 1 }).game.players[1]?.status).toBe('left');
    }
  });

  test('a joiner stays away when the round that let them in is reopened, and can come back', () => {
    const reopened = '65,stop,join,41,away 3,delete 4';
    expect(play(2, reopened).away).toEqual([3]);
    expect(play(2, `${reopened},41,54,stop`)).toMatchObject({ turn: 1, away: [3], lives: [6, 5, 5] });
    expect(play(2, `${reopened},back 3,41,54,stop`)).toMatchObject({ turn: 3, refused: [] });
  });

  test('somebody who has been away and is back rolls off like anybody else', () => {
    expect(play(4, `${ROUND},away 3,back 3,correct 4 43`).game.rollOff?.seats).toEqual([2, 3]);
  });
});
