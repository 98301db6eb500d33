import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Profile } from '../../calibration/profile.ts';
import { calibrationBeside, runCamera } from '../app/run-camera.ts';
import type { TrayEvent } from '../ports/tray.ts';
import { printable } from '../text.ts';
import type { Frame } from '../vision/types.ts';

interface Flags {
  readonly calibration?: string;
  readonly json?: boolean;
}

const REFUSALS = { cocked: 'a die is cocked', missing: 'a die is missing or stacked', extra: 'there is a third die' };

/** The fields for programs and the words for people; null for what is only of use to a table. */
function describe(event: TrayEvent): [fields: object, words: string] | null {
  switch (event.kind) {
    case 'throw':
      return [{ roll: event.dice.join('') }, `throw ${event.dice.join('')}`];
    case 'hold':
      return [{ kept: event.kept, thrown: event.thrown }, `hold: ${event.kept} stayed, ${event.thrown} was thrown`];
    case 'unsure':
      return [{ guess: event.guess.join('') }, `unsure: perhaps ${event.guess.join('')}`];
    case 'refused':
      return [{ why: event.why, reason: REFUSALS[event.why] }, `refused: ${REFUSALS[event.why]}`];
    case 'view':
      return [event.health, event.health.ok ? 'the view is good again' : event.health.problem];
    case 'calibration':
      return [{ step: event.step }, `calibration: ${event.step}`];
    default:
      return null;
  }
}

interface Source {
  readonly profile: Profile | null;
  play(see: (frame: Frame) => Promise<void>): Promise<void>;
}

async function openVideo(video: string, given: Profile | null): Promise<Source> {
  const { probeVideo, videoCamera } = await import('../../hardware/drivers/cameras/video.ts');
  const { loadProfile } = await import('../../calibration/file.ts');
  const { forFrames } = await import('../../calibration/profile.ts');
  const shape = await probeVideo(video);
  const beside = calibrationBeside(video);
  const profile = given ?? (existsSync(beside) ? loadProfile(beside) : null);
  if (!profile) console.error('With no --calibration, the first throws of the video are used to make one.');
  return {
    profile: profile && forFrames(profile, shape),
    play: (see) => runCamera(videoCamera(video), (frame) => see(frame).then(() => false)),
  };
}

async function openMisread(file: string, given: Profile | null): Promise<Source> {
  const { forFrames } = await import('../../calibration/profile.ts');
  const { loadMisread } = await import('../tray/misread-file.ts');
  const { loadImage } = await import('../vision/images.ts');
  const { read, thrown, profile, frames } = await loadMisread(file);
  console.error(printable(`The table read ${read}. The host says that ${thrown ?? 'nothing'} was thrown.`));
  return {
    profile: forFrames(given ?? profile, await loadImage(frames[0]!.jpeg)),
    async play(see): Promise<void> {
      for (const { at, jpeg } of frames) await see({ ...(await loadImage(jpeg)), at });
    },
  };
}

async function replay(file: string, flags: Flags): Promise<void> {
  const { loadProfile } = await import('../../calibration/file.ts');
  const { CameraTray } = await import('../tray/camera-tray.ts');
  const { isArchive } = await import('../tray/misread-file.ts');
  const { Vision } = await import('../vision/vision.ts');
  const given = flags.calibration === undefined ? null : loadProfile(flags.calibration);
  const { profile, play } = await (isArchive(file) ? openMisread : openVideo)(file, given);

  const vision = new Vision();
  const tray = new CameraTray({ vision, profile, trustDice: true });
  try {
    await vision.run('ready', profile?.dice);
    await play(async (frame) => {
      const began = performance.now();
      const events = await tray.see(frame);
      const timing = { t: Number((frame.at / 1000).toFixed(3)), ms: Number((performance.now() - began).toFixed(1)) };
      for (const event of events) {
        const [fields, words] = describe(event) ?? [];
        if (!fields) continue;
        const line = { event: event.kind, t: timing.t, ...fields, ms: timing.ms };
        console.log(flags.json ? JSON.stringify(line) : `${timing.t.toFixed(2).padStart(7)} s  ${words}`);
      }
    });
  } finally {
    await tray.close();
  }
}

export function register(program: Command): void {
  program
    .command('replay')
    .description("run a video through the table's throw detection")
    .argument('<video>', 'any video that ffmpeg reads, or the file from "That was misread"')
    .option(
      '--calibration <file>',
      'the calibration; by default the one that mexico record saved beside the video, or the one in the file',
    )
    .option('--json', 'print one JSON object an event')
    .action(replay);
}
