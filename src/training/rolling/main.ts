// Fits the model of whether a die rolled. docs/how-it-works/throws.md describes it.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { Command } from 'commander';
import { z } from 'zod';
import { Chance } from '../../simulator/chance.ts';
import { modelFrom, ROLLING_VERSION, type RollingFile } from '../../throws/model.ts';
import { SHIPPED_MODELS } from '../../vision/nn/model-file.ts';
import { Vision } from '../../vision/vision.ts';
import { chooseBound } from './bound.ts';
import { type Example, examplesOf, outcomesOf } from './examples.ts';
import { fitForest } from './fit.ts';
import { type RecordedTurn, recordEvening } from './record.ts';

const FLAGS = z.object({
  seed: z.coerce.number().int(),
  evenings: z.coerce.number().int().min(4),
  ship: z.boolean().optional(),
});

/** Each is kept in the folder, so that a run that was stopped goes on and a new measure needs no new film. */
async function eveningsIn(folder: string, seeds: readonly number[]): Promise<(() => RecordedTurn[])[]> {
  const fileOf = (seed: number): string => join(folder, `${seed}.v8`);
  const vision = new Vision();
  mkdirSync(folder, { recursive: true });
  for (const seed of seeds.filter((one) => !existsSync(fileOf(one)))) {
    console.log(`Filming evening ${seed}`);
    writeFileSync(`${fileOf(seed)}.part`, serialize(await recordEvening(vision, seed)));
    renameSync(`${fileOf(seed)}.part`, fileOf(seed));
  }
  await vision.close();
  // Together they would not fit in memory.
  return seeds.map((seed) => (): RecordedTurn[] => deserialize(readFileSync(fileOf(seed))));
}

function fitBoth(examples: readonly Example[], seed: number): RollingFile['forests'] {
  return {
    rolled: fitForest('rolled', examples, new Chance(seed)),
    cupped: fitForest('cupped', examples, new Chance(seed)),
  };
}

async function train(folder: string, flags: unknown): Promise<void> {
  const { seed, evenings: count, ship } = FLAGS.parse(flags);
  const evenings = await eveningsIn(
    folder,
    Array.from({ length: count }, (_, n) => seed + n),
  );
  const examples = evenings.map((load, n) => examplesOf(load(), new Chance(n)));
  // A quarter is left out. Evenings are seen from below and from above by turns, so they go in twos.
  const isLeftOut = (_: unknown, n: number): boolean => n % 8 < 2;
  const trial = fitBoth(examples.filter((one, n) => !isLeftOut(one, n)).flat(), seed);
  const bound = chooseBound((tried) =>
    evenings.filter(isLeftOut).flatMap((load) => outcomesOf(load(), modelFrom({ bound: tried, forests: trial }))),
  );
  const file: RollingFile = { version: ROLLING_VERSION, bound, forests: fitBoth(examples.flat(), seed) };
  const path = join(ship ? SHIPPED_MODELS : folder, 'rolling.json');
  writeFileSync(path, `${JSON.stringify(file)}\n`);
  console.log(`Wrote ${path}`);
}

await new Command('npm run train:rolling --')
  .argument('<folder>', 'a scratch folder with 4 GB free')
  .option('--seed <number>', 'that of the first evening', '800')
  .option('--evenings <number>', 'how many to film, of 30 throws each; 4 only tries the steps out', '400')
  .option('--ship', 'put the result in place of the shipped model')
  .action(train)
  .parseAsync();
