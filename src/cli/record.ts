import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Recorder } from '../../hardware/drivers/cameras/recorder.ts';
import { calibrationBeside } from '../app/calibration-files.ts';
import { openCameraAlone, runCamera } from '../app/run-camera.ts';
import { Fault, UsageError } from '../errors.ts';
import { calibrationFile, dataFolder, loadSettings } from '../settings/load.ts';

interface Flags {
  readonly seconds: string;
  readonly camera?: string;
  readonly calibration?: string;
  readonly data?: string;
  readonly config?: string;
  readonly json?: boolean;
}

const MOST_SECONDS = 300;

async function record(video: string, flags: Flags): Promise<void> {
  const seconds = Number(flags.seconds);
  if (!(seconds >= 1 && seconds <= MOST_SECONDS)) throw new UsageError(`--seconds must be from 1 to ${MOST_SECONDS}.`);
  if (existsSync(video)) throw new UsageError(`${video} already exists; choose another name, or remove it first.`);
  const { loadProfile, saveProfile } = await import('../../calibration/file.ts');
  const { startRecorder } = await import('../../hardware/drivers/cameras/recorder.ts');
  const settings = loadSettings(flags.config);
  const own = calibrationFile(dataFolder(settings, flags.data));
  // A calibration is optional, since the clip may be wanted to find out why calibrating fails.
  const profile = flags.calibration || existsSync(own) ? loadProfile(flags.calibration ?? own) : null;
  const { camera } = await openCameraAlone('record', settings, flags.camera);
  if (profile?.controls) camera.adjust?.(profile.controls).catch(() => {});

  console.error(`Recording for ${seconds} s. The clip holds whole frames, so it may show whoever is near the tray.`);
  const clip: { recorder?: Recorder; began?: number } = {};
  const recording = runCamera(camera, async (frame) => {
    clip.recorder ??= startRecorder(video, frame, settings.camera.fps);
    clip.began ??= frame.at;
    if (frame.at - clip.began >= seconds * 1000) return true;
    await clip.recorder.add(frame);
    return false;
  });
  // Whatever was recorded before a fault is still worth having.
  await recording.catch(() => {});
  const frames = await clip.recorder?.finish();
  const calibration = profile && frames ? calibrationBeside(video) : null;
  if (profile && calibration) saveProfile(calibration, profile);
  await recording;
  if (!frames) throw new Fault('The camera gave no frames; run mexico doctor.');
  const beside = calibration ? `with its calibration in ${calibration}` : 'with no calibration, as the table has none';
  console.log(
    flags.json
      ? JSON.stringify({ video, frames, calibration })
      : `Saved ${video}, ${beside}. Try: mexico replay ${video}`,
  );
}

export function register(program: Command): void {
  program
    .command('record')
    .description('save a short clip from the camera, with its calibration, for mexico replay')
    .argument('[video]', 'the file to make', 'clip.mp4')
    .option('--seconds <n>', `how long to record, up to ${MOST_SECONDS}`, '15')
    .option('--camera <source>', 'pi, usb, a device or a video')
    .option('--calibration <file>', "the calibration to save with it; by default the table's own")
    .option('--data <folder>', "the table's data folder")
    .option('--config <file>', 'the settings file')
    .option('--json', 'print one JSON object')
    .action(record);
}
