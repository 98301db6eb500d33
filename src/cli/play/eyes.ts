// Chooses the camera and the tray, and with them the clock.
import { realClock, type SimulatedClock, simulatedClock } from '../../../hardware/clock.ts';
import type { Camera, Clock, Tray } from '../../ports.ts';
import { CARD_LINES } from '../../referee/cards.ts';
import type { Table } from '../../table/types.ts';
import { openCamera } from '../devices.ts';
import { calibrationFile } from '../settings.ts';
import type { VirtualTable } from '../virtual.ts';
import type { Plan } from './plan.ts';

export interface Eyes {
  readonly clock: Clock;
  readonly camera: Camera;
  readonly tray: Tray;
  readonly virtual?: VirtualTable;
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

async function virtualEyes({ mode, seed }: Plan): Promise<Eyes> {
  const { openVirtual, autoplay } = await import('../virtual.ts');
  const simulated = mode === 'autoplay' ? simulatedClock() : undefined;
  const clock = simulated ?? realClock;
  const virtual = await openVirtual({ clock, seed });
  const { camera, tray } = virtual;
  return { clock, camera, tray, virtual, autoplay: simulated && ((table) => autoplay(virtual, table, simulated)) };
}

export async function openEyes(plan: Plan, data: string): Promise<Eyes> {
  if (plan.flags.virtual) return virtualEyes(plan);
  const camera = await openCamera(plan.settings, realClock);
  const { openTray } = await import('../tray.ts');
  const tray = await openTray({
    calibrationFile: plan.flags.calibration ?? calibrationFile(data),
    camera,
    cards: CARD_LINES,
  });
  if (plan.mode === 'live') return { clock: realClock, camera, tray };
  const clock = simulatedClock();
  return { clock, camera: keepingTime(camera, clock), tray };
}
