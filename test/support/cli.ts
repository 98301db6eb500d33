// Runs the built command, with a home folder of its own so that nobody's settings or games are touched.
import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const MAIN = join(ROOT, 'dist/src/cli/main.js');

const folders: string[] = [];
const running = new Set<ReturnType<typeof spawn>>();

afterAll(() => {
  for (const child of running) child.kill('SIGKILL');
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** An empty folder, removed when the test file ends. */
export function scratch(): string {
  folders.push(mkdtempSync(join(tmpdir(), 'mexico-test-')));
  return folders.at(-1)!;
}

interface Options {
  input?: string | Uint8Array;
  env?: Record<string, string | undefined>;
  cwd?: string;
}

function environment(options: Options) {
  const home = scratch();
  return {
    ...process.env,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    MEXICO_CONFIG: '',
    MEXICO_DATA: '',
    ...options.env,
  };
}

function jsonLines(text: string) {
  const whole = text.split('\n').slice(0, -1);
  return whole.filter((line) => line.startsWith('{"')).map((line) => JSON.parse(line));
}

/** Runs it to the end. `lines` are its lines of JSON. */
export function mexico(args: readonly string[], options: Options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN, ...args], {
    input: options.input ?? '',
    cwd: options.cwd,
    env: environment(options),
    encoding: 'utf8',
    maxBuffer: 1 << 28,
    timeout: 170_000,
  });
  return { status, stdout, stderr, lines: jsonLines(stdout) };
}

/** Starts it and leaves it running, at most until the test file ends. */
export function startMexico(args: readonly string[], options: Options = {}) {
  const child = spawn(process.execPath, [MAIN, ...args], { cwd: options.cwd, env: environment(options) });
  running.add(child);
  const output = { stdout: '', stderr: '' };
  let ended = false;
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  if (options.input) child.stdin.write(options.input);
  const exited = new Promise<number | null>((resolve) => {
    child.on('close', (status) => {
      ended = true;
      running.delete(child);
      resolve(status);
    });
  });
  const lines = () => jsonLines(output.stdout);

  return {
    child,
    output,
    lines,
    /** Its exit status. */
    exited,
    /** The first line of JSON, past or to come, that passes the test. */
    async waitFor(test: (line: ReturnType<typeof JSON.parse>) => unknown) {
      for (;;) {
        const line = lines().find(test);
        if (line) return line;
        if (ended) throw new Error(`mexico ended before printing the line awaited: ${output.stderr}`);
        await new Promise((resolve) => setTimeout(resolve, 10));
      }
    },
    stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
