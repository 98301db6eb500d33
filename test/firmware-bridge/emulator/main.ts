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
const STK_GET_SYNC = 0x30;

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

socat.stdout.on('data', (bytes: Buffer) => {
  // A pty has no DTR line to reset the board, so avrdude's greeting stands in for it.
  if (bootloader && !inBootloader() && bytes[0] === STK_GET_SYNC) {
    chip = powerUp();
    chip.enterBootloader(bootAddress);
    while (!chip.usart.rxEnable) chip.run(1);
    // It blinks its LED before it listens, and avrdude waits for that after a real reset.
    chip.run(400);
  }
  if (inBootloader() && bytes[0] === STK_GET_SYNC) {
    const baud = Number(execFileSync('stty', ['-F', path, 'speed']));
    if (Math.abs(baud / chip.usart.baudRate - 1) > 0.04) return;
  }
  chip.receive(overTheCable(bytes));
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
