import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { HEX } from '../../../firmware-bridge/flash.ts';
import type { Pixel } from '../../../src/ports/devices.ts';
import { until } from '../../support/until.ts';
import type { Output } from './chip.ts';
import type { BoardOptions, Order } from './main.ts';

/** An Arduino with a GRB strip and a buzzer, which appears at `path` while it is plugged in. */
export class EmulatedBoard {
  readonly frames: Pixel[][] = [];
  readonly tones: { hz: number; ms: number }[] = [];
  readonly badTimings: number[] = [];
  tonesStarted = 0;
  damagedBytes = 0;
  private process: ChildProcess | undefined;

  constructor(
    readonly path: string,
    private readonly options: BoardOptions = { hex: HEX },
  ) {}

  strip(pixels: number): Pixel[] {
    return this.frames.at(-1)?.slice(0, pixels) ?? [];
  }

  async plug() {
    const main = fileURLToPath(new URL('main.ts', import.meta.url));
    this.process = fork(main, [JSON.stringify({ path: this.path, ...this.options })], {
      execArgv: ['--import', 'tsx'],
    });
    this.process.on('message', (output: Output | { kind: 'damage' }) => {
      if (output.kind === 'strip') this.frames.push(fromGrb(output.bytes));
      if (output.kind === 'tone') this.tones.push(output);
      if (output.kind === 'tone-start') this.tonesStarted++;
      if (output.kind === 'bad-timing') this.badTimings.push(output.ns);
      if (output.kind === 'damage') this.damagedBytes++;
    });
    await until('the pty exists', () => existsSync(this.path));
    return this;
  }

  order(order: Order) {
    this.process!.send(order);
  }

  async unplug() {
    const running = this.process;
    this.process = undefined;
    if (!running?.connected) return;
    running.disconnect();
    await once(running, 'exit');
  }
}

function fromGrb(bytes: number[]): Pixel[] {
  return Array.from({ length: bytes.length / 3 }, (_, i) => [bytes[i * 3 + 1]!, bytes[i * 3]!, bytes[i * 3 + 2]!]);
}
