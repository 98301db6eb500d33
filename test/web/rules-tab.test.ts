// The Rules tab, as a guest reads it. Each answer is held against what the table then does.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { PRESETS } from '../../src/rules/house-rules.ts';
import { scratch } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { DESKTOP, PHONE, photograph } from './browser.ts';
import { check } from './hosts.ts';
import { inChromium, seen, speak, texts } from './tabs.ts';

const answer = (page: Page, question: string) => seen(page, `dt:has-text("${question}") + dd`);

describe.skipIf(lacks('chromium'))('Rules in Chromium', () => {
  const { serve, open } = inChromium();

  test('a guest gets plain answers, and the table plays by them', async () => {
    const table = await serve({ players: 4, names: ['Ann'] });
    const page = await open('rules', DESKTOP);
    await answer(page, '12 or as 21').toMatch(/^Always as 21/);
    await answer(page, 'Who leads').toMatch(/^Ann leads the first round\. After that the loser leads/);
    await answer(page, 'more often').toMatch(/^No\./);
    await answer(page, 'tie for lowest').toMatch(/^You roll off/);
    await answer(page, 'two Mexicos').toBe('The round costs its loser 2 lives, the same as with one Mexico.');
    await answer(page, 'in a roll-off').toMatch('does not raise');
    await answer(page, 'press a button').toMatch('asks whose');
    await photograph(page, 'rules-desktop');

    table.play('12', '21', '41', '41', '64', '32');
    expect(table.state()).toMatchObject({ lives: [6, 6, 6, 4], turn: 4 });
    table.play('41', 'stop', '41', '64', '65', '21', '32');
    expect(table.state().lives).toEqual([5, 6, 6, 4]);
  });

  test("after a start with other house rules it gives those, and not the last game's", async () => {
    const data = scratch();
    const first = await serve({ data, players: 2, rules: { lives: 1 } });
    first.play('64', 'stop', '31');
    await first.close();
    const table = await serve({ data, seats: 2, rules: { lives: 3, limit: 'fixed' } });
    const page = await open('rules');
    await answer(page, 'more often').toMatch(/^Yes\./);
    expect(table.state().phase).toBe('over');
  });

  test('a points game speaks of points alone', async () => {
    const rules = { ...PRESETS.party, mexico: 'two-each', limit: 'fixed', stakes: 'per-life', minutes: 30 } as const;
    await serve({ rules, first: 'lot', unannounced: 'presume' });
    const page = await open('rules');
    await answer(page, 'two Mexicos').toBe('The round costs its loser 4 points. With one Mexico it is 2 points.');
    await answer(page, 'more often').toMatch(/^Yes\./);
    await answer(page, 'in a roll-off').toBe('There are no roll-offs tonight.');
    await answer(page, 'press a button').toMatch('61 or better');
    const [card] = await texts(page, '.rules-card');
    expect(card).toMatch('After 30 minutes the table calls the last round.');
    expect(card).not.toMatch(/\blife\b|\blives\b|nobody would|everybody out/);
    await photograph(page, 'rules-en');
  });

  test("the longest rules are in the phone's language, and print on one sheet", async () => {
    const holds = { hold: 'one-or-two', 'hold-cost': 'free', 'hold-limit': 'once', 'thirty-one': 'free' } as const;
    const rules = {
      ...holds,
      stakes: 'ante',
      'leader-mexico': 'passes-lead',
      ties: 'all-lose',
      lives: 3,
      minutes: 45,
    } as const;
    await serve({ rules, unannounced: 'presume' });
    const page = await open('rules', { ...PHONE, locale: 'da-DK' });
    await seen(page, '.rules-card ol').toMatch('Alle starter med 3 liv');
    await seen(page, '.rules-card ol').toMatch('En terning må kun beholdes én gang.');
    await photograph(page, 'rules-da');
    await speak(page, 'nl');
    await page.reload();
    await seen(page, '.rules-card ol').toMatch('Spelen om geld is voor volwassenen.');
    expect(await page.locator('html').getAttribute('lang')).toBe('nl');
    const rows = await texts(page, '.ranking tbody tr');
    expect([rows.length, rows[0], rows[20]]).toEqual([21, '21 5,9% 0,0% 0,0% 0,0%', '31 0,0% 100,0% 100,0% 100,0%']);
    await check(page, 'rules-nl');
    expect((await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type\s*\/Page\b/g)).toHaveLength(1);
  });
});
