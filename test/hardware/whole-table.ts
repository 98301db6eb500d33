// Every real driver against its stand-in: the virtual lens's pictures come out of rpicam-vid, presses out of gpiomon,
// and the strip and the buzzer are the pins of the emulated Arduino.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished } from 'vitest';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import type { Picture } from '../../src/ports/devices.ts';
import { faceDown, resting } from '../../src/simulator/random-builds/poses.ts';
import { virtualLens } from '../../src/simulator/render/lens.ts';
import { EmulatedBoard } from '../firmware-bridge/emulator/board.ts';
import { startMexico } from '../support/cli.ts';
import { until } from '../support/until.ts';
import { pretendPi } from './stand-ins.ts';

export const PINS = { stop: 17, reroll: 27 };

function toI420({ width, height, data }: Picture): Uint8Array {
  const frame = new Uint8ClampedArray((width * height * 3) / 2);
  for (let i = 0; i < width * height; i++) {
    const [r, g, b] = [data[i * 3], data[i * 3 + 1], data[i * 3 + 2]];
    const y = 0.299 * r + 0.587 * g + 0.114 * b;
    const chroma = width * height + (Math.floor(i / width) >> 1) * (width / 2) + ((i % width) >> 1);
    frame[i] = y;
    frame[chroma] = 128 + 0.564 * (b - y);
    frame[chroma + (width * height) / 4] = 128 + 0.713 * (r - y);
  }
  return new Uint8Array(frame.buffer);
}

/** A calibrated table with an empty tray and all its parts plugged in. Nothing is running on it yet. */
export async function wholeTable() {
  const pi = pretendPi(['rpicam-vid', 'gpiodetect', 'gpioget', 'gpiomon'], { 'frames-written': '0' });
  const at = (name: string) => join(pi.root, name);
  const env = { ...pi.env, MEXICO_DATA: at('data') };
  const board = new EmulatedBoard(at('tty'));
  onTestFinished(() => board.unplug());

  function run(...args: string[]) {
    const command = startMexico(args, { env });
    onTestFinished(async () => void (await command.stop()));
    return command;
  }

  const lens = virtualLens(REFERENCE, 21);
  let throws = 0;
  /** The dice land somewhere else each time. */
  function shoot(roll?: number): Picture {
    const values = roll ? [Math.floor(roll / 10), roll % 10] : [];
    const turn = ++throws * 2.4;
    const place = (i: number) => [70 * Math.cos(turn + i * 2), 50 * Math.sin(turn + i * 2)] as const;
    return lens.shoot(values.map((value, i) => resting(REFERENCE.dieSize, ...place(i), faceDown(7 - value, turn + i))));
  }

  function show(roll?: number) {
    writeFileSync(at('scene.new'), toI420(shoot(roll)));
    renameSync(at('scene.new'), at('scene'));
  }

  const images = await Promise.all(
    [undefined, 21, 43, 65, 52].map(async (roll, i) => {
      const { data, width, height } = shoot(roll);
      await sharp(data, { raw: { width, height, channels: 3 } }).toFile(at(`${i}.png`));
      return at(`${i}.png`);
    }),
  );
  const calibrate = run('calibrate', '--images', ...images);
  await board.plug();
  expect(await calibrate.exited, calibrate.output.stderr).toBe(0);
  show();

  async function frames(count: number, sooner = () => false) {
    const written = () => Number(readFileSync(at('frames-written'), 'utf8'));
    let last = written();
    let left = count;
    await until('the camera has filmed it', () => {
      const now = written() || last;
      left -= Math.max(0, now - last);
      last = now;
      return left <= 0 || sooner();
    });
  }

  return {
    pi,
    board,
    run,
    start: (...args: string[]) => run(...args, '--lights', board.path),
    /** Lifts the dice and throws. A reader starved by a busy machine may miss the lift, and then gets another throw. */
    async throw(roll: number, seen: () => boolean) {
      for (let tries = 0; !seen(); tries++) {
        expect(tries, `${roll} was never read`).toBeLessThan(3);
        show();
        await frames(30 * (tries + 1));
        show(roll);
        await frames(300, seen);
      }
    },
  };
}
