import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault } from '../../../src/errors.ts';
import type { Camera, Clock } from '../../../src/ports/devices.ts';
import * as faults from '../../../src/words/devices/camera.ts';
import { ask, type Ending, lastWords } from '../child-process.ts';
import { shutterAndGain } from './exposure.ts';
import { type CameraOptions, type Capture, LiveCamera } from './live.ts';

const PROGRAM = 'rpicam-vid';

/**
 * Each sensor's binned mode that uses all of it, and that mode's top speed. rpicam-vid crops the middle of the sensor
 * if it is left to choose a mode, or is asked for more frames a second than the mode can give.
 */
const WHOLE_SENSOR: Readonly<Record<string, { readonly mode: string; readonly fps: number }>> = {
  imx708: { mode: '2304:1296:10:P', fps: 56 },
  imx219: { mode: '1640:1232:10:P', fps: 41 },
  imx477: { mode: '2028:1520:12:P', fps: 40 },
  ov5647: { mode: '1296:972:10:P', fps: 43 },
};
const WITH_FOCUS = 'imx708';
const NEAREST_DIOPTRES = 10;
/** Red and blue, roughly right for neutral white LEDs. What matters is that they never change. */
const WHITE_BALANCE = '1.9,1.7';

function rowAlignment(root: string): number {
  const model = join(root, 'proc/device-tree/compatible');
  const isPi5 = existsSync(model) && readFileSync(model, 'latin1').includes('bcm2712');
  return isPi5 ? 128 : 64;
}

function explain({ missing, stderr }: Ending): Fault {
  if (missing) return faults.noRpicam();
  // A heap that could not be opened also fails to allocate, so that is looked for first.
  if (/permission denied|could not open any dma/i.test(stderr)) return faults.piNotAllowed();
  if (/dma.?heap allocation failure|failed to allocate.*buffers/i.test(stderr)) return faults.outOfBuffers();
  if (/no cameras available/i.test(stderr)) return faults.noPiCamera();
  if (/failed to acquire|busy|in use/i.test(stderr)) return faults.piBusy();
  return faults.piStopped({ reason: lastWords(stderr) });
}

async function findSensor(): Promise<string> {
  const answer = await ask(PROGRAM, ['--list-cameras']);
  const said = answer.stdout + answer.stderr;
  const sensor = /^\s*0 : ([a-z0-9]+)/m.exec(said)?.[1];
  if (!sensor) throw explain({ ...answer, stderr: said });
  return sensor;
}

function captureOf(sensor: string, options: CameraOptions): Capture {
  const { microseconds, gain } = shutterAndGain(options);
  const whole = WHOLE_SENSOR[sensor];
  const fps = Math.min(options.fps, whole?.fps ?? Infinity);
  const flags = {
    '--timeout': 0,
    '--verbose': 0,
    '--mode': whole?.mode,
    '--width': options.width,
    '--height': options.height,
    '--framerate': fps,
    '--codec': 'yuv420',
    '--shutter': microseconds,
    '--gain': gain.toFixed(2),
    '--awbgains': WHITE_BALANCE,
    '--autofocus-mode': sensor === WITH_FOCUS ? 'manual' : undefined,
    '--lens-position': sensor === WITH_FOCUS ? (options.focus * NEAREST_DIOPTRES).toFixed(2) : undefined,
    '--denoise': 'cdn_off',
    '--output': '-',
  };
  const args = Object.entries(flags).flatMap(([flag, value]) => (value === undefined ? [] : [flag, `${value}`]));
  const alignment = rowAlignment(options.root);
  const stride = Math.ceil(options.width / alignment) * alignment;
  const warning = fps < options.fps ? faults.fpsCapped(options.fps, fps) : undefined;
  return { program: PROGRAM, args: ['--nopreview', '--flush', ...args], stride, warning, explain };
}

/** The camera on the Pi's ribbon cable. */
export function piCamera(options: CameraOptions, clock: Clock): Camera {
  let sensor: string | undefined;
  return new LiveCamera(options, clock, async (current) => {
    sensor ??= await findSensor();
    return captureOf(sensor, current);
  });
}
