// Makes every weight and fitted number that the reader ships with. docs/how-it-works/training.md describes it.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { packageFile } from '../package-file.ts';
import type { Decision, DecisionKind } from '../vision/dice/decision.ts';
import { SHIPPED_MODELS } from '../vision/nn/model-file.ts';
import { type Course, drawPictures } from './pictures.ts';

interface Flags {
  readonly seed: number;
  readonly effort: number;
  readonly from?: string;
  readonly ship?: boolean;
}

const COURSES: readonly { readonly name: Course; readonly leaves: string }[] = [
  { name: 'finder', leaves: 'finder-draft.bin' },
  { name: 'cover', leaves: 'finder.bin' },
  { name: 'faces', leaves: 'faces.bin' },
];
const WEIGHTS = ['finder.bin', 'faces.bin'];
const KINDS: readonly DecisionKind[] = ['photo', 'tray'];
const RESULTS = [...WEIGHTS, ...KINDS.map((kind) => `decision-${kind}.json`)];
const NETWORK_ALONE: Decision = {
  version: 2,
  clues: ['chance', 'presence'],
  hidden: [],
  outputs: { face: [0, 1, 0], die: [0, 0, 1], cocked: [-9], lifted: [-9] },
  bounds: { sure: 0.9, maybeDie: 0.3, surelyDie: 0.7, askew: 0.5 },
};

function python(script: string, ...words: (string | number)[]): void {
  const program = process.env.PYTHON ?? 'python3';
  const { status } = spawnSync(program, ['-B', packageFile(`src/training/${script}`), ...words.map(String)], {
    stdio: 'inherit',
    // Otherwise the memory of each batch is given back and fetched again, which takes a third of the time.
    env: { ...process.env, MALLOC_MMAP_THRESHOLD_: '1000000000', MALLOC_TRIM_THRESHOLD_: '1000000000' },
  });
  if (status !== 0) throw new Error(`${script} failed. PYTHON must name the Python of src/training/environment.yml.`);
}

async function trainNetworks(folder: string, { seed, effort, from }: Flags): Promise<void> {
  const has = (file: string): boolean => existsSync(join(folder, file));
  for (const { name, leaves } of COURSES) {
    // A finished finder needs no draft.
    if (has(leaves) || has(`${name}.bin`)) continue;
    // The finder's pictures are also where the face network's decoys come from.
    for (const set of name === 'faces' ? (['finder', name] as const) : [name]) {
      if (!has(`${set}.json`)) await drawPictures(set, join(folder, set), seed, Math.min(1, effort));
    }
    const start = name === 'cover' ? join(folder, 'finder-draft.bin') : from && join(from, `${name}.bin`);
    python('train.py', name, join(folder, leaves), seed, effort, ...(start ? [start] : []));
  }
}

/** The reader itself gathers the examples, with the decisions that it goes on from, or else trusting the networks. */
async function fitDecisions(folder: string, { seed, effort, from }: Flags): Promise<void> {
  const lacking = KINDS.filter((kind) => !existsSync(join(folder, `decision-${kind}.json`)));
  const unfitted = join(folder, 'unfitted');
  mkdirSync(unfitted, { recursive: true });
  for (const file of RESULTS) {
    const known = [folder, from ?? folder].map((where) => join(where, file)).find(existsSync);
    if (known) copyFileSync(known, join(unfitted, file));
    else writeFileSync(join(unfitted, file), JSON.stringify(NETWORK_ALONE));
  }
  // The reader loads its models as it is imported.
  process.env.MEXICO_MODELS = unfitted;
  const { drawShoots, shootsIn } = await import('./shoots.ts');
  const { gatherExamples } = await import('./examples.ts');
  for (const kind of lacking) {
    const [shoots, examples] = [join(folder, `shoots-${kind}`), join(folder, `examples-${kind}.jsonl`)];
    if (!existsSync(examples)) {
      await drawShoots(kind, shoots, seed, Math.min(1, effort));
      await gatherExamples(shootsIn(shoots), examples, seed);
    }
    python(
      'decide.py',
      kind,
      folder,
      seed,
      Math.min(1, effort),
      ...(from ? [join(from, `decision-${kind}.json`)] : []),
    );
  }
}

/** Each step leaves a file in the folder and is skipped if that is there, so a run that was stopped goes on. */
async function train(folder: string, flags: Flags): Promise<void> {
  mkdirSync(folder, { recursive: true });
  await trainNetworks(folder, flags);
  await fitDecisions(folder, flags);
  if (flags.ship) for (const file of RESULTS) copyFileSync(join(folder, file), join(SHIPPED_MODELS, file));
  else console.log(`To try the result, set MEXICO_MODELS=${folder}. To ship it, run this again with --ship.`);
}

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

await new Command('npm run train --')
  .argument('<folder>', 'a scratch folder with 15 GB free')
  .option('--seed <number>', 'decides every picture and every step', positive, 1)
  .option('--effort <factor>', 'scales the length of training; 0.01 only tries the steps out', positive, 1)
  .option('--from <folder>', 'go on from the models in this folder instead of starting afresh')
  .option('--ship', "put the result in place of the reader's models")
  .action(train)
  .parseAsync();
