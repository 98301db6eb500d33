import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { Page, Route } from 'playwright-core';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { simulatedClock } from '../../hardware/drivers/clock.ts';
import { backUp } from '../../src/app/backup.ts';
import { translate } from '../../src/language.ts';
import { PACKAGE } from '../../src/package-file.ts';
import { scratch } from '../support/cli.ts';
import { BROKEN } from '../support/scripted-table.ts';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';
import { setHidden } from './browser.ts';
import { button, check, remove, shows, texts, useHosts } from './hosts.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const DANISH = { locale: 'da-DK' };

const chosen = (page: Page, label: string) => page.getByLabel(label).locator(':checked').innerText();

describe.skipIf(lacks('chromium'))('the Host tab', () => {
  const { serve, open, pairedPhone } = useHosts();

  test('a host pairs, seats the players, sets the rules and plays', async () => {
    const table = await serve({ seats: 2 });
    const page = await open(table.url);
    await button(page, 'Pair this phone').click();
    await shows(page, "Now tap both of the table's buttons");
    await table.tapToPair();
    await page.getByLabel('Number of players').selectOption('12');
    await page.getByLabel('Name for seat 12').waitFor();
    expect(await button(page, 'Add a player').isDisabled()).toBe(true);
    await page.getByLabel('Name for seat 4').fill('Dropped');
    await page.keyboard.press('Enter');
    await page.getByLabel('Number of players').selectOption('3');
    await page.getByLabel('Name for seat 4').waitFor({ state: 'detached' });
    // As in Safari, the field keeps the focus until the button acts.
    await page.getByLabel('Name for seat 3').fill('Typed');
    await button(page, 'Add a player').dispatchEvent('click');
    await page.getByLabel('Name for seat 4').waitFor();
    expect(table.state().names).toEqual(['', '', 'Typed', '']);
    for (const [index, name] of ['<b>Bo</b>', 'Søren 🎲', '=1+1', 'Di'].entries()) {
      await page.getByLabel(`Name for seat ${index + 1}`).fill(name);
    }
    await page.keyboard.press('Enter');

    // The first leader is a person, and not a seat.
    await page.getByLabel('First leader').selectOption({ label: '=1+1' });
    await button(page, 'Move Di one seat back').click();
    await remove(page, 'Søren 🎲');
    await button(page, 'Move Di one seat back').click();
    await button(page, 'Move <b>Bo</b> one seat back').and(page.locator(':enabled')).click();
    await button(page, 'Move =1+1 one seat back').click();
    await until('they have moved', () => table.state().names[1] === '=1+1');
    expect(await chosen(page, 'First leader')).toBe('=1+1');

    await button(page, 'Dutch').click();
    await page.getByLabel('Stakes').selectOption('ante');
    await page.getByLabel('Time limit in minutes').fill('30');
    // Leaving the field sends it, just before Start.
    await page.getByLabel('Lives', { exact: true }).fill('3');
    await button(page, 'Start the game').click();
    await shows(page, 'The last round is called in 30 minutes.');
    expect(table.state()).toMatchObject({ names: ['<b>Bo</b>', '=1+1', 'Di'], lives: [3, 3, 3], pot: 3, turn: 2 });

    await table.throw(64);
    await shows(page, "Takes back =1+1's 64.");
    await button(page, 'Stop').click();
    await button(page, 'Last round').click();
    await shows(page, 'The game ends with this round.');
    await page.getByText('Enter a throw').click();
    await button(page, 'Score 65').click();
    await until('it is scored', () => table.moves().length === 4);
    expect(table.moves()).toEqual(['64', 'stop', 'last-round', '65']);

    await button(page, 'End the game').click();
    await shows(page, 'End the game now, with no winner?');
    expect(table.state().phase).toBe('playing');
    await button(page, 'End it').click();
    await button(page, 'Start the game').waitFor();
    expect(await page.locator('.headline').innerText()).not.toMatch('Press Stop');
  });

  test('a refused value stays with its reason, in the language of the page, and no game starts', async () => {
    const table = await serve({ seats: 3, names: NAMES });
    const page = await pairedPhone(DANISH);
    const lives = page.getByLabel('Liv', { exact: true });
    await lives.fill('15');
    await button(page, 'Start spillet').click();
    await shows(page, 'Spillet blev ikke startet.');
    await page.getByLabel('Navn til plads 2').fill('ANN');
    await page.keyboard.press('Enter');
    await page.locator('.seats .reason').waitFor();
    await button(page, 'Start spillet').click();
    await until('the value is in focus', () => lives.evaluate((field) => field === document.activeElement));
    expect([table.state().phase, await lives.inputValue()]).toEqual(['seating', '15']);
    expect(await texts(page.locator('.reason'))).toEqual([
      expect.stringMatching(/navn/i),
      'Det skal være et helt tal fra 1 til 12.',
    ]);
    await check(page, 'host-refused-danish');

    // This preset has the lives that the table has already.
    await button(page, 'Dansk').click();
    await until('the refused value has gone', async () => (await lives.inputValue()) === '6');
    await page.getByLabel('Navn til plads 2').fill('Bo');
    await lives.fill('12');
    await button(page, 'Start spillet').click();
    await until('it starts', () => table.state().phase === 'playing');
    expect(table.state().lives).toEqual([12, 12, 12]);
  });

  test("while requests are lost, the controls keep the table's values and nothing is half done", async () => {
    const table = await serve({ seats: 4, names: NAMES });
    const page = await pairedPhone();
    const sent: string[] = [];
    let lost = (_kind: string) => true;
    await page.route('**/api/commands', (route) => {
      sent.push(route.request().postDataJSON().command.kind);
      return lost(sent.at(-1)!) ? route.abort() : route.continue();
    });
    const shown = () =>
      page.locator('.host :is(input, select)').evaluateAll((all) => all.map((one) => `${one.value} ${one.checked}`));
    const before = String(await shown());
    await page.getByLabel('Mute the table').click();
    await page.getByLabel('Tied for lowest').selectOption('all-lose');
    await page.getByLabel('Brightness').fill('15');
    await page.getByLabel('Name for seat 1').fill('Zed');
    await remove(page, 'Bo');
    await shows(page, 'The table did not answer.');
    await button(page, 'Cancel').click();
    await until("the controls show the table's values", async () => String(await shown()) === before);

    // Start is not sent after the value that it counted on was lost.
    lost = (kind) => kind === 'rules';
    await page.getByLabel('Lives', { exact: true }).fill('3');
    await button(page, 'Start the game').click();
    await until('the value is put back', async () => String(await shown()) === before);

    sent.length = 0;
    lost = () => sent.length > 1;
    await remove(page, 'Bo');
    await page.getByLabel('Name for seat 4').waitFor({ state: 'detached' });
    expect([table.state().phase, table.state().names, sent]).toEqual(['seating', ['Ann', 'Cy', 'Di'], ['remove']]);
  });

  test('a throw is scored once, whether the request or its answer is lost before Score is pressed again', async () => {
    const table = await serve({ players: 4 });
    const page = await pairedPhone();
    await page.getByText('Enter a throw').click();
    async function scoreTwice(lose: (route: Route) => Promise<void>) {
      await page.route('**/api/commands', lose, { times: 1 });
      await button(page, 'Score 65').click();
      await shows(page, 'The table did not answer.');
      await button(page, 'Score 65').click();
    }
    await scoreTwice((route) => route.fetch().then(() => route.abort()));
    await shows(page, 'your first try, which probably counted');
    expect(table.moves()).toEqual(['65']);

    await scoreTwice((route) => route.abort());
    await until('the second try counts', () => table.state().mendable.length === 2);
    await page.locator('.notice .trouble').waitFor({ state: 'detached' });
  });

  test('the × asks first, away keeps the round, and each kind of absent player looks different', async () => {
    const table = await serve({ players: 6, names: [...NAMES, 'Ed', 'W'.repeat(24)], rules: { lives: 1 } });
    table.play('64', 'stop', '65', '66', '55', '31', '44', 'leave 4', 'join', '53', 'stop');
    const page = await pairedPhone();
    const { rolls } = table.state().game!;
    await button(page, 'Cy goes away or leaves').click();
    await shows(page, 'Is Cy coming back?');
    expect(table.moves().at(-1)).toBe('stop');
    await button(page, 'Away for a while').click();
    await button(page, 'Cy is back').waitFor();
    expect([rolls.length, table.state().game!.rolls]).toEqual([1, rolls]);
    await button(page, 'Add a player').click();
    await button(page, 'Bo goes away or leaves').click();
    await page.getByLabel('Name for seat 8').waitFor();
    expect(new Set(await texts(page.locator('.presence span')))).toEqual(
      new Set(['Away', 'Has left the game', 'Out, with no lives left', 'Joins next round']),
    );
    await check(page, 'host-players');
    await button(page, 'Cy is back').click();
    await until('Cy plays this round', () => table.state().game!.order.includes(3));
    table.play('away 1', '65', 'back 1');
    await shows(page, 'Back next round');
    await button(page, 'Leaves the game').click();
    await until('Bo has left', () => table.moves().at(-1) === 'leave 2');

    await button(page, 'Forfeit').click();
    await shows(page, 'Who loses a life');
    expect(await texts(page.locator('.question button'))).toEqual(['Ann', 'Cy', 'W'.repeat(24), 'Cancel']);
    await check(page, 'host-forfeit');
    await page.locator('.question').getByText('Cy').click();
    await shows(page, 'Cy pays a forfeit. Cy is out.');
    await shows(page, 'the forfeit that Cy paid');
  });

  test('between games Undo says what it will undo, and asks before it takes a win away', async () => {
    const table = await serve({ players: 2, names: ['Ann', 'Bo'], rules: { lives: 1 } });
    table.play('64', 'stop', '31');
    const page = await pairedPhone();
    await button(page, 'Move Bo one seat back').click();
    await until('the seats have changed', () => table.state().phase === 'seating');
    await shows(page, "Reopens the last game, and takes back Bo's 31.");
    await button(page, 'Undo').click();
    await shows(page, 'Undo does not take back changes to the seats');
    expect(table.moves()).not.toContain('undo');
    await check(page, 'host-undo');
    await button(page, 'Reopen the game').click();
    await until('it is reopened', () => table.state().phase === 'playing');
  });

  test('a double tap acts once', async () => {
    const table = await serve({ players: 3 });
    table.play('64', 'stop', '53');
    const page = await pairedPhone();
    // The second tap comes as soon as the screen shows the first, with the new state number.
    await button(page, 'Undo').evaluate((undo) => {
      new MutationObserver(() => undo.click()).observe(undo.nextElementSibling, { subtree: true, characterData: true });
      // However slow this machine is, that second tap must still fall within the half second.
      const after = window.setTimeout;
      window.setTimeout = (run, ms) => after(run, ms === 500 ? 1e6 : ms);
      undo.click();
    });
    await shows(page, "Takes back Seat 1's Stop.");
    await page.getByLabel('Mute the table').click();
    await until('it is muted', () => table.state().tonight.muted);
    expect(table.moves().slice(3)).toEqual(['undo']);
  });

  test('a throw is corrected, given away or deleted, each after a preview', async () => {
    const table = await serve({ players: 3, names: NAMES.slice(0, 3) });
    const picture = await sharp({ create: { width: 96, height: 48, channels: 3, background: '#777' } })
      .jpeg()
      .toBuffer();
    await table.throw(41, picture);
    table.play('64', 'stop', '53', 'stop', '62', 'stop');
    const page = await pairedPhone();
    const changes = async () => {
      await shows(page, 'What would change');
      return texts(page.locator('.changes li'));
    };

    // A missed Mexico, after its player has thrown again.
    await button(page, "Correct Ann's 41").click();
    await until('the picture is shown', () => page.locator('img.evidence').evaluate((img) => img.naturalWidth === 96));
    await page.getByRole('group', { name: 'Die 1' }).getByRole('radio', { name: '2' }).check();
    expect(await changes()).toEqual(expect.arrayContaining(["Ann's 41 becomes 21.", 'Bo has 4 lives, not 5.']));
    expect(table.state().lives).toEqual([6, 5, 6]);
    await check(page, 'host-mend');
    await button(page, 'Change to 21').click();
    await until('it is corrected', () => table.state().lives![1] === 4);

    await button(page, "Correct Cy's 62").click();
    await page.getByLabel('It was no throw').check();
    expect(await changes()).toEqual(expect.arrayContaining(['Round 1 is open again.', 'Bo has 6 lives, not 4.']));
    await button(page, 'Delete the throw').click();
    await until('it is deleted', () => table.state().round === 1);

    await button(page, "Correct Bo's 53").click();
    await page.getByLabel('Somebody else threw it').check();
    await page.getByLabel('Who threw it').selectOption({ label: 'Cy' });
    expect(await changes()).toContain('The 53 goes from Bo to Cy.');
    await button(page, 'Give it to Cy').click();
    await until('it is given', () => table.state().mendable.some(({ roll, seat }) => roll === 53 && seat === 3));
  });

  test('dice that were set down or guessed at are ready to be entered, and a guess is confirmed in one tap', async () => {
    const table = await serve({ players: 4, names: NAMES, unannounced: 'presume' });
    const page = await pairedPhone();
    await table.land({ kind: 'set-down', dice: [3, 6] });
    await shows(page, '63 was set down, and is not counted.');
    await page.getByText('Enter a throw for Ann').click();
    await button(page, 'Score 63').waitFor();

    await table.land({ kind: 'unsure', guess: [6, 4] });
    await button(page, 'Score 64').waitFor();
    await button(page, 'Stop').click();
    await page.locator('.mendable').getByRole('img', { name: 'unconfirmed' }).waitFor();
    await check(page, 'host-unconfirmed');
    await button(page, 'Yes, it was 64').click();
    await page.locator('.unconfirmed').waitFor({ state: 'detached' });

    table.play('leave 4');
    await shows(page, 'No longer counts');
  });

  test("the table's settings and upkeep need no terminal", async () => {
    let shutdowns = 0;
    const texts3 = translate(['It is unplugged.', 'Stikket er ude.', 'De stekker is eruit.']);
    const noteTexts = translate(['There is room.', 'Der er plads.', 'Er is ruimte.']);
    const admin = {
      checkParts: async () => [
        { part: 'lights', ...BROKEN, texts: texts3 },
        { part: 'storage', ok: true, note: noteTexts.en, noteTexts },
      ],
      backup: () => Readable.from(['archive']),
      shutDown: async () => void shutdowns++,
    };
    const table = await serve({ players: 3 }, { admin });
    const page = await pairedPhone();
    await shows(page, `This table runs version ${PACKAGE.version}.`);
    await page.getByLabel('Tones').selectOption('key');
    await page.getByLabel("Call the game on the table's speaker").click();
    await page.getByLabel('A throw with no press').selectOption('presume');
    await page.getByLabel('Brightness').fill('15');
    await page.getByLabel('Language of voice').selectOption('nl');
    await button(page, 'Controleer de onderdelen').click();
    const wanted = { sound: 'key', voice: true, unannounced: 'presume', brightness: 15, language: 'nl' };
    expect(table.state().tonight).toMatchObject(wanted);
    await shows(page, 'Er is ruimte.');
    expect(await texts(page.locator('.parts li'))).toEqual([
      'Lichten Storing De stekker is eruit.',
      'Opslag OK Er is ruimte.',
    ]);
    table.health.lights({ ...BROKEN, texts: texts3 });
    await shows(page, 'De lichten werken niet. De stekker is eruit.');

    const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Download een back-up').click()]);
    expect(backup.suggestedFilename()).toMatch(/^mexico-backup-.*\.tar\.gz$/);
    expect(readFileSync(await backup.path(), 'utf8')).toBe('archive');

    await button(page, 'Sluit de tafel af').click();
    await check(page, 'host-upkeep-dutch');
    expect(shutdowns).toBe(0);
    await button(page, 'Sluit af').click();
    await shows(page, 'De tafel sluit af.');
    expect(shutdowns).toBe(1);
  });

  test('a real backup that fails says why on the phone and in the log', async () => {
    const warnings: string[] = [];
    const backup = () => backUp(scratch(), join(scratch(), 'gone.toml'));
    await serve({}, { admin: { backup }, warn: (message) => warnings.push(message) });
    const page = await pairedPhone();
    await button(page, 'Download a backup').click();
    await shows(page, /The backup broke off: .*gone\.toml/);
    expect(warnings).toContainEqual(expect.stringContaining('gone.toml'));
  });

  test('a misread is saved only after the warning, with what the host says was thrown', async () => {
    const claims: unknown[] = [];
    const admin = {
      keptThrows: () => [
        { id: 8, read: 'nothing' },
        { id: 7, read: 'hold 2 5' },
      ],
      misreadReport: async (claim) => (claims.push(claim) === 1 ? new TextEncoder().encode('clip') : null),
    };
    await serve({ players: 3 }, { admin });
    const page = await pairedPhone();
    await button(page, 'That was misread').click();
    await shows(page, 'The frames show the room');
    await page.getByLabel('Earlier: read as 52').check();
    await page.getByRole('group', { name: 'Die 1' }).getByRole('radio', { name: '3' }).check();
    expect([claims, await button(page, 'Save the file').isDisabled()]).toEqual([[], true]);
    await page.getByRole('group', { name: 'Die 2' }).getByRole('radio', { name: '5' }).check();
    await check(page, 'host-misread');
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the file').click()]);
    expect([file.suggestedFilename(), readFileSync(await file.path(), 'utf8')]).toEqual(['mexico-misread.tar', 'clip']);

    await page.getByLabel('Nothing was thrown').check();
    await button(page, 'Save the file').click();
    await shows(page, 'The table no longer has the film');
    expect(claims).toEqual([
      { id: 7, thrown: '53' },
      { id: 7, thrown: null },
    ]);
  });

  test("with no buttons, a phone types the code that the table's own page shows", async () => {
    const printed: string[] = [];
    const table = await serve(
      {},
      { showPairingCode: (code) => printed.push(code), settings: { hostNames: ['phone.localhost'] } },
    );
    const own = await open(table.url);
    // Chromium sends this name to loopback, and the table takes it for a visitor's.
    const phone = await open(table.url.replace('127.0.0.1', 'phone.localhost'));
    await button(phone, 'Pair this phone').click();
    await shows(own, 'A phone is asking to be the host');
    expect(await own.locator('.news b').innerText()).toBe(printed[0]);
    await phone.getByLabel('Type the code').fill('12345');
    await phone.keyboard.press('Enter');
    await shows(phone, 'That is not the code.');
    await check(phone, 'host-code');
    await phone.getByLabel('Type the code').fill(printed[0]);
    await button(phone, 'Pair').click();
    await button(phone, 'Start the game').waitFor();
    await own.locator('.news').waitFor({ state: 'detached' });
    await button(own, 'Pair this phone').click();
    await button(own, 'Start the game').waitFor();
  });

  test('a phone is still paired and right after a restart of the server, a sleep and a silent connection', async () => {
    // This server's clock stands still, so it sends no heartbeats.
    const table = await serve({ players: 3 }, { clock: simulatedClock() });
    const page = await pairedPhone();
    await table.unplug();
    await shows(page, 'No contact with the table');
    table.play('64');
    await table.replug();
    await shows(page, /Takes back .*'s 64/);
    await page.getByText('No contact').waitFor({ state: 'detached' });
    await button(page, 'Stop').click();
    await shows(page, /Takes back .*'s Stop/);

    await setHidden(page, true);
    table.play('31', '65');
    await page.clock.install();
    await setHidden(page, false);
    await shows(page, /Takes back .*'s 65/);

    const again = page.waitForRequest((request) => request.url().endsWith('api/live') && request.method() === 'GET');
    await page.clock.runFor(20_000);
    expect((await (await again).response())?.status()).toBe(200);
  });
});
