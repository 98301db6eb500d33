import type { ButtonName, Buttons, Clock } from '../../../src/ports/devices.ts';
import { changesOnly, healthAfter } from '../../../src/ports/health.ts';
import * as faults from '../../../src/words/devices/buttons.ts';
import { retryForEver } from '../retry.ts';
import { Button } from './button.ts';
import { watchWithGpiomon } from './gpiomon.ts';
import { type Level, type Lines, monotonicMs, unexport } from './lines.ts';
import { watchWithOnoff } from './onoff.ts';
import { pullUp } from './pull-ups.ts';

export interface ButtonOptions extends Omit<Lines, 'pins'> {
  readonly pins: Readonly<Record<ButtonName, number>>;
  readonly debounceMs: number;
  /** `auto` is onoff where that can work, and otherwise gpiomon. */
  readonly driver: 'auto' | 'onoff' | 'gpiomon';
}

type Listener = Parameters<Buttons['start']>[0];

async function* levels(driver: ButtonOptions['driver'], lines: Lines, stop: AbortSignal): AsyncGenerator<Level> {
  unexport(lines);
  if (driver !== 'gpiomon') {
    await pullUp(lines);
    const whyNot = yield* watchWithOnoff(lines, stop);
    if (driver === 'onoff') throw whyNot;
  }
  yield* watchWithGpiomon(lines, stop);
}

async function watch(options: ButtonOptions, clock: Clock, listener: Listener, stop: AbortSignal): Promise<void> {
  const { debounceMs } = options;
  const lines = { ...options, pins: Object.values(options.pins) };
  let watching = true;
  const buttons = (['stop', 'reroll'] as const).map(
    (name): Button =>
      new Button(name, options.pins[name], debounceMs, clock, {
        edge: (edge) => stop.aborted || listener.edge(edge),
        faultChanged: reportHealth,
      }),
  );

  function reportHealth(): void {
    if (!watching || !buttons.every(({ known }) => known)) return;
    listener.health(buttons.map((button) => button.fault(lines.pins)).find(Boolean)?.health ?? { ok: true });
  }

  /** Oldest first, so that "both together" keeps its order when it is read late. */
  function settle(now: number): void {
    const waiting = buttons.map(({ contact }) => contact).sort((a, b) => (a.due ?? 0) - (b.due ?? 0));
    for (const contact of waiting) contact.settle(now);
  }

  let timer: NodeJS.Timeout | undefined;
  /** The wait runs from when a change was read, since a watcher that lags may still have bounces to report. */
  function settleAfterSilence(at: number): void {
    clearTimeout(timer);
    // Timers run before input is read, and a bounce may be waiting in the pipe.
    timer = setTimeout(() => setImmediate(settle, at + debounceMs), debounceMs);
  }

  /** A release that is read late counts at once, or the table's overdue timer would take the press for a hold. */
  function settleReleases(): void {
    if (buttons.every(({ contact }) => !contact.isClosing)) settle(monotonicMs());
  }

  try {
    for await (const { pin, high, at } of levels(options.driver, lines, stop)) {
      settle(at);
      buttons.find((button) => button.pin === pin)!.level(high, at);
      settleAfterSilence(at);
      // This runs once all the levels that were read together have been through this loop.
      process.nextTick(settleReleases);
    }
  } finally {
    // Nobody must be left thinking that a button is still down.
    watching = false;
    for (const { contact } of buttons) contact.change(false, monotonicMs());
    settle(Infinity);
    clearTimeout(timer);
  }
}

/** Stop and Reroll, each between a GPIO pin and ground. */
export function gpioButtons(options: ButtonOptions, clock: Clock): Buttons {
  let halt: (() => Promise<void>) | undefined;
  return {
    start(listener): void {
      const health = changesOnly(listener.health);
      halt = retryForEver(
        (stop) => watch(options, clock, { edge: (edge) => listener.edge(edge), health }, stop),
        (error) => health(healthAfter(error, faults.unforeseen)),
      );
    },
    async stop(): Promise<void> {
      await halt?.();
    },
  };
}
