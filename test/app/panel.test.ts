import { basename, join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { realClock } from '../../hardware/drivers/clock.ts';
import { checkRunningTable } from '../../src/app/checks/running-table.ts';
import { openCamera } from '../../src/app/devices.ts';
import { chooseLights } from '../../src/app/parts.ts';
import { planPlay } from '../../src/cli/play-flags.ts';
import { unplugged } from '../../src/words/devices/arduino.ts';
import { pretendSoundCard, soundsIn } from '../hardware/sound-card-stand-in.ts';
import { pretendPi } from '../hardware/stand-ins.ts';
import { pretendWled } from '../hardware/wled-stand-in.ts';
import { startMexico } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';

function planOf(toml: string, flags = {}) {
  const data = scratch({ 'settings.toml': toml.replaceAll('; ', '\n') });
  return planPlay({ config: join(data, 'settings.toml'), data, ...flags });
}

const WLED = 'strip.port = "wled://127.0.0.1"';
const BROWSER = 'camera.device = "browser"';

it.each([
  ['', {}, 'gpio arduino arduino'],
  ['strip.port = "terminal"', {}, 'gpio terminal terminal'],
  [WLED, {}, 'gpio wled none'],
  [`${WLED}; buzzer.device = "arduino"`, {}, 'gpio wled arduino'],
  ['strip.port = "none"; buttons.device = "none"', {}, 'none none none'],
  ['buzzer.device = "speaker"', {}, 'gpio arduino speaker'],
  [BROWSER, {}, 'none none none'],
  [`${BROWSER}; buttons.device = "gpio"; strip.port = "auto"`, {}, 'gpio arduino arduino'],
  [BROWSER, { buttons: 'gpio', lights: 'auto' }, 'gpio arduino arduino'],
  [`${BROWSER}; ${WLED}; buzzer.device = "speaker"`, {}, 'none wled speaker'],
  [`${WLED}; buzzer.device = "speaker"`, { virtual: true }, 'none none none'],
  ['', { virtual: true, lights: 'auto' }, 'none arduino arduino'],
])('with the settings %j and the flags %j, the buttons, lights and buzzer are: %s', (toml, flags, parts) => {
  const { buttons, lights, buzzer } = planOf(toml, flags).parts;
  expect(`${buttons} ${lights} ${buzzer}`).toBe(parts);
});

it.each([
  ['', {}, 'calibration.json', undefined],
  ['camera.view = "below"', {}, 'calibration.json', 'below'],
  ['camera.view = "below"', { view: 'above' }, 'calibration.json', 'above'],
  [BROWSER, {}, 'calibration-browser.json', 'above'],
  [`${BROWSER}; camera.view = "below"`, {}, 'calibration-browser.json', 'below'],
  ['camera.view = "below"', { camera: 'phone' }, 'calibration-phone.json', 'above'],
  ['', { camera: 'phone', view: 'below' }, 'calibration-phone.json', 'below'],
  ['', { camera: 'clip.mp4' }, undefined, undefined],
])(
  'with the settings %j and the flags %j, the calibration is saved as %s, and is from %s',
  (toml, flags, file, view) => {
    const { calibration } = planOf(toml, flags);
    expect([calibration.saveAs && basename(calibration.saveAs), calibration.view]).toEqual([file, view]);
  },
);

it.each([{}, { virtual: true }, { camera: 'browser' }, { camera: 'clip.mp4' }])('%j presumes who throws', (flags) => {
  expect(planOf('', flags).tonight.unannounced).toBe('presume');
});

it.each(['wled', 'wled://', 'wled:/lamp', 'http://127.0.0.1', 'lamp'])('shows how to give WLED, for %s', (typed) => {
  expect(() => chooseLights(typed)).toThrow(/wled:\/\/HOST/);
});

it("gives a running table's parts as the doctor does, in every language", async () => {
  const data = scratch();
  const { ok: _, ...fault } = unplugged().health;
  const findings = await checkRunningTable({
    plan: planOf('buttons.device = "none"', { data }),
    faults: [{ part: 'lights', ...fault }],
    voice: true,
    data,
  });
  expect(findings.map(({ part, ok }) => (ok ? part : `no ${part}`)).join()).toBe(
    'camera,buttons,no lights,buzzer,no calibration,storage,voice',
  );
  for (const finding of findings) {
    expect(new Set(Object.values((finding.ok ? finding.noteTexts : finding.texts)!)).size, finding.part).toBe(3);
  }
});

it("gives the phone a driver's warning, as the doctor does", async () => {
  const pi = pretendPi(['rpicam-vid']);
  for (const [name, value] of Object.entries(pi.env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const plan = planOf('camera.fps = 60');
  const camera = await openCamera(plan.parts.camera, plan.settings, realClock);
  onTestFinished(() => camera.stop());
  await new Promise((health) => camera.start({ health, frame: async () => {}, end() {} }));
  const [finding] = await checkRunningTable({ plan, faults: [], voice: false, data: pi.root });
  expect(finding).toMatchObject({ ok: true, noteTexts: { da: expect.stringContaining('56 billeder i sekundet') } });
});

describe.skipIf(lacks('alsa-utils', 'espeak-ng'))('with WLED, a speaker and no buttons', () => {
  it('the doctor passes them, and play lights up, sounds, speaks and stops dark with no fault but the camera', async () => {
    const [wled, card] = [await pretendWled(), pretendSoundCard()];
    const options = { env: { MEXICO_ROOT: scratch(), ...card.env } };
    const parts = [
      '--camera',
      'usb',
      '--lights',
      wled.url,
      '--buzzer',
      'speaker',
      '--buttons',
      'none',
      '--voice',
      '--json',
    ];

    const doctor = startMexico(['doctor', ...parts], options);
    await doctor.exited;
    const passed = doctor.lines().flatMap(({ part, ok }) => (ok ? [part] : []));
    expect(passed, doctor.output.stderr).toEqual(['buttons', 'lights', 'buzzer', 'storage', 'voice']);

    const play = startMexico(['play', '--players', '2', '--port', '0', ...parts], options);
    await play.waitFor(({ event }) => event === 'fault');
    await until('the strip is lit', () => wled.pixels.flat().some(Boolean));
    await until('a tune is played', () => soundsIn(card.samples()).length > 0);
    await until('the voice, which is louder than any tone, speaks', () =>
      card.samples().some((sample) => sample > 0.4),
    );
    expect(await play.stop()).toBe(0);
    await until('the strip is dark', () => !wled.pixels.flat().some(Boolean));
    expect(play.lines().flatMap(({ event, part }) => (event === 'fault' ? [part] : []))).toEqual(['camera']);
  });
});
