import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { formatProfile, lastGoodFile, loadProfile, parseProfile, saveProfile } from '../../calibration/file.ts';
import { loadCalibration } from '../../src/app/calibration-files.ts';
import { cellsOf } from '../../src/vision/dice/stain-cells.ts';
import { mexico, ROOT, scratch } from '../support/cli.ts';

const TEXT = readFileSync(join(ROOT, 'test/fixtures/calibration-1.json'), 'utf8');
const VERSION_2 = readFileSync(join(ROOT, 'test/fixtures/calibration-2.json'), 'utf8');
const RELEASED = parseProfile(TEXT, 'x');
const NEWER = '{"format":"mexico-calibration","version":4,"cameras":[]}';

function fileWith(text) {
  const file = join(scratch(), 'calibration.json');
  writeFileSync(file, text);
  return file;
}

const opened = (file, view) => loadCalibration({ file, saveAs: file, view });

let complaint;
beforeEach(() => {
  complaint = vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => complaint.mockRestore());

describe('the calibration file', () => {
  it.each([TEXT, VERSION_2])('opens in version %$ with all but its scenery, also as Windows saves it', (text) => {
    const { lens, survey, sightings, dice } = JSON.parse(text);
    const [{ contrast, stains, ...fitted }, { barrelDoubt, ...edges }] = [lens, survey];
    const profile = parseProfile(text, 'x');
    expect(profile).toEqual({
      ...{ view: 'below', dice, lens: fitted, contrast },
      stains: { ...stains, detail: expect.any(String) },
      survey: { ...edges, barrelError: barrelDoubt },
      sightings: sightings.map(({ flank, flankDoubt, ...die }) => ({
        ...die,
        farOffset: flank,
        farOffsetError: flankDoubt,
      })),
    });
    const [before, kept] = [cellsOf(stains), cellsOf(profile.stains)];
    expect(kept.every((cell, i) => cell === 0 || cell === before[i])).toBe(true);
    expect(parseProfile(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'x')).toEqual(profile);
    expect(parseProfile(formatProfile(profile), 'x')).toEqual(profile);
  });

  it('keeps the whole stain map of version 2 from above, which never held scenery', () => {
    const above = { ...JSON.parse(VERSION_2), view: 'above' };
    expect(parseProfile(JSON.stringify(above), 'x')).toMatchObject({ view: 'above', stains: above.lens.stains });
  });

  it('keeps the view and the stretch', () => {
    const slanted = { ...RELEASED, view: 'above', lens: { ...RELEASED.lens, stretch: { x: 0.1, y: -0.05 } } };
    expect(parseProfile(formatProfile(slanted), 'x')).toEqual(slanted);
  });

  it('is refused with the reason when it is cut off, incomplete or from a later release', () => {
    expect(() => parseProfile(TEXT.slice(0, 200), 'x')).toThrow('cut off');
    expect(() => parseProfile(TEXT.replace('"side"', '"sade"'), 'x')).toThrow('lens.side');
    expect(() => parseProfile(formatProfile(RELEASED).replace('"view"', '"vue"'), 'x')).toThrow('its view');
    expect(() => parseProfile(NEWER, 'x')).toThrow('newer release');
  });

  it('keeps the last good one, which the table falls back on', () => {
    const file = join(scratch(), 'new/calibration.json');
    saveProfile(file, RELEASED);
    expect(existsSync(lastGoodFile(file))).toBe(false);
    saveProfile(file, { ...RELEASED, contrast: 1 });
    writeFileSync(file, '{"format":');

    expect(opened(file).profile).toEqual(RELEASED);
    expect(complaint.mock.calls[0][0]).toContain('last good one');
    saveProfile(file, { ...RELEASED, contrast: 2 });
    expect(loadProfile(lastGoodFile(file))).toEqual(RELEASED);
  });

  it("is left alone by the table and by mexico calibrate when it is a later release's", () => {
    const file = fileWith(NEWER);
    const { profile, save } = opened(file);
    expect([profile, complaint.mock.calls[0][0]]).toEqual([null, expect.stringContaining('save nothing')]);
    expect(() => save(RELEASED)).toThrow('left as it is');
    const run = mexico(['calibrate', '--images', 'empty.jpg', 'throw.jpg', '--data', dirname(file)]);
    expect([run.status, run.stderr]).toEqual([1, expect.stringContaining('newer release')]);
    expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual([NEWER, ['calibration.json']]);
  });

  it('is not used for a camera that is known to be on the other side of the dice', () => {
    expect(opened(fileWith(TEXT), 'above').profile).toBeNull();
    expect(complaint.mock.calls[0][0]).toContain('for a camera below the dice');
  });
});
