// The History tab, as it settles an argument.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { openJournal } from '../../src/journal/journal.ts';
import { LIMITS } from '../../src/web/limits.ts';
import { scratch } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { DESKTOP, photograph } from './browser.ts';
import { check } from './hosts.ts';
import { inChromium, POLL, seen, speak, texts } from './tabs.ts';

const scrolled = (page: Page) => page.evaluate('Math.round(scrollY)');

async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByText('Download as CSV').click()]);
  return readFileSync(await file.path(), 'utf8');
}

describe.skipIf(lacks('chromium'))('History in Chromium', () => {
  const { serve, open } = inChromium();

  test('a round shows the verdict that stands, through a correction and its undo', async () => {
    const table = await serve({ players: 2, names: ['Ann', 'Bo'] });
    table.play('64', 'stop', '41', '64', 'stop', '41', '64', 'stop', '53', '42');
    const page = await open('history/1');
    await seen(page, '#round-3 .verdict').toBe('Bo loses 1 life with 53.');

    table.play('undo', 'correct 9 65');
    await seen(page, '#round-3 .verdict').toBe('Ann loses 1 life with 64.');
    expect(await texts(page, '#round-3 s')).toEqual(['Bo loses 1 life with 53.']);
    expect(await texts(page, '#round-3 .after li')).toEqual(['Ann 4', 'Bo 5']);
    expect(await texts(page, '#round-3 .thrown')).toContainEqual(expect.stringMatching(/Bo .*corrected from 53 65$/));
    expect(await texts(page, '#round-4 .verdict')).toEqual([]);

    table.play('undo');
    await seen(page, '#round-3 .verdict').toBe('Bo loses 1 life with 53.');
    expect(await texts(page, '#round-3 s')).toEqual(['Ann loses 1 life with 64.']);
    expect(await texts(page, '#round-3 .undone .remark')).toEqual(["Bo's throw is corrected to 65. taken back"]);
    await photograph(page, 'history-corrected');
  });

  test('a game tells its rules, its lives and every odd throw; it exports, prints, and asks for no missing picture', async () => {
    const picture = await sharp({ create: { width: 96, height: 48, channels: 3, background: '#777' } })
      .jpeg()
      .toBuffer();
    const rules = { 'thirty-one': 'free', lives: 3 } as const;
    const table = await serve({
      players: 4,
      names: ['Søren', '=1+1', 'Cy', 'Di'],
      first: 'highest',
      rules,
      unannounced: 'presume',
    });
    table.play('65', '41', '42', '43', '54', 'leave 4', '31');
    await table.throw(62, picture);
    await table.throw(41, picture);
    table.play('41', '64', '53', 'away 2', 'back 2', '66', 'delete 16', 'last-round');

    const page = await open('rules');
    const failed: string[] = [];
    page.on('response', (response) => response.ok() || failed.push(response.url()));
    await page.goto(`${table.url}#history/1`);
    await seen(page, '#round-1 .after').toBe('Lives after round 1 Søren 3 =1+1 3 Cy 2 Di 0');
    expect(await texts(page, '.house-rules-played li')).toEqual(['Lives: 3', expect.stringMatching(/^A 31/)]);
    const [first, second] = await texts(page, '.moves');
    expect(first).toMatch(/throw for the lead.* 65 .*Di leaves the game\. the round begins again .*free 31/);
    expect(first).toMatch(/stands, as presumed 62 .*roll-off.* 64 .*roll-off.* 53$/);
    expect(second).toMatch(/is away\. .*is back\. .*deleted 66 Cy's throw is deleted\. This is the last round!/);
    await page.locator('img.evidence').last().scrollIntoViewIfNeeded();
    const widths = () => page.locator('img.evidence').evaluateAll((all) => all.map((one) => one.naturalWidth));
    await expect.poll(widths, POLL).toEqual([96, 96]);
    await page.locator('img.evidence').last().click();
    expect((await page.locator('dialog img').boundingBox())!.width).toBeGreaterThan(300);
    await photograph(page, 'history-picture');
    await page.getByRole('button', { name: 'Close' }).click();
    expect(failed).toEqual([]);
    expect(await download(page)).toMatch(/^\ufeffgame,number,round.*\n1,1,1,1,Søren,65,65.*\n1,2,1,2,'=1\+1,41/);
    await check(page, 'history-game-en');

    const english = await texts(page, '.labels, .remark, .verdict, .links, h3, h4');
    for (const language of ['da', 'nl']) {
      await speak(page, language);
      await photograph(page, `history-game-${language}`);
      const same = (await texts(page, '.labels, .remark, .verdict, .links, h3, h4')).filter((text) =>
        english.includes(text),
      );
      expect(same.filter(Boolean)).toEqual([]);
    }

    await page.setViewportSize({ width: 700, height: 1000 });
    await page.emulateMedia({ media: 'print' });
    await photograph(page, 'history-game-print');
    const ink = await page.locator('.verdict').evaluate((verdict) => getComputedStyle(verdict).color);
    expect(ink).toBe('rgb(0, 0, 0)');
    expect(await page.locator('nav, .links').filter({ visible: true }).count()).toBe(0);
  });

  test('a reload and Back return to the same place, and a round has a link', async () => {
    const table = await serve({ players: 2, rules: { lives: 12 } });
    for (let round = 0; round < 10; round++) table.play('64', 'stop', '41');
    for (let game = 0; game < LIMITS.gamesListed + 12; game++) {
      table.play('end');
      table.table.command({ kind: 'start' });
    }
    const page = await open('history');
    await page.getByRole('link', { name: 'Older games' }).click();
    await seen(page, '.games li:first-child').toMatch('Game 13');
    await page.reload();
    const oldest = page.getByRole('link', { name: /^Game 1 / });
    await oldest.scrollIntoViewIfNeeded();
    const inList = await scrolled(page);
    expect(inList).toBeGreaterThan(100);
    await oldest.click();

    await page.getByRole('link', { name: 'Round 6' }).click();
    expect(page.url()).toMatch(/#history\/1\/6$/);
    const top = (shown: Page) =>
      shown.locator('#round-6').evaluate((round) => Math.round(round.getBoundingClientRect().top));
    await expect.poll(() => top(page), POLL).toBe(12);
    const linked = await open('history/1/6');
    await expect.poll(() => top(linked), POLL).toBe(12);

    await page.evaluate('scrollTo(0, 2000)');
    await page.waitForFunction(() => history.state?.scrolled === 2000);
    await page.reload();
    await expect.poll(() => scrolled(page), POLL).toBe(2000);
    await page.goBack();
    await page.goBack();
    await seen(page, '.games li:first-child').toMatch('Game 13');
    await expect.poll(() => scrolled(page), POLL).toBe(inList);
  });

  test('it follows a correction that changes the winner, and a network that drops and returns', async () => {
    const table = await serve({ players: 2, names: ['Ann', 'Bo'], rules: { lives: 1 } });
    table.play('64', 'stop', '53');
    const page = await open('history');
    await seen(page, '.games b').toBe('Ann won');
    table.play('correct 3 65');
    await seen(page, '.games b').toBe('Bo won');
    await seen(page, '.standings:not(.luck) tbody tr').toBe('Bo 1 1 0 0 | Ann 1 0 1 0');

    await table.unplug();
    await page.locator('.games a').click();
    await seen(page, '.story').toMatch('did not answer');
    await table.replug();
    await seen(page, '.story .outcome b').toBe('Bo won');
    await page.goto(`${table.url}#history/before/1`);
    await seen(page, '#games .quiet').toBe('There are no older games.');
  });

  test('two seats with one name are told apart in a stored game, and refused in a new one', async () => {
    const data = scratch();
    const journal = openJournal(data, 0);
    const table = await serve({ data, journal, players: 2, rules: { lives: 1 } });
    expect(table.table.command({ kind: 'party', names: ['Ann', 'ANN'] })).toMatchObject({ code: 'name-taken' });
    table.play('64', 'stop', '65');
    journal.record([{ kind: 'named', names: ['Ann', 'ANN'] }]);
    const page = await open('history');
    await seen(page, '.standings:not(.luck) tbody th').toBe('ANN 2 | Ann');
    await seen(page, '.games b').toBe('ANN 2 won');
  });

  test('the fairness card adds up to the list of games, which exports', async () => {
    const table = await serve({ players: 2, names: ['Søren', 'Bo'], rules: { hold: 'any' } });
    await table.throw(64);
    await table.land({ kind: 'hold', kept: 6, thrown: 5 });
    table.play('stop', '41', '42', 'undo');
    const page = await open('history');
    await seen(page, '.games small').toMatch('3 throws');
    await seen(page, '.sum tbody tr').toBe(
      '3 throws in the list of games 6 | 1 typed on a phone, left out −2 | 1 with a kept die, which was not thrown −1 | Counted 3',
    );
    await seen(page, '.sum + p').toBe('1 throw that was taken back or deleted is left out here and in the list.');
    expect(await download(page)).toMatch(/^\ufeffgame,started.*\n1,.*"Søren, Bo"/);
    await check(page, 'history-en');
    await speak(page, 'da');
    await photograph(page, 'history-da');
    await speak(page, 'nl');
    await photograph(page, 'history-nl');
    await page.setViewportSize(DESKTOP.viewport);
    await photograph(page, 'history-desktop');
  });
});
