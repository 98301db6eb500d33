import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault } from '../../../src/errors.ts';
import type { Camera, Clock } from '../../../src/ports/devices.ts';
import * as faults from '../../../src/words/devices/camera.ts';
import { noFfmpeg } from '../../../src/words/devices/video.ts';
import { ask, type Ending, lastWords } from '../child-process.ts';
import { shutterAlone, shutterAndGain } from './exposure.ts';
import { FULL_RANGE_I420, TO_FULL_RANGE } from './full-range.ts';
import { type CameraOptions, type Capture, LiveCamera } from './live.ts';

/** USB 2 carries no more than this uncompressed at 30 frames a second. */
const MOST_RAW_PIXELS = 640 * 480;
const NEUTRAL_KELVIN = 4500;

function unplugged(device: string): Fault {
  return device === 'usb' ? faults.noUsbCamera() : faults.noCameraAt({ path: device });
}

/** The number in /dev/video0 changes from one plugging to the next; the name in /dev/v4l/by-id does not. */
function stablePath(device: string, root: string): string {
  const folder = join(root, 'dev/v4l/by-id');
  const links = (existsSync(folder) ? readdirSync(folder).sort() : []).map((name) => join(folder, name));
  // A camera's other nodes carry its metadata.
  const path = device === 'usb' ? links.find((link) => link.endsWith('-index0')) : device;
  if (!path || !existsSync(path)) throw unplugged(device);
  return links.find((link) => existsSync(link) && realpathSync(link) === realpathSync(path)) ?? path;
}

function explain(path: string, { missing, stderr }: Ending): Fault {
  if (missing) return noFfmpeg();
  if (!existsSync(path)) return unplugged(path);
  if (/permission denied/i.test(stderr)) return faults.usbNotAllowed({ path });
  if (/busy/i.test(stderr)) return faults.usbBusy({ path });
  return faults.usbStopped({ path, reason: lastWords(stderr) });
}

async function v4l2(path: string, ...args: string[]): Promise<string> {
  const answer = await ask('v4l2-ctl', ['--device', path, ...args]);
  if (answer.missing) throw faults.noV4l2Ctl();
  return answer.stdout;
}

/** Sets whichever of the controls this camera has. The automatics go off first, or the rest are refused. */
async function lock(path: string, options: CameraOptions): Promise<void> {
  const listing = await v4l2(path, '--list-ctrls');
  const controls = [...listing.matchAll(/^\s*(\w+) 0x\w+ \(\w+\)\s*:(?: min=(-?\d+) max=(-?\d+))?/gm)];
  const hasGain = controls.some((line) => line[1] === 'gain');
  const { microseconds, gain } = hasGain ? shutterAndGain(options) : shutterAlone(options);
  // Each has two names, since Linux 5.16 renamed them. `share` is of the control's own range.
  const wanted: readonly { name: RegExp; value?: number; share?: number }[] = [
    { name: /^(auto_exposure|exposure_auto)$/, value: 1 },
    { name: /^(exposure_dynamic_framerate|exposure_auto_priority)$/, value: 0 },
    { name: /^white_balance_(automatic|temperature_auto)$/, value: 0 },
    { name: /^focus_(automatic_continuous|auto)$/, value: 0 },
    { name: /^power_line_frequency$/, value: options.mainsHz === 50 ? 1 : 2 },
    { name: /^exposure_(time_)?absolute$/, value: microseconds / 100 },
    { name: /^gain$/, share: Math.log2(gain) / 4 },
    { name: /^white_balance_temperature$/, value: NEUTRAL_KELVIN },
    { name: /^focus_absolute$/, share: options.focus },
  ];
  for (const { name, value, share = 0 } of wanted) {
    const control = controls.find((line) => name.test(line[1]!));
    if (!control) continue;
    const [min, max] = [Number(control[2] ?? 0), Number(control[3] ?? 1)];
    const setting = Math.round(Math.min(Math.max(value ?? min + share * (max - min), min), max));
    await v4l2(path, '--set-ctrl', `${control[1]}=${setting}`);
  }
}

async function captureOf(path: string, options: CameraOptions): Promise<Capture> {
  const { width, height, fps } = options;
  const formats = await v4l2(path, '--list-formats');
  const compressed = width * height > MOST_RAW_PIXELS && formats.includes('MJPG') ? ['-input_format', 'mjpeg'] : [];
  const input = ['-f', 'v4l2', ...compressed, '-framerate', `${fps}`, '-video_size', `${width}x${height}`, '-i', path];
  // A camera may silently give another size. Cropping, not stretching, keeps the dice square.
  const filter = `scale=${width}:${height}:force_original_aspect_ratio=increase:${TO_FULL_RANGE},crop=${width}:${height}`;
  // Left to itself, ffmpeg repeats the frames of a camera that is slower than it says.
  const output = ['-vf', filter, '-fps_mode', 'passthrough', ...FULL_RANGE_I420, '-f', 'rawvideo', '-'];
  return {
    program: 'ffmpeg',
    args: ['-nostdin', '-v', 'error', ...input, ...output],
    stride: width,
    lock: () => lock(path, options),
    explain: (ending) => explain(path, ending),
  };
}

/** `device` is a path, or `usb` for the first camera found. Once found, that same camera is the one waited for. */
export function usbCamera(device: string, options: CameraOptions, clock: Clock): Camera {
  let path = device;
  return new LiveCamera(options, clock, async (current) => {
    path = stablePath(path, options.root);
    return captureOf(path, current);
  });
}
