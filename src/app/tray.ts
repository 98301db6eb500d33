// Opens the tray, for every command that reads dice.
import { CameraTray, type CameraTrayOptions } from '../tray/camera-tray.ts';
import { Vision } from '../vision/vision.ts';

export type TrayOptions = Omit<CameraTrayOptions, 'vision'>;

export async function openTray(options: TrayOptions): Promise<CameraTray> {
  return new CameraTray(await prepareTray(options));
}

export async function prepareTray(options: TrayOptions): Promise<CameraTrayOptions> {
  const vision = new Vision();
  // Loading now spares the first throw the wait. If it fails, so will the first frame, which reports it.
  await vision.run('ready', options.profile?.dice).catch(() => {});
  return { ...options, vision };
}
