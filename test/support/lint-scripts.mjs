// Lints the code that Biome does not know: shell and Python.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { lacks } from './system-packages.mjs';

const files = ['.ci', 'src', 'hardware', 'firmware-bridge', 'calibration', 'test'].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
);

for (const [linter, pattern] of [
  ['shellcheck', /\.sh$|^\.ci.run$/],
  ['pyflakes3', /\.py$/],
]) {
  const scripts = files.filter((file) => pattern.test(file));
  if (lacks(linter)) console.error(`${linter} is missing, so ${scripts.length} scripts were not linted.`);
  else if (spawnSync(linter, scripts, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
