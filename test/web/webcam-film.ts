// A simulated video of dice seen from above, and a Chromium that takes it for its camera.
import { writeFileSync } from 'node:fs';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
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

/** Video-range I420, as a webcam gives it. */
function planesOf({ width, height, data }): Buffer {
  const planes = Buffer.alloc(1.5 * width * height);
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++, i++) {
      const [r, g, b] = [data[3 * i], data[3 * i + 1], data[3 * i + 2]];
      planes[i] = 16.5 + 0.257 * r + 0.504 * g + 0.098 * b;
      const chroma = width * height + (y >> 1) * (width / 2) + (x >> 1);
      planes[chroma] = 128.5 - 0.148 * r - 0.291 * g + 0.439 * b;
      planes[chroma + (width * height) / 4] = 128.5 + 0.439 * r - 0.368 * g - 0.071 * b;
    }
  }
  return planes;
}

/** Each scene is a picture and the seconds that it lasts. Chromium plays the file round and round. */
export function writeFilm(file: string, fps: number, scenes): void {
  const { width, height } = scenes[0][0];
  const frames = scenes.flatMap(([picture, seconds]) =>
    Array(Math.round(seconds * fps)).fill(Buffer.concat([Buffer.from('FRAME\n'), planesOf(picture)])),
  );
  writeFileSync(
    file,
    Buffer.concat([Buffer.from(`YUV4MPEG2 W${width} H${height} F${fps}:1 Ip C420jpeg\n`), ...frames]),
  );
}

/** Each of the rolls lands in an empty tray, and lies there for a second. */
export function writeThrows(file: string): string {
  const build = buildFromAbove();
  const empty = build.shoot([]);
  const scenes = ROLLS.flatMap((roll) => [
    [empty, 0.6],
    [build.shoot(build.throw([...roll].map(Number))), 1],
  ]);
  writeFilm(file, 10, scenes);
  return file;
}

/** The page is told that it is hidden, or in view again. */
export function setHidden(page, hidden: boolean) {
  return page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'))`);
}

export function tellTrack(page, event: 'ended' | 'mute' | 'unmute') {
  return page.evaluate(`document.querySelector('video').srcObject.getTracks()[0].dispatchEvent(new Event('${event}'))`);
}

/** A page gets the camera only in a context with the permission `camera`. */
export function launchWithCamera(film: string) {
  const camera = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${film}`];
  return launch(...camera, '--deny-permission-prompts');
}
