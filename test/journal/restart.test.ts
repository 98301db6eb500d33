import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { gameFile, gamesFolder, tonightFile } from '../../src/journal/folder.ts';
import { openHistory } from '../../src/journal/history.ts';
import { encodeLine } from '../../src/journal/lines.ts';
import { ROOT, scratch } from '../support/cli.ts';
import { type ScriptedTable, scriptedTable } from '../support/scripted-table.ts';

// These tests make thousands of moves, and syncing has tests of its own.
vi.mock('node:fs', async (actual) => ({ ...(await actual()), fsyncSync() {}, fdatasyncSync() {} }));

function play(t: ScriptedTable, moves: string) {
  for (const move of moves.split(',')) expect(t.table.command({ kind: 'move', move })).toEqual({ ok: true });
}

const warnings = (t: ScriptedTable) => t.events.flatMap((event) => (event.event === 'warning' ? [event.message] : []));

/** Three rounds and a bit: lives 5 5 4, and seat 3 has thrown 54. */
function played() {
  const data = scratch();
  const t = scriptedTable(data, { players: 3 });
  play(t, '41,stop,52,63,65,stop,31,64,21,32,66,54');
  return { data, file: gameFile(data, 1), game: t.state().game };
}

describe('when the plug is pulled', () => {
  test('the same game resumes with its lights, no old sounds, and its undo', () => {
    const { data, game } = played();
    const t = scriptedTable(data, { players: 5, rules: { lives: 3 } });
    expect([t.state().game, t.livesLit(), t.diceLit(), t.tunes]).toEqual([game, [5, 5, 4], [5, 4], []]);
    expect(t.events).toMatchObject([{ event: 'resumed', round: 4, turn: 3, lives: [5, 5, 4] }]);
    play(t, 'undo,undo');
    expect(scriptedTable(data).state().lives).toEqual([5, 5, 6]);
  });

  test('a question is asked again', async () => {
    const data = scratch();
    const before = scriptedTable(data, { players: 3 });
    await before.throw(41);
    await before.throw(65);
    const t = scriptedTable(data);
    t.tap('reroll');
    expect(t.moves()).toEqual(['65']);
    expect(scriptedTable(data).state().question).toBeNull();
  });

  test('the winner is still on show, and the game can still be undone', () => {
    const data = scratch();
    play(scriptedTable(data, { players: 2, rules: { lives: 1 } }), '21,41');
    const t = scriptedTable(data);
    expect(t.events).toEqual([]);
    expect(t.state()).toMatchObject({ phase: 'over', winners: [1], latest: [{ move: '41', verdict: { round: 1 } }] });
    t.hold('reroll');
    expect(t.state()).toMatchObject({ phase: 'playing', turn: 2, gameNumber: 1 });
  });

  test('the winner is no longer on show once the next game was being set up', () => {
    const data = scratch();
    const t = scriptedTable(data, { players: 2, rules: { lives: 1 } });
    play(t, '21,41');
    t.table.command({ kind: 'players', players: 3 });
    expect(scriptedTable(data, { seats: 2 }).state()).toMatchObject({ phase: 'seating', names: ['', '', ''] });
  });

  test('an announced reroll is still announced, until it has been thrown', async () => {
    const data = scratch();
    play(scriptedTable(data, { players: 2 }), '41,reroll,join');
    const t = scriptedTable(data);
    await t.throw(42);
    expect([t.moves(), scriptedTable(data).state().announced]).toEqual([['42'], false]);
  });

  test("tonight's rules, names and mute last, until a setting is changed after them", async () => {
    const data = scratch();
    const before = scriptedTable(data, { rules: { lives: 5 } });
    await before.see({ kind: 'card', text: '3 LIVES' });
    await before.see({ kind: 'card', text: 'ALL TIES LOSE' });
    before.name('Søren', '🎲');
    before.tap('reroll');
    before.tap('both');
    expect(scriptedTable(data, { rules: { lives: 5 } }).state().tonight).toEqual(before.state().tonight);
    expect(scriptedTable(data, { rules: { lives: 9 } }).state().tonight.rules).toMatchObject({
      lives: 9,
      ties: 'all-lose',
    });
  });

  test('a last record cut at any byte is dropped in silence, and the next move takes its place', () => {
    const data = scratch();
    const t = scriptedTable(data, { players: 2 });
    const file = gameFile(data, 1);
    for (const last of [
      { kind: 'rename', name: 'Søren 🎲' },
      { kind: 'move', move: '21' },
      { kind: 'move', move: '41' },
    ] as const) {
      const { game, names } = t.state();
      const safe = readFileSync(file).length;
      t.table.command({ ...last, player: t.state().ids[0] });
      const whole = readFileSync(file);
      for (let size = safe; size < whole.length; size++) {
        writeFileSync(file, whole.subarray(0, size));
        const after = scriptedTable(data);
        expect([after.state().game, after.state().names, warnings(after)]).toEqual([game, names, []]);
        after.table.command({ ...last, player: after.state().ids[0] });
        expect(readFileSync(file).equals(whole)).toBe(true);
      }
    }
  });

  test('a game cut while it was being started gives way to the one before', () => {
    const data = scratch();
    play(scriptedTable(data, { players: 2 }), 'end');
    writeFileSync(gameFile(data, 2), readFileSync(gameFile(data, 1)).subarray(0, 30));
    const t = scriptedTable(data, { players: 3 });
    expect([warnings(t), t.state().gameNumber, scriptedTable(data).state().lives]).toEqual([[], 3, [6, 6, 6]]);
  });
});

describe('damage', () => {
  function damage(file: string, line: number) {
    const lines = readFileSync(file, 'utf8').split('\n');
    writeFileSync(file, lines.with(line, lines[line]!.replace(/"/, "'")).join('\n'));
    return readFileSync(file);
  }

  test.each([0, 1, 6, 10])(
    'to line %i, before the last round, costs nothing; it is said once, and a copy kept',
    (line) => {
      const { data, file, game } = played();
      const damaged = damage(file, line);
      const t = scriptedTable(data);
      expect({ ...t.state().game, verdict: null }).toEqual({ ...game, verdict: null });
      expect(warnings(t)).toEqual([expect.stringMatching(/game 1 is damaged.*up to move 12.*a copy is kept/)]);
      expect(readFileSync(`${file}.damaged-1`)).toEqual(damaged);
      play(t, 'stop');
      const again = scriptedTable(data);
      expect([warnings(again), again.state().turn]).toEqual([[], 1]);
    },
  );

  test('in the last round goes back to the move before it, and play goes on from there', async () => {
    const { data, file } = played();
    damage(file, 11);
    const t = scriptedTable(data);
    expect(t.state()).toMatchObject({ round: 3, turn: 1, lives: [5, 5, 6] });
    play(t, '31');
    const again = scriptedTable(data);
    expect([warnings(again), again.state().lives]).toEqual([[], [3, 5, 6]]);
    expect(await openHistory(data).game(1)).toMatchObject({ damaged: true, lives: [3, 5, 6] });
  });

  test('to any one byte is noticed, and never stops the table from starting', () => {
    const { data, file } = played();
    const whole = readFileSync(file);
    for (let at = whole.length - 1; at >= 0; at -= 7) {
      writeFileSync(file, whole.with(at, whole[at]! ^ 0x04));
      const t = scriptedTable(data);
      expect([at, warnings(t).length, t.state().phase]).toEqual([at, 1, 'playing']);
    }
  });

  test('that leaves zeros over the last moves is not taken for a torn record', () => {
    const { data, file } = played();
    const whole = readFileSync(file);
    writeFileSync(file, whole.fill(0, whole.length - 100));
    const t = scriptedTable(data);
    expect(warnings(t)).toHaveLength(1);
    play(t, '55');
    const again = scriptedTable(data);
    expect([warnings(again), again.state().game]).toEqual([[], t.state().game]);
  });

  test('that leaves nothing keeps the files, and a new game starts beside them', () => {
    const { data, file } = played();
    writeFileSync(file, 'not a journal\n\xff');
    writeFileSync(tonightFile(data), 'nor this');
    const t = scriptedTable(data, { players: 2 });
    expect(warnings(t)).toEqual([expect.stringContaining('is damaged'), expect.stringContaining('nothing of it')]);
    expect(readdirSync(gamesFolder(data))).toEqual(['000001.journal', '000001.journal.damaged-1', '000002.journal']);
    expect(existsSync(`${tonightFile(data)}.damaged-1`)).toBe(true);
  });

  test('is not what a file from a later release is: that is left alone', () => {
    const { data, file } = played();
    writeFileSync(file, encodeLine({ type: 'game', format: 3 }));
    const t = scriptedTable(data, { players: 2 });
    expect([warnings(t), t.state().gameNumber]).toEqual([[expect.stringContaining('later release')], 2]);
    expect(readFileSync(file, 'utf8')).toBe(encodeLine({ type: 'game', format: 3 }));
  });
});

describe('nothing is lost', () => {
  test("tonight's file from a later release is left alone, whatever is chosen", () => {
    const data = scratch();
    const later = encodeLine({ format: 2, tonight: { chosen: 'something new' } });
    writeFileSync(tonightFile(data), later);
    const t = scriptedTable(data);
    t.tap('reroll');
    expect([warnings(t), t.state().tonight.players]).toEqual([[expect.stringContaining('later release')], 5]);
    expect([readdirSync(data), readFileSync(tonightFile(data), 'utf8')]).toEqual([['tonight.journal'], later]);
  });

  test.each([
    ['a move', (t) => play(t, 'join')],
    ['a few seconds', (t) => t.wait(5000)],
    ['a clean stop', (t) => t.stop()],
  ])('a running game whose file or folder is deleted is written again after %s', async (_, then) => {
    for (const deleted of [(data) => gameFile(data, 1), gamesFolder]) {
      const { data } = played();
      const t = scriptedTable(data);
      rmSync(deleted(data), { recursive: true });
      await then(t);
      const again = scriptedTable(data);
      expect([again.state().game, warnings(again)]).toEqual([t.state().game, []]);
    }
  });

  test('a finished game that is deleted stays so', () => {
    const data = scratch();
    const t = scriptedTable(data, { players: 2, rules: { lives: 1 } });
    play(t, '21,41');
    rmSync(gameFile(data, 1));
    t.wait(20_000);
    expect(readdirSync(gamesFolder(data))).toEqual([]);
  });

  test('an empty newest file is warned of', () => {
    const { data, file } = played();
    writeFileSync(file, '');
    expect(warnings(scriptedTable(data))).toEqual([expect.stringContaining('000001.journal is empty')]);
  });
});

test('a data folder of format 1 opens', () => {
  const data = scratch();
  cpSync(join(ROOT, 'test/fixtures/journal/format-1'), data, { recursive: true });
  const t = scriptedTable(data);
  expect(warnings(t)).toEqual([]);
  expect(t.state()).toMatchObject({
    round: 2,
    lives: [12, 12, 10, 10],
    names: ['Søren', '=1+1', '<b>', '🎲'],
    question: { roll: 65 },
    tonight: { players: 4, rules: { hold: 'one-or-two' } },
  });
});
