import { expect, test } from 'vitest';
import { mexico } from '../support/cli.ts';

const referee = (flags: string, input: string | Uint8Array = '') => mexico(['referee', ...flags.split(' ')], { input });

test('prints the state after each move, as people type them', () => {
  const { status, lines } = referee('--players 3 --first 1 --json', '\uFEFF4,6\r\n\r\nreroll\r\nSTOP\r\n1 2\r\n1-4');
  expect(status).toBe(0);
  expect(lines.map(({ move }) => move)).toEqual(['64', 'reroll', 'stop', '21', '41']);
  expect(lines.at(-1)).toMatchObject({
    ok: true,
    round: 2,
    turn: 3,
    lives: [6, 6, 4],
    pot: 0,
    winners: [],
    reason: 'Seat 3 loses 2: lowest with 41, and seat 2 rolled Mexico',
  });
});

test('reads the UTF-16 that Windows programs write', () => {
  const { lines } = referee('--players 2 --first 1 --json', Buffer.from('\uFEFF21\r\n41\r\n', 'utf16le'));
  expect(lines.at(-1)).toMatchObject({ ok: true, lives: [6, 4] });
});

test('an illegal or unreadable move changes nothing, and undo skips a reroll', () => {
  const { lines } = referee('--players 2 --first 2 --preset party --json', 'reroll\n77\n64\nreroll\nundo\nundo\n');
  expect(lines.map(({ ok }) => ok)).toEqual([false, false, true, true, true, false]);
  expect(lines[1]).toMatchObject({ turn: 2, points: [0, 0], error: expect.stringContaining('"77" is not a move') });
  expect(lines[1]).not.toHaveProperty('lives');
});

test('knows who is away, and the last round', () => {
  const { lines } = referee('--players 3 --first 1 --json', 'away 2\nlast-round\n21\n41\n');
  expect(lines[1]).toMatchObject({ away: [2], lastRound: true });
  expect(lines[3]).toMatchObject({ lives: [6, 6, 4], winners: [1] });
});

test('refuses a line past its limit without reading on, after the moves before it', () => {
  const { status, lines, stderr } = referee('--players 2 --json', `64\n${'x'.repeat(200_000)}\n65\n`);
  expect([status, lines.length, stderr]).toEqual([2, 1, expect.stringContaining('at most 100000 characters')]);
});

test('a preset applies before the rules, wherever it stands', () => {
  expect(referee('--players 2 --rule Lives=3 --preset Dutch --json', '64').lines[0].lives).toEqual([3, 3]);
});

test('speaks to people by default', () => {
  const { stdout, stderr } = referee('--players 2 --first 1 --rule lives=2 --rule stakes=ante', '21\nstop\n41\n');
  expect(stdout).toContain('Round 1: Seat 2 to throw, 1 throw left, 21 to beat, penalty 2.');
  expect(stdout).toContain('Seat 1 wins, taking 2 from the pot.');
  expect(stderr).toBe('There is no roll yet in this turn; throw both dice first.\n');
});

test.each([
  ['--json', /--players/],
  ['--players 13', /from 2 to 12, not "13"/],
  ['--players 2 --first 3', /from 1 to 2, lot or highest/],
  ['--players 2 --preset french', /danish, party or dutch/],
  ['--players 2 --rule lives', /NAME=VALUE/],
  ['--players 2 --rule live=3', /no house rule "live"; use lives, /],
  ['--players 2 --rule ties=none', /roll-off or all-lose/],
  ['--players 2 --jsno', /Unknown option '--jsno'.*referee --help/],
])('%s gets one sentence and status 2', (flags, sentence) => {
  const { status, stdout, stderr } = referee(flags);
  expect([status, stdout, stderr.split('\n').length]).toEqual([2, '', 2]);
  expect(stderr).toMatch(sentence);
});
