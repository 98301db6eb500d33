import { describe, expect, test } from 'vitest';
import { callAloud } from '../../src/app/caller.ts';
import type { Health, Voice } from '../../src/ports/devices.ts';
import { STALE_MS } from '../../src/present/caller.ts';
import { scratch } from '../support/cli.ts';
import { BROKEN, scriptedTable } from '../support/scripted-table.ts';

/** A table of Ann, Bo and Cy, whose voice finishes a line only when told to. */
function calledTable(voiceOn = true) {
  const t = scriptedTable(scratch(), { seats: 3 });
  const log = { whole: [] as string[], cut: [] as string[], healths: [] as Health[], starts: 0, stops: 0 };
  let speaking: { text: string; done(): void } | null = null;
  const voice: Voice = {
    start(health) {
      log.starts++;
      health(BROKEN);
    },
    say: (text, language) =>
      new Promise((done) => {
        expect(speaking).toBeNull();
        speaking = { text: language === 'en' ? text : `${language}: ${text}`, done };
      }),
    silence() {
      log.cut.push(speaking!.text);
      speaking!.done();
      speaking = null;
    },
    stop: async () => void log.stops++,
  };
  const caller = callAloud(t.table, voice, t.clock, (health) => log.healths.push(health));
  const command = (given) => expect(t.table.command(given)).toEqual({ ok: true });
  t.name('Ann', 'Bo', 'Cy');
  command({ kind: 'voice', voice: voiceOn });
  command({ kind: 'start' });

  /** Lets the voice finish, and gives the lines that were heard whole. */
  async function listen() {
    while (speaking) {
      const { text, done } = speaking;
      speaking = null;
      log.whole.push(text);
      done();
      await Promise.resolve();
    }
    return log.whole.splice(0);
  }
  function play(moves: string) {
    for (const move of moves.split(', ')) command({ kind: 'move', move });
  }
  return { ...t, log, caller, command, listen, play };
}

describe('the caller', () => {
  test('calls a round', async () => {
    const t = calledTable();
    const heard = [await t.listen()];
    for (const move of ['54', 'stop', '21', '41']) {
      t.play(move);
      heard.push(await t.listen());
    }
    expect(heard).toEqual([
      ['A new game for 3 players.', 'Ann to throw.'],
      ['Ann throws 54.', 'Stop or reroll?'],
      ['Bo to throw. 54 to beat.'],
      ['Mexico for Bo!', 'Cy to throw. 54 to beat.'],
      ['Cy throws 41.', 'Cy loses 2 lives with 41.', 'Cy to throw.'],
    ]);
  });

  test('skips what play has overtaken, but not a Mexico or a loss', async () => {
    const t = calledTable();
    t.play('54, stop, 21, 41, 65');
    expect(await t.listen()).toEqual([
      'Mexico for Bo!',
      'Cy loses 2 lives with 41.',
      'Cy throws 65.',
      'Stop or reroll?',
    ]);
    expect(t.log.cut).toContain('Ann throws 54.');
  });

  test('drops news that has waited too long, and still says whose turn it is', async () => {
    const t = calledTable();
    t.play('54, stop, 21, 41');
    t.wait(STALE_MS + 1);
    expect(await t.listen()).toEqual(['Mexico for Bo!', 'Cy to throw.']);
  });

  test('calls only the new result after a correction, and none after an undo', async () => {
    const t = calledTable();
    t.play('54, stop, 21, 41, correct 4 65');
    expect(await t.listen()).toEqual(['Corrected to 65.', 'Ann loses 2 lives with 54.', 'Ann to throw.']);
    t.play('21, 65, 32, undo');
    expect(await t.listen()).toEqual(['The 32 by Cy is taken back.', 'Cy to throw. 65 to beat.']);
  });

  test('does not repeat itself when a press only confirms what it presumed', async () => {
    const t = calledTable();
    t.command({ kind: 'unannounced', unannounced: 'presume' });
    t.play('65');
    expect(await t.listen()).toEqual(['Ann throws 65.', 'Bo to throw. 65 to beat.']);
    t.play('stop');
    expect(await t.listen()).toEqual([]);
  });

  test("follows tonight's language and mute at once", async () => {
    const t = calledTable();
    t.command({ kind: 'language', language: 'nl' });
    expect(await t.listen()).toEqual(['nl: Ann moet gooien.']);
    t.play('21');
    t.command({ kind: 'mute', muted: true });
    t.play('43');
    expect([await t.listen(), t.log.cut.at(-1)]).toEqual([[], 'nl: Mexico voor Ann!']);
  });

  test('leaves the speaker alone until it is wanted, and forgets its fault when it no longer is', async () => {
    const t = calledTable(false);
    t.play('21');
    expect([await t.listen(), t.log.starts]).toEqual([[], 0]);
    for (const voice of [true, false, true]) t.command({ kind: 'voice', voice });
    expect([t.log.starts, t.log.healths]).toEqual([1, [BROKEN, { ok: true }, BROKEN]]);
    await t.caller.stop();
    t.play('43');
    expect([await t.listen(), t.log.stops]).toEqual([[], 1]);
  });
});
