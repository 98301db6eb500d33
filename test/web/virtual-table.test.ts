// The whole product as a newcomer meets it: the built command, physics, drawn frames and the real reader.
import { describe, expect, onTestFinished, test } from 'vitest';
import { startMexico } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';
import { DESKTOP, flaws, launch, PHONE, photograph, visit } from './browser.ts';
import { call } from './served.ts';

describe.skipIf(lacks('chromium'))('the virtual table in Chromium', () => {
  test('a newcomer plays a round', async () => {
    const play = startMexico('play --virtual --seed 3 --first 1 --rule hold=any --port 0 --json'.split(' '));
    const browser = await launch();
    onTestFinished(() => browser.close());
    const { url } = await play.waitFor(({ event }) => event === 'listening');
    const mishaps: string[] = [];
    const page = await visit(browser, url, DESKTOP, mishaps);
    await page.evaluate(`window.tones = 0;
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function () { window.tones++; start.call(this); }`);

    const state = async () => (await call(url, '/api/state')).json;
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const lines = (...events: string[]) => play.lines().filter(({ event }) => events.includes(event));
    const drawn = async () => {
      const values = await page.locator('.cube').evaluateAll((cubes) => cubes.map((cube) => cube.dataset.value));
      return Number(values.sort().reverse().join(''));
    };

    /** Throws until a throw is scored, and checks that it is what lies on the screen. */
    async function throwWith(name: string) {
      const before = lines('move').length;
      while (lines('move').length === before) {
        const answers = lines('move', 'refused', 'unsure').length;
        await button(name).click();
        await until('the table answers', () => lines('move', 'refused', 'unsure').length > answers);
        await page.locator('.hand [aria-disabled="false"]').waitFor();
      }
      const { roll } = (await state()).recent[0];
      await until(`the dice on the screen show ${roll}`, async () => (await drawn()) === roll);
      return roll;
    }

    await page.getByText('Ready for 4 players').waitFor();
    await page.keyboard.press('r');
    await page.getByText('Ready for 5 players').waitFor();
    await button('Start the game').click();
    await page.getByText('Seat 1 to throw').waitFor();

    const first = await throwWith('Throw the dice');
    await page.getByText(`Seat 1 has ${first}`).waitFor();
    await page.getByText(`so the dice show ${first}.`).waitFor();
    await photograph(page, 'virtual-table');
    expect(await flaws(page)).toEqual([]);

    const kept = Math.floor(first / 10);
    await throwWith(`Keep the ${kept}`);
    expect(lines('move').at(-1).move).toMatch(`hold ${kept} `);
    await button('Reroll').click();
    await page.getByText('Seat 1 throws again').waitFor();
    await throwWith('Throw the dice');

    for (let now = await state(); now.round === 1; now = await state()) {
      if (!now.game.turn.roll) await throwWith('Throw the dice');
      else {
        await button('Stop').click();
        await until('the turn is over', async () => (await state()).stateNumber !== now.stateNumber);
      }
    }
    const { lives, reason } = await state();
    await page.getByText(reason).waitFor();
    const green = page.locator('.led stop:nth-child(2)[stop-color^="rgb(0 255"]');
    const living = lives.reduce((sum: number, left: number) => sum + left);
    expect(living).toBeLessThan(30);
    await until('the strip shows the lives', async () => (await green.count()) === living);
    expect(await page.evaluate('window.tones')).toBeGreaterThan(0);

    await button('Reroll').hover();
    await page.mouse.down();
    await until('holding Reroll undoes', () => lines('move').at(-1).move === 'undo');
    await page.mouse.up();
    expect((await state()).lives).toEqual([6, 6, 6, 6, 6]);

    await page.setViewportSize(PHONE.viewport);
    await photograph(page, 'virtual-table-phone');
    expect(await flaws(page)).toEqual([]);

    // Even on this machine, moves are for a paired page alone.
    expect((await call(url, '/api/moves', { body: { move: 'undo' } })).status).toBe(401);
    await page.getByRole('link', { name: 'Host' }).click();
    await button('Pair this phone').click();
    await button('Tap both virtual buttons').click();
    await page.getByRole('img', { name: 'The dice from below' }).first().waitFor();
    await photograph(page, 'virtual-table-host');
    expect(mishaps).toEqual([]);
    expect(await play.stop()).toBe(0);
  }, 400_000);
});
