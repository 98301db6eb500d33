// Writes camera frames to a video file through ffmpeg.
import { Fault } from '../../../src/errors.ts';
import type { Frame } from '../../../src/ports/devices.ts';
import { lastWords, startChild } from '../child-process.ts';
import { FULL_RANGE_I420, TO_FULL_RANGE } from './full-range.ts';

export interface Recorder {
  /** Repeats the frame if earlier ones were missed, so that the video keeps the camera's time. */
  add(frame: Frame): Promise<void>;
  /** Gives the number of frames written. */
  finish(): Promise<number>;
}

export function startRecorder(file: string, first: Frame, fps: number): Recorder {
  const layout = first.format === 'rgb' ? ['-pix_fmt', 'rgb24'] : FULL_RANGE_I420;
  const input = ['-f', 'rawvideo', ...layout, '-s', `${first.width}x${first.height}`, '-r', `${fps}`, '-i', '-'];
  const colours = ['-vf', `scale=in_range=full:${TO_FULL_RANGE}`, ...FULL_RANGE_I420];
  // Nearly lossless, so that the reader fails on the clip as it did on the table, and quick enough for a Pi.
  const output = [...colours, '-c:v', 'libx264', '-preset', 'ultrafast', '-crf', '16', '-n', `file:${file}`];
  const ffmpeg = startChild('ffmpeg', ['-v', 'error', ...input, ...output]);
  ffmpeg.stdout.resume();
  let written = 0;
  const finish = async (): Promise<number> => {
    ffmpeg.stdin.end();
    const { missing, status, stderr } = await ffmpeg.ended;
    if (missing) throw new Fault('Recording needs ffmpeg; install it with sudo apt install ffmpeg.');
    if (status === 0) return written;
    throw new Fault(
      `ffmpeg could not write ${file} (${lastWords(stderr)}); name an .mp4 file in a folder that can be written to.`,
    );
  };
  return {
    async add({ data, at }): Promise<void> {
      for (const due = Math.round(((at - first.at) * fps) / 1000); written <= due; written++) {
        if (await new Promise((resolve) => ffmpeg.stdin.write(data, resolve))) await finish();
      }
    },
    finish,
  };
}
