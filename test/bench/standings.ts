// The standings of 5,000 games, cold and warm, and how long the table's thread is held meanwhile.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gameFile, gamesFolder } from '../../src/journal/folder.ts';
import { encodeLine } from '../../src/journal/lines.ts';
import { recordOf } from '../../src/journal/records.ts';
import { newGame } from '../../src/rules/game.ts';
import { usuallyStands } from '../../src/rules/habits.ts';
import { DEFAULT_RULES } from '../../src/rules/house-rules.ts';
import { applyAction, newMatch } from '../../src/rules/match.ts';
import { canStop } from '../../src/rules/position.ts';
import { rollOf } from '../../src/rules/rolls.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { served } from '../web/served.ts';

const MAIN = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));
const GAMES = 5000;
const AN_EVENING = 5;
const PEOPLE = Array.from({ length: 20 }, (_, index) => `Player ${index + 1}`);
const RULES = { ...DEFAULT_RULES, lives: 3, stakes: 'ante', chips: 5 } as const;

/** Gives the number of moves. */
function storeGames(data: string) {
  const chance = new Chance(24);
  const upTo = (count: number) => Math.floor(chance.next() * count);
  let moves = 0;
  mkdirSync(gamesFolder(data));
  for (let game = 0; game < GAMES; game++) {
    const evening = Math.floor(game / AN_EVENING);
    const time =
      Date.now() - (GAMES / AN_EVENING - 1 - evening) * 86_400_000 - (AN_EVENING - (game % AN_EVENING)) * 1.8e6;
    const setup = { players: 3 + (evening % 6), first: 1, rules: RULES };
    const names = [...PEOPLE, ...PEOPLE].slice(evening % 20).slice(0, setup.players);
    const records = [recordOf({ kind: 'started', setup, names }, time)];
    for (let match = newMatch(newGame(setup)); match.game.turn; moves++) {
      const stands = canStop(match.game) && usuallyStands(match.game);
      const action = stands ? { kind: 'stop' } : { kind: 'roll', roll: rollOf(1 + upTo(6), 1 + upTo(6)) };
      const outcome = applyAction(match, action);
      records.push(recordOf({ kind: 'moved', action, by: 'camera', ...outcome }, time));
      match = outcome.match;
    }
    writeFileSync(gameFile(data, game + 1), records.map(encodeLine).join(''));
  }
  return moves;
}

/** The processor time of this thread alone, which a busy machine does not inflate. Linux counts it in nanoseconds. */
const threadMs = () => Number.parseInt(readFileSync('/proc/thread-self/schedstat', 'utf8'), 10) / 1e6;

/** That of the processes which this one has waited for, in hundredths of a second. */
function childrenMs() {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13);
  return 10 * (Number(user) + Number(system));
}

/** A move waits for as long as the thread works without a turn of its event loop. */
async function measure(label: string, work: () => Promise<unknown>) {
  const [began, used] = [performance.now(), threadMs()];
  let [last, longest] = [used, 0];
  const ticks = setInterval(() => {
    longest = Math.max(longest, threadMs() - last);
    last = threadMs();
  }, 1);
  await work();
  clearInterval(ticks);
  const took = `${(performance.now() - began).toFixed(0)} ms (${(threadMs() - used).toFixed(0)} ms of the thread's time)`;
  console.log(`  ${label}: ${took}; its longest turn is ${longest.toFixed(0)} ms`);
}

export async function run(): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'mexico-bench-'));
  try {
    console.log(
      `${GAMES} simulated games of 3 to 8 players, ${storeGames(data)} moves, ${AN_EVENING} games an evening`,
    );
    for (const start of ['with nothing kept', 'after a restart']) {
      const table = await served(data);
      const headers = { authorization: `Bearer ${await table.pair()}` };
      const ask = (label: string, path: string, request = {}) =>
        measure(label, async () => {
          const answer = await fetch(new URL(path, table.url), { headers, ...request });
          if (!answer.ok) throw new Error(await answer.text());
          await answer.arrayBuffer();
        });
      await (await fetch(new URL('/api/state', table.url))).arrayBuffer();
      await ask(`tonight, ${start}`, '/api/standings?tonight');
      await ask(`all time, ${start}`, '/api/standings');
      for (let again = 0; again < 3; again++) await ask('all time, warm', '/api/standings');
      await ask('games.csv, warm', '/api/games.csv');
      if (start === 'after a restart') {
        await ask('settling all time', '/api/standings', { method: 'POST', body: '{"kind":"settle"}' });
        for (let again = 0; again < 2; again++) await ask('all time, once settled', '/api/standings');
      }
      await table.close();
    }
    const [began, used] = [performance.now(), childrenMs()];
    const { stdout } = spawnSync(process.execPath, [MAIN, 'standings', '--json', '--data', data], { encoding: 'utf8' });
    const took = `${(performance.now() - began).toFixed(0)} ms (${childrenMs() - used} ms of processor time)`;
    console.log(`  mexico standings, warm: ${took} for ${JSON.parse(stdout).games} games`);
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
}
