// A ray-traced clip of two throws, 54 at 1.13 s and 66 at 3.9 s, and the calibration for it.
import { join } from 'node:path';
import { calibrate } from '../../calibration/calibrate.ts';
import { videoCamera } from '../../hardware/drivers/cameras/video.ts';
import { runCamera } from '../../src/app/run-camera.ts';
import { readOf } from '../../src/tray/recent-throws.ts';
import { copyOf } from '../../src/vision/frames.ts';
import { loadImage } from '../../src/vision/images.ts';

const fixture = (name) => join(import.meta.dirname, '../fixtures/clear-dim', name);

export const CLIP = fixture('two-throws.mp4');

export async function framesOf(video) {
  const frames = [];
  await runCamera(videoCamera(video), async (frame) => frames.push(copyOf(frame)) < 0);
  return frames;
}

export async function clipProfile(vision) {
  const [empty, ...throws] = await Promise.all(['0-empty', 1, 2, 3].map((n) => loadImage(fixture(`setup-${n}.jpg`))));
  return (await calibrate(vision, empty, throws)).profile;
}

/** The verdicts on some frames, in words. */
export async function verdictsOn(tray, frames) {
  const events = [];
  for (const frame of frames) events.push(...(await tray.see(frame)));
  return events.map(readOf).filter(Boolean);
}
