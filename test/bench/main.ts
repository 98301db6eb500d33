// Runs every benchmark in this folder, or those whose names contain a word given: npm run bench -- reader
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';

const folder = import.meta.dirname;
const all = readdirSync(folder).filter(
  (name) => name.endsWith('.ts') && /^export async function run\(/m.test(readFileSync(join(folder, name), 'utf8')),
);
const words = process.argv.slice(2);

if (words[0] === '--only') await (await import(join(folder, words[1]))).run();
else {
  const chosen = all.filter((name) => words.length === 0 || words.some((word) => name.includes(word)));
  if (chosen.length === 0) {
    console.error(`No benchmark matches; there are ${all.map((name) => name.slice(0, -3)).join(', ')}.`);
    process.exit(2);
  }
  console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}`);
  for (const name of chosen) {
    console.log(`\n# ${name.slice(0, -3)}`);
    // A process each, so that none is measured with another's memory.
    const own = [...process.execArgv, '--expose-gc', import.meta.filename, '--only', name];
    if (spawnSync(process.execPath, own, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
  }
}
