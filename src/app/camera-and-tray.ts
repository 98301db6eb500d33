// Chooses the camera and the tray, and with them the clock.
import { copyFileSync, existsSync } from 'node:fs';
import { loadProfile, viewIn } from '../../calibration/file.ts';
import { realClock, type SimulatedClock, simulatedClock } from '../../hardware/drivers/clock.ts';
import type { Table } from '../api/table.ts';
import { UsageError } from '../errors.ts';
import type { Camera, Clock } from '../ports/devices.ts';
import type { Tray } from '../ports/tray.ts';
import { CARD_LINES } from '../referee/cards.ts';
import { calibrationFile, dataFolder } from '../settings/load.ts';
import type { View } from '../vision/types.ts';
import { calibrationFileFor } from './calibration-file.ts';
import { openCamera } from './devices.ts';
import type { Plan } from './plan.ts';
import { calibrationBeside } from './run-camera.ts';
import type { TrayOptions } from './tray.ts';
import type { VirtualTable } from './virtual-table.ts';
import type { WebcamTable } from './webcam.ts';

export interface CameraAndTray {
  readonly clock: Clock;
  readonly camera: Camera;
  readonly tray: Tray;
  readonly virtual?: VirtualTable;
  readonly webcam?: WebcamTable;
  /** Has simulated players play one game. */
  autoplay?(table: Table): Promise<void>;
}

/** Each frame brings the clock up to its own time. */
function keepingTime(video: Camera, clock: SimulatedClock): Camera {
  return {
    start: (listener) =>
      video.start({
        ...listener,
        frame(frame): Promise<void> {
          clock.advanceTo(frame.at);
          return listener.frame(frame);
        },
      }),
    stop: () => video.stop(),
  };
}

async function openVirtualCamera({ mode, seed }: Plan): Promise<CameraAndTray> {
  const { openVirtual, autoplay } = await import('./virtual-table.ts');
  const simulated = mode === 'autoplay' ? simulatedClock() : undefined;
  const clock = simulated ?? realClock;
  const virtual = await openVirtual({ clock, seed });
  const { camera, tray } = virtual;
  return { clock, camera, tray, virtual, autoplay: simulated && ((table) => autoplay(virtual, table, simulated)) };
}

/** A video works on a copy, since what the tray learns from a clip must not change the table's own calibration. */
function videoCalibration({ flags, settings }: Plan, data: string, scratch: () => string): string {
  const own = [calibrationBeside(settings.camera.device), calibrationFile(dataFolder(settings, flags.data))];
  const found = flags.calibration ?? own.find((file) => existsSync(file));
  if (found === undefined) return calibrationFile(data);
  const copy = calibrationFile(scratch());
  copyFileSync(found, copy);
  return copy;
}

/** Until the browser's camera has a calibration of its own, one that `mexico calibrate` made from above serves it. */
function browserCalibration({ settings }: Plan, data: string): string {
  const [own, tables] = [calibrationFileFor(settings, data), calibrationFile(data)];
  if (!existsSync(own) && viewIn(tables) === 'above') copyFileSync(tables, own);
  return own;
}

/** `below` is also what the settings say when nobody has set them, and then the calibration knows best. */
function knownView({ flags, settings: { camera } }: Plan, file: string): View | undefined {
  if (flags.view || camera.view === 'above') return camera.view;
  return camera.device === 'browser' ? (viewIn(file) ?? 'above') : undefined;
}

function trayOptions(plan: Plan, data: string, scratch: () => string): TrayOptions {
  const { flags, mode, settings } = plan;
  // The tray would calibrate itself and save over a file that it cannot use, which may be no calibration at all.
  const given = flags.calibration === undefined ? null : loadProfile(flags.calibration);
  if (given && flags.view && given.view !== settings.camera.view) {
    throw new UsageError(
      `${flags.calibration} is for a camera ${given.view} the dice; leave out --view, or calibrate again.`,
    );
  }
  const own = (): string =>
    settings.camera.device === 'browser' ? browserCalibration(plan, data) : calibrationFile(data);
  const file = mode === 'video' ? videoCalibration(plan, data, scratch) : (flags.calibration ?? own());
  return { calibrationFile: file, view: given?.view ?? knownView(plan, file), cards: CARD_LINES };
}

/** `scratch` makes a temporary folder. */
export async function openCameraAndTray(plan: Plan, data: string, scratch: () => string): Promise<CameraAndTray> {
  const { flags, settings, mode } = plan;
  if (flags.virtual) return openVirtualCamera(plan);
  if (settings.camera.device === 'browser') {
    const { openWebcam } = await import('./webcam.ts');
    const webcam = await openWebcam(realClock, trayOptions(plan, data, scratch));
    return { clock: realClock, camera: webcam.camera, tray: webcam.tray, webcam };
  }
  const [camera, { openTray }] = await Promise.all([openCamera(settings, realClock), import('./tray.ts')]);
  const controls = { exposure: settings.camera.exposure / 100, focus: settings.camera.focus / 100 };
  const tray = await openTray({ ...trayOptions(plan, data, scratch), camera, controls });
  if (mode === 'live') return { clock: realClock, camera, tray };
  const clock = simulatedClock();
  return { clock, camera: keepingTime(camera, clock), tray };
}
