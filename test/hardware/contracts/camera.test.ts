// What the table may count on from every driver of the Camera port.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { BrowserCamera } from '../../../hardware/drivers/cameras/browser.ts';
import { FRAMES_LENT } from '../../../hardware/drivers/cameras/frame-ring.ts';
import { piCamera } from '../../../hardware/drivers/cameras/pi.ts';
import { usbCamera } from '../../../hardware/drivers/cameras/usb.ts';
import { videoCamera } from '../../../hardware/drivers/cameras/video.ts';
import { realClock, simulatedClock } from '../../../hardware/drivers/clock.ts';
import type { Camera, Frame } from '../../../src/ports/devices.ts';
import { VirtualCamera } from '../../../src/simulator/devices/camera.ts';
import { VirtualDice } from '../../../src/simulator/devices/dice.ts';
import { loadThrower } from '../../../src/simulator/physics.ts';
import { scratch } from '../../support/scratch.ts';
import { lacks } from '../../support/system-packages.mjs';
import { until } from '../../support/until.ts';
import { healthLog } from '../health-log.ts';
import { pretendPi } from '../stand-ins.ts';

const SIZE = { width: 320, height: 240 };
const OPTIONS = { ...SIZE, fps: 30, mainsHz: 50, exposure: 0.5, focus: 0.4 } as const;

afterEach(() => vi.unstubAllEnvs());

function withPrograms(...programs: string[]) {
  const { root, env } = pretendPi(programs, { 'dev/video0': '' });
  vi.stubEnv('PATH', env.PATH);
  return root;
}

function every(ms: number, act: () => unknown) {
  const timer = setInterval(act, ms);
  onTestFinished(() => clearInterval(timer));
}

const DRIVERS: { name: string; skip?: boolean; open(): Promise<Camera> }[] = [
  { name: 'the Pi camera', open: async () => piCamera({ ...OPTIONS, root: withPrograms('rpicam-vid') }, realClock) },
  {
    name: 'a USB camera',
    skip: lacks('ffmpeg'),
    async open() {
      const root = withPrograms('ffmpeg', 'v4l2-ctl');
      return usbCamera(join(root, 'dev/video0'), { ...OPTIONS, root }, realClock);
    },
  },
  {
    name: 'a video',
    skip: lacks('ffmpeg'),
    async open() {
      const path = join(scratch(), 'clip.avi');
      execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', 'testsrc=size=320x240:duration=2', path]);
      return videoCamera(path);
    },
  },
  {
    name: 'a browser',
    async open() {
      const camera = new BrowserCamera(realClock);
      const jpeg = await sharp({ create: { ...SIZE, channels: 3, background: 'grey' } })
        .jpeg()
        .toBuffer();
      every(100, () => camera.receive({ sender: 'tab', sentAt: realClock.now(), capturedAt: realClock.now(), jpeg }));
      return camera;
    },
  },
  {
    name: 'the virtual table',
    async open() {
      const clock = simulatedClock();
      const shoot = () => ({ ...SIZE, data: new Uint8Array(SIZE.width * SIZE.height * 3) });
      every(10, () => clock.advance(100));
      return new VirtualCamera(clock, { shoot }, new VirtualDice(clock, await loadThrower(), () => 0.5));
    },
  },
];

describe.each(DRIVERS)('camera: $name', ({ skip, open }) => {
  it.skipIf(skip)(
    'is healthy first, gives whole frames one at a time and in order, and is quiet once stopped',
    async () => {
      const camera = await open();
      onTestFinished(() => camera.stop());
      const { healths, hear } = healthLog();
      const seen: { frame: Frame; checksum: number; wasBusy: boolean; wasHealthy?: boolean }[] = [];
      let busy = false;
      camera.start({
        health: hear,
        end: () => expect.unreachable(),
        async frame(frame) {
          seen.push({ frame, checksum: crc32(frame.data), wasBusy: busy, wasHealthy: healths.at(-1)?.ok });
          busy = true;
          await sleep(100);
          busy = false;
        },
      });
      await until('frames come', () => seen.length >= FRAMES_LENT);
      await camera.stop();
      const count = seen.length;
      await sleep(300);
      await camera.stop();

      expect([seen.length, healths]).toEqual([count, [{ ok: true }]]);
      seen.splice(0, count - FRAMES_LENT);
      expect(new Set(seen.map(({ frame }) => frame.data)).size).toBe(FRAMES_LENT);
      for (const [i, { frame, ...when }] of seen.entries()) {
        // These few are still lent, so none may have been written over by the frames that were dropped.
        expect(when).toEqual({ checksum: crc32(frame.data), wasBusy: false, wasHealthy: true });
        const bytes = SIZE.width * SIZE.height * { rgb: 3, i420: 1.5 }[frame.format];
        expect([frame.width, frame.height, frame.data.length]).toEqual([SIZE.width, SIZE.height, bytes]);
        expect(frame.at).toBeGreaterThan(seen[i - 1]?.frame.at ?? -1);
      }
    },
  );
});
