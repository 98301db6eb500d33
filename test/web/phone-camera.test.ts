// A phone as the camera, over TLS, with a simulated video in its camera's place. Each test goes on from the last.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:https';
import { join } from 'node:path';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { simulatedClock } from '../../hardware/drivers/clock.ts';
import { LIMITS } from '../../src/web/limits.ts';
import { scratch, startMexico } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { DESKTOP, flaws, PHONE, photograph, setHidden, visit } from './browser.ts';
import { call, served } from './served.ts';
import { launchWithCamera, ROLLS, tellTrack, writeThrows } from './webcam-film.ts';

const AS_A_PHONE = { ...PHONE, permissions: ['camera'], ignoreHTTPSErrors: true };
const POLL = { timeout: 60_000 };

/** The test's phone is on this machine, whatever address the code gives. */
const onLoopback = (url: string) => Object.assign(new URL(url), { hostname: '127.0.0.1' }).href;

/** Gives the status and the cookie, or the code of the error. */
function callSecurely(url: string, path: string, body?: object, cookie = '') {
  return new Promise((resolve) => {
    const options = { method: body ? 'POST' : 'GET', headers: { cookie }, rejectUnauthorized: false, agent: false };
    request(new URL(path, url), options, (response) => {
      resolve({ status: response.statusCode, cookie: response.headers['set-cookie']?.[0].split(';')[0] });
      response.destroy();
    })
      .on('error', ({ code }) => resolve({ status: code }))
      .end(body && JSON.stringify(body));
  });
}

describe.skipIf(lacks('chromium'))('a phone as the camera', () => {
  const home = scratch();
  const mishaps = [];
  let [browser, table, url, laptop, phone, invitation] = [];

  const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const shown = (page, text) => page.getByText(text).first().waitFor();
  const state = async () => (await call(url, '/api/state')).json;
  const throws = () => table.lines().filter(({ event, move }) => event === 'move' && /^\d\d$/.test(move));

  beforeAll(async () => {
    // Every player then throws three times, and a round needs no presses.
    const flags = ['--virtual', '--unannounced', 'reroll', '--port', '0', '--json'];
    table = startMexico(['play', ...flags], { env: { XDG_DATA_HOME: home } });
    browser = await launchWithCamera(writeThrows(join(scratch(), 'dice.y4m')));
    ({ url } = await table.waitFor(({ event }) => event === 'listening'));
    laptop = await visit(browser, url, { ...DESKTOP, reducedMotion: 'reduce' }, mishaps);
  });
  afterAll(async () => {
    await browser?.close();
    expect(mishaps).toEqual([]);
  });

  it('is invited from the first page by a code, which says which warning to expect', async () => {
    await click(laptop, "Use a phone's camera");
    await shown(laptop, 'the connection is not private');
    const picture = await laptop.getByRole('img', { name: /code/ }).screenshot();
    const { data, info } = await sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    invitation = onLoopback(jsQR(new Uint8ClampedArray(data), info.width, info.height).data);
    expect([invitation.startsWith('https:'), await flaws(laptop)]).toEqual([true, []]);
    await photograph(laptop, 'phone-code');
  });

  it('is aimed and calibrated on its own screen, without a touch until the question', async () => {
    phone = await visit(browser, invitation, AS_A_PHONE, mishaps);
    await shown(phone, 'Good: both dice are plain to read.');
    await photograph(phone, 'phone-aim');
    await shown(laptop, 'A phone is the camera');
    expect(ROLLS).toContain((await phone.getByText(/Do the dice show/).textContent()).replace(/\D/g, ''));
    expect([await flaws(phone), await laptop.locator('.camera').count()]).toEqual([[], 0]);
    await photograph(laptop, 'phone-calibrating');
    await click(phone, 'Yes');
    await shown(phone, 'The table is calibrated.');
    expect(JSON.parse(readFileSync(join(home, 'mexico/calibration-phone.json'), 'utf8')).view).toBe('above');
  });

  it('scores a round, and shows the score', async () => {
    await laptop.getByRole('combobox', { name: 'Players' }).selectOption('2');
    await expect.poll(async () => (await state()).tonight.players, POLL).toBe(2);
    // A start within half a second of that Yes would be taken for its echo.
    await laptop.waitForTimeout(500);
    await laptop.locator('.hand button.primary').click();
    await shown(phone, /loses? 1/);
    await photograph(phone, 'phone-score');
    await photograph(laptop, 'phone-table');
    expect(throws().length).toBeGreaterThanOrEqual(6);
    for (const { move, by } of throws()) expect([ROLLS.includes(move), by]).toEqual([true, 'camera']);
  });

  it('keeps its frames small, although at the best quality this noisy film takes over 70 kB', async () => {
    const { length } = (await phone.waitForRequest(/camera\/frames/)).postDataBuffer();
    expect(length).toBeLessThan(45_000);
  });

  it('lets its focus and exposure go while it is aimed, and then holds them', async () => {
    await phone.evaluate(`window.modes = [];
      MediaStreamTrack.prototype.applyConstraints = async ({ advanced }) => modes.push(...advanced.flatMap(Object.entries))`);
    await click(phone, 'Calibrate again');
    await click(phone, 'Cancel');
    await expect
      .poll(() => phone.evaluate("modes.join(' ')"), POLL)
      .toBe('focusMode,continuous exposureMode,continuous focusMode,manual exposureMode,manual');
  });

  it.each([
    ['a call', /A call/, () => tellTrack(phone, 'mute'), () => tellTrack(phone, 'unmute')],
    ['a locked screen', /locked/, () => setHidden(phone, true), () => setHidden(phone, false)],
    ['lost Wi-Fi', /No pictures/, () => phone.context().setOffline(true), () => phone.context().setOffline(false)],
    ['a reload', /reloaded|No pictures/, () => phone.reload(), () => {}],
  ])('has a word for %s, and then finds its view again by itself', async (_, words, begin, end) => {
    const before = table.lines().length;
    const since = () => table.lines().slice(before);
    await begin();
    await expect.poll(() => since().some(({ problem = '' }) => words.test(problem)), POLL).toBe(true);
    await end();
    await expect.poll(() => since().some(({ step }) => step === 'cancelled'), POLL).toBe(true);
    expect((await state()).faults).toEqual([]);
  });

  it('admits no second phone, stores no key, and is sent away by the host', async () => {
    const second = await visit(browser, invitation, AS_A_PHONE, mishaps);
    await shown(second, 'This phone is not the camera.');
    const stored = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(
      stored.filter(({ parentPath, name }) => readFileSync(join(parentPath, name)).includes('PRIVATE KEY')),
    ).toEqual([]);

    await phone.evaluate("window.track = document.querySelector('video').srcObject.getTracks()[0]");
    await click(laptop, 'Stop using it');
    await shown(phone, 'This phone is not the camera.');
    await shown(laptop, 'Show a new code');
    expect([await phone.evaluate('track.readyState'), await callSecurely(invitation, '/')]).toEqual([
      'ended',
      { status: 'ECONNREFUSED' },
    ]);
  });
});

it("the phone's port closes when nobody has used the code in time", async () => {
  const clock = simulatedClock();
  const table = await served(scratch(), {}, { clock, webcam: { lender: 'phone', dismiss() {} } });
  onTestFinished(table.close);
  const site = onLoopback(await table.phone.invite());
  expect((await callSecurely(site, '/api/state')).status).toBe(401);
  clock.advance(LIMITS.invitationMs);
  await expect.poll(() => callSecurely(site, '/api/state'), POLL).toEqual({ status: 'ECONNREFUSED' });
});

it('a table with its own buttons borrows a phone for a paired host, lets it only calibrate, and gives it back', async () => {
  const data = scratch();
  const parts = ['--camera', 'usb', '--buttons', 'keyboard', '--lights', 'none', '--players', '2', '--data', data];
  const table = startMexico(['play', ...parts, '--port', '0', '--json'], { env: { MEXICO_ROOT: scratch() } });
  onTestFinished(async () => void (await table.stop()));
  const { url } = await table.waitFor(({ event }) => event === 'listening');
  const events = (name) => table.lines().filter(({ event }) => event === name);
  const pairing = call(url, '/api/pair', { method: 'POST' });
  await expect.poll(async () => (await call(url, '/api/state')).json.pairing, POLL).toBe(true);
  table.child.stdin.write('m');
  const { token } = (await pairing).json;

  expect((await call(url, '/api/camera/lender', { body: { lender: 'phone' } })).status).toBe(401);
  expect((await call(url, '/api/camera/lender', { body: { lender: 'browser' }, token })).status).toBe(404);
  await call(url, '/api/camera/lender', { body: { lender: 'phone' }, token });
  await expect.poll(() => events('resumed'), POLL).toHaveLength(1);
  expect((await call(url, '/api/camera/phone')).status).toBe(401);
  const [site, code] = onLoopback((await call(url, '/api/camera/phone', { token })).json.invitation.url).split(
    '#camera/',
  );

  const frames = '/api/camera/frames?sender=a&capturedAt=0&sentAt=0';
  const order = (command) => ({ command, stateNumber: null });
  const asks = [
    ['/api/state'],
    ['/api/live'],
    [frames, {}],
    ['/api/commands', order({ kind: 'calibrate' })],
    ['/api/commands', order({ kind: 'move', move: '21' })],
    ['/api/games'],
  ];
  const statuses = (cookie) =>
    Promise.all(asks.map(async ([path, body]) => (await callSecurely(site, path, body, cookie)).status));
  expect(await callSecurely(site, '/api/camera/admission', { code: 'guess' })).toEqual({ status: 401 });
  expect(await statuses()).toEqual([401, 401, 401, 401, 401, 401]);
  const { cookie } = await callSecurely(site, '/api/camera/admission', { code });
  expect(await statuses(cookie)).toEqual([200, 200, 400, 200, 403, 404]);
  expect(await callSecurely(site, '/api/camera/admission', { code })).toEqual({ status: 401 });
  expect((await call(url, frames, { body: {}, token })).status).toBe(404);
  expect((await call(url, '/api/calibration/view', { token })).json).toEqual({ view: null });

  // The table's own buttons still work.
  table.child.stdin.write('hss');
  await table.waitFor(({ move }) => move === '11');
  await call(url, '/api/camera/phone', { method: 'DELETE', token });
  await expect.poll(() => events('resumed'), POLL).toHaveLength(2);
  expect([await callSecurely(site, '/'), existsSync(join(data, 'calibration-phone.json'))]).toEqual([
    { status: 'ECONNREFUSED' },
    false,
  ]);
  expect((await call(url, '/api/camera/phone', { token })).status).toBe(404);
});
