// One Chromium for a file of tests, and phones that are already paired with the table under test.
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { scratch } from '../support/cli.ts';
import type { Choices } from '../support/scripted-table.ts';
import { flaws, launch, PHONE, photograph, visit } from './browser.ts';
import { type Served, served } from './served.ts';

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const shows = (page: Page, text: string | RegExp) => page.getByText(text).first().waitFor();

export async function remove(page: Page, name: string) {
  await button(page, `Remove ${name}`).click();
  await button(page, 'Remove').click();
}

export async function texts(locator: Locator) {
  return (await locator.allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
}

export async function check(page: Page, name: string) {
  await photograph(page, name);
  expect(await flaws(page)).toEqual([]);
}

/** Buttons ignore a second tap for half a second. A test does not tap twice by mistake, so it waits only for the answer. */
const NO_ECHOES = `{
  const [send, after] = [fetch, setTimeout];
  let answered = Promise.resolve();
  window.fetch = (path, options) => {
    const response = send(path, options);
    if (path === 'api/commands') answered = response.catch(() => {});
    return response;
  };
  const whenAnswered = (run, last = answered) => last.then(() => after(() => (last === answered ? run() : whenAnswered(run)), 30));
  window.setTimeout = (run, ms, ...rest) => (ms === 500 ? after(() => whenAnswered(run)) : after(run, ms, ...rest));
}`;

/** Call it inside a `describe`. */
export function useHosts() {
  const mishaps: string[] = [];
  let browser: Browser;
  let table: Served | undefined;

  beforeAll(async () => {
    browser = await launch();
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    await table?.close();
    table = undefined;
    expect(mishaps.splice(0)).toEqual([]);
  });
  afterAll(() => browser.close());

  const open = (url: string, options = {}) => visit(browser, `${url}#host`, { ...PHONE, ...options }, mishaps);
  return {
    open,
    async serve(choices: Choices & { names?: string[] }, extras: Parameters<typeof served>[2] = {}) {
      table = await served(scratch(), choices, extras);
      if (choices.names) table.name(...choices.names);
      return table;
    },
    async pairedPhone(options = {}) {
      const localStorage = [{ name: 'mexico.1.token', value: await table!.pair() }];
      const storageState = { cookies: [], origins: [{ origin: new URL(table!.url).origin, localStorage }] };
      const page = await open(table!.url, { storageState, ...options });
      await page.locator('.phones li').first().waitFor();
      await page.evaluate(NO_ECHOES);
      return page;
    },
  };
}
