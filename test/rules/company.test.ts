import { describe, expect, test } from 'vitest';
import { play } from './play.ts';

describe('a player who is away', () => {
  test('keeps seat and lives, is skipped, and does not wipe the round', () => {
    expect(play(4, '64,stop,away 3,53,41')).toMatchObject({ thrown: '1:64 2:53 4:41', lives: [6, 6, 6, 5], away: [3] });
  });

  test('passes on the turn or the lead, and ends the round if they were last', () => {
    expect(play(3, 'away 1').game).toMatchObject({ leader: 2, turn: { seat: 2 } });
    expect(play(3, '64,stop,away 2').turn).toBe(3);
    expect(play(3, '64,stop,53,away 3')).toMatchObject({ round: 2, lives: [6, 5, 6] });
  });

  test.each([
    ['before their turn', 'away 2,64,back 2,stop,41,65,54', '1:64 2:41 3:65 4:54'],
    ['before the next player has thrown', '64,stop,away 2,back 2,41,65,54', '1:64 2:41 3:65 4:54'],
    ['before the round has begun', 'away 1,back 1,64,stop,41,65,54', '2:64 3:41 4:65 1:54'],
    ['while their roll still stands', '41,away 1,back 1,41,65,66,31', '1:41 2:41 3:65 4:66 1:31'],
  ])('plays this round if they are back %s', (_, moves, thrown) => {
    expect(play(4, moves).thrown).toBe(thrown);
  });

  test('plays from the next round if their turn has gone by', () => {
    expect(play(4, 'away 2,64,stop,65,back 2,41,55,stop,54,66').thrown).toBe('1:64 3:65 4:41 4:55 1:54 2:66');
  });

  test('does not win at the end, unless nobody else is left', () => {
    const rounds = 'away 3,64,stop,41,64,stop,41,64,stop,41';
    expect(play(3, rounds, { scoring: 'points', rounds: 3 })).toMatchObject({ points: [1, 2, 0], winners: [1] });
    expect(play(3, 'away 3,last-round,64,stop,41').winners).toEqual([1]);
    expect(play(2, '64,stop,away 1,41', { lives: 1 }).winners).toEqual([1]);
  });

  test.each([
    ['that is finished', '31,stop,away 1,64,65', {}],
    ['in the middle of their turn', '31,away 1,64,65', {}],
    ['that was thrown away for a free 31', '41,31,away 1,64,65', { 'thirty-one': 'free' }],
    ['with only one other left to throw', '31,stop,64,away 2,away 1,65', {}],
  ])('does not escape a roll %s', (_, moves, rules) => {
    expect(play(3, moves, rules)).toMatchObject({ lives: [5, 6, 6], refused: [] });
  });

  test('loses a tie for lowest, before the roll-off or during it', () => {
    const reason = 'Seat 1 loses 1: tied for lowest with 41, and away for the roll-off';
    expect(play(3, '41,away 1,41,65')).toMatchObject({ lives: [5, 6, 6], reason, turn: 2 });
    expect(play(3, '41,stop,41,65,31,away 2').lives).toEqual([6, 5, 6]);
    expect(play(3, '41,stop,41,65,66,away 1,31').lives).toEqual([6, 5, 6]);
  });

  test('is left out of the roll for the lead', () => {
    expect(play(3, '66,away 1,41,52', {}, 'highest').game).toMatchObject({ phase: 'round', leader: 3 });
  });

  test('keeps the game from being won', () => {
    expect(play(3, 'away 3,21,41', { lives: 1 })).toMatchObject({ winners: [], waiting: true });
  });

  test('may leave for good, which disturbs nobody', () => {
    expect(play(3, 'away 3,64,stop,leave 3')).toMatchObject({ turn: 2, lives: [6, 6, 0] });
  });

  test('must be in the game, and cannot go or come twice', () => {
    const { refused } = play(3, 'away 4,back 1,away 1,away 1');
    expect(refused).toEqual(['not-playing', 'not-away', 'already-away']);
  });
});

describe('with one player left at the table', () => {
  test('the game waits, and goes on from where it was', () => {
    expect(play(2, '41,away 2,64,stop')).toMatchObject({ waiting: true, refused: ['game-waits', 'game-waits'] });
    expect(play(2, '41,away 2,back 2,64,stop,53,stop')).toMatchObject({ thrown: '1:41 1:64 2:53', lives: [6, 5] });
    expect(play(2, '64,stop,away 2,back 2,53').lives).toEqual([6, 5]);
  });

  test('a joiner enters at once', () => {
    expect(play(2, '64,stop,away 2,join,53')).toMatchObject({ thrown: '1:64 3:53', lives: [6, 6, 5] });
  });

  test('or with none, the leader keeps the lead', () => {
    expect(play(2, 'away 1,away 2,back 2,back 1,64')).toMatchObject({ thrown: '1:64', refused: [] });
  });
});

test("when all 12 seats are taken, a joiner gets a leaver's", () => {
  expect(play(11, 'leave 5,join').game.players[11]?.status).toBe('waiting');
  const { game, refused } = play(12, 'leave 5,join,join');
  expect([game.players.length, game.players[4], refused]).toEqual([
    12,
    { status: 'waiting', score: 6, entrant: 12 },
    ['table-full'],
  ]);
});

describe('the last round', () => {
  test('is won by the most lives, and a tie shares it', () => {
    expect(play(3, '64,stop,last-round,53,41')).toMatchObject({ winners: [1, 2], lives: [6, 6, 5], turn: null });
  });

  test('or by the fewest points', () => {
    expect(play(2, 'last-round,64,stop,53', { scoring: 'points' })).toMatchObject({ winners: [1], points: [0, 1] });
  });

  test('includes its roll-off, lasts through a leaver, and is called once', () => {
    const { winners, refused } = play(3, 'last-round,leave 3,last-round,41,stop,41,31,32');
    expect([winners, refused]).toEqual([[2], ['already-last-round']]);
  });
});
