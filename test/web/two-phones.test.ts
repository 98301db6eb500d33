// Two hosts reach for the same thing. The gaps are real, so the second phone has drawn the first one's result.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';
import { button, remove, shows, useHosts } from './hosts.ts';
import type { Served } from './served.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
const WORD = /just ahead of you|had moved on/;
/** After this long a change has been read, and a tap is meant for it. */
const READ_MS = 1300;

/** Lets a page's time pass at once, on the clock that its taps and changes are stamped by. */
const SKIPPING = `{
  let skipped = 0;
  window.skip = (ms) => { skipped += ms; };
  const now = performance.now.bind(performance);
  const stamp = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, 'timeStamp', { get() { return stamp.call(this) + skipped; } });
}`;

/** Aims a finger, which lands on whatever is at that place by then. */
async function aim(page: Page, target: Locator) {
  await target.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = (await target.boundingBox())!;
  const input = await page.context().newCDPSession(page);
  // The stamp says when the finger landed, however long a busy machine takes to pass that on.
  return async (at: number) => {
    await sleep(at - Date.now());
    const finger = {
      x: x + width / 2,
      y: y + height / 2,
      button: 'left',
      clickCount: 1,
      timestamp: at / 1000,
    } as const;
    await input.send('Input.dispatchMouseEvent', { type: 'mousePressed', ...finger });
    await input.send('Input.dispatchMouseEvent', { type: 'mouseReleased', ...finger });
  };
}

/** Waits until every phone has drawn all that has happened, and its owner has had time to read it. */
async function haveRead({ table }: Served, phones: Page[]) {
  const brightness = table.state().tonight.brightness - 1;
  table.command({ kind: 'brightness', brightness });
  for (const page of phones) {
    await until('it is drawn', async () => (await page.getByLabel('Brightness').inputValue()) === String(brightness));
  }
  for (const page of phones) await page.evaluate(`skip(${READ_MS})`);
}

/** Both tap, and just one is told that it was late. */
async function race(table: Served, phones: Page[], gapMs: number, target: (page: Page) => Locator) {
  await haveRead(table, phones);
  const [first, second] = await Promise.all(phones.map((page) => aim(page, target(page))));
  const start = Date.now();
  await Promise.all([first(start), second(start + gapMs)]);
  const words = () => Promise.all(phones.map((page) => page.getByText(WORD).count()));
  await until('one is told', async () => (await words()).includes(1));
  // On a busy machine the first phone's request can be the slower one.
  const told = await words();
  expect(told.toSorted()).toEqual([0, 1]);

  // The late phone is not locked out, and its next tap clears the word.
  const late = phones[told.indexOf(1)];
  const { voice } = table.state().tonight;
  await haveRead(table, phones);
  await late.getByLabel("Call the game on the table's speaker").click();
  await late.getByText(WORD).waitFor({ state: 'detached' });
  await until('it is obeyed', () => table.state().tonight.voice !== voice);
}

describe.skipIf(lacks('chromium'))('two paired phones', () => {
  const { serve, pairedPhone } = useHosts();

  test.each([200, 800])('the same tap %i ms apart acts once, and the second phone is told', async (gapMs) => {
    const table = await serve({ seats: 6, names: NAMES });
    const phones = [await pairedPhone(), await pairedPhone()];
    for (const page of phones) await page.evaluate(SKIPPING);

    await race(table, phones, gapMs, (page) => button(page, 'Move Cy one seat back'));
    expect(table.state().names).toEqual(['Ann', 'Cy', 'Bo', 'Di', 'Ed', 'Flo']);

    await race(table, phones, gapMs, (page) => page.getByLabel('Mute the table'));
    expect(table.state().tonight.muted).toBe(true);
    await until('both show it muted', () => phones[1].getByLabel('Mute the table').isChecked());

    table.table.command({ kind: 'start' });
    table.play('64', 'stop');
    for (const page of phones) await page.getByText('Enter a throw').click();
    await race(table, phones, gapMs, (page) => button(page, 'Score 65'));
    expect(table.moves()).toEqual(['64', 'stop', '65']);

    await race(table, phones, gapMs, (page) => button(page, 'Undo'));
    expect(table.moves()).toEqual(['64', 'stop', '65', 'undo']);
  });

  test('a name goes to its player, though another phone removes an earlier seat meanwhile', async () => {
    const table = await serve({ seats: 4, names: NAMES.slice(0, 4) });
    const [typist, other] = [await pairedPhone(), await pairedPhone()];
    await typist.getByLabel('Name for seat 3').fill('Cyn');
    await remove(other, 'Ann');
    await typist.getByLabel('Name for seat 4').waitFor({ state: 'detached' });
    await typist.keyboard.type('th');
    await button(other, 'Move Cy one seat back').click();
    await button(typist, 'Move Bo one seat back').and(typist.locator(':enabled')).waitFor();
    await typist.keyboard.type('ia');
    await typist.keyboard.press('Enter');
    await until('she is renamed', () => table.state().names.includes('Cynthia'));
    expect(table.state().names).toEqual(['Cynthia', 'Bo', 'Di']);
  });

  test('a finger that is down when a throw lands does not undo that throw', async () => {
    const table = await serve({ players: 3 });
    table.play('64', 'stop');
    const page = await pairedPhone();
    await button(page, 'Undo').hover();
    await page.mouse.down();
    await table.throw(53);
    await shows(page, /Takes back .*'s 53/);
    await button(page, 'Undo').hover();
    await page.mouse.up();
    await shows(page, WORD);
    expect(table.moves()).toEqual(['64', 'stop', '53']);
  });

  test("Undo on the table's button and on a phone undoes one move", async () => {
    const table = await serve({ players: 3 });
    table.play('64', 'stop', '53');
    const page = await pairedPhone();
    const finger = await aim(page, button(page, 'Undo'));
    const start = Date.now();
    table.hold('reroll');
    await finger(start + 500);
    await shows(page, WORD);
    expect(table.moves()).toEqual(['64', 'stop', '53', 'undo']);
  });

  test('a phone that another unpairs is view-only at once', async () => {
    await serve({ players: 3 });
    const [host, guest] = [await pairedPhone(), await pairedPhone()];
    await host.getByRole('button', { name: /^Unpair .*, paired/ }).click();
    await shows(guest, 'This phone is no longer paired');
    await button(guest, 'Pair this phone').waitFor();
    await button(host, 'Unpair this phone').click();
    await button(host, 'Pair this phone').waitFor();
  });
});
