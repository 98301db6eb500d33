// Chooses the camera and the tray, and with them the clock.
import { realClock, type SimulatedClock, simulatedClock } from '../../hardware/drivers/clock.ts';
import type { Table } from '../api/table.ts';
import type { Camera, Clock } from '../ports/devices.ts';
import type { Tray } from '../ports/tray.ts';
import { CARD_LINES } from '../referee/cards.ts';
import { loadCalibration } from './calibration-files.ts';
import { openCamera } from './devices.ts';
import type { Plan } from './plan.ts';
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

async function openVirtualCamera(autoplays: boolean, seed: number | undefined): Promise<CameraAndTray> {
  const { openVirtual, autoplay } = await import('./virtual-table.ts');
  const simulated = autoplays ? simulatedClock() : undefined;
  const clock = simulated ?? realClock;
  const virtual = await openVirtual({ clock, seed });
  const { camera, tray } = virtual;
  return { clock, camera, tray, virtual, autoplay: simulated && ((table) => autoplay(virtual, table, simulated)) };
}

export async function openCameraAndTray({ parts, calibration, settings, seed }: Plan): Promise<CameraAndTray> {
  if (parts.camera.kind === 'virtual') return openVirtualCamera(parts.camera.autoplay, seed);
  const options = { ...loadCalibration(calibration!), cards: CARD_LINES };
  if (parts.camera.kind === 'lent') {
    const webcam = await (await import('./webcam.ts')).openWebcam(
      parts.camera.lender,
      parts.onScreen,
      realClock,
      options,
    );
    return { clock: realClock, camera: webcam.camera, tray: webcam.tray, webcam };
  }
  const [camera, { openTray }] = await Promise.all([
    openCamera(parts.camera, settings, realClock),
    import('./tray.ts'),
  ]);
  const controls = { exposure: settings.camera.exposure / 100, focus: settings.camera.focus / 100 };
  const tray = await openTray({ ...options, camera, controls });
  if (parts.camera.kind !== 'video') return { clock: realClock, camera, tray };
  const clock = simulatedClock();
  return { clock, camera: keepingTime(camera, clock), tray };
}
