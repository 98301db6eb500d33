// The doctor's measure of speed: the running table's own, or else a trial on the camera's frames.
import { existsSync } from 'node:fs';
import { tryProfile } from '../../../calibration/file.ts';
import { trayOf } from '../../../calibration/profile.ts';
import { realClock } from '../../../hardware/drivers/clock.ts';
import { Fault } from '../../errors.ts';
import type { Frame } from '../../ports/devices.ts';
import type { Settings } from '../../settings/load.ts';
import { ThrowWatcher } from '../../tray/throw-watcher.ts';
import { lensFor } from '../../vision/lens.ts';
import { ORIGIN } from '../../vision/plane.ts';
import type { TrayCalibration } from '../../vision/types.ts';
import { Vision } from '../../vision/vision.ts';
import { holderOf } from '../device-locks.ts';
import { openCamera } from '../devices.ts';
import { runCamera } from '../run-camera.ts';
import { meteredSpeed, noteFrame, noteJob, restartMeter, type Speed } from '../speed-meter.ts';
import type { DeviceChecks } from './devices.ts';
import type { Finding } from './finding.ts';

const TRIAL_MS = 3000;
const SILENCE_MS = 60_000;
/** The trial looks as often as busy play does, since a tray that lies still would get almost no looks. */
const FRAMES_A_LOOK = 7;
/** The first looks of a process are slow, until their code has been compiled. */
const WARM_UP_LOOKS = 3;
/** Just under the lowest rate that the settings allow, which is 10. */
const LEAST_FPS = 9;
/** A longer one leaves no time for the second look that a throw should get. */
const SLOWEST_LOOK_MS = 180;

/** A look costs much the same on any tray, so the reference build's stands in until there is a calibration. */
async function trayFor(frame: Frame, file: string, vision: Vision): Promise<TrayCalibration> {
  const profile = existsSync(file) ? tryProfile(file) : null;
  if (profile && !(profile instanceof Fault)) {
    const lens = lensFor(profile.lens, frame);
    if (lens) return { ...trayOf(profile), lens };
  }
  const { width, height } = frame;
  const lens = {
    width,
    height,
    side: width / 13,
    barrel: 0,
    keystone: ORIGIN,
    parallax: 0,
    lean: ORIGIN,
    mirrored: false,
  };
  return { view: 'below', lens, contrast: 150, stains: await vision.run('stains', [frame], lens.side) };
}

/** `watch` hands over frames until it is answered true. */
async function trial(
  file: string,
  watch: (see: (frame: Frame) => Promise<boolean>) => Promise<void>,
): Promise<Speed | undefined> {
  const vision = new Vision({ timed: noteJob });
  const watcher = new ThrowWatcher({ vision, cards: [] });
  let tray: TrayCalibration | undefined;
  let [seen, began] = [0, 0];
  try {
    await watch(async (frame) => {
      if (!tray) {
        tray = await trayFor(frame, file, vision);
        for (let look = 0; look < WARM_UP_LOOKS; look++) await vision.run('readTray', frame, tray);
        restartMeter();
        began = performance.now();
      }
      await watcher.see(frame, tray);
      if (seen++ % FRAMES_A_LOOK === 0) await vision.run('readTray', frame, tray);
      return seen > FRAMES_A_LOOK && performance.now() - began > TRIAL_MS;
    });
    return meteredSpeed();
  } finally {
    await vision.close();
  }
}

function whatToLower({ width, height, fps }: Settings['camera']): string {
  if (width > 640) {
    const size = `width = 640 and height = ${2 * Math.round((320 * height) / width)}`;
    return `Under [camera], set ${size}, which keeps the calibration.`;
  }
  const lower = fps > 15 ? 'Under [camera], set fps = 15. If that is not enough, stop' : 'Stop';
  return `${lower} other programs, and check the Pi's power and cooling with \`vcgencmd get_throttled\`.`;
}

/** A slow table still plays, so this is advice and never a fault. */
export function speedFinding(speed: Speed, camera: Settings['camera']): Finding & Speed {
  const { fps, lookMs } = speed;
  const look =
    lookMs === undefined ? 'A look is timed once it is calibrated.' : `A look at the dice takes ${lookMs} ms.`;
  const isSlow = fps < LEAST_FPS || (lookMs ?? 0) > SLOWEST_LOOK_MS;
  const advice = isSlow ? ` That is too slow for quick play. ${whatToLower(camera)}` : '';
  return { ok: true, note: `It keeps up with ${fps} frames a second. ${look}${advice}`, ...speed };
}

function watchOpenCamera(devices: DeviceChecks, see: (frame: Frame) => Promise<boolean>): Promise<void> {
  return new Promise((resolve, reject) => {
    const silence = setTimeout(
      end,
      SILENCE_MS,
      new Fault('The camera stopped during the trial.', 'Run mexico doctor again.'),
    );
    function end(error?: unknown): void {
      clearTimeout(silence);
      devices.onFrame = async () => {};
      if (error) reject(error);
      else resolve();
    }
    devices.onFrame = (frame) => see(frame).then((done) => void (done ? end() : silence.refresh()), end);
  });
}

async function measure(devices: DeviceChecks, calibrationFile: string): Promise<Speed | undefined> {
  const { parts, settings } = devices;
  if (parts.camera.kind === 'video') {
    const video = await openCamera(parts.camera, settings, realClock);
    return trial(calibrationFile, (see) => runCamera(video, (frame) => see(frame).finally(noteFrame)));
  }
  if (parts.camera.kind === 'lent') return undefined;
  if (!devices.camera) return (await holderOf('camera'))?.speed;
  return trial(calibrationFile, (see) => watchOpenCamera(devices, see));
}

/** Call it once the camera has passed. Undefined if there are no frames to measure by. */
export async function checkSpeed(devices: DeviceChecks, calibrationFile: string): Promise<Finding | undefined> {
  try {
    const speed = await measure(devices, calibrationFile);
    return speed && speedFinding(speed, devices.settings.camera);
  } catch (error) {
    return (error instanceof Fault ? error : new Fault((error as Error).message, 'Install the package again.')).health;
  }
}
