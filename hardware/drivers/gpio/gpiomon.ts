import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '../../../src/errors.ts';
import * as faults from '../../../src/words/devices/buttons.ts';
import { ask, lastWords, startChild } from '../child-process.ts';
import { whenStopped } from '../retry.ts';
import { isWantedChip, type Level, type Lines, levelsFrom, monotonicMs, noChip, pinsBusy } from './lines.ts';

/** gpiomon does not say when it has the pins; one that cannot get them ends at once. */
const START_MS = 200;
const SETPRIV = '/usr/bin/setpriv';

/** libgpiod 2 changed every flag. */
function commands(version: string, chip: string, pins: readonly string[]): { get: string[]; monitor: string[] } {
  return / v1\./.test(version)
    ? {
        get: ['-B', 'pull-up', chip, ...pins],
        monitor: ['-b', '-B', 'pull-up', '-F', '%o %e %s %n', chip, ...pins],
      }
    : {
        get: ['-c', chip, '-b', 'pull-up', '--numeric', ...pins],
        monitor: ['-c', chip, '-b', 'pull-up', '-F', '%o %e %S', ...pins],
      };
}

function explain(stderr: string, lines: Lines): Fault {
  if (/permission denied/i.test(stderr)) return faults.notAllowed();
  if (/busy/i.test(stderr)) return pinsBusy(lines);
  return faults.gpiomonEnded({ reason: lastWords(stderr) });
}

async function findChip(lines: Lines): Promise<string> {
  const dev = join(lines.root, 'dev');
  if (!existsSync(dev) || !readdirSync(dev).some((name) => name.startsWith('gpiochip'))) throw noChip(lines);
  const { missing, stdout, stderr } = await ask('gpiodetect', []);
  if (missing) throw faults.noGpiomon();
  const chip = [...stdout.matchAll(/^(gpiochip\d+) \[(.*)\]/gm)].find((line) => isWantedChip(line[2]!, lines));
  if (!chip) throw /permission denied/i.test(stderr) ? faults.notAllowed() : noChip(lines);
  return chip[1]!;
}

/** Gives each pin's first level and then every change, until it is stopped or throws a `Fault`. */
export async function* watchWithGpiomon(lines: Lines, stop: AbortSignal): AsyncGenerator<Level> {
  const chip = await findChip(lines);
  const { get, monitor } = commands((await ask('gpiomon', ['--version'])).stdout, chip, lines.pins.map(String));
  const first = await ask('gpioget', get);
  if (first.status !== 0) throw explain(first.stderr, lines);
  const at = monotonicMs();

  // Left to itself, gpiomon outlives a killed table and keeps the pins.
  const child = existsSync(SETPRIV)
    ? startChild(SETPRIV, ['--pdeathsig', 'TERM', 'gpiomon', ...monitor])
    : startChild('gpiomon', monitor);
  const changes = levelsFrom(child);
  const forget = whenStopped(stop, child.stop);
  try {
    if (!(await Promise.race([child.ended, sleep(START_MS)]))) {
      const levels = first.stdout.trim().split(/\s+/);
      yield* lines.pins.map((pin, i) => ({ pin, high: levels[i] === '1', at }));
      yield* changes;
    }
  } finally {
    forget();
    await child.stop();
  }
  throw explain((await child.ended).stderr, lines);
}
