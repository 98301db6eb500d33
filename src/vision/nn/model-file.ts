import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../package-file.ts';

export const SHIPPED_MODELS = packageFile('src/vision/nn/models');

/** The models in the folder MEXICO_MODELS go before the shipped ones, so that a training run can be tried. */
export function readModel(name: string): Buffer {
  const tried = join(process.env.MEXICO_MODELS ?? SHIPPED_MODELS, name);
  return readFileSync(existsSync(tried) ? tried : join(SHIPPED_MODELS, name));
}

export function checkVersion(name: string, found: unknown, known: number): void {
  if (found === known) return;
  throw new Error(
    `${name} has format version ${found ?? 1}, and this reader knows ${known}: install the package again.`,
  );
}
