import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { mexico, startMexico } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { lacks } from '../support/system-packages.mjs';
import { EmulatedBoard } from './emulator/board.ts';

const BOOTLOADERS = '/usr/share/arduino/hardware/arduino/avr/bootloaders';

/** Debian's own hex of it runs past the end of the chip's memory, so it is built lower down. */
function optiboot(): string {
  const [elf, hex] = ['optiboot.elf', 'optiboot.hex'].map((name) => join(scratch(), name));
  const chip = ['-mmcu=atmega328p', '-DF_CPU=16000000L', '-DBAUD_RATE=115200', '-DLED_START_FLASHES=3'];
  const layout = ['-Os', '-w', '-nostartfiles', '-Wl,--section-start=.text=0x7c00'];
  execFileSync('avr-gcc', [...chip, ...layout, '-o', elf, join(BOOTLOADERS, 'optiboot/optiboot.c')]);
  execFileSync('avr-objcopy', ['-O', 'ihex', '-j', '.text', elf, hex]);
  return hex;
}

async function flashBlankBoard(bootloader: string | undefined, ...flags: string[]) {
  const root = scratch();
  const board = new EmulatedBoard(join(root, 'tty'), { bootloader });
  onTestFinished(() => board.unplug());
  await board.plug();
  const run = startMexico(['flash', '--port', board.path, '--json', ...flags], { env: { MEXICO_ROOT: root } });
  return { status: await run.exited, lines: run.lines(), stderr: run.output.stderr };
}

describe.skipIf(lacks('socat', 'avrdude', 'gcc-avr', 'arduino-core-avr'))('mexico flash, with the real avrdude', () => {
  it.each([
    ['new', optiboot],
    ['old', () => join(BOOTLOADERS, 'atmega/ATmegaBOOT_168_atmega328.hex')],
  ])('gets through the %s bootloader of a blank board, which then answers', async (bootloader, hex) => {
    const result = await flashBlankBoard(hex());
    expect(result).toMatchObject({ status: 0, stderr: '', lines: [{ ok: true, bootloader, version: '1.0' }] });
  });

  it('says so when no bootloader answers', async () => {
    const result = await flashBlankBoard(undefined, '--bootloader', 'new');
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^No bootloader answered on .*cable\.\n$/),
    });
  });
});

it('mexico flash explains a missing board, a missing avrdude and a bad flag', () => {
  const root = scratch({ tty: '' });
  const env = { MEXICO_ROOT: root, PATH: root };
  expect(mexico(['flash'], { env })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^No Arduino is plugged in/),
  });
  expect(mexico(['flash', '--port', join(root, 'tty')], { env }).stderr).toMatch(/apt install avrdude/);
  expect(mexico(['flash', '--bootloader', 'newest'], { env }).status).toBe(2);
});
