#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { Fault, UsageError } from '../errors.ts';
import { PACKAGE } from '../package-file.ts';

/** Each has a file here that exports `register`. Only the one asked for is loaded, to keep start-up quick. */
const COMMANDS = [
  'play',
  'board',
  'referee',
  'odds',
  'history',
  'standings',
  'backup',
  'restore',
  'cards',
  'config',
  'doctor',
  'calibrate',
  'read',
  'replay',
  'record',
  'flash',
  'install',
];

/** What these print is only a log, so a full disk does not stop them. */
const OUTLIVE_THEIR_LOG = ['play', 'board'];

const PASSWORD_IN_ADDRESS = /(:\/\/[^:@]*):.*@/s;

/** An older Node would die on some export that it lacks, in words that name no cause. */
function checkNode(): void {
  const [needed, found] = [PACKAGE.engines.node.replace('>=', ''), process.versions.node];
  if (found.localeCompare(needed, 'en', { numeric: true }) >= 0) return;
  throw new Fault(`The table needs Node ${needed} or later, as on Raspberry Pi OS Trixie, and this is Node ${found}.`);
}

async function run(words: readonly string[]): Promise<void> {
  checkNode();
  const { version, description } = PACKAGE;
  const asked = COMMANDS.find((name) => name === words[0]);
  const program = new Command('mexico').description(`${description}.`).version(version).exitOverride();
  program.configureOutput({
    outputError: (text, write) => {
      const cause = text.replace(/^error: ./, (start) => start.at(-1)!.toUpperCase()).trim();
      write(`${cause.replace(/\s*\n/g, ' ').replace(/\.$/, '')}; see mexico ${asked ? `${asked} ` : ''}--help.\n`);
    },
  });
  for (const name of asked ? [asked] : COMMANDS) {
    const command: { register(program: Command): void } = await import(`./${name}.js`);
    command.register(program);
  }
  await program.parseAsync(words, { from: 'user' });
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const message = error instanceof Error ? error.message : String(error);
  console.error(process.env.MEXICO_DEBUG ? error : message);
  return error instanceof UsageError ? 2 : 1;
}

// A reader such as `head` may close the pipe early. `play` takes the signal as its cue to put the devices away.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') {
    if (OUTLIVE_THEIR_LOG.includes(process.argv[2]!)) return;
    process.exitCode = 1;
  }
  if (!process.emit('SIGHUP')) process.exit();
});
// There is nowhere left to report this.
process.stderr.on('error', () => {});
process.on('uncaughtException', (error) => process.exit(report(error)));

// Any user can list a process's arguments, unless it gives itself a title in their place.
const line = process.argv.join(' ');
if (PASSWORD_IN_ADDRESS.test(line)) process.title = line.replace(PASSWORD_IN_ADDRESS, '$1@');

try {
  await run(process.argv.slice(2));
} catch (error) {
  process.exitCode = report(error);
}
