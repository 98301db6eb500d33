import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { speedFinding } from '../../src/app/checks/speed.ts';
import { tryLights } from '../../src/cli/doctor-interactive.ts';
import type { Prompt } from '../../src/cli/prompt.ts';
import type { Lights, Pixel } from '../../src/ports/devices.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/load.ts';
import { PINS, wholeTable } from '../hardware/whole-table.ts';
import { mexico, ROOT, startMexico } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';
import { lacks } from '../support/system-packages.mjs';
import { until } from '../support/until.ts';

const PARTS = ['camera', 'buttons', 'lights', 'buzzer', 'calibration', 'storage'];
const notLinux = process.platform !== 'linux';

function bareMachine() {
  const root = scratch({ 'a-file': '' });
  return { root, env: { MEXICO_ROOT: root, PATH: root } };
}

describe('on a machine with no hardware', () => {
  it('the doctor names every missing part and its mend, and leaves nothing behind', () => {
    const { root, env } = bareMachine();
    const { status, lines, stderr } = mexico(['doctor', '--json', '--data', join(root, 'new/data')], { env });
    expect({ status, stderr }).toEqual({ status: 1, stderr: '' });
    expect(lines.map(({ part, ok }) => [part, ok])).toEqual(PARTS.map((part) => [part, part === 'storage']));
    for (const { problem, fix } of lines.slice(0, -1)) expect(`${problem}\n${fix}`).toMatch(/^.{15,}\.\n.{15,}\.$/);
    expect(readdirSync(root)).toEqual(['a-file']);

    const standIns = mexico(['doctor', '--json', '--buttons', 'keyboard', '--lights', 'Terminal'], { env }).lines;
    for (const { note } of standIns.slice(1, 4)) expect(note).toContain('stands in');

    const forPeople = mexico(['doctor', '--data', join(root, 'a-file/data')], { env }).stdout;
    expect(forPeople).toMatch(/^storage +FAULT +Games cannot be saved in .*\n +Name another folder/m);
  });

  it.skipIf(notLinux)(
    'play says what is missing and keeps going, and others are told how to stop the service',
    async () => {
      const { root, env } = bareMachine();
      const service = startMexico(['play', '--port', '0', '--json'], {
        env: { ...env, NOTIFY_SOCKET: join(root, 'notify') },
      });
      for (const part of ['camera', 'buttons', 'lights'])
        await service.waitFor((line) => line.event === 'fault' && line.part === part);
      expect(mexico(['flash'], { env })).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('sudo systemctl stop mexico'),
      });
      expect(mexico(['record', join(root, 'clip.mp4')], { env }).stderr).toContain('sudo systemctl stop mexico');
      expect(mexico(['doctor', '--json'], { env }).lines[2].problem).toBe('No Arduino is plugged in.');

      await service.stop('SIGKILL');
      expect(mexico(['flash'], { env }).stderr).toMatch(/^No Arduino/);
    },
  );
});

it.skipIf(notLinux || lacks('socat'))('the walk-through tries each part, and catches swapped buttons', async () => {
  const table = await wholeTable();
  const { board, pi } = table;
  writeFileSync(join(pi.root, 'wide.toml'), '[camera]\nwidth = 1280\nheight = 720\n');
  const widened = table.run('doctor', '--json', '--camera', 'usb', '--config', join(pi.root, 'wide.toml'));
  await widened.exited;
  expect(widened.lines()[4].problem).toMatch(/640 by 480.*another shape/);

  const doctor = table.start('doctor', '--interactive', '--json');
  const said = (words: string) => doctor.output.stderr.split(words).length - 1;
  const answer = async (question: string, words: string, times = 1) => {
    await until(`it asks "${question}"`, () => said(question) >= times);
    doctor.child.stdin.write(`${words}\r\n`);
  };
  const litPixels = () => board.frames.map((frame) => frame.findIndex((pixel) => pixel[0] === 60));

  await until('the light runs along the strip', () => new Set(litPixels()).size > 5);
  await answer('one white light', 'what?');
  await answer('one white light', ' Yes', 2);
  await answer('very last pixel', 'y');
  await answer('clockwise', 'y');
  for (const [channel, colour] of ['red', 'green', 'blue'].entries()) {
    await until(`it is ${colour}`, () => board.strip(72).every((pixel) => pixel[channel] > 0));
    await answer('Which colour', colour, channel + 1);
  }
  await until('it beeps', () => board.tones.length >= 3);
  await answer('beeps', 'y');
  await until('it asks for Stop', () => said('the Stop button'));
  pi.tap(PINS.reroll);
  await until('it asks for a throw', () => said('throw them'));
  await table.throw(21, () => said('Do the dice show') > 0);
  await answer('Do the dice show 2 and 1?', 'y');

  expect(await doctor.exited).toBe(1);
  expect(doctor.lines().at(-1)).toMatchObject({ part: 'speed', fps: expect.any(Number), lookMs: expect.any(Number) });
  expect(doctor.lines().filter(({ ok }) => !ok)).toEqual([
    {
      part: 'buttons',
      ok: false,
      problem: 'Stop and Reroll are swapped.',
      fix: expect.stringContaining('stop-pin = 27'),
    },
  ]);
});

it.skipIf(lacks('ffmpeg'))('measures the speed, even before there is a calibration', () => {
  const clip = join(ROOT, 'test/fixtures/clear-dim/two-throws.mp4');
  const parts = ['--camera', clip, '--buttons', 'none', '--lights', 'none'];
  const { part, ok, fps, lookMs, note } = mexico(['doctor', '--json', ...parts]).lines.at(-1);
  expect({ part, ok, measured: fps > 0 && lookMs > 0 }).toEqual({ part: 'speed', ok: true, measured: true });
  expect(note).toContain(`${fps} frames a second. A look at the dice takes ${lookMs} ms.`);
});

it.each([
  [{ fps: 29.9, lookMs: 60 }, {}, /60 ms\.$/],
  [{ fps: 9.9 }, { fps: 10 }, /once it is calibrated\.$/],
  [{ fps: 6, lookMs: 60 }, { width: 1280, height: 720 }, /too slow.*width = 640 and height = 360/],
  [{ fps: 20, lookMs: 250 }, {}, /too slow.*fps = 15/],
  [{ fps: 7, lookMs: 250 }, { fps: 15 }, /quick play\. Stop other programs/],
])('at %j with the camera %j, says %s', (speed, camera, advice) => {
  expect(speedFinding(speed, { ...DEFAULT_SETTINGS.camera, ...camera }).note).toMatch(advice);
});

it.each(['RGB', 'BRG', 'RBG', 'GBR', 'BGR'])('works out from what the maker sees that a strip is %s', async (order) => {
  const shown: (readonly Pixel[])[] = [];
  const lights = { show: (pixels) => void shown.push(pixels) } as Lights;
  const prompt = {
    confirm: async () => true,
    async choose(_, colours) {
      const [red, green, blue] = shown.at(-1)![0];
      const seen = order[[green, red, blue].findIndex(Boolean)].toLowerCase();
      return colours.find((colour) => colour.startsWith(seen));
    },
  } as Prompt;
  expect(await tryLights(prompt, lights, DEFAULT_SETTINGS.strip)).toMatchObject({
    fix: expect.stringContaining(`"${order}"`),
  });
});
