import { expect, test } from 'vitest';
import { describeChanges } from '../../src/present/changes.ts';
import { scratch } from '../support/cli.ts';
import { scriptedTable } from '../support/scripted-table.ts';

function previewOf(moves: string, rules = {}) {
  const t = scriptedTable(scratch(), { players: 4, rules, unannounced: 'reroll' });
  t.name('Ann', 'Bo', 'Cy', 'Di');
  const typed = moves.split(',').map((move) => ({ kind: 'move', move }) as const);
  for (const command of typed.slice(0, -1)) expect(t.table.command(command).ok).toBe(true);
  const sentences = describeChanges(t.state().game, t.table.preview(typed.at(-1)));
  return sentences.map(({ en }) => en).join(' ');
}

test.each([
  [
    '65,stop,43,53,61,last-round,correct 4 43',
    {},
    "Cy's 53 becomes 43. Round 1 is open again. Bo has 6 lives, not 5. Bo and Cy roll off. Round 2 is still the last.",
  ],
  [
    '65,stop,54,41,66,correct 3 31',
    { lives: 1 },
    "Bo's 54 becomes 31. Round 1: Bo loses 1 life with 31. Bo has 0 lives, not 1. Bo is out. Cy has 1 life, not 0. Cy is in the game. Cy leads round 2. The turn goes to Cy.",
  ],
  [
    '41,52,give 2 2',
    {},
    "The 52 goes from Ann to Bo. Ann stands on 41. Bo stands on 52. The limit is 1 throw. The turn goes to Cy. Nobody's lives change.",
  ],
  ['41,52,delete 2', {}, "Ann's 52 no longer counts. Ann has 2 throws left. Nobody's lives change."],
  [
    '65,stop,43,53,61,correct 5 21',
    { stakes: 'per-life' },
    "Di's 61 becomes 21. Round 1: Bo loses 2 lives with 43. Bo has 4 lives, not 5. The pot is 2, not 1.",
  ],
])('the preview of %s tells all that changes', (moves, rules, told) => {
  expect(previewOf(moves, rules)).toBe(told);
});

test('and names a throw that is too old for the list', () => {
  const round = '65,stop,41,53,61';
  expect(previewOf(`${Array(5).fill(round)},correct 1 64`)).toBe("Ann's 65 becomes 64. Nobody's lives change.");
});
