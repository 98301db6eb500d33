// What the table may count on from every driver of the Lights port.
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Bridge } from '../../../firmware-bridge/bridge.ts';
import { NO_LIGHTS } from '../../../hardware/drivers/absent.ts';
import { virtualLights } from '../../../hardware/drivers/screen-panel.ts';
import { type Output, screenOn } from '../../../hardware/drivers/terminal/screen.ts';
import { terminalLights } from '../../../hardware/drivers/terminal/strip.ts';
import { WledLights } from '../../../hardware/drivers/wled/lights.ts';
import type { Lights, Pixel } from '../../../src/ports/devices.ts';
import { EmulatedBoard } from '../../firmware-bridge/emulator/board.ts';
import { scratch } from '../../support/scratch.ts';
import { lacks } from '../../support/system-packages.mjs';
import { until } from '../../support/until.ts';
import { healthLog } from '../health-log.ts';
import { pretendWled } from '../wled-stand-in.ts';

const STRIP = { pixels: 12, budgetMa: 300 };
const DARK: Pixel = [0, 0, 0];
const frame = (pixel: (index: number) => Pixel) => Array.from({ length: STRIP.pixels }, (_, i) => pixel(i));
const oneLit = (place: number, colour: Pixel) => frame((i) => (i === place ? colour : DARK));

interface Driver {
  name: string;
  skip?: boolean;
  /** It feeds real LEDs. */
  powered?: boolean;
  /** A terminal's last picture stays, as the record of how things stood. */
  keepsLastPicture?: boolean;
  open(): Promise<{ lights: Lights; seen?(): readonly Pixel[] }>;
}

const DRIVERS: Driver[] = [
  {
    name: 'the Arduino',
    skip: lacks('socat'),
    powered: true,
    async open() {
      const board = await new EmulatedBoard(join(scratch(), 'tty')).plug();
      onTestFinished(() => board.unplug());
      const { lights } = new Bridge({ ...STRIP, port: board.path, order: 'grb' });
      return { lights, seen: () => board.strip(STRIP.pixels) };
    },
  },
  {
    name: 'WLED',
    powered: true,
    async open() {
      const wled = await pretendWled();
      return { lights: new WledLights({ ...STRIP, host: '127.0.0.1', port: wled.port }), seen: () => wled.pixels };
    },
  },
  {
    name: 'the terminal',
    keepsLastPicture: true,
    async open() {
      vi.stubEnv('TERM', 'xterm');
      onTestFinished(() => void vi.unstubAllEnvs());
      const written = [''];
      const write = (text: string) => written.push(text) > 0;
      const screen = screenOn({ isTTY: true, hasColors: () => true, write } as Output);
      const seen = () =>
        [...written.at(-1)!.matchAll(/·|38;2;(\d+);(\d+);(\d+)m●/g)].map(
          ([, r = 0, g = 0, b = 0]): Pixel => [+r, +g, +b],
        );
      return { lights: terminalLights(screen, () => [[{ label: '', pixels: [...Array(STRIP.pixels).keys()] }]]), seen };
    },
  },
  {
    name: 'the page',
    async open() {
      const shown: (readonly Pixel[])[] = [[]];
      return { lights: virtualLights((pixels) => shown.push(pixels)), seen: () => shown.at(-1)! };
    },
  },
  { name: 'none', open: async () => ({ lights: NO_LIGHTS }) },
];

describe.each(DRIVERS)('lights: $name', ({ skip, powered, keepsLastPicture, open }) => {
  it.skipIf(skip)('reports its health once, shows the newest frame within its budget, and stops dark', async () => {
    const { lights, seen } = await open();
    onTestFinished(() => lights.stop());
    const shows = (pixels: Pixel[]) => until('it shows', () => !seen || isDeepStrictEqual(seen(), pixels));
    const { healths, hear, works } = healthLog();

    // The table draws before the driver has found its device.
    lights.start(hear);
    lights.show(oneLit(0, [255, 0, 0]));
    await works();
    await shows(oneLit(0, [255, 0, 0]));

    for (let i = 0; i < 50; i++) lights.show(oneLit(i % STRIP.pixels, [0, 255, 0]));
    lights.show(oneLit(11, [10, 128, 255]));
    await shows(oneLit(11, [10, 128, 255]));

    if (powered) {
      lights.show(frame(() => [255, 255, 255]));
      await until('all are lit', () => seen!().flat().every(Boolean));
      const milliamps = seen!().reduce((sum, [r, g, b]) => sum + 1 + ((r + g + b) * 20) / 255, 0);
      expect(milliamps).toBeLessThanOrEqual(STRIP.budgetMa);
      expect(milliamps).toBeGreaterThan(STRIP.budgetMa * 0.95);
    }

    await lights.stop();
    await shows(keepsLastPicture ? oneLit(11, [10, 128, 255]) : frame(() => DARK));
    await lights.stop();
    expect(healths).toEqual([{ ok: true }]);
  });
});
