// Debian's Firefox plays a round on the virtual table, hosts it, and opens every tab: `npm run test:firefox`.
// Playwright cannot drive a Firefox that it did not build, so this uses Puppeteer.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import puppeteer from 'puppeteer-core';

const PLAY = 'dist/src/cli/main.js play --virtual --seed 3 --first 1 --port 0 --json'.split(' ');
/** What each tab shows once it is drawn. */
const TABS = { table: '.cube', score: '.seated', host: '.seats', rules: '.ranking', history: '.games li' };
const SCREENS = [
  { width: 1280, height: 800 },
  { width: 360, height: 740 },
];

const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath: '/usr/bin/firefox-esr',
  extraPrefsFirefox: { 'network.dns.disabled': true },
});
const table = spawn(process.execPath, PLAY, { stdio: ['ignore', 'pipe', 'inherit'] });
try {
  const { url } = JSON.parse((await once(createInterface(table.stdout), 'line'))[0]);
  const state = async () => (await fetch(new URL('api/state', url))).json();
  const page = await browser.newPage();
  const mishaps: string[] = [];
  page.on('pageerror', (error) => mishaps.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && mishaps.push(message.text()));
  page.setDefaultTimeout(90_000);
  const shows = (text: string) => page.waitForSelector(`main ::-p-text(${text})`);
  const click = (text: string) => page.locator(`button:not([aria-disabled="true"])::-p-text(${text})`).click();

  await page.setViewport(SCREENS[0]);
  await page.goto(url);
  await page.locator('.how-many select').fill('2');
  await shows('Ready for 2 players');
  await click('Start the game');
  await shows('Seat 1 to throw');
  while ((await state()).round === 1) {
    await click('Throw the dice');
    await page.waitForSelector('.hand [aria-disabled="true"]');
    await page.waitForSelector('.hand [aria-disabled="false"]');
  }
  await shows('loses');

  await page.click('nav [href="#host"]');
  await page.locator('[aria-label="Name for seat 1"]').fill('Søren');
  await click('Last round');
  await shows('The game ends with this round');
  assert.deepEqual((await state()).names, ['Søren', '']);

  for (const screen of SCREENS) {
    await page.setViewport(screen);
    for (const [tab, part] of Object.entries(TABS)) {
      await page.click(`nav [href="#${tab}"]`);
      await page.waitForSelector(part);
      const folder = process.env.MEXICO_SCREENSHOTS;
      if (folder) await page.screenshot({ path: join(folder, `firefox-${tab}-${screen.width}.png`) });
      assert.ok(await page.evaluate('document.documentElement.scrollWidth <= innerWidth'), `${tab} is too wide`);
    }
  }
  assert.deepEqual(mishaps, []);
  console.log(`${await browser.version()} played a round, and opened every tab.`);
} finally {
  table.kill();
  await browser.close();
}
