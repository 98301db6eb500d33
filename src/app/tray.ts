// Opens the tray, for every command that reads dice.
import { CameraTray, type CameraTrayOptions } from '../tray/camera-tray.ts';
import { Vision } from '../vision/vision.ts';
import { noteJob } from './speed-meter.ts';

export type TrayOptions = Omit<CameraTrayOptions, 'vision'>;

export async function openTray(options: TrayOptions): Promise<CameraTray> {
  const vision = new Vision({ timed: noteJob });
  // Loading now spares the first throw the wait. If it fails, so will the first frame, which reports it.
  await vision.run('ready', options.profile?.dice).catch(() => {});
  return new CameraTray({ ...options, vision });
}
