// Real dice under the browser's camera, with a simulated video in the camera's place. Each test goes on from the last.
import { existsSync, readFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { scratch, startMexico } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { DESKTOP, flaws, photograph, setHidden, visit } from './browser.ts';
import { call } from './served.ts';
import { launchWithCamera, ROLLS, tellTrack, writeThrows } from './webcam-film.ts';

describe.skipIf(lacks('chromium'))("the browser's camera", () => {
  const home = scratch();
  const calibration = join(home, 'mexico/calibration-browser.json');
  const mishaps = [];
  let browser;
  let page;
  let table;
  let url;

  async function start(...flags) {
    // Every throw then counts, with no presses.
    table = startMexico(['play', '--unannounced', 'reroll', '--json', ...flags], { env: { XDG_DATA_HOME: home } });
    ({ url } = await table.waitFor(({ event }) => event === 'listening'));
  }
  const click = (name) => page.getByRole('button', { name, exact: true }).click();
  const shown = (text) => page.getByText(text).first().waitFor();
  const state = async () => (await call(url, '/api/state')).json;
  const thrown = () => table.lines().filter(({ event, by }) => event === 'move' && by === 'camera');
  const cameraFault = () =>
    expect.poll(async () => (await state()).faults.find(({ part }) => part === 'camera')?.problem, { timeout: 60_000 });

  beforeAll(async () => {
    const film = writeThrows(join(scratch(), 'dice.y4m'));
    [browser] = await Promise.all([launchWithCamera(film), start('--virtual', '--port', '0')]);
    page = await visit(browser, url, { ...DESKTOP, reducedMotion: 'reduce' }, mishaps);
  });
  afterAll(async () => {
    await browser?.close();
    expect(mishaps).toEqual([]);
  });

  it('is offered on the first page, which says so if it is refused', async () => {
    await click('Use my camera');
    await shown('The browser was not allowed to use the camera.');
    await photograph(page, 'webcam-refused');
    expect(existsSync(join(home, 'mexico'))).toBe(false);
  });

  it('is aimed and calibrated on the page', async () => {
    await page.context().grantPermissions(['camera']);
    await click('Use my camera');
    await shown('Good: both dice are plain to read.');
    await photograph(page, 'webcam-aim');
    await shown(/Throw both dice: \d of/);
    const question = await page.getByText(/Do the dice show/).textContent();
    expect(ROLLS).toContain(question.replace(/\D/g, ''));
    expect([await flaws(page), existsSync(calibration)]).toEqual([[], false]);
    await click('Yes');
    await shown('The table is calibrated.');
    expect(JSON.parse(readFileSync(calibration, 'utf8')).view).toBe('above');
  });

  it('is the host with no pairing, scores throws, and shows the lives on the strip', async () => {
    await page.getByRole('combobox', { name: 'Players' }).selectOption('2');
    await expect.poll(async () => (await state()).tonight.players, { timeout: 60_000 }).toBe(2);
    // A start within half a second of that Yes would be taken for its echo.
    await page.waitForTimeout(500);
    await page.locator('.hand button.primary').click();
    await expect.poll(() => thrown().length, { timeout: 60_000 }).toBeGreaterThan(1);
    await photograph(page, 'webcam-play');
    expect(ROLLS).toEqual(expect.arrayContaining(thrown().map(({ move }) => move)));
    expect(await page.locator('.led.lit').count()).toBeGreaterThan(10);
    await page.getByRole('link', { name: 'Host' }).click();
    await page.getByRole('button', { name: 'Calibrate', exact: true }).waitFor();
    await page.getByRole('link', { name: 'Table' }).click();
  });

  it('says when its tab is hidden, or its track ends as in a sleep, and goes on by itself', async () => {
    await setHidden(page, true);
    await cameraFault().toContain('hidden');
    await setHidden(page, false);
    await cameraFault().toBeUndefined();

    await tellTrack(page, 'ended');
    await table.waitFor(({ problem }) => problem?.includes('has stopped'));
    await cameraFault().toBeUndefined();
  });

  it('takes no other camera unasked, and has every screen say that it is calibrating while a new one is aimed', async () => {
    await page.evaluate("localStorage.setItem('mexico.1.camera', 'left-at-home')");
    await page.reload();
    await cameraFault().toContain('unplugged');
    await click('Use another camera');
    await shown('Calibration');
    await expect.poll(async () => (await state()).calibrating, { timeout: 60_000 }).toBe(true);
    await click('Cancel');
    await shown('Calibrate again');
    expect((await state()).calibration).toEqual({ step: 'cancelled' });
  });

  it('keeps the game and the calibration through a closed tab and a restart', async () => {
    await page.goto('about:blank');
    await cameraFault().toContain('closed');
    const { gameNumber, round, lives } = await state();
    expect(await table.stop()).toBe(0);

    await start('--camera', 'browser', '--port', new URL(url).port);
    expect(await table.waitFor(({ event }) => event === 'resumed')).toMatchObject({ game: gameNumber, round, lives });
    await page.goto(url);
    expect(ROLLS).toContain((await table.waitFor(({ event }) => event === 'move')).move);
    expect(table.lines().filter(({ event }) => event === 'calibration')).toEqual([]);
    await page.close();
  });

  it('takes frames from this machine alone, and of a bounded size', async () => {
    await cameraFault().toBeDefined();
    const path = '/api/camera/frames?sender=test&capturedAt=0&sentAt=0';
    expect((await call(url, path, { body: 'x', headers: { host: `${hostname().split('.')[0]}.local` } })).status).toBe(
      404,
    );
    expect((await call(url, path, { body: '', headers: { 'content-length': '9000000' } })).status).toBe(413);
    expect((await call(url, path, { body: 'no picture' })).json.error).toContain('a whole JPEG');
  });
});
