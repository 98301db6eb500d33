// The whole product as a newcomer meets it: the built command, physics, drawn frames and the real reader.
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratch, startMexico } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';
import { DESKTOP, flaws, launch, PHONE, photograph, visit } from './browser.ts';
import { call, follow } from './served.ts';
import { POLL, seen } from './tabs.ts';

describe.skipIf(lacks('chromium'))('the virtual table in Chromium', () => {
  test('a newcomer plays a round, through a restart', async () => {
    const command = [...'play --virtual --seed 3 --first 1 --rule hold=any --json --data'.split(' '), scratch()];
    let play = startMexico([...command, '--port', '0']);
    const browser = await launch();
    onTestFinished(() => browser.close());
    const { url } = await play.waitFor(({ event }) => event === 'listening');
    const mishaps: string[] = [];
    const page = await visit(browser, url, DESKTOP, mishaps);
    await page.evaluate(`window.tones = 0;
      const start = OscillatorNode.prototype.start;
      OscillatorNode.prototype.start = function () { window.tones++; start.call(this); }`);
    // A busy browser can give two frames the same time, and the dice must tumble on.
    await page.evaluate(`const request = requestAnimationFrame;
      window.requestAnimationFrame = (draw) => request((time) => draw(time - (time % 100))); 0`);

    const state = async () => (await call(url, '/api/state')).json;
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    const lines = (...events: string[]) => play.lines().filter(({ event }) => events.includes(event));
    const drawn = async () => {
      const values = await page.locator('.cube').evaluateAll((cubes) => cubes.map((cube) => cube.dataset.value));
      return Number(values.sort().reverse().join(''));
    };

    /** Throws until a throw is scored, and checks that it is what lies on the screen. */
    async function throwWith(name: string) {
      // A guess at an earlier throw counts when the next one lands, and is not what lies there.
      const read = () => lines('move').filter(({ by }) => by === 'camera').length;
      const before = read();
      while (read() === before) {
        const answers = lines('move', 'refused', 'unsure').length;
        await button(name).click();
        await until('the table answers', () => lines('move', 'refused', 'unsure').length > answers);
        await page.locator('.hand [aria-disabled="false"]').waitFor();
      }
      const { roll } = (await state()).mendable[0];
      await expect.poll(drawn, POLL).toBe(roll);
      return roll;
    }

    await page.getByText('Ready for 4 players').waitFor();
    await page.keyboard.press('r');
    await page.getByText('Ready for 5 players').waitFor();
    await page.getByLabel('Number of players').selectOption('3');
    await page.getByText('Ready for 3 players').waitFor();
    await button('Start the game').click();
    await page.getByText('Seat 1 to throw.').waitFor();

    const first = await throwWith('Throw the dice');
    await seen(page, '.headline h2').toBe(`Seat 1 throws ${first}.`);
    await page.getByText(`so the dice show ${first}.`).waitFor();
    await photograph(page, 'virtual-table');
    expect(await flaws(page)).toEqual([]);

    // Stop is held for just long enough, while another page closes.
    const other = await follow(url, '/api/live');
    await button('Stop').hover();
    await page.mouse.down();
    await page.waitForTimeout(800);
    other.close();
    await page.waitForTimeout(800);
    await page.mouse.up();
    await seen(page, '.headline h2').toMatch(/^Die 1/);
    expect(lines('move')).toHaveLength(1);

    await play.stop();
    play = startMexico([...command, '--port', new URL(url).port]);
    const kept = Math.floor(first / 10);
    await play.waitFor(({ event }) => event === 'listening');
    await page.getByText('No contact').waitFor({ state: 'detached' });
    await throwWith(`Keep the ${kept}`);
    expect(lines('move').at(-1).move).toMatch(`hold ${kept} `);

    await button('Reroll').click();
    await page.getByText('Seat 1 throws again').waitFor();
    await page.keyboard.type('ts');
    await until('the reroll is scored', () => lines('move').length > 1);
    expect(lines('move')[1]).toMatchObject({ seat: 1, by: 'camera' });

    for (let now = await state(); now.round === 1; now = await state()) {
      if (!now.game.turn.roll) await throwWith('Throw the dice');
      else {
        await button('Stop').click();
        await until('the turn is over', async () => (await state()).stateNumber !== now.stateNumber);
      }
    }
    await seen(page, '.headline h2').toMatch(/loses \d li/);
    await page.locator('.led.lit').first().waitFor();
    expect(await page.evaluate('window.tones')).toBeGreaterThan(0);

    await button('Reroll').hover();
    await page.mouse.down();
    await until('holding Reroll undoes', () => lines('move').at(-1).move === 'undo');
    await page.mouse.up();
    expect((await state()).lives).toEqual([6, 6, 6]);

    await page.setViewportSize(PHONE.viewport);
    await photograph(page, 'virtual-table-phone');
    expect(await flaws(page)).toEqual([]);

    // Even on this machine, moves are for a paired page alone.
    expect((await call(url, '/api/moves', { body: { move: 'undo' } })).status).toBe(401);
    expect(mishaps).toEqual([]);
    expect(await play.stop()).toBe(0);
  }, 400_000);
});
