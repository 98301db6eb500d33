// The emulated board as a process of its own, behind a pty that socat makes. It reports its pins to its parent.
import { execFileSync, spawn } from 'node:child_process';
import { Chip, loadHex } from './chip.ts';

export interface BoardOptions {
  /** The program in its flash. With none, it does nothing at all. */
  hex?: string;
  bootloader?: string;
  /** How many times faster than a real one it may run. */
  speed?: number;
}

export type Order =
  /** The chance, for each byte in either direction, of being lost or changed. */
  | { noise: number }
  /** As after a dip in its power that the USB chip rode out. */
  | { reset: true };

const { path, hex, bootloader, speed = 1 }: BoardOptions & { path: string } = JSON.parse(process.argv[2]!);
const JUMP_TO_SELF = [0xff, 0xcf];
const GET_SYNC = [0x30, 0x20];

const flash = new Uint8Array(32 * 1024).fill(0xff);
flash.set(JUMP_TO_SELF);
if (hex) loadHex(hex, flash);
const bootAddress = bootloader ? loadHex(bootloader, flash) : Infinity;

const tell = (news: object) => process.send!(news, () => {});

let noise = 0;
let seed = 21;
function random() {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed / 2 ** 32;
}

function overTheCable(bytes: Iterable<number>): number[] {
  return [...bytes].flatMap((byte) => {
    if (random() >= noise) return [byte];
    tell({ kind: 'damage' });
    return random() < 0.5 ? [] : [byte ^ (1 + Math.floor(random() * 255))];
  });
}

const socat = spawn('socat', [`pty,raw,echo=0,link=${path}`, 'stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
const sent: number[] = [];
const powerUp = () => new Chip(flash, (byte) => sent.push(byte), tell);
let chip = powerUp();
const inBootloader = () => chip.cpu.pc * 2 >= bootAddress;

let greetings = { baud: 0, count: 0 };

/** A pty has no DTR line to reset the board, so avrdude's greetings stand in. It expects no answer to the first two. */
function hearGreeting(bytes: Buffer) {
  const baud = Number(execFileSync('stty', ['-F', path, 'speed']));
  const count = bytes.filter((byte) => byte === GET_SYNC[0]).length;
  greetings = { baud, count: count + (baud === greetings.baud ? greetings.count : 0) };
  if (greetings.count < 3) return;
  const booting = powerUp();
  booting.enterBootloader(bootAddress);
  while (!booting.usart.rxEnable) booting.run(1);
  if (Math.abs(baud / booting.usart.baudRate - 1) > 0.04) return;
  chip = booting;
  // It blinks its LED before it listens.
  chip.run(400);
  chip.receive(GET_SYNC);
}

socat.stdout.on('data', (bytes: Buffer) => {
  if (bootloader && !inBootloader() && bytes[0] === GET_SYNC[0]) hearGreeting(bytes);
  else chip.receive(overTheCable(bytes));
});

process.on('message', (order: Order) => {
  if ('noise' in order) noise = order.noise;
  else chip = powerUp();
});
process.on('disconnect', () => socat.kill());
socat.stdin.on('error', () => {});
socat.on('exit', () => process.exit());

let last = performance.now();
let owed = 0;
setInterval(() => {
  const now = performance.now();
  // On a busy machine it falls behind rather than rushing to catch up.
  owed = Math.min(owed + (now - last) * speed, 5 * speed);
  last = now;
  for (; owed >= 1; owed--) {
    chip.run(1);
    if (sent.length > 0) socat.stdin.write(Buffer.from(overTheCable(sent.splice(0))));
  }
}, 1);
