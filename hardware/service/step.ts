// Installing and undoing are lists of steps, so that a dry run prints exactly what a real one would do.
import { spawnSync } from 'node:child_process';
import { lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

export interface Step {
  readonly what: string;
  /** The Pi reads this change only when it boots. */
  readonly needsReboot?: boolean;
  run(): void;
}

function mayBeThere(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    // This is a dry run by a user who may not look into its folder.
    return true;
  }
}

export function holds(path: string, bytes: Buffer): boolean {
  try {
    return readFileSync(path).equals(bytes);
  } catch {
    // It is not there, or this is a dry run by a user who may not read it.
    return false;
  }
}

export function command(program: string, ...args: string[]): Step {
  return {
    what: `Run ${program} ${args.join(' ')}`,
    run(): void {
      const { status, error } = spawnSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'] });
      if (status !== 0) throw new Error(error ? `${program} is not installed` : `it ended with status ${status}`);
    },
  };
}

/** No step at all if the file is already right. A power cut leaves the old file or the new, never half of one. */
export function write(path: string, content: string | Buffer, mode = 0o644): Step[] {
  const bytes = Buffer.from(content);
  if (holds(path, bytes)) return [];
  function run(): void {
    mkdirSync(dirname(path), { recursive: true });
    // A leftover would keep its own mode.
    rmSync(`${path}.new`, { force: true });
    writeFileSync(`${path}.new`, bytes, { mode, flush: true });
    renameSync(`${path}.new`, path);
  }
  return [{ what: `Write ${path}`, run }];
}

export function remove(path: string): Step[] {
  return mayBeThere(path) ? [{ what: `Remove ${path}`, run: () => rmSync(path) }] : [];
}
