import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Fault } from '../../../src/errors.ts';
import * as faults from '../../../src/words/devices/buttons.ts';
import type { Child } from '../child-process.ts';

/** The voltage on a pin, bounce and all. A button pulls its pin low. */
export interface Level {
  readonly pin: number;
  readonly high: boolean;
  /** On the system's monotonic clock, which the kernel and every process share. */
  readonly at: number;
}

export interface Lines {
  /** BCM numbers, which are the lines' offsets on the chip. */
  readonly pins: readonly number[];
  /** The chip's label, or empty for the Pi's own. */
  readonly chip: string;
  /** Where /sys is. */
  readonly root: string;
}

/** The Pi 5's, the Pi 4's, and those of the earlier ones. */
const PI_LABELS = ['pinctrl-rp1', 'pinctrl-bcm2711', 'pinctrl-bcm2835'];

export function monotonicMs(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

export function isWantedChip(label: string, { chip }: Lines): boolean {
  return chip ? label === chip : PI_LABELS.includes(label);
}

export function noChip({ chip }: Lines): Fault {
  return chip ? faults.noSuchChip({ chip }) : faults.notAPi();
}

export function pinsBusy({ pins }: Lines): Fault {
  return faults.pinsBusy({ one: pins[0]!, other: pins[1]! });
}

/** What sysfs adds to a BCM number. It differs between boards and between kernels. */
export function sysfsBase(lines: Lines): number | undefined {
  const folder = join(lines.root, 'sys/class/gpio');
  const read = (chip: string, file: string): string => readFileSync(join(folder, chip, file), 'utf8').trim();
  const chip = (existsSync(folder) ? readdirSync(folder) : []).find(
    (name) => name.startsWith('gpiochip') && isWantedChip(read(name, 'label'), lines),
  );
  return chip === undefined ? undefined : Number(read(chip, 'base'));
}

/** Pins stay exported after SIGKILL, which keeps gpiomon out and makes onoff hide its errors. */
export function unexport(lines: Lines): void {
  const base = sysfsBase(lines);
  if (base === undefined) return;
  for (const pin of lines.pins) {
    if (!existsSync(join(lines.root, `sys/class/gpio/gpio${base + pin}`))) continue;
    try {
      writeFileSync(join(lines.root, 'sys/class/gpio/unexport'), `${base + pin}`);
    } catch {
      // Asking for the pin will fail too, and say why.
    }
  }
}

/** Reads lines of `PIN EVENT SECONDS NANOSECONDS`, in which the event 1 is a rise. It ends when the child does. */
export function levelsFrom(child: Child): AsyncIterable<Level> {
  const reader = createInterface({ input: child.stdout });
  void child.ended.then(() => reader.close());
  const lines = reader[Symbol.asyncIterator]();
  return (async function* () {
    for await (const line of lines) {
      const [pin, event, seconds, nanoseconds] = line
        .trim()
        .split(/[\s.]+/)
        .map(Number);
      if (nanoseconds !== undefined) yield { pin: pin!, high: event === 1, at: seconds! * 1e3 + nanoseconds / 1e6 };
    }
  })();
}
