import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PRESETS } from '../../src/rules/house-rules.ts';
import { loadSettings } from '../../src/settings/load.ts';
import { parseSettings } from '../../src/settings/parse.ts';
import { DEFAULT_SETTINGS, fileKey, GENERAL, SECTIONS } from '../../src/settings/schema.ts';
import { settingsTemplate } from '../../src/settings/template.ts';
import { mexico, ROOT, scratch } from '../support/cli.ts';

function saved(text: string | Uint8Array) {
  const file = join(scratch(), 'settings.toml');
  writeFileSync(file, text);
  return file;
}

test('the commented file gives the defaults, also with every setting switched on', () => {
  const defaults = { settings: DEFAULT_SETTINGS, problems: [] };
  expect(parseSettings(settingsTemplate())).toEqual(defaults);
  const { settings, problems } = parseSettings(settingsTemplate().replace(/^# /gm, ''));
  expect({ settings: { ...settings, given: [] }, problems }).toEqual(defaults);
});

test('a setting that was given stays so when the file is written afresh, even if it has its default', () => {
  const { settings } = parseSettings('[Camera]\nView = "below"');
  expect(parseSettings(settingsTemplate(settings)).settings.given).toEqual(['camera.view']);
});

test('a file of format 1 opens, and can be written out again', () => {
  const { settings, problems } = parseSettings(readFileSync(join(ROOT, 'test/fixtures/settings-1.toml'), 'utf8'));
  expect(problems).toEqual([]);
  expect(settings).toMatchObject({
    sound: 'key',
    strip: { colourOrder: 'RGB' },
    rules: { ...PRESETS.dutch, lives: 5 },
  });
  expect(parseSettings(settingsTemplate(settings)).settings).toEqual(settings);
});

test.each(['utf8', 'utf16le'] as const)(
  'a byte-order mark, CRLF, letter case and quoted numbers work in %s',
  (encoding) => {
    const text = '\uFEFFSound = "KEY"\r\n[Strip]\r\nPIXELS\u00A0= "90"\r\ncolor_order = "rgb"\r\nreversed = "Yes"\r\n';
    const settings = loadSettings(
      saved(Buffer.from(`${text}[RULES]\r\nLives = "3"\r\nPreset = "Party"\r\n`, encoding)),
    );
    expect(settings).toMatchObject({
      sound: 'key',
      strip: { pixels: 90, colourOrder: 'RGB', reversed: true },
      rules: { lives: 3, scoring: 'points' },
    });
  },
);

test('a table’s name means the same with a no-break space, or with its accent typed apart', () => {
  expect(parseSettings('[mqtt]\nname = "Cafe\u0301\u00A02"').settings.mqtt.name).toBe('Caf\u00E9 2');
});

test.each([
  ['volume = 3', /no setting "volume" before the first heading; use .*sound/],
  ['lives = 3', /it belongs under \[rules\]/],
  ['[rules]\nsound = "off"', /it belongs before the first heading/],
  ['[leds]\npixels = 72', /no heading \[leds\]; use .*\[strip\]/],
  ['[strip]\nbrightness = 150', /strip.brightness must be a whole number from 1 to 100, not 150/],
  ['[strip]\nbrightness = 0.5', /not 0.5/],
  ['[rules]\nlives = [3]', /lives must be a whole number from 1 to 12/],
  ['[camera]\nmains-hz = 55', /50 or 60/],
  ['[buttons]\nstop-pin = 27', /Pin 27 is both buttons.stop-pin and buttons.reroll-pin/],
  ['[strip]\npixels = 60', /60, too short for life-pixels = 6, which needs 72/],
  ['[strip]\npixels = 300', /not 300\. Give the number of pixels that are in use/],
  ['sound = "off"\nSOUND = "all"', /sound is set twice/],
  ['\nsound = off', /Line 2, "sound = off", is not TOML/],
  ['version = 2', /version must be/],
])('%j is named, with what is allowed', (text, problem) => {
  expect(parseSettings(text).problems).toEqual([expect.stringMatching(problem)]);
});

test('a data folder is taken from beside the settings file', () => {
  const file = saved('data = "games"');
  expect(loadSettings(file).data).toBe(join(file, '..', 'games'));
});

test('the manual lists every setting', () => {
  const manual = readFileSync(join(ROOT, 'docs/reference/settings.md'), 'utf8');
  const keys = [GENERAL, ...Object.values(SECTIONS)].flatMap((group) => Object.keys(group).map(fileKey));
  expect(keys.filter((key) => !manual.includes(`| \`${key}\``))).toEqual([]);
});

test('mexico config prints the settings in force, or every problem with status 2', () => {
  const good = mexico(['config', '--config', saved('[rules]\nlives = 3')]);
  expect(JSON.parse(good.stdout)).toMatchObject({
    rules: { lives: 3, 'hold-cost': 'roll' },
    buttons: { 'stop-pin': 17 },
  });
  const bad = mexico(['config', '--config', saved('sound = 1\nplayers = 1')]);
  expect([bad.status, bad.stdout, bad.stderr.trim().split('\n').length]).toEqual([2, '', 2]);
  expect(mexico(['config', '--config', 'nowhere.toml'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('does not exist'),
  });
});

test('mexico config --init writes the commented file, but never over one', () => {
  const file = join(scratch(), 'new', 'settings.toml');
  expect(mexico(['config', '--init', '--config', file]).status).toBe(0);
  expect(readFileSync(file, 'utf8')).toBe(settingsTemplate());
  writeFileSync(file, 'players = 3');
  expect([mexico(['config', '--init', '--config', file]).status, readFileSync(file, 'utf8')]).toEqual([
    1,
    'players = 3',
  ]);
});
