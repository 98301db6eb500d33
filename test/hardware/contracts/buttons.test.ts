// What the table may count on from every driver of the Buttons port.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { NO_BUTTONS } from '../../../hardware/drivers/absent.ts';
import { realClock } from '../../../hardware/drivers/clock.ts';
import { virtualButtons } from '../../../hardware/drivers/screen-panel.ts';
import { keyboardButtons } from '../../../hardware/drivers/terminal/keyboard.ts';
import type { ButtonEdge, ButtonName, Buttons } from '../../../src/ports/devices.ts';
import { put } from '../../support/scratch.ts';
import { until } from '../../support/until.ts';
import { buttonsOnPretendPi, PINS, SYSFS, SYSFS_BASE } from '../drivers/gpio/pretend-buttons.ts';
import { healthLog } from '../health-log.ts';

interface Driver {
  name: string;
  /** `felt` settles once the press has been heard, for a finger that must wait to be sure of that. */
  open(): { buttons: Buttons; tap?(button: ButtonName, felt: () => Promise<unknown>): unknown };
}

const DRIVERS: Driver[] = [
  {
    name: 'gpiomon',
    open() {
      const { pi, buttons } = buttonsOnPretendPi();
      return { buttons, tap: (button) => sleep(80).then(() => pi.tap(PINS[button])) };
    },
  },
  {
    name: 'onoff',
    open() {
      const { pi, buttons } = buttonsOnPretendPi(SYSFS, { driver: 'onoff' });
      async function tap(button: ButtonName, felt: () => Promise<unknown>) {
        const low = `low-${SYSFS_BASE + PINS[button]}`;
        put(pi.root, { [low]: '' });
        await felt();
        rmSync(join(pi.root, low));
      }
      return { buttons, tap };
    },
  },
  {
    name: 'the keyboard',
    open() {
      const keys = new PassThrough();
      return { buttons: keyboardButtons(keys, realClock, () => {}), tap: (button) => keys.write(button[0]) };
    },
  },
  {
    name: 'the page',
    open() {
      const buttons = virtualButtons(realClock);
      return { buttons, tap: (button) => [true, false].map((pressed) => buttons.set(button, pressed)) };
    },
  },
  { name: 'none', open: () => ({ buttons: NO_BUTTONS }) },
];

describe.each(DRIVERS)('buttons: $name', ({ open }) => {
  it("reports its health once, gives a tap as two edges on the table's clock, and is quiet once stopped", async () => {
    const { buttons, tap } = open();
    onTestFinished(() => buttons.stop());
    const { healths, hear, works } = healthLog();
    const edges: (ButtonEdge & { heardAt: number })[] = [];
    buttons.start({ health: hear, edge: (edge) => edges.push({ ...edge, heardAt: realClock.now() }) });
    await works();

    const taps = tap ? (['reroll', 'stop'] as const) : [];
    for (const [i, button] of taps.entries()) {
      const before = realClock.now();
      await tap!(button, () => until('it is down', () => edges.length > 2 * i));
      await until('it is up', () => edges.length >= 2 * i + 2);
      const [down, up] = edges.slice(-2);
      const times = [before, down.at, up.at, up.heardAt];
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    }

    await buttons.stop();
    await tap?.('stop', () => sleep(50));
    await sleep(50);
    await buttons.stop();
    expect(edges).toMatchObject(taps.flatMap((button) => [true, false].map((pressed) => ({ button, pressed }))));
    expect(healths).toEqual([{ ok: true }]);
  });
});
