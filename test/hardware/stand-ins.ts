// Programs that take the place of the Pi's own, in a scratch folder that also stands for /dev, /sys and /proc.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { put, scratch } from '../support/scratch.ts';

const PROGRAMS = fileURLToPath(new URL('stand-in-programs.mjs', import.meta.url));

/** A pretend Pi that has the programs named. They read what to do from files in `root`, and log each call. */
export function pretendPi(programs: readonly string[], files: Record<string, string> = {}, root = scratch()) {
  put(root, { 'dev/gpiochip0': '', ...files });
  for (const name of programs) {
    put(root, { [`bin/${name}`]: `#!/bin/sh\nexec '${process.execPath}' '${PROGRAMS}' '${root}' ${name} "$@"\n` });
  }
  return {
    root,
    env: { MEXICO_ROOT: root, PATH: [join(root, 'bin'), process.env.PATH].join(delimiter) },
    /** Each run so far of a program: its arguments as one line, and its process. */
    calls(program: string): { args: string; pid: number }[] {
      const log = join(root, `${program}.calls`);
      const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n').slice(0, -1) : [];
      return lines.map((line) => JSON.parse(line));
    },
    /** Changes of level, each with its time in milliseconds from now, as the kernel would stamp them. */
    levels(changes: readonly (readonly [pin: number, high: boolean, ms: number])[]) {
      const now = process.hrtime.bigint();
      const lines = changes.map(([pin, high, ms]) => `${pin} ${Number(high)} ${now + BigInt(Math.round(ms * 1e6))}\n`);
      appendFileSync(join(root, 'levels'), lines.join(''));
    },
    tap(pin: number) {
      this.levels([
        [pin, false, -60],
        [pin, true, 0],
      ]);
    },
  };
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
