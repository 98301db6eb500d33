import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { formatProfile, lastGoodFile, loadProfile, parseProfile, saveProfile } from '../../calibration/file.ts';
import { loadCalibration } from '../../src/app/calibration-files.ts';
import { mexico, ROOT, scratch } from '../support/cli.ts';

const TEXT = readFileSync(join(ROOT, 'test/fixtures/calibration-1.json'), 'utf8');
const RELEASED = parseProfile(TEXT, 'x');
const NEWER = '{"format":"mexico-calibration","version":3,"cameras":[]}';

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
  it('opens whole in version 1, as from below, also as Windows saves it', () => {
    expect(JSON.parse(formatProfile(RELEASED))).toEqual({ ...JSON.parse(TEXT), version: 2, view: 'below' });
    expect(parseProfile(`\uFEFF${TEXT.replaceAll('\n', '\r\n')}`, 'x')).toEqual(RELEASED);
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
