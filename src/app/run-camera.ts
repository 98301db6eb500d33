// What replay, calibrate and record share: running a camera outside a game.
import { Fault, UsageError } from '../errors.ts';
import type { Camera, Frame } from '../ports/devices.ts';
import type { Settings } from '../settings/load.ts';
import { chooseCamera } from './parts.ts';

/** Throws if another command has the camera. `source` is the value of `--camera`. */
export async function openCameraAlone(
  command: string,
  settings: Settings,
  source = settings.camera.device,
): Promise<{ camera: Camera; live: boolean }> {
  const choice = chooseCamera(source);
  if (choice.kind === 'lent') {
    throw new UsageError(
      `mexico ${command} cannot use the ${choice.lender}'s camera; name another with --camera, or run mexico play --camera ${choice.lender}, which calibrates on its page.`,
    );
  }
  const { realClock } = await import('../../hardware/drivers/clock.ts');
  const { openCamera } = await import('./devices.ts');
  const { requireFreeDevices } = await import('./device-locks.ts');
  const live = choice.kind !== 'video';
  if (live) await requireFreeDevices(command, ['camera']);
  return { camera: await openCamera(choice, settings, realClock), live };
}

/** Hands over frames until `see` answers true or a video ends. Unlike the table, it gives up on a camera's fault. */
export async function runCamera(camera: Camera, see: (frame: Frame) => Promise<boolean>): Promise<void> {
  let over = false;
  try {
    await new Promise<void>((resolve, reject) => {
      const end = (error?: unknown): void => {
        over = true;
        if (error) reject(error);
        else resolve();
      };
      camera.start({
        frame: async (frame) => (over ? undefined : see(frame).then((done) => (done ? end() : undefined), end)),
        health: (health) => (health.ok ? undefined : end(new Fault(health.problem, health.fix))),
        end,
      });
    });
  } finally {
    await camera.stop();
  }
}
