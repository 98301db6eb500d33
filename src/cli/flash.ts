import { type Command, Option } from 'commander';
import type { Bootloader } from '../../firmware-bridge/flash.ts';
import { requireFreeDevices, systemRoot } from '../app/device-locks.ts';

interface Flags {
  readonly port?: string;
  readonly bootloader?: Bootloader;
  readonly config?: string;
  readonly json?: boolean;
}

const BOOTLOADERS: readonly Bootloader[] = ['new', 'old'];

async function run(flags: Flags): Promise<void> {
  const { loadSettings } = await import('../settings/load.ts');
  const { boardToFlash, flash } = await import('../../firmware-bridge/flash.ts');
  const { chooseLights } = await import('../app/parts.ts');
  const port = flags.port ?? loadSettings(flags.config).strip.port;
  const namesTheBoard = flags.port !== undefined || chooseLights(port) === 'arduino';
  await requireFreeDevices('flash', ['lights', 'buzzer']);

  const path = boardToFlash(namesTheBoard ? port : 'auto', systemRoot());
  const { bootloader, version } = await flash(path, flags.bootloader ? [flags.bootloader] : BOOTLOADERS, (trying) => {
    if (!flags.json) console.log(`Uploading to ${path} through the ${trying} bootloader...`);
  });
  if (flags.json) console.log(JSON.stringify({ ok: true, port: path, bootloader, version }));
  else console.log(`The board now answers as the table's firmware, version ${version}. Check it with mexico doctor.`);
}

export function register(program: Command): void {
  program
    .command('flash')
    .description("put the table's firmware on an Arduino Nano or Uno, replacing whatever is on it")
    .option('--port <port>', "the board's serial port (default: the one in the settings, or the only one plugged in)")
    .addOption(new Option('--bootloader <age>', "the Nano's bootloader (default: try both)").choices(BOOTLOADERS))
    .option('--config <file>', 'the settings file')
    .option('--json', 'print the result as JSON')
    .action(run);
}
