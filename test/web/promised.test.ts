// What routes.md promises to programs, read from its tables and held against a running table.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, scratch } from '../support/cli.ts';
import { BROKEN, type Choices } from '../support/scripted-table.ts';
import { served } from './served.ts';

const SECTIONS = readFileSync(join(ROOT, 'docs/reference/routes.md'), 'utf8').split(/^## /m);

function rowsUnder(heading: string) {
  const lines = SECTIONS.find((section) => section.startsWith(`${heading}\n`))!.split('\n');
  const rows = lines.filter((line) => line.startsWith('| `')).map((line) => line.split('|').slice(1));
  expect(rows.length).toBeGreaterThan(10);
  return rows.map(([code, ...cells]) => [code.trim().slice(1, -1), ...cells.map((cell) => cell.trim())]);
}

async function open(choices: Choices) {
  const table = await served(scratch(), choices);
  onTestFinished(table.close);
  return table;
}

function typeOf(value: unknown) {
  return value === undefined ? 'absent' : value === null ? 'null' : Array.isArray(value) ? 'list' : typeof value;
}

test('every promised field has its type and its parts, in every phase of a game', async () => {
  const states = [];
  for (const scoring of ['lives', 'points'] as const) {
    const table = await open({ seats: 2, unannounced: 'ask', rules: { scoring, minutes: 30 } });
    for (const step of [
      () => table.health.lights(BROKEN),
      () => table.table.command({ kind: 'start' }),
      () => table.play('away 2'),
      () => table.play('back 2', 'last-round', '41'),
      () => table.throw(64),
      () => table.play('stop'),
      () => table.table.command({ kind: 'calibrate' }),
    ]) {
      await step();
      states.push((await table.call('/api/state')).json);
    }
  }
  expect(new Set(states.map(({ phase }) => phase))).toEqual(new Set(['seating', 'playing', 'over']));
  for (const [field, types, meaning] of rowsUnder('The state')) {
    const values = states.map((state) => state[field]);
    expect([field, new Set(values.map(typeOf))]).toEqual([field, new Set(types.split(' or '))]);
    const parts = [...meaning.matchAll(/`(\w+)`/g)].map(([, part]) => part);
    const wholes = values.flat().filter(Boolean);
    const missing = parts.filter((part) => wholes.length === 0 || wholes.some((whole) => !(part in whole)));
    expect([field, missing]).toEqual([field, []]);
  }
});

test('every promised command is obeyed as it is written there', async () => {
  const table = await open({});
  const token = await table.pair();
  for (const [text] of rowsUnder('Commands')) {
    const command = JSON.parse(text);
    if (command.player) command.player = table.state().nextIds[0];
    if (command.kind === 'confirm') await table.see({ kind: 'calibration', step: 'confirm', dice: [5, 3] });
    const { json } = await table.call('/api/commands', { body: { command, stateNumber: null }, token });
    expect([text, json.error]).toEqual([text, undefined]);
  }
});
