// What the table may count on from every driver of the Buzzer port.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Bridge } from '../../../firmware-bridge/bridge.ts';
import { NO_BUZZER } from '../../../hardware/drivers/absent.ts';
import { virtualBuzzer } from '../../../hardware/drivers/screen-panel.ts';
import { Speaker } from '../../../hardware/drivers/speaker/speaker.ts';
import { speakerBuzzer } from '../../../hardware/drivers/speaker/tones.ts';
import { type Output, screenOn } from '../../../hardware/drivers/terminal/screen.ts';
import { terminalBuzzer } from '../../../hardware/drivers/terminal/strip.ts';
import type { Buzzer, Note } from '../../../src/ports/devices.ts';
import { EmulatedBoard } from '../../firmware-bridge/emulator/board.ts';
import { scratch } from '../../support/scratch.ts';
import { lacks } from '../../support/system-packages.mjs';
import { until } from '../../support/until.ts';
import { healthLog } from '../health-log.ts';
import { pretendSoundCard, soundsIn } from '../sound-card-stand-in.ts';

const REST = { hz: 0, ms: 40 };
const TUNE = [{ hz: 800, ms: 200 }, REST, { hz: 1200, ms: 200 }];
const ENDLESS = [{ hz: 500, ms: 60_000 }];
const AFTER_A_REST = [REST, { hz: 2000, ms: 400 }];

interface Driver {
  name: string;
  skip?: boolean;
  /** A bell has no pitch. */
  ringsOnly?: boolean;
  /** `heard` gives the tones that have ended, and `begun` counts those that have started. */
  open(): Promise<{ buzzer: Buzzer; heard?(): readonly Note[]; begun?(): number }>;
}

const DRIVERS: Driver[] = [
  {
    name: 'the Arduino',
    skip: lacks('socat'),
    async open() {
      const board = await new EmulatedBoard(join(scratch(), 'tty')).plug();
      onTestFinished(() => board.unplug());
      const { buzzer } = new Bridge({ port: board.path, pixels: 1, order: 'grb', budgetMa: 100 });
      return { buzzer, heard: () => board.tones, begun: () => board.tonesStarted };
    },
  },
  {
    name: 'a speaker',
    skip: lacks('alsa-utils'),
    async open() {
      const card = pretendSoundCard();
      vi.stubEnv('ALSA_CONFIG_PATH', card.env.ALSA_CONFIG_PATH);
      onTestFinished(() => void vi.unstubAllEnvs());
      return {
        buzzer: speakerBuzzer(new Speaker('default')),
        heard: card.endedSounds,
        begun: () => soundsIn(card.samples()).length,
      };
    },
  },
  {
    name: 'the page',
    async open() {
      // The page plays each tune until the next arrives.
      const tunes: { notes: readonly Note[]; at: number }[] = [];
      const heard = () =>
        tunes.flatMap(({ notes, at }, i) => {
          if (notes !== ENDLESS) return notes.filter(({ hz }) => hz > 0);
          return tunes[i + 1] ? [{ hz: notes[0].hz, ms: tunes[i + 1].at - at }] : [];
        });
      const begun = () => tunes.flatMap(({ notes }) => notes.filter(({ hz }) => hz > 0)).length;
      return { buzzer: virtualBuzzer((notes) => tunes.push({ notes, at: performance.now() })), heard, begun };
    },
  },
  {
    name: 'the terminal',
    ringsOnly: true,
    async open() {
      const written: string[] = [];
      const output = { isTTY: true, write: (text: string) => written.push(text) > 0 } as Output;
      return {
        buzzer: terminalBuzzer(screenOn(output)),
        begun: () => written.filter((text) => text === '\x07').length,
      };
    },
  },
  { name: 'none', open: async () => ({ buzzer: NO_BUZZER }) },
];

describe.each(DRIVERS)('buzzer: $name', ({ skip, ringsOnly, open }) => {
  it.skipIf(skip)('reports its health once, plays in tune, lets a new tune replace one, and stops silent', async () => {
    const { buzzer, heard, begun } = await open();
    onTestFinished(() => buzzer.stop());
    const { healths, hear, works } = healthLog();
    const ended = (count: number) => until(`${count} tones end`, () => !heard || heard().length >= count);
    const started = (count: number) => until(`${count} tones start`, () => !heard || begun!() >= count);
    buzzer.start(hear);
    await works();

    buzzer.play(TUNE);
    await ended(2);
    buzzer.play(ENDLESS);
    await started(3);
    await sleep(150);
    buzzer.play(AFTER_A_REST);
    await ended(4);
    buzzer.play(ENDLESS);
    await started(5);
    await sleep(150);
    await buzzer.stop();
    await ended(5);
    await buzzer.stop();

    expect(healths).toEqual([{ ok: true }]);
    if (ringsOnly) expect(begun!()).toBe(4);
    if (!heard) return;
    const tones = heard();
    expect(tones.map(({ hz }) => Math.round(hz / 100) * 100)).toEqual([800, 1200, 500, 2000, 500]);
    for (const [i, ms] of [200, 200].entries()) expect(tones[i].ms).toBeCloseTo(ms, -1);
    for (const i of [2, 4]) expect(tones[i].ms).toBeLessThan(ENDLESS[0].ms / 2);
  });
});
