// Calibrating from the Host tab, with the real tray and reader looking at simulated frames.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { loadCalibration } from '../../src/app/calibration-files.ts';
import { openTray } from '../../src/app/tray.ts';
import { inEveryLanguage } from '../../src/language.ts';
import { Build } from '../../src/simulator/random-builds/builds.ts';
import { scratch } from '../support/cli.ts';
import { lacks } from '../support/system-packages.mjs';
import { PHONE } from './browser.ts';
import { button, check, shows, useHosts } from './hosts.ts';

describe.skipIf(lacks('chromium'))('calibration on a phone', () => {
  const { serve, pairedPhone } = useHosts();

  test('advice that asks for a change is in sight when it ends', async () => {
    const table = await serve({});
    const page = await pairedPhone();
    await button(page, 'Calibrate').click();
    await shows(page, 'Take the dice and your hands out of the picture.');
    const tooBright = [inEveryLanguage(() => 'Light: too bright.')];
    await table.land({
      kind: 'calibration',
      step: 'done',
      advice: [],
      adviceTexts: tooBright,
      warningTexts: tooBright,
    });
    await shows(page, 'The table is calibrated.');
    expect(await page.getByText('Light: too bright.').isVisible()).toBe(true);
  });

  test('No saves nothing, Yes saves it, and Cancel keeps it', async () => {
    const file = join(scratch(), 'calibration.json');
    const tray = await openTray(loadCalibration({ file, saveAs: file }));
    onTestFinished(() => tray.close());
    const table = await serve({ tray });
    const build = new Build(1, { dimensions: REFERENCE, etched: false });
    const empty = build.shoot([]);
    const practice = [];
    let lastCounted = empty;

    /** Shows a picture until the table has taken its next step. */
    async function film(picture, mostFrames = 20) {
      const before = table.state();
      for (let frame = 0; frame < mostFrames && table.state() === before; frame++) {
        table.wait(100);
        await table.film({ ...picture, data: picture.data.slice() });
      }
    }
    /** Throws 53 until the table has seen enough, as a maker would: not every throw is one that it can learn from. */
    async function practise() {
      await film(empty);
      for (let thrown = 0; thrown < 10 && table.state().calibration.step === 'throw'; thrown++) {
        practice[thrown] ??= build.shoot(build.throw([5, 3]));
        lastCounted = practice[thrown];
        await film(empty, 3);
        await film(lastCounted);
      }
      expect(table.state().calibration).toMatchObject({ step: 'confirm' });
    }

    await film(empty, 1);
    const page = await pairedPhone({ locale: 'da-DK' });
    await shows(page, 'Tag terningerne og hænderne ud af billedet.');
    // There is no earlier calibration to go back to.
    expect(await button(page, 'Annuller').count()).toBe(0);
    await practise();
    await shows(page, 'Viser terningerne 5 og 3?');
    await button(page, 'Nej').click();
    await page.locator('.calibration .urgent').getByText('Tag terningerne og hænderne ud af billedet.').waitFor();
    expect(existsSync(file)).toBe(false);

    await practise();
    await page.getByRole('img', { name: 'Kameraets billede' }).waitFor();
    await check(page, 'host-calibration-danish');
    await button(page, 'Ja').click();
    await shows(page, 'Bordet er kalibreret.');
    const saved = readFileSync(file, 'utf8');
    expect(JSON.parse(saved)).toMatchObject({ dice: 'pips', view: 'below' });
    await check(page, 'host-calibrated-danish');
    await button(page, 'Luk').click();

    // The button is far down the tab, and what to do next must be in sight all the same.
    await button(page, 'Kalibrer').click();
    await page.waitForFunction('scrollY === 0');
    await shows(page, 'Læg to terninger i billedet.');
    const cancel = (await button(page, 'Annuller').boundingBox())!;
    const instruction = (await page.locator('.calibration .urgent').boundingBox())!;
    expect([instruction.y > 0, cancel.y + cancel.height < PHONE.viewport.height]).toEqual([true, true]);
    await button(page, 'Annuller').click();
    await shows(page, 'Den tidligere kalibrering er i brug.');
    expect([table.state().calibrating, readFileSync(file, 'utf8')]).toEqual([false, saved]);

    table.table.command({ kind: 'start' });
    await film(empty, 5);
    await film(lastCounted);
    expect(table.moves()).toEqual(['53']);
  });
});
