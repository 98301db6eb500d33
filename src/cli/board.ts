import { once } from 'node:events';
import type { Command } from 'commander';
import { UsageError } from '../errors.ts';
import { withFlags } from '../settings/flags.ts';
import { loadSettings } from '../settings/load.ts';
import { SECTIONS } from '../settings/schema.ts';

type Flags = Readonly<Partial<Record<'mqtt' | 'host' | 'port' | 'config', string> & { json: boolean }>>;

/** The next after the table's own, so that both can run on one machine. */
const BOARD_PORT = SECTIONS.page.port.initial + 1;

async function runBoard(flags: Flags): Promise<void> {
  const saved = loadSettings(flags.config);
  const settings = withFlags({ ...saved, page: { ...saved.page, port: BOARD_PORT } }, flags, {
    mqtt: ['mqtt', 'url'],
    host: ['page', 'host'],
    port: ['page', 'port'],
  });
  if (!settings.mqtt.url) throw new UsageError('The board needs a broker; give one, as in --mqtt mqtt://192.168.1.5.');

  const stopped = Promise.race(['SIGTERM', 'SIGINT', 'SIGHUP'].map((signal) => once(process, signal)));
  const { openBoard } = await import('../app/mqtt.ts');
  const board = await openBoard(settings, (sentence) => console.error(sentence));
  const reach = board.local ? ' Only this machine can open it; --host 0.0.0.0 lets a television in.' : '';
  console.log(
    flags.json ? JSON.stringify({ event: 'listening', url: board.url }) : `The board is at ${board.url}${reach}`,
  );
  await stopped;
  await board.close();
}

export function register(program: Command): void {
  program
    .command('board')
    .description('serve one page that shows every table on an MQTT broker')
    .option('--mqtt <url>', 'the broker, such as mqtt://192.168.1.5')
    .option('--host <address>', 'where the page listens')
    .option('--port <n>', `the page's port, ${BOARD_PORT} unless given; 0 picks a free one`)
    .option('--config <file>', "the settings file, for the broker's user, password and certificate")
    .option('--json', 'print the address as JSON')
    .action(runBoard);
}
