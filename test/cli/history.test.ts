import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gameFile } from '../../src/journal/folder.ts';
import { encodeLine } from '../../src/journal/lines.ts';
import { mexico, ROOT, scratch } from '../support/cli.ts';

const DATA = join(ROOT, 'test/fixtures/journal/format-1');
const history = (...words: string[]) => mexico(['history', '--data', DATA, ...words]);

test('lists the games, oldest first', () => {
  expect(history().stdout.split('\n')).toEqual([
    expect.stringMatching(/^Game 1 .* 3 players, lives=1, 2 rounds: won by Søren \(seat 1\)$/),
    expect.stringMatching(/^Game 2 .* 4 players, .*: unfinished$/),
    '',
  ]);
  expect(history('--json', '--limit', '1').lines).toMatchObject([
    { game: 2, status: 'unfinished', throws: 5, mexicos: [1, 0, 0, 0], faces: [1, 3, 2, 2, 0, 1] },
  ]);
});

test('shows a game move by move, with its verdicts, undos and corrections', () => {
  const { stdout } = history('last');
  expect(stdout).toContain('3  =1+1 (seat 2) throws 43  [corrected to 63]');
  expect(stdout).toContain('4  =1+1 (seat 2) stands  [undone]');
  expect(stdout).toContain('Seat 3 loses 2: lowest with 32, and seat 1 rolled Mexico. Lives 12 12 10 10.');
  expect(history('1', '--json').lines[0].moves.at(-1)).toMatchObject({ move: '52', by: 'hand', winners: [1] });
});

test('exports CSV in which a name stays text', () => {
  const rows = history('2', '--csv').stdout.split('\n');
  expect(rows[0]).toBe('\uFEFFgame,number,round,seat,name,move,roll,by,undone,corrected_to,scores,pot,verdict');
  expect(rows[3]).toBe("2,3,1,2,'=1+1,43,43,camera,no,63,12 12 12,0,");
  expect(history('--csv').stdout).toContain(',3,"Søren, =1+1, <b>",lives=1,won,');
});

test('says that a game is from a later release, and not that there is none', () => {
  const data = scratch();
  cpSync(DATA, data, { recursive: true });
  writeFileSync(gameFile(data, 3), encodeLine({ type: 'game', format: 3 }));
  const stderr = expect.stringContaining('Game 3 is from a later release');
  expect(mexico(['history', '--data', data, '--json'])).toMatchObject({
    status: 0,
    lines: [{ game: 1 }, { game: 2 }],
    stderr,
  });
  expect(mexico(['history', '--data', data, 'last'])).toMatchObject({ status: 1, stderr });
});

test('says so when there is nothing to show', () => {
  expect(mexico(['history', '--data', scratch()])).toMatchObject({
    status: 0,
    stdout: '',
    stderr: expect.stringContaining('no games'),
  });
  expect(history('7')).toMatchObject({ status: 1, stderr: expect.stringContaining('no game 7') });
  expect([history('seven').status, history('--json', '--csv').status]).toEqual([2, 2]);
});
