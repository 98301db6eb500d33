import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { HEX } from '../../firmware-bridge/flash.ts';
import { BAUD, decode, encode, KIND, STATUS, TABLE_SYSEX, tuneBytes } from '../../firmware-bridge/protocol.ts';
import { MAX_PIXELS } from '../../firmware-bridge/wiring.ts';
import { scratch } from '../support/scratch.ts';
import { lacks } from '../support/system-packages.mjs';
import { Chip, loadHex, type Output } from './emulator/chip.ts';

const SOURCE = dirname(HEX);
const sysex = (kind: number, number: number, payload: ArrayLike<number> = []) => [
  ...[0xf0, TABLE_SYSEX],
  ...encode({ kind, number, payload: Uint8Array.from(payload) }),
  0xf7,
];

/** The shipped hex, just powered up, on the chip's own clock. */
function powerUp() {
  const flash = new Uint8Array(32 * 1024);
  loadHex(HEX, flash);
  const heard: number[] = [];
  const outputs: Output[] = [];
  const chip = new Chip(
    flash,
    (byte) => heard.push(byte),
    (output) => outputs.push(output),
  );
  chip.run(20);
  const banner = heard.splice(0);
  outputs.length = 0;
  return {
    chip,
    banner,
    heard,
    outputs,
    strips: () => outputs.filter((output) => output.kind === 'strip'),
    tones: () => outputs.filter((output) => output.kind === 'tone'),
    /** Returns the status in the acknowledgement, if one came. */
    send(bytes: number[]) {
      heard.length = 0;
      chip.receive(bytes);
      chip.run(Math.ceil(bytes.length / 25) + 8);
      return decode(heard.slice(2, -1))?.payload[0];
    },
  };
}

describe('the shipped hex', () => {
  const [compiler, ...sums] = readFileSync(join(SOURCE, 'mexico.stamp'), 'utf8').trim().split('\n');

  it('was built from this source (if not, run `npm run build:firmware`)', () => {
    const sumOf = (name: string) =>
      createHash('sha256')
        .update(readFileSync(join(SOURCE, name)))
        .digest('hex');
    expect(sums).toEqual(['mexico.c', 'build.sh', 'mexico.hex'].map((name) => `${sumOf(name)}  ${name}`));
  });

  it.skipIf(lacks('gcc-avr', 'avr-libc'))('builds, and byte for byte the same with the same compiler', () => {
    const out = scratch();
    execFileSync('sh', [join(SOURCE, 'build.sh'), out]);
    const built = readFileSync(join(out, 'mexico.hex'), 'ascii');
    const sameCompiler = readFileSync(join(out, 'mexico.stamp'), 'utf8').startsWith(`${compiler}\n`);
    if (sameCompiler) expect(built).toBe(readFileSync(HEX, 'ascii'));
    else expect(built).toMatch(/:00000001FF\s*$/);
  });
});

describe('the firmware', () => {
  it('gives its name and version at power-up and when asked, at exactly the agreed speed', () => {
    const board = powerUp();
    const name = [...'MexicoTable'].flatMap((letter) => [letter.charCodeAt(0), 0]);
    expect(board.banner).toEqual([0xf9, 2, 5, 0xf0, 0x79, 1, 0, ...name, 0xf7]);
    board.send([0xf9, 0xf0, 0x79, 0xf7]);
    expect(board.heard).toEqual(board.banner);
    expect(board.chip.usart.baudRate).toBe(BAUD);
  });

  it('shows the longest frame, with every pulse inside the limits of the strip', () => {
    const board = powerUp();
    const bytes = Array.from({ length: MAX_PIXELS * 3 }, (_, i) => (i * 7) % 256);
    expect(board.send(sysex(KIND.frame, 1, bytes))).toBe(STATUS.done);
    expect(board.outputs).toEqual([{ kind: 'strip', bytes, at: expect.any(Number) }]);
  });

  it('shows nothing of a frame with any one byte lost or changed, and takes the next', () => {
    const board = powerUp();
    const good = sysex(KIND.frame, 1, [1, 2, 3, 250, 251, 252]);
    for (let i = 0; i < good.length; i++) {
      board.send(sysex(KIND.frame, 0, [9, 9, 9]));
      expect(board.send(good.toSpliced(i, 1))).not.toBe(STATUS.done);
      expect(board.send(good.with(i, good[i]! ^ 1))).not.toBe(STATUS.done);
    }
    expect(board.strips().map(({ bytes }) => bytes.slice(0, 6))).toEqual(good.map(() => [9, 9, 9, 0, 0, 0]));
  });

  it('turns down what is too long, the wrong shape or unknown', () => {
    const board = powerUp();
    expect(board.send(sysex(KIND.frame, 1, new Array(3000).fill(255)))).toBe(STATUS.damaged);
    expect(board.send(sysex(KIND.frame, 2, [1, 2]))).toBe(STATUS.refused);
    expect(board.send(sysex(KIND.tune, 3, new Array(33 * 4).fill(1)))).toBe(STATUS.refused);
    expect(board.send(sysex(99, 4))).toBe(STATUS.refused);
    expect(board.outputs).toEqual([]);
    expect(board.send(sysex(KIND.frame, 5, [1, 2, 3]))).toBe(STATUS.done);
  });

  it('is deaf while it writes to the strip, so that frames sent back to back are lost', () => {
    const board = powerUp();
    const frame = (level: number) => sysex(KIND.frame, level, new Array(72 * 3).fill(level));
    board.send([...frame(1), ...frame(2)]);
    expect(board.strips().map(({ bytes }) => bytes[0])).toEqual([1]);
  });

  it('plays a tune in time and in tune while the strip animates, and leaves the pin low', () => {
    const board = powerUp();
    const notes = [523, 0, 2093, 440].map((hz) => ({ hz, ms: 150 }));
    board.send(sysex(KIND.tune, 1, tuneBytes(notes)));
    for (let i = 0; i < 35; i++) board.send(sysex(KIND.frame, 2 + i, new Array(72 * 3).fill(i)));
    expect(board.tones()).toHaveLength(3);
    for (const [i, hz] of [523, 2093, 440].entries()) {
      expect(board.tones()[i]!.hz / hz).toBeCloseTo(1, 2);
      expect(Math.abs(board.tones()[i]!.ms - 150)).toBeLessThan(12);
    }
    expect(board.chip.buzzerPinIsLow).toBe(true);
  });

  it('does not restart a tune that is sent again, and a new tune replaces it', () => {
    const board = powerUp();
    const long = sysex(KIND.tune, 7, tuneBytes([{ hz: 1000, ms: 200 }]));
    board.send(long);
    board.chip.run(100);
    expect(board.send(long)).toBe(STATUS.done);
    board.chip.run(150);
    board.send(sysex(KIND.tune, 8, tuneBytes([{ hz: 2000, ms: 5000 }])));
    board.send(sysex(KIND.tune, 9));
    board.chip.run(30);
    expect(board.tones().map(({ ms }) => Math.round(ms / 10) * 10)).toEqual([200, 10]);
  });

  it('falls silent and blinks one pixel, once a second, when the host goes quiet', () => {
    const board = powerUp();
    board.send(sysex(KIND.frame, 1, new Array(72 * 3).fill(80)));
    board.send(sysex(KIND.tune, 2, tuneBytes([{ hz: 880, ms: 60_000 }])));
    board.chip.run(4600);
    expect(board.tones()[0]!.ms).toBeCloseTo(3000, -2);
    expect(board.chip.buzzerPinIsLow).toBe(true);
    const blinks = board.strips().slice(1);
    expect(blinks.map(({ bytes }) => bytes.filter(Boolean).length).sort()).toEqual([0, 0, 3, 3]);
    expect(blinks[2]!.at - blinks[0]!.at).toBeCloseTo(1000, -1);
  });

  it('stays dark once it is told to rest', () => {
    const board = powerUp();
    board.send(sysex(KIND.frame, 1, [80, 80, 80]));
    expect(board.send(sysex(KIND.rest, 2))).toBe(STATUS.done);
    board.chip.run(3700);
    expect(board.strips().flatMap(({ bytes }) => bytes.filter(Boolean))).toEqual([80, 80, 80]);
  });
});
