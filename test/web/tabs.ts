// One Chromium for a file's tests of the tabs, and a scripted table for each test.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { screenPanel } from '../../hardware/drivers/screen-panel.ts';
import type { DiePose, VirtualControls } from '../../src/ports/virtual.ts';
import { scratch } from '../support/cli.ts';
import type { Choices } from '../support/scripted-table.ts';
import { launch, PHONE, visit } from './browser.ts';
import { texts as textsOf } from './hosts.ts';
import { type Served, served } from './served.ts';

export const POLL = { timeout: 90_000 };

/** The visible text of each match, on one line. */
export function texts(page: Page, selector: string): Promise<string[]> {
  return textsOf(page.locator(selector));
}

/** Waits for the page to catch up with the table. */
export function seen(page: Page, selector: string) {
  return expect.poll(async () => (await texts(page, selector)).join(' | '), POLL);
}

export function speak(page: Page, language: string) {
  return page.locator('header select').selectOption(language);
}

/** A 1 and a 6 that lie still, and on-screen buttons that are wired to the scripted table's. */
function stillDice(clock: Parameters<typeof screenPanel>[0], table: () => Served) {
  const panel = screenPanel(clock);
  const one: DiePose = { position: [-30, 0, 8], rotation: [0, 0, 0, 1] };
  const six: DiePose = { position: [30, 10, 8], rotation: [1, 0, 0, 0] };
  const thrown: unknown[] = [];
  const controls: VirtualControls = {
    size: { trayWidth: 240, trayDepth: 180, wallHeight: 40, dieSize: 16 },
    throwDice: (keep) => thrown.push(keep) > 0,
    setButton: panel.controls.setButton,
    watch(watcher) {
      watcher({ kind: 'dice', stepMs: 1, steps: [[one, six]] });
      watcher({ kind: 'busy', busy: false });
      return panel.controls.watch(watcher);
    },
    view: async () => null,
  };
  panel.buttons.start({ edge: ({ button, pressed }) => table().edge(button, pressed), health: () => {} });
  return { controls, thrown, lights: panel.lights };
}

export function inChromium() {
  const mishaps: string[] = [];
  let browser: Browser;
  let table: Served;

  beforeAll(async () => {
    browser = await launch();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    await table.close();
    expect(mishaps.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  return {
    async serve({ names, data = scratch(), ...choices }: Choices & { names?: string[]; data?: string }) {
      const { controls, thrown, lights } = stillDice({ now: () => 0, after: () => () => {} }, () => table);
      table = await served(data, { ...choices, onShow: lights.show }, { virtual: controls });
      if (names) table.name(...names);
      return { ...table, thrown };
    },
    open: (address: string, options: BrowserContextOptions = PHONE) =>
      visit(browser, `${table.url}#${address}`, options, mishaps),
  };
}
