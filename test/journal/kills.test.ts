import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { openHistory } from '../../src/journal/history.ts';
import { ROOT, scratch } from '../support/cli.ts';

// As one file it starts several times faster.
const script = join(scratch(), 'table.cjs');
buildSync({
  entryPoints: [join(ROOT, 'test/journal/tireless-table.ts')],
  bundle: true,
  platform: 'node',
  outfile: script,
});

/** Kills a table a little after its first move, and gives all that it had signalled. */
async function playUntilKilled(data: string, run: number) {
  const log = join(data, 'signalled');
  const output = openSync(log, 'w');
  const child = spawn(process.execPath, [script, data, String(run)], { stdio: ['ignore', output, 'inherit'] });
  const closed = once(child, 'close');
  closeSync(output);
  while (!readFileSync(log, 'utf8').includes('"event":"move"') && child.exitCode === null) await setTimeout(2);
  await setTimeout((run * 7) % 23);
  child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  const lines = readFileSync(log, 'utf8').split('\n').slice(0, -1);
  return lines.map((line) => JSON.parse(line));
}

async function killRepeatedly(runs: number[]) {
  const data = scratch();
  const history = openHistory(data);
  const signalled = [];
  for (const run of runs) {
    const [latest] = await history.games({ limit: 1 });
    const events = await playUntilKilled(data, run);
    if (latest?.status === 'unfinished') {
      expect(events[0]).toMatchObject({ event: 'resumed', game: latest.game, turn: latest.turn, lives: latest.lives });
    }
    expect(events.filter(({ event }) => event === 'warning' || event === 'fault')).toEqual([]);
    signalled.push(...events.filter(({ event }) => event === 'move'));
  }

  const stored = new Set<string>();
  for (const { game } of await history.games()) {
    for (const { number, move, lives } of (await history.game(game))!.moves)
      stored.add(`${game} ${number} ${move} ${lives}`);
  }
  expect(
    signalled.filter(({ game, number, move, lives }) => !stored.has(`${game} ${number} ${move} ${lives}`)),
  ).toEqual([]);
  return signalled.length;
}

test('200 SIGKILLs in the middle of play lose no signalled move', { timeout: 600_000 }, async () => {
  const runs = Array.from({ length: 200 }, (_, run) => run);
  const counts = await Promise.all([killRepeatedly(runs.slice(0, 100)), killRepeatedly(runs.slice(100))]);
  expect(Math.min(...counts)).toBeGreaterThanOrEqual(100);
});
