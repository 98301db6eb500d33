// The Score and Table tabs, as a newcomer follows a game on them.
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { seatColour } from '../../src/present/seat-colours.ts';
import { diceOf } from '../../src/rules/rolls.ts';
import { scratch } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { DESKTOP, photograph, TELEVISION } from './browser.ts';
import { button, check } from './hosts.ts';
import { inChromium, POLL, seen, speak, texts } from './tabs.ts';

const THREE = ['Ann', 'Bo', 'Cy'];
const TWELVE = ['Søren', '<b>Bo</b>', '=1+1', 'Zoë 🎲', 'W'.repeat(24), 'Marijke', '', 'Åse', 'Ib', 'Jo', 'Kim', 'Liv'];

/** Whatever among `selector` is off the screen, cut short, or on top of its neighbour. */
function misfits(page: Page, selector: string, { scrolls = false } = {}) {
  return page.evaluate(
    ([selector, scrolls]) => {
      const boxes = [...document.querySelectorAll(selector)].map((part) => ({
        part,
        box: part.getBoundingClientRect(),
      }));
      const overlap = (one, other) =>
        Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
        Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
      return boxes.flatMap(({ part, box }, index) => {
        const name = `${part.getAttribute('class')} ${part.textContent}`;
        const outside = box.left < 0 || box.right > innerWidth || (!scrolls && box.bottom > innerHeight);
        return [
          ...(outside || box.width === 0 ? [`${name} is off the screen`] : []),
          ...boxes.slice(index + 1).flatMap((other) => (overlap(box, other.box) ? [`${name} is overlapped`] : [])),
        ];
      });
    },
    [selector, scrolls],
  );
}

const PARTS =
  '.headline, .figures, .verdict, .coach, .switch, .seat, .name, .who .mark, .score, .rolled, .panel button';

describe.skipIf(lacks('chromium'))('the story of a game in Chromium', () => {
  const { serve, open } = inChromium();

  test('the headline tells each throw and what followed, and explains the ranking', async () => {
    const table = await serve({ players: 3, names: THREE, rules: { 'thirty-one': 'free', lives: 3 } });
    const page = await open('score');
    await seen(page, '.headline').toMatch(/lowest roll of the round loses\. Ann to throw\./);

    table.play('31');
    await seen(page, '.headline').toMatch(/^Ann throws 31, which is free\./);
    table.play('11', 'stop', '64', '62');
    await seen(page, '.headline h2').toBe('Cy throws 62. Cy loses 1 life with 62.');
    await seen(page, '.headline .why').toMatch(/^11 beats 62, because any double/);
    await photograph(page, 'score-verdict');

    table.play('undo');
    await seen(page, '.headline').toMatch(/^The 62 by Cy is taken back\. Cy to throw\. 64 to beat\./);
    table.play('21');
    await seen(page, '.headline h2').toBe('Mexico! Cy throws 21. Bo loses 2 lives with 64.');
    await seen(page, '.headline .why').toMatch(/beats every other roll/);
    await page.reload();
    await seen(page, '.headline h2').toMatch(/^Mexico! Cy throws 21\./);

    table.play('41');
    await seen(page, '.verdict').toMatch(/^Round 1 Bo loses 2 lives with 64\./);
    table.play('stop', '21', '65');
    await seen(page, '.headline h2').toBe('Ann throws 65. Bo loses 1 life with 41. Bo is out.');
    table.play('end');
    await seen(page, '.headline h2').toMatch(/ended with no winner/);
  });

  test('in a points game the loser takes a point, and the clock calls the last round', async () => {
    const table = await serve({ players: 2, names: ['Ann', 'Bo'], rules: { scoring: 'points', minutes: 15 } });
    const page = await open('score');
    table.play('64', 'stop', '53');
    await seen(page, '.headline h2').toBe('Bo throws 53. Bo takes 1 point with 53.');
    await seen(page, '.score').toBe('0 points | 1 point');
    table.wait(5 * 60_000);
    await seen(page, '.figures div').toMatch(/^Round 2\/10 .* Minutes left 10$/);
    table.wait(10 * 60_000);
    await seen(page, '.figures div').toMatch(/^Last round 2 \|/);
    await seen(page, '.headline h2').toMatch(/last round/);
  });

  test('the coach is off until asked for, and says nothing while the table asks whose a throw is', async () => {
    const table = await serve({ players: 4 });
    await table.throw(54);
    const page = await open('score', TELEVISION);
    await seen(page, '.headline').toBe('Seat 1 throws 54. Stop or reroll?');
    await photograph(page, 'score-television');
    expect(await texts(page, '.coach')).toEqual([]);
    await page.getByLabel('Coach').press('Space');
    await seen(page, '.coach li').toMatch(/^Stop best 1\d\.\d% \| Reroll rule of thumb 3\d\.\d%$/);

    await table.throw(62);
    await seen(page, '.headline > *').toMatch(/^Whose is this 62\? \| Reroll: .* Stop: /);
    expect(await texts(page, '.coach')).toEqual(['The coach waits until the table has its answer.']);
  });

  test('in a roll-off only its own throws look live, and they stay on their rows once it is decided', async () => {
    const table = await serve({ players: 3, names: THREE });
    table.play('32', 'stop', '41', '32', '61');
    const page = await open('score');
    await seen(page, '.rolled:not(.past) .roll').toBe('61');
    expect(await texts(page, '.past .roll')).toEqual(['41', '32']);
    expect(await texts(page, '.who')).toEqual(['Ann lowest in roll-off', 'Bo', 'Cy to play']);
    await photograph(page, 'score-roll-off');
    table.play('54');
    await seen(page, '.past').toBe('Earlier: 32 → 61 | Earlier: 41 | Earlier: 32 → 54');
  });

  test('a guess is marked, with the verdict that rests on it, and a throw between games is said not to count', async () => {
    const table = await serve({ players: 2, names: ['Ann', 'Bo'], rules: { lives: 1 }, unannounced: 'presume' });
    const page = await open('score', TELEVISION);
    await table.land({ kind: 'unsure', guess: [6, 1] });
    await table.throw(53);
    await seen(page, '.headline').toMatch('That rests on the unconfirmed 61 by Ann.');
    expect(await texts(page, '.rolled .roll')).toEqual(['61 ?', '53']);
    table.wait(5000);
    await table.throw(66);
    await seen(page, '.notice').toBe('Not counted. Press Stop to start.');
  });

  test('once the table sees who throws, the headline says whom it chose, and Rules says not to press', async () => {
    const table = await serve({ players: 4, unannounced: 'presume' });
    for (const [side, roll] of [
      [1, 65],
      [2, 63],
      [3, 51],
      [4, 33],
      [3, 64],
      [3, 54],
    ]) {
      await table.land({ kind: 'throw', dice: diceOf(roll), direction: { angle: (side * Math.PI) / 2, spread: 0.15 } });
    }
    const page = await open('score');
    await seen(page, '.headline h2').toMatch(/^Seat 3 throws 54\. (It came from|Was that) Seat 3/);
    await page.getByRole('link', { name: 'Rules' }).click();
    await seen(page, 'dt:has-text("press a button") + dd').toMatch(/^No\. The table sees/);
  });

  test('while a presumed stand would end the round, its loser is marked as lowest', async () => {
    const table = await serve({ players: 3, names: THREE, unannounced: 'presume', rules: { limit: 'fixed' } });
    table.play('64', 'stop', '41', 'stop', '65');
    const page = await open('score');
    await seen(page, '.who').toBe('Ann leads | Bo lowest | Cy stands');
    table.play('stop');
    await seen(page, '.headline h2').toMatch('Bo loses 1 life with 41.');
    expect(await page.locator('.current-dice circle').count()).toBe(4 + 1);
  });

  test('it shows whom the table expects, and tells away, back, left, out and waiting apart', async () => {
    const table = await serve({ players: 7, rules: { lives: 1 }, unannounced: 'presume' });
    table.play('31', 'stop', '41', '42', '43', '51', '52', '53', 'leave 7');
    table.play('41', 'reroll', '65', 'stop', 'away 3', '66', 'back 3', 'away 6', 'join');
    const page = await open('score');
    await seen(page, '.who').toBe(
      'Seat 1 out | Seat 2 lowest | Seat 3 back next round | Seat 4 stands | Seat 5 to play | Seat 6 away | Seat 7 has left | Seat 8 joins next round',
    );
    await seen(page, '.headline .next').toBe('Seat 5 to throw. 65 to beat.');
    await seen(page, '.figures div').toMatch('To beat 65 | Throws left 2');
    const badges = await page
      .locator('.seat')
      .evaluateAll((all) => all.map((one) => [one.textContent, one.style.background]));
    expect(badges[2]).toEqual(['3', `rgb(${seatColour(3).rgb.join(', ')})`]);
    await check(page, 'score-company');

    table.play(...Array(8).fill('undo'), 'away 2', 'away 3', 'away 4', 'away 5');
    await seen(page, '.headline').toMatch('The game waits');
    expect(await texts(page, '.mark.turn')).toEqual([]);
  });

  test('a screen speaks once it is asked to, on any tab, and only with a voice of its own', async () => {
    const table = await serve({ players: 2, names: ['Ann', '<b>Bo</b>'] });
    const page = await open('score');
    await page.evaluate(`window.spoken = [];
      window.SpeechSynthesisUtterance = function (text) { this.text = text; };
      speechSynthesis.speak = (line) => { spoken.push((line.voice?.name ?? line.lang) + ': ' + line.text); setTimeout(line.onend); };
      window.install = (...voices) => { speechSynthesis.getVoices = () => voices; speechSynthesis.onvoiceschanged(); };
      install({ name: 'Cloud', lang: 'en-GB', default: true }, { name: 'Ellen', lang: 'nl-BE', localService: true })`);
    const spoken = () => expect.poll(async () => (await page.evaluate('spoken.splice(0)')).join('\n'), POLL);
    table.play('64', 'stop');
    await seen(page, '.next').toMatch('<b>Bo</b> to throw');
    await page.getByLabel('Call the game aloud').check();
    await seen(page, '.extras p').toMatch('an online one would be sent your names');
    expect(await page.evaluate('spoken')).toEqual([]);

    await speak(page, 'nl');
    await spoken().toMatch(/^Ellen: [^<]*Bo[^>]* moet gooien\. 64 is te kloppen\.$/);

    // On an Apple device every voice claims to be the default, and the system knows the usual one.
    await page.evaluate(`install(...['Bubbles', 'Daniel'].map((name) => ({ name, lang: 'en-GB', default: true, localService: true })));
      location.hash = 'rules'`);
    await speak(page, 'en');
    await spoken().toMatch(/^en: .* to throw/);
    table.play('21');
    await spoken().toMatch(/en: Ann loses 2 lives/);
  });

  test('the score keeps the screen awake, from the first tap where the browser wants one', async () => {
    await serve({ players: 2 });
    const page = await open('rules');
    await page.evaluate(`window.locks = [];
      navigator.wakeLock.request = async () => {
        if (!window.tapped) throw locks.push('refused');
        locks.push('held');
        return (window.lock = { released: false, release: () => locks.push('released') });
      };
      addEventListener('pointerdown', () => { window.tapped = true; });
      location.hash = 'score'`);
    const locks = () => expect.poll(() => page.evaluate('locks.join()'), POLL);
    await locks().toBe('refused');
    await page.locator('.headline').dblclick();
    await locks().toBe('refused,held');
    await page.evaluate(
      `lock.released = true; document.dispatchEvent(new Event('visibilitychange')); location.hash = 'rules'`,
    );
    await locks().toBe('refused,held,held,released');
  });

  test('the number of players is set directly, a double click starts once, and a rematch shows its lock', async () => {
    const table = await serve({ rules: { lives: 1 } });
    const page = await open('table', DESKTOP);
    await page.getByLabel('Number of players').selectOption('12');
    await seen(page, '.headline').toBe('Ready for 12 players.');
    await check(page, 'table-seating');
    await page.getByLabel('Number of players').selectOption('2');
    await seen(page, '.headline').toMatch('Ready for 2 players');
    // The keys work while the list has the focus.
    await page.getByLabel('Number of players').press('r');
    await seen(page, '.headline').toMatch('Ready for 3 players');
    await page.getByLabel('Number of players').selectOption('2');
    await seen(page, '.headline').toMatch('Ready for 2 players');

    await button(page, 'Start the game').hover({ position: { x: 40, y: 40 } });
    await page.mouse.down();
    await page.mouse.up();
    await button(page, 'Throw the dice').waitFor();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    table.wait(1000);
    // Requests go in order, so a throw would have come before this press.
    await button(page, 'Reroll').click();
    await seen(page, '.notice').toMatch(/nothing to reroll/);
    expect(table.thrown).toEqual([]);

    // The throw answers that refusal. The page's clock stands still, so no timer can have cleared it.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    table.play('64');
    await seen(page, '.headline').toMatch('Seat 1 throws 64');
    expect(await texts(page, '.notice')).toEqual(['']);
    await page.clock.resume();

    table.play('stop', '31');
    await page.getByRole('button', { name: 'Rematch in a moment', disabled: true }).waitFor();
    await seen(page, '.next').toBe('Ready for 2 players.');
    await photograph(page, 'table-locked');
    table.wait(3000);
    await button(page, 'Start the game').click();
    await seen(page, '.headline').toMatch('A new game');
  });

  test('the strip on the screen shows hand entry, and the headline says that it has closed', async () => {
    const table = await serve({ players: 2 });
    table.play('54');
    const page = await open('table');
    table.hold('stop');
    await seen(page, '.headline').toMatch(/^Die 1.* The throw is for Seat \d\./);
    const lit = table.pixels().filter((pixel) => pixel.some(Boolean));
    expect(lit.length).toBeGreaterThan(12);
    await expect.poll(() => page.locator('.led.lit').count(), POLL).toBe(lit.length);
    table.wait(15_000);
    await seen(page, '.headline h2').toMatch(/entry.*closed/i);
    table.tap('stop');
    expect(table.moves()).toEqual(['54']);
  });

  test('the reason why a hold was refused stays when the button is let go', async () => {
    const table = await serve({ seats: 2 });
    const page = await open('table', DESKTOP);
    await button(page, 'Reroll').waitFor();
    await Promise.all([page.waitForResponse('**/virtual/buttons'), page.keyboard.down('r')]);
    table.wait(1600);
    await seen(page, '.notice').not.toBe('');
    await Promise.all([page.waitForResponse('**/virtual/buttons'), page.keyboard.up('r')]);
    expect(await texts(page, '.notice')).toEqual([table.events.findLast(({ event }) => event === 'refused').texts.en]);
  });

  test('an announced reroll and a win are as they were after a restart', async () => {
    const data = scratch();
    let table = await serve({ data, players: 2, names: ['Ann', 'Bo'], rules: { lives: 1 } });
    table.play('54', 'reroll');
    await table.close();
    table = await serve({ data });
    await seen(await open('score'), '.next').toBe('Ann throws again.');
    await table.throw(65);
    table.play('stop', '41', '42');
    await table.close();
    table = await serve({ data });
    const page = await open('score');
    await seen(page, '.headline h2').toMatch(/Ann wins!$/);
    expect(await texts(page, '.who')).toEqual(['Ann winner', 'Bo out']);
    table.table.command({ kind: 'reseat', player: table.state().nextIds[1], seat: 1 });
    await seen(page, '.headline').toMatch(/^Ready for/);
  });

  test.each([8, 12])('%i players with 12 lives, the coach and holds fit every screen', async (players) => {
    const rules = { stakes: 'per-life', chips: 5, lives: 12, hold: 'any', 'hold-cost': 'free', minutes: 60 } as const;
    const table = await serve({ players, names: TWELVE.slice(0, players), rules });
    const others = ['11', '62', '63', '64', '65', '22', '33', '44', '55'].slice(0, players - 3);
    table.play('41', 'stop', '21', '41', 'stop', ...others.flatMap((roll) => [roll, 'stop']), '65', '32');
    table.play('43', '54', 'stop', '21', '61');
    const page = await open('score', DESKTOP);
    await page.getByLabel('Coach').check();
    await seen(page, '.coach li').toMatch(/Stop.*Reroll.*Keep the 6.*Keep the 1/);
    expect(await texts(page, '.name')).toEqual(TWELVE.slice(0, players).with(6, 'Seat 7'));
    expect(await page.locator('.player').nth(2).ariaSnapshot()).toMatch(/=1\+1 lowest[\s\S]*10 lives[\s\S]*54/);

    // biome-ignore format: a table
    const screens = [[1920, 1080, 'en'], [1280, 720, 'da'], [960, 540, 'nl'], [960, 900, 'en'], [360, 740, 'nl']] as const;
    for (const tab of ['score', 'table']) {
      await page.goto(`${table.url}#${tab}`);
      await page.locator(`.${tab}-page`).waitFor();
      for (const [width, height, language] of screens) {
        await page.setViewportSize({ width, height });
        await speak(page, language);
        await photograph(page, `${tab}-${players}-${width}x${height}`);
        await expect.poll(() => misfits(page, PARTS, { scrolls: width === 360 && tab === 'table' })).toEqual([]);
        expect(await misfits(page, '.panel button')).toEqual([]);
      }
      if (players === 12 && tab === 'table') await check(page, 'table-12-phone');
    }
  });
});
