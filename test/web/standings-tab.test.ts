// An evening of several games, on a host's phone and on a television.
import { describe, expect, test, vi } from 'vitest';
import { lacks } from '../support/system-packages.mjs';
import { photograph, TELEVISION } from './browser.ts';
import { button, check, useHosts } from './hosts.ts';
import type { Served } from './served.ts';
import { POLL, seen, speak } from './tabs.ts';

/** The `winner` always throws the highest, and whoever leads stands at once. */
function playGame(table: Served, winner: number) {
  table.table.command({ kind: 'start' });
  for (let thrown = 0; table.state().phase === 'playing'; thrown++) {
    const { turn, game } = table.state();
    if (game!.turn!.roll) table.play('stop');
    else table.play(turn === winner ? `${[66, 55, 21][thrown % 3]}` : `${[43, 54, 62, 41, 53][thrown % 5]}`);
  }
}

describe.skipIf(lacks('chromium'))('the standings in Chromium', () => {
  const { serve, open, pairedPhone } = useHosts();

  test('regulars are seated, tonight is shown and settled, and History has the season', async () => {
    const offered: number[] = [];
    const calendar = { now: Date.now, offer: async (time: number) => offered.push(time) < 0 };
    const rules = { lives: 2, stakes: 'per-life', chips: 5 } as const;
    const table = await serve(
      { seats: 4, rules, unannounced: 'reroll', names: ['Ann', 'Bo', 'Søren', 'Dí'] },
      { calendar },
    );
    const lastWeek = vi.spyOn(Date, 'now').mockReturnValue(Date.now() - 7 * 86_400_000);
    for (const winner of [2, 2, 4]) playGame(table, winner);
    lastWeek.mockRestore();
    table.table.command({ kind: 'party', names: ['Anne', ''] });

    const phone = await pairedPhone();
    await expect.poll(() => offered.length, POLL).toBe(1);
    const tap = (name: string) => button(phone, name).click();
    await tap('As last time: Ann, Bo, Søren and Dí');
    await expect.poll(() => table.state().names, POLL).toEqual(['Ann', 'Bo', 'Søren', 'Dí']);
    table.table.command({ kind: 'party', names: ['Anne', '', 'Søren', ''] });
    await tap('Bo');
    await expect.poll(() => table.state().names, POLL).toEqual(['Anne', 'Bo', 'Søren', '']);
    for (const winner of [1, 3, 1, 4]) playGame(table, winner);

    const television = await open(table.url, { ...TELEVISION, isMobile: false });
    await television.goto(`${table.url}#score`);
    await tap('Leave game 7 out of the standings');
    await seen(television, '.tonight tbody tr').toMatch(
      /^Anne 3 2 2 \d \+50 \| Søren 3 1 4 \d \+10 \| Bo 3 0 6 \d −30 \| Seat 4 3 0 6 \d −30$/,
    );
    await seen(television, '.payments li').toBe(
      'Bo pays Anne 30 chips | Seat 4 pays Anne 20 chips | Seat 4 pays Søren 10 chips',
    );

    // Dutch has the longest words. The other languages are only there to be looked at.
    for (const language of process.env.MEXICO_SCREENSHOTS ? ['da', 'en', 'nl'] : ['nl']) {
      const look = language === 'nl' ? check : photograph;
      for (const [page, name, tabs] of [
        [television, 'television', ['history', 'score']],
        [phone, 'phone', ['score', 'history', 'host']],
      ] as const) {
        await speak(page, language);
        for (const tab of tabs) {
          await page.goto(`${table.url}#${tab}`);
          await page
            .locator(tab === 'history' ? '.plot' : '.standings table')
            .first()
            .waitFor();
          await look(page, `standings-${name}-${tab}-${language}`);
        }
      }
    }

    for (const page of [phone, television]) await speak(page, 'en');
    await tap('Mark as settled');
    await seen(television, '.tonight .settled').toBe('Nobody owes any chips.');
    await tap('End the evening');
    await television.locator('.tonight').waitFor({ state: 'detached' });

    await phone.goto(`${table.url}#history`);
    const people = () => seen(phone, '.standings:not(.luck) tbody th');
    await phone.getByText('Rename or merge people').click();
    await phone.getByLabel('Who', { exact: true }).selectOption({ label: 'Anne' });
    await phone.getByLabel('New name').fill('Ann');
    await tap('Rename');
    await people().toBe('Ann | Bo | Dí | Søren | Seat 4');
    await phone.getByText('Take a change back').click();
    await check(phone, 'standings-phone-amending');
    await button(phone, 'Take back').first().click();
    await people().toContain('Anne');

    await phone.getByLabel('Period').selectOption('evening=1');
    await people().toBe('Bo | Dí | Ann | Søren');
    await phone.getByLabel('Period').selectOption({ label: 'Between two dates' });
    await phone.getByLabel('From', { exact: true }).fill(await phone.getByLabel('To', { exact: true }).inputValue());
    await people().toBe('Anne | Søren | Bo | Seat 4');
    await photograph(phone, 'standings-phone-dates');
  });

  test('an evening of twelve fits a small television', async () => {
    const names = Array.from({ length: 12 }, (_, index) => ['Søren', 'Marie-Louise', 'Bo'][index % 3] + index);
    const table = await serve({
      seats: 12,
      rules: { lives: 1, stakes: 'ante', chips: 25 },
      unannounced: 'reroll',
      names,
    });
    for (const winner of [2, 7]) playGame(table, winner);
    const television = await open(table.url, { viewport: { width: 960, height: 540 }, isMobile: false, locale: 'nl' });
    await television.goto(`${table.url}#score`);
    await television.locator('.worst').waitFor();
    await photograph(television, 'standings-television-twelve');
    const spill = (selector: string) =>
      television.locator(selector).evaluate((box) => box.scrollHeight - box.clientHeight);
    expect(Math.max(await spill('html'), await spill('.told'), await spill('.tonight'))).toBeLessThanOrEqual(1);
  });
});
