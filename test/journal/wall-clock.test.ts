import { expect, test } from 'vitest';
import { openHistory } from '../../src/journal/history.ts';
import { openJournal } from '../../src/journal/journal.ts';
import { scratch } from '../support/cli.ts';
import { scriptedTable } from '../support/scripted-table.ts';

const DAY_MS = 86_400_000;

test('the true time dates the games since the table started, and those to come, but no earlier one', async () => {
  const data = scratch();
  scriptedTable(data, { players: 2 }).table.command({ kind: 'move', move: 'end' });
  const journal = openJournal(data, 0);
  const { table } = scriptedTable(data, { journal, players: 2 });
  function nextGame() {
    table.command({ kind: 'move', move: 'leave 2' });
    table.command({ kind: 'start' });
  }
  nextGame();
  journal.wallClock.set(Date.now() + 7 * DAY_MS);
  nextGame();
  const games = (await openHistory(data).games()).reverse();
  const days = games.map(({ startedAt }) => Math.abs(Math.round((Date.parse(startedAt) - Date.now()) / DAY_MS)));
  expect(days).toEqual([0, 7, 7, 7]);
  expect(scriptedTable(data).events).toMatchObject([{ event: 'resumed', game: 4 }]);
});
