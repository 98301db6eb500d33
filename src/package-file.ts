import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** A file of this package, whether the caller runs from the sources or from dist. */
export function packageFile(path: string): string {
  return join(dirname(createRequire(import.meta.url).resolve('mexico-table/package.json')), path);
}

interface Manifest {
  readonly version: string;
  readonly description: string;
  readonly engines: { readonly node: string };
}

export const PACKAGE: Manifest = createRequire(import.meta.url)('mexico-table/package.json');
