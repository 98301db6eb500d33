import { spawn } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Bridge, type BridgeOptions } from '../../firmware-bridge/bridge.ts';
import { findBoards } from '../../firmware-bridge/find-board.ts';
import { boardToFlash, HEX } from '../../firmware-bridge/flash.ts';
import { connect } from '../../firmware-bridge/link.ts';
import type { Health, Pixel } from '../../src/ports/devices.ts';
import { put, scratch } from '../support/scratch.ts';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';
import { EmulatedBoard } from './emulator/board.ts';

const PIXELS = 72;
const five = createRequire(import.meta.url)('johnny-five');

/** A frame that is unlike any other, and says which it is in its first pixel. */
const numbered = (n: number): Pixel[] =>
  Array.from({ length: PIXELS }, (_, i) =>
    i ? [(n * 7 + i) % 256, (n * i) % 256, (n + i * 13) % 256] : [n >> 8, n % 256, 1],
  );
const numberOf = ([first]: Pixel[]) => first![0] * 256 + first![1];
const isFromHost = (frame: Pixel[]) => frame.slice(1).flat().some(Boolean);

function boardAt(path = join(scratch(), 'tty'), speed = 1) {
  const board = new EmulatedBoard(path, { hex: HEX, speed });
  onTestFinished(() => board.unplug());
  return board;
}

function start(port: string, more: Partial<BridgeOptions> = {}) {
  const { lights, buzzer } = new Bridge({ port, pixels: PIXELS, order: 'grb', budgetMa: 5000, ...more });
  const healths: Health[] = [];
  lights.start((health) => healths.push(health));
  buzzer.start(() => {});
  const stop = async () => void (await Promise.all([lights.stop(), buzzer.stop()]));
  onTestFinished(stop);
  return { lights, buzzer, healths, stop };
}

const shows = (board: EmulatedBoard, pixels: Pixel[]) =>
  until('the strip shows the frame', () => isDeepStrictEqual(board.strip(PIXELS), pixels));

/** Some other device on a pty. It gives `answer` to whatever it is asked. */
async function stranger(answer: number[], path = join(scratch(), 'tty')) {
  const socat = spawn('socat', [`pty,raw,echo=0,link=${path}`, 'stdio']);
  onTestFinished(() => void socat.kill());
  socat.stdout.on('data', () => socat.stdin.write(Buffer.from(answer)));
  await until('the pty exists', () => existsSync(path));
  return path;
}

function banner(name: string, major: number) {
  return [0xf9, 2, 5, 0xf0, 0x79, major, 5, ...[...name].flatMap((letter) => [letter.charCodeAt(0), 0]), 0xf7];
}

function usbSerial(root: string, tty: string, vendor: string) {
  const device = `sys/devices/usb1/1-${tty}`;
  put(root, { [`${device}/idVendor`]: `${vendor}\n`, [`${device}/1.0/${tty}/uevent`]: '' });
  mkdirSync(join(root, 'sys/class/tty', tty), { recursive: true });
  mkdirSync(join(root, 'dev'), { recursive: true });
  symlinkSync(
    join(root, device, tty.includes('ACM') ? '1.0' : `1.0/${tty}`),
    join(root, 'sys/class/tty', tty, 'device'),
  );
  return join(root, 'dev', tty);
}

describe('finding the board', () => {
  it('knows genuine boards and CH340 and FTDI clones without udevadm, and leaves a modem alone', () => {
    const root = scratch({ 'sys/class/tty/ttyAMA0/dev': '' });
    const [ftdi, , ch340, uno] = [
      usbSerial(root, 'ttyUSB0', '0403'),
      usbSerial(root, 'ttyUSB1', '12d1'),
      usbSerial(root, 'ttyUSB2', '1a86'),
      usbSerial(root, 'ttyACM0', '2341'),
    ];
    expect(findBoards(root)).toEqual([uno, ch340, ftdi]);
    expect(() => boardToFlash('auto', root)).toThrow(/More than one board.*--port/);
    expect(findBoards(scratch())).toEqual([]);
  });

  it('explains a missing port, and a file that is no port', async () => {
    const root = scratch({ plain: '' });
    await expect(connect('auto', root)).rejects.toThrow(/No Arduino is plugged in/);
    await expect(connect(join(root, 'gone'))).rejects.toThrow(/There is no Arduino at .*gone/);
    await expect(connect(join(root, 'plain'))).rejects.toThrow(/does not open as a serial port/);
    expect(five.Board.cache).toEqual([]);
  });
});

describe.skipIf(lacks('socat'))('a board with other firmware', () => {
  it('is refused by name, with advice to flash, and its port is let go', async () => {
    const noiseThatFirmataChokesOn = [0xf9, 2, 5, 0xf0, 0x6e, 99, 0xf7];
    const paths = await Promise.all(
      [banner('StandardFirmata.ino', 2), banner('MexicoTable', 2), [], noiseThatFirmataChokesOn].map((answer) =>
        stranger(answer),
      ),
    );
    const refusals = await Promise.all(paths.map((path) => connect(path).catch((error) => error.health)));
    expect(refusals.map(({ problem }) => problem)).toEqual([
      expect.stringContaining('runs StandardFirmata.ino 2.5'),
      expect.stringContaining('runs MexicoTable 2.5, not MexicoTable 1'),
      expect.stringContaining('does not answer'),
      expect.stringContaining('does not answer'),
    ]);
    for (const { fix } of refusals) expect(fix).toContain('mexico flash');
    if (process.platform !== 'linux') return;
    const open = readdirSync('/proc/self/fd')
      .map((fd) => `/proc/self/fd/${fd}`)
      .filter(existsSync)
      .map((fd) => readlinkSync(fd));
    for (const path of paths) expect(open).not.toContain(readlinkSync(path));
  });

  it('is passed over when ours is on another port', async () => {
    const root = scratch();
    await stranger(banner('Grbl', 1), usbSerial(root, 'ttyACM0', '2341'));
    const board = await boardAt(usbSerial(root, 'ttyUSB0', '1a86')).plug();
    start('auto', { root }).lights.show(numbered(1));
    await shows(board, numbered(1));
  });
});

describe.skipIf(lacks('socat'))('the real firmware, reached through a pty', () => {
  it('shows only the newest of many frames, plays a tune, and is left dark and silent', async () => {
    const board = await boardAt().plug();
    const { lights, buzzer, stop } = start(board.path);
    lights.show(numbered(1));
    await shows(board, numbered(1));
    for (let n = 2; n <= 500; n++) lights.show(numbered(n));
    buzzer.play([
      { hz: 660, ms: 80 },
      { hz: 990, ms: 60_000 },
    ]);
    await shows(board, numbered(500));
    expect([...new Set(board.frames.filter(isFromHost).map(numberOf))]).toEqual([1, 500]);
    await expect(connect(board.path)).rejects.toThrow(/Another program is using/);

    await until('the first note has ended', () => board.tones.length === 1 && board.tonesStarted >= 2);
    lights.show(numbered(501));
    await shows(board, numbered(501));
    await stop();
    await until('the buzzer is silent', () => board.tones.length === 2);
    expect(board.tones.map(({ hz }) => Math.round(hz / 10) * 10)).toEqual([660, 990]);
    const seen = board.frames.length;
    await until('it would have blinked for a host', () => board.frames.length >= seen + 2);
    expect(board.frames.slice(seen).flat(2).some(Boolean)).toBe(false);
  });

  it('never shows a wrong frame in 1,000 with bytes dropped and corrupted both ways', async () => {
    const board = await boardAt(undefined, 3).plug();
    let next = 1;
    const { lights, healths } = start(board.path, { shown: () => next < 1000 && lights.show(numbered(++next)) });
    lights.show(numbered(next));
    await until('it is connected', () => healths.at(-1)?.ok);
    board.order({ noise: 0.001 });
    await until('the last frame shows', () => isDeepStrictEqual(board.strip(PIXELS), numbered(1000)), 170_000);

    const shown = board.frames.filter(isFromHost).map((frame) => frame.slice(0, PIXELS));
    expect(shown.filter((frame) => !isDeepStrictEqual(frame, numbered(numberOf(frame))))).toEqual([]);
    const order = shown.map(numberOf);
    expect(order).toEqual(order.toSorted((a, b) => a - b));
    expect(new Set(order).size).toBe(1000);
    expect(board.damagedBytes).toBeGreaterThan(200);
    expect(board.badTimings).toEqual([]);
  });

  it('waits for a missing board, and restores the strip but no old sound after each loss', async () => {
    const board = boardAt();
    const { lights, buzzer, healths } = start(board.path);
    lights.show(numbered(1));
    await until('it says what is missing', () => healths.length > 0);
    await board.plug();
    await shows(board, numbered(1));

    await board.unplug();
    await until('it notices', () => healths.at(-1)?.ok === false);
    expect(healths.at(-1)).toMatchObject({ problem: expect.stringMatching(/unplugged|no Arduino/) });
    lights.show(numbered(2));
    buzzer.play([{ hz: 880, ms: 100 }]);
    await board.plug();
    await shows(board, numbered(2));

    const seen = board.frames.length;
    board.order({ reset: true });
    await until('the board has restarted', () => !board.frames.slice(seen).every(isFromHost));
    await shows(board, numbered(2));

    board.order({ noise: 1 });
    await until('it gives the board up', () => JSON.stringify(healths.at(-1)).includes('stopped answering'));
    board.order({ noise: 0 });
    lights.show(numbered(3));
    await shows(board, numbered(3));

    await until('it says that all is well', () => healths.at(-1)?.ok);
    expect(healths[0]).toMatchObject({ problem: expect.stringContaining('no Arduino at') });
    expect(board.tonesStarted).toBe(0);
    expect(five.Board.cache).toHaveLength(1);
  });
});
