// Runs a video or a misread report through the tray, outside a game.
import { existsSync } from 'node:fs';
import { loadProfile } from '../../calibration/file.ts';
import { forFrames, type Profile } from '../../calibration/profile.ts';
import { probeVideo, videoCamera } from '../../hardware/drivers/cameras/video.ts';
import type { TrayEvent } from '../ports/tray.ts';
import { isArchive, loadMisread } from '../tray/misread-file.ts';
import { loadImage } from '../vision/images.ts';
import type { Frame } from '../vision/types.ts';
import { calibrationBeside } from './calibration-files.ts';
import { runCamera } from './run-camera.ts';
import { openTray } from './tray.ts';

export interface ReplayListener {
  /** A sentence about the file, before its first frame. */
  note(sentence: string): void;
  /** `ms` is how long the tray took over the frame. */
  seen(frame: Frame, events: readonly TrayEvent[], ms: number): void;
}

interface Source {
  readonly profile: Profile | null;
  readonly note: string | null;
  play(see: (frame: Frame) => Promise<void>): Promise<void>;
}

async function openVideo(video: string, given: Profile | null): Promise<Source> {
  const shape = await probeVideo(video);
  const beside = calibrationBeside(video);
  const profile = given ?? (existsSync(beside) ? loadProfile(beside) : null);
  return {
    profile: profile && forFrames(profile, shape),
    note: profile ? null : 'With no --calibration, the first throws of the video are used to make one.',
    play: (see) => runCamera(videoCamera(video), (frame) => see(frame).then(() => false)),
  };
}

async function openMisread(file: string, given: Profile | null): Promise<Source> {
  const { read, thrown, profile, frames } = await loadMisread(file);
  return {
    profile: forFrames(given ?? profile, await loadImage(frames[0]!.jpeg)),
    note: `The table read ${read}. The host says that ${thrown ?? 'nothing'} was thrown.`,
    async play(see): Promise<void> {
      for (const { at, jpeg } of frames) await see({ ...(await loadImage(jpeg)), at });
    },
  };
}

export interface ReplayOptions {
  readonly calibration?: string;
  /** A video to write. */
  readonly overlay?: string;
}

export async function replay(
  file: string,
  { calibration, overlay }: ReplayOptions,
  listener: ReplayListener,
): Promise<void> {
  const video = overlay === undefined ? null : (await import('./overlay-video.ts')).openOverlayVideo(overlay);
  const given = calibration === undefined ? null : loadProfile(calibration);
  const { profile, note, play } = await (isArchive(file) ? openMisread : openVideo)(file, given);
  if (note) listener.note(note);
  const tray = await openTray({ profile, trustDice: true });
  try {
    await play(async (frame) => {
      const began = performance.now();
      const events = await tray.see(frame);
      listener.seen(frame, events, performance.now() - began);
      await video?.add(frame, tray.thoughts(), events);
    });
  } finally {
    await tray.close();
    await video?.finish();
  }
}
