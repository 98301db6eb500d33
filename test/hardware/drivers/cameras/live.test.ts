import { mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { shutterAlone } from '../../../../hardware/drivers/cameras/exposure.ts';
import type { CameraOptions } from '../../../../hardware/drivers/cameras/live.ts';
import { piCamera } from '../../../../hardware/drivers/cameras/pi.ts';
import { usbCamera } from '../../../../hardware/drivers/cameras/usb.ts';
import { realClock, simulatedClock } from '../../../../hardware/drivers/clock.ts';
import type { Camera, Frame } from '../../../../src/ports/devices.ts';
import { copyOf } from '../../../../src/vision/frames.ts';
import { put } from '../../../support/scratch.ts';
import { lacks } from '../../../support/system-packages.mjs';
import { until } from '../../../support/until.ts';
import { healthLog } from '../../health-log.ts';
import { isRunning, pretendPi } from '../../stand-ins.ts';

const OPTIONS = { width: 320, height: 240, fps: 30, mainsHz: 50, exposure: 0.5, focus: 0.4 } as const;
const PI_4 = 'raspberrypi,4-model-b\0brcm,bcm2711\0';
const PI_5 = 'raspberrypi,5-model-b\0brcm,bcm2712\0';

afterEach(() => vi.unstubAllEnvs());

function watch(camera: Camera, look = async (_: Frame) => {}) {
  const frames: Frame[] = [];
  const { healths, hear, says } = healthLog();
  camera.start({
    frame: (frame) => {
      frames.push(copyOf(frame));
      return look(frame);
    },
    health: hear,
    end: () => expect.unreachable(),
  });
  onTestFinished(() => camera.stop());
  return { camera, frames, healths, says };
}

function onPi(
  files: Record<string, string> = {},
  options: Partial<CameraOptions> = {},
  look?: () => Promise<void>,
  clock = realClock,
) {
  const pi = pretendPi(['rpicam-vid'], files);
  vi.stubEnv('PATH', pi.env.PATH);
  const captures = () => pi.calls('rpicam-vid').filter(({ args }) => !args.includes('--list-cameras'));
  return { pi, captures, ...watch(piCamera({ ...OPTIONS, ...options, root: pi.root }, clock), look) };
}

function expectTestCard({ width, height, data, format }: Frame) {
  const plane = (w: number, h: number, value: (x: number, y: number) => number) =>
    Array.from({ length: w * h }, (_, i) => value(i % w, Math.floor(i / w)));
  const expected = [
    plane(width, height, (x, y) => (x + y) % 250),
    plane(width / 2, height / 2, (x) => 100 + (x % 100)),
    plane(width / 2, height / 2, (_, y) => 200 - (y % 100)),
  ].flat();
  expect(format).toBe('i420');
  expect(Buffer.from(expected.slice(1)).equals(data.subarray(1))).toBe(true);
}

describe('the Pi camera', () => {
  it.each([
    ['a Pi 4, unpadded', PI_4, 320],
    ['a Pi 4, padded to 64', PI_4, 400],
    ['a Pi 5, padded to 128', PI_5, 320],
    ['a Pi 5, unpadded', PI_5, 640],
  ])('gives packed frames from the rows of %s', async (_, model, width) => {
    const { frames } = onPi({ 'proc/device-tree/compatible': model }, { width });
    await until('frames come', () => frames.length >= 2);
    expect(frames[0]).toMatchObject({ width, height: 240 });
    frames.slice(0, 2).forEach(expectTestCard);
  });

  it('uses the whole sensor, locks everything automatic, and follows new controls', async () => {
    const { camera, captures, frames, healths } = onPi({}, { mainsHz: 60 });
    await until('frames come', () => frames.length > 0);
    for (const words of [
      '--mode 2304:1296:10:P',
      '--shutter 8333 --gain 1.00',
      '--awbgains',
      'manual --lens-position 4.00',
    ]) {
      expect(captures()[0]!.args).toContain(words);
    }
    await camera.adjust!({ exposure: 0.75, focus: 0.5 });
    expect(captures()[1]!.args).toMatch(/--shutter 8333 --gain 4.00 .* --lens-position 5.00/);
    await camera.adjust!({ exposure: 0.75, focus: 0.5 });
    await camera.stop();
    expect(captures().map(({ pid }) => isRunning(pid))).toEqual([false, false]);
    expect(healths).toEqual([{ ok: true }]);
  });

  it('asks no focus of a camera that has none', async () => {
    const { captures, frames } = onPi({ sensor: 'imx219' });
    await until('frames come', () => frames.length > 0);
    expect(captures()[0]!.args).toContain('--mode 1640:1232:10:P');
    expect(captures()[0]!.args).not.toMatch(/focus|lens/);
  });

  it('drains the pipe while the reader is busy, and then gives it the newest frame', async () => {
    const written = () => Number(readFileSync(join(pi.root, 'frames-written'), 'utf8'));
    const { pi, frames } = onPi({ 'frames-written': '0' }, {}, () => until('40 frames are out', () => written() >= 40));
    await until('a second frame comes', () => frames.length >= 2);
    expect(frames[1]!.data[0]).toBeGreaterThan(30);
  });

  it('names each fault, and comes back by itself from all of them with whole frames', async () => {
    const { pi, captures, frames, says } = onPi({ sensor: '' });
    await says(/No Pi camera is connected.*ribbon/);
    put(pi.root, { sensor: 'imx708', camera: 'busy' });
    await says(/Another program is using the camera/);
    for (const [fault, words] of [
      ['die', /stopped \(ERROR: Device timeout/],
      ['stall', /stopped sending frames/],
    ] as const) {
      put(pi.root, { camera: '' });
      await says(/"ok":true/);
      const { pid } = captures().at(-1)!;
      put(pi.root, { camera: fault });
      await says(words);
      expect(isRunning(pid)).toBe(false);
    }
    put(pi.root, { camera: '' });
    await says(/"ok":true/);
    expectTestCard(frames.at(-1)!);
  });

  it.each([
    ['imx708_wide', 60, 56],
    ['imx219', 60, 41],
    ['imx477', 41, 40],
    ['ov5647', 43, 43],
  ])('keeps the whole view of %s at fps = %i, and says if that means fewer frames', async (sensor, fps, given) => {
    const { pi, captures, healths, says } = onPi({ sensor }, { fps });
    await says(/"ok":true/);
    expect(readFileSync(join(pi.root, 'view'), 'utf8')).toBe('whole');
    expect(captures()[0]!.args).toContain(`--framerate ${given} `);
    const warning = expect.objectContaining({ en: expect.stringContaining(`${given} frames a second, not ${fps}`) });
    expect(healths).toEqual([given < fps ? { ok: true, warning } : { ok: true }]);
  });

  it('is at fault and restarted when it sends the same bytes for 45 s, until its picture changes', async () => {
    const clock = simulatedClock();
    const { pi, captures, frames, healths, says } = onPi({ camera: 'freeze' }, {}, undefined, clock);
    await says(/"ok":true/);
    clock.advance(45_000);
    await says(/The camera has frozen/);
    await until('it is restarted', () => captures().length === 2);
    const before = frames.length;
    await until('the same frames come again', () => frames.length > before + 3);
    expect(healths).toHaveLength(2);

    put(pi.root, { camera: '' });
    await until('the picture changes', () => frames.at(-1)!.data[0] > 0);
    for (const _ of [1, 2]) {
      clock.advance(45_000);
      await until('it has looked', () => frames.at(-1)!.at === clock.now());
    }
    expect([healths.map(({ ok }) => ok), captures().length]).toEqual([[true, false, true], 2]);
  });

  it('tells a shortage of buffers from a lack of permission', async () => {
    await onPi({ camera: 'no-buffers' }).says(/out of buffers/);
    await onPi({ camera: 'no-heap' }).says(/may not use the camera.*usermod/);
  });

  it('says what to install', async () => {
    const { root } = pretendPi([]);
    vi.stubEnv('PATH', root);
    await watch(piCamera({ ...OPTIONS, root }, realClock)).says(/rpicam-vid is not installed.*apt install/);
  });
});

describe.skipIf(lacks('ffmpeg'))('a USB camera', () => {
  const NEW_NAMES = `
User Controls
        white_balance_automatic 0x0098090c (bool)   : default=1 value=1
                           gain 0x00980913 (int)    : min=0 max=200 step=1 default=0 value=0
           power_line_frequency 0x00980918 (menu)   : min=0 max=2 default=2 value=2 (60 Hz)
      white_balance_temperature 0x0098091a (int)    : min=2000 max=6500 step=1 default=4000 value=4000 flags=inactive
Camera Controls
                  auto_exposure 0x009a0901 (menu)   : min=0 max=3 default=3 value=3 (Aperture Priority Mode)
         exposure_time_absolute 0x009a0902 (int)    : min=3 max=2047 step=1 default=250 value=250 flags=inactive
                 focus_absolute 0x009a090a (int)    : min=0 max=250 step=5 default=0 value=0 flags=inactive
     focus_automatic_continuous 0x009a090c (bool)   : default=1 value=1`;
  const OLD_NAMES = `
                  exposure_auto 0x009a0901 (menu)   : min=0 max=3 default=3 value=3
              exposure_absolute 0x009a0902 (int)    : min=150 max=2047 step=1 default=250 value=250 flags=inactive`;

  function plug(root: string, node: string) {
    put(root, { [`dev/${node}`]: '' });
    mkdirSync(join(root, 'dev/v4l/by-id'), { recursive: true });
    symlinkSync(`../../${node}`, join(root, 'dev/v4l/by-id/usb-Webcam-video-index0'));
  }

  function onUsb(device: string, controls: string, options: Partial<CameraOptions> = {}, camera = '') {
    const pi = pretendPi(['ffmpeg', 'v4l2-ctl'], { controls, camera });
    vi.stubEnv('PATH', pi.env.PATH);
    plug(pi.root, 'video0');
    const path = device === 'usb' ? device : join(pi.root, device);
    const set = () => pi.calls('v4l2-ctl').flatMap(({ args }) => /--set-ctrl (.*)/.exec(args)?.[1] ?? []);
    return { pi, set, ...watch(usbCamera(path, { ...OPTIONS, ...options, root: pi.root }, realClock)) };
  }

  it('gives the size asked for with squares square, whatever the camera chose, once its controls are locked', async () => {
    const { frames, set } = onUsb('usb', NEW_NAMES, { exposure: 0.75 });
    await until('frames come', () => frames.length > 0);
    const { data } = frames[0]!;
    const across = data.subarray(120 * 320, 121 * 320).filter((y) => y > 128).length;
    const down = data.subarray(0, 320 * 240).filter((y, i) => i % 320 === 160 && y > 128).length;
    expect([data.length, down, data[0]]).toEqual([320 * 240 * 1.5, 60, 0]);
    expect(Math.abs(across - down)).toBeLessThanOrEqual(1);
    expect(set()).toEqual([
      ...['auto_exposure=1', 'white_balance_automatic=0', 'focus_automatic_continuous=0', 'power_line_frequency=1'],
      ...['exposure_time_absolute=100', 'gain=100', 'white_balance_temperature=4500', 'focus_absolute=100'],
    ]);
  });

  it('gives only its own frames when it is slower than it says', async () => {
    const { frames } = onUsb('usb', '', {}, 'slow');
    await until('frames come', () => frames.length >= 6);
    expect(new Set(frames.map(({ data }) => Buffer.from(data).toString('base64'))).size).toBe(frames.length);
  });

  it('lengthens its shutter in a dim room when it has no gain, by whole flickers that fit in a frame', async () => {
    const { says, set } = onUsb('usb', OLD_NAMES, { exposure: 0.65 });
    await says(/"ok":true/);
    expect(set()).toContain('exposure_absolute=200');
    const shutter = (exposure: number, fps: number) =>
      shutterAlone({ ...OPTIONS, root: '', exposure, fps }).microseconds;
    expect([shutter(0.25, 30), shutter(0.5, 30), shutter(1, 30), shutter(1, 10)]).toEqual([
      2500, 10_000, 30_000, 100_000,
    ]);
  });

  it('is found again under another number after being unplugged, and locked again', async () => {
    const { pi, says, set } = onUsb('dev/video0', OLD_NAMES);
    await says(/"ok":true/);
    rmSync(join(pi.root, 'dev'), { recursive: true });
    await says(/There is no camera at .*by-id/);
    plug(pi.root, 'video2');
    await says(/"ok":true/);
    expect(set()).toEqual(['exposure_auto=1', 'exposure_absolute=150', 'exposure_auto=1', 'exposure_absolute=150']);
  });
});
