// A simulated video of dice seen from above, and a Chromium that takes it for its camera.
import { writeFileSync } from 'node:fs';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { toI420 } from '../../src/simulator/i420.ts';
import { Build } from '../../src/simulator/random-builds/builds.ts';
import { launch } from './browser.ts';

/** No roll here is what another would be read as from below. */
export const ROLLS = ['65', '42', '33', '64'];

export function buildFromAbove(frameWidth = 640, frameHeight = 480): Build {
  const fieldOfView = frameWidth / frameHeight > 1.5 ? 78 : REFERENCE.fieldOfView;
  const build = new Build(1, { dimensions: { ...REFERENCE, frameWidth, frameHeight, fieldOfView }, view: 'above' });
  build.optics = { ...build.optics, aspect: 1 };
  return build;
}

/** Chromium plays a file of this header and then `filmFrame`s round and round. */
export function filmHeader({ frameWidth, frameHeight }, fps: number): Buffer {
  return Buffer.from(`YUV4MPEG2 W${frameWidth} H${frameHeight} F${fps}:1 Ip C420jpeg\n`);
}

/** An I420 picture in video range, as a webcam gives it. The lowest bits of its first 16 pixels spell `number`. */
export function filmFrame({ width, height, data }, number = 0): Buffer {
  const planes = new Uint8Array(data.length);
  const pixels = width * height;
  for (let i = 0; i < pixels; i++) planes[i] = 16.5 + (219 / 255) * data[i];
  for (let i = pixels; i < data.length; i++) planes[i] = 128.5 + (224 / 255) * (data[i] - 128);
  for (let bit = 0; bit < 16; bit++) planes[bit] = (planes[bit] & ~1) | ((number >> bit) & 1);
  return Buffer.concat([Buffer.from('FRAME\n'), planes]);
}

/** Each of the rolls lands in an empty tray, and lies there for a second. */
export function writeThrows(file: string): string {
  const build = buildFromAbove();
  const still = (dice, tenths: number): Buffer[] => {
    const { width, height, data } = build.shoot(dice);
    return Array(tenths).fill(filmFrame(toI420(width, height, data)));
  };
  const empty = still([], 6);
  const frames = ROLLS.flatMap((roll) => [...empty, ...still(build.throw([...roll].map(Number)), 10)]);
  writeFileSync(file, Buffer.concat([filmHeader(build.dimensions, 10), ...frames]));
  return file;
}

export function tellTrack(page, event: 'ended' | 'mute' | 'unmute') {
  return page.evaluate(`document.querySelector('video').srcObject.getTracks()[0].dispatchEvent(new Event('${event}'))`);
}

/** A page gets the camera only in a context with the permission `camera`. */
export function launchWithCamera(film: string) {
  const camera = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${film}`];
  return launch(...camera, '--deny-permission-prompts');
}
