// A data folder that release 0.1.0 wrote, with mends of every kind. history.jsonl is what that release made of it.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openHistory } from '../../src/journal/history.ts';
import { ROOT, scratch } from '../support/cli.ts';
import { scriptedTable } from '../support/scripted-table.ts';

const FOLDER = join(ROOT, 'test/fixtures/journal/release-0.1.0');
const TOLD = readFileSync(join(FOLDER, 'history.jsonl'), 'utf8').trim().split('\n');

test.each(TOLD.map((line) => JSON.parse(line)))('game $game keeps its result, round by round', async (told) => {
  expect(await openHistory(FOLDER).game(told.game)).toMatchObject(told);
});

test('its last game resumes, with the reroll that was announced', () => {
  const data = scratch();
  cpSync(FOLDER, data, { recursive: true });
  const t = scriptedTable(data);
  expect(t.events).toMatchObject([{ event: 'resumed', game: 9 }]);
  expect(t.state()).toMatchObject({ turn: 2, announced: true, names: ['North', 'East', 'Søren'] });
});
