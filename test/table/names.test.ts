// A name reorders nothing outside itself, wherever it is shown, sent or spoken.
import { expect, onTestFinished, test } from 'vitest';
import { openJournal } from '../../src/journal/journal.ts';
import { publishedState } from '../../src/mqtt/state.ts';
import { callFor } from '../../src/present/narration.ts';
import { describeTurn } from '../../src/present/terminal-words.ts';
import { nameOf } from '../../src/web/page/words/words.ts';
import { mexico, scratch } from '../support/cli.ts';
import { scriptedTable } from '../support/scripted-table.ts';
import { served } from '../web/served.ts';

const MARKED = ['Ann\u202e', '\u2069\u202bBo\u200f\u2029'];

test.each(['typed', 'stored'])('the marks that turn text round are gone from a name that was %s', async (way) => {
  const data = scratch();
  const journal = openJournal(data, 0);
  const before = scriptedTable(data, { players: 2, journal });
  if (way === 'typed') before.name(...MARKED);
  else journal.record([{ kind: 'named', names: MARKED }]);
  await before.stop();

  const t = await served(data, { seats: 2 });
  onTestFinished(t.close);
  t.play('53');
  const state = t.state();
  const fetched = ['state', 'games/1', 'games.csv', 'games/1/moves.csv', 'statistics'].map((path) =>
    t.call(`/api/${path}`),
  );
  const views = [
    ...(await Promise.all(fetched)).map(({ bytes }) => String(bytes)),
    JSON.stringify(publishedState(state)),
    describeTurn(state.game!, state.names),
    callFor(state.latest[0], state)!.en,
  ];
  for (const view of views)
    expect([view.includes('Ann'), view.match(/[\p{Bidi_Control}\u2029]/gu)]).toEqual([true, null]);
});

test('a name that is written from right to left is set apart in a sentence', () => {
  const data = scratch();
  const t = scriptedTable(data, { players: 2, rules: { lives: 1, stakes: 'ante' } });
  t.name('דני');
  t.table.command({ kind: 'move', move: '53' });
  const state = t.state();
  for (const move of ['stop', '41']) t.table.command({ kind: 'move', move });
  const sentences = [
    mexico(['standings', '--data', data]).stdout.match(/pays.*/)![0],
    callFor(state.latest[0], state)!.en,
    describeTurn(state.game!, state.names),
    nameOf(state.names, 1),
  ];
  for (const sentence of sentences) expect(sentence).toContain('\u2068דני\u2069');
  expect(state.names[0]).toBe('דני');
});
