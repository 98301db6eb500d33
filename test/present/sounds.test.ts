import { describe, expect, test } from 'vitest';
import { notesOf } from '../../src/present/sounds.ts';
import { scratch } from '../support/cli.ts';
import { type Choices, type ScriptedTable, scriptedTable } from '../support/scripted-table.ts';

const table = (choices?: Choices) => scriptedTable(scratch(), choices);

function play(t: ScriptedTable, moves: string) {
  for (const move of moves.split(' ')) expect(t.table.command({ kind: 'move', move })).toEqual({ ok: true });
}

describe('the sounds', () => {
  test('of a forfeit are those of a lost life', () => {
    const t = table({ players: 2, rules: { lives: 1 } });
    t.heard();
    t.table.command({ kind: 'move', move: 'forfeit 2' });
    expect(t.heard()).toEqual(['loss', 'out', 'win']);
  });

  test('of a last round are played one after another, with a beat for each life lost', () => {
    const t = table({ players: 2, rules: { lives: 2 } });
    t.wait(2000);
    t.heard();
    t.tunes.length = 0;
    play(t, '21 43');
    expect(t.heard()).toEqual(['mexico', 'turn', 'throw', 'loss', 'out', 'win']);
    expect(t.tunes).toEqual([notesOf({ name: 'mexico' })]);
    t.wait(10_000);
    expect(t.tunes.slice(1)).toEqual(
      [{ name: 'loss', beats: 2 } as const, { name: 'out' } as const, { name: 'win' } as const].map(notesOf),
    );
    expect(t.tunes[1]!.filter(({ hz }) => hz > 0)).toHaveLength(2);
  });

  test.each(['undo', 'correct 2 21'])('that %s has made untrue are not played', (move) => {
    const t = table({ players: 2, rules: { lives: 2 } });
    play(t, '21 43');
    expect(t.table.command({ kind: 'move', move })).toEqual({ ok: true });
    t.wait(10_000);
    expect(t.tunes).not.toContainEqual(notesOf({ name: 'win' }));
  });

  test.each([
    ['key', ['mexico', 'loss']],
    ['off', []],
  ] as const)('with sound=%s are %j', (sound, names) => {
    const t = table({ players: 2, sound });
    play(t, '21 43');
    t.wait(10_000);
    expect([t.heard(), t.tunes.length]).toEqual([names, names.length]);
  });

  test('all differ, and fit the buzzer', () => {
    const names = 'mexico loss out win roll-off ask unsure refused fault chirp start undo throw turn'.split(' ');
    const tunes = names.map((name) => JSON.stringify(notesOf({ name: name })));
    expect(new Set(tunes).size).toBe(names.length);
    expect(notesOf({ name: 'loss', beats: 256 }).length).toBeLessThanOrEqual(32);
  });
});
