import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import type { Camera, CameraListener } from '../../../src/ports/devices.ts';
import { healthAfter } from '../../../src/ports/health.ts';
import * as faults from '../../../src/words/devices/video.ts';
import { ask, type Child, lastWords, startChild } from '../child-process.ts';
import { FrameRing } from './frame-ring.ts';
import { FULL_RANGE_I420, TO_FULL_RANGE } from './full-range.ts';
import { rawFrames } from './raw-frames.ts';

export interface VideoShape {
  /** Both are even, as I420 needs. */
  readonly width: number;
  readonly height: number;
  /** On average. */
  readonly fps: number;
}

interface Probe {
  readonly format?: { readonly format_name: string };
  readonly streams?: readonly {
    readonly width?: number;
    readonly height?: number;
    readonly avg_frame_rate: string;
    readonly r_frame_rate: string;
    readonly side_data_list?: readonly { readonly rotation?: number }[];
  }[];
}

/** ffmpeg will "play" a still picture, and even a text file. */
const NOT_VIDEO = /^(tty|image2|\w+_pipe)$/;

/** Without the prefix, ffmpeg takes a name with a colon in it for a network address. */
function inputOf(path: string): string[] {
  return ['-v', 'error', '-protocol_whitelist', 'file', '-i', `file:${resolve(path)}`];
}

function perSecond(fraction: string): number {
  const [frames, seconds] = fraction.split('/');
  return Number(frames) / Number(seconds);
}

/** Rejects with a `Fault` if the file is missing or no video, or if there is no ffmpeg. */
export async function probeVideo(path: string): Promise<VideoShape> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw faults.noFile({ path });
  }
  const query = ['-select_streams', 'V:0', '-show_streams', '-show_format', '-of', 'json'];
  const answer = await ask('ffprobe', [...query, ...inputOf(path)]);
  if (answer.missing) throw faults.noFfmpeg();

  const probe: Probe = answer.status === 0 ? JSON.parse(answer.stdout) : {};
  const stream = probe.streams?.[0];
  const fps = stream && (perSecond(stream.avg_frame_rate) || perSecond(stream.r_frame_rate));
  if (!stream?.width || !stream.height || !fps || NOT_VIDEO.test(probe.format?.format_name ?? '')) {
    throw faults.notVideo({ path });
  }
  const sideways = stream.side_data_list?.some(({ rotation = 0 }) => Math.abs(rotation) % 180 === 90);
  const [width, height] = sideways ? [stream.height, stream.width] : [stream.width, stream.height];
  return { width: width + (width % 2), height: height + (height % 2), fps };
}

/** Raw frames carry no times, so a filter prints each frame's own to a second pipe, ahead of the frame. */
function decode(path: string, { width, height, fps }: VideoShape): Child {
  const filters = [
    'settb=AVTB',
    // Only a frame that has some metadata is printed.
    'metadata=mode=add:key=timed:value=1',
    "metadata=mode=print:key=timed:direct=1:file='pipe\\:3'",
    // With even times from here on, ffmpeg neither drops nor repeats a frame.
    `setpts=N/(${fps}*TB)`,
    `scale=${width}:${height}:${TO_FULL_RANGE}`,
  ];
  const output = ['-map', '0:V:0', '-vf', filters.join(','), '-r', `${fps}`, ...FULL_RANGE_I420, '-f', 'rawvideo', '-'];
  // Filters that began afresh at a change of size would start counting frames again.
  return startChild('ffmpeg', ['-nostdin', '-reinit_filter', '0', ...inputOf(path), ...output], { secondPipe: true });
}

/** Each frame's time in milliseconds. Where the file's clock stands still or jumps back, time goes on by one frame. */
function frameTimes(printed: Readable, fps: number): AsyncGenerator<number> {
  const lines = createInterface({ input: printed })[Symbol.asyncIterator]();
  return (async function* () {
    let last: number | undefined;
    let shift = 0;
    for await (const line of lines) {
      const microseconds = /^frame:\d+\s+pts:(\S+)/.exec(line)?.[1];
      if (microseconds === undefined) continue;
      const own = Number(microseconds) / 1000 || 0;
      if (last !== undefined && own + shift <= last) shift = last + 1000 / fps - own;
      last = own + shift;
      yield last;
    }
  })();
}

/**
 * Plays a file as fast as the listener takes it, dropping nothing, with each frame stamped as the file stamps it.
 * A file that cannot be played is reported through `health`, and then it ends.
 */
export function videoCamera(path: string): Camera {
  let ffmpeg: Child | undefined;
  let stopped = false;

  async function play(listener: CameraListener): Promise<void> {
    const shape = await probeVideo(path);
    if (stopped) return;
    const { width, height, fps } = shape;
    ffmpeg = decode(path, shape);
    const times = frameTimes(ffmpeg.secondPipe!, fps);

    let count = 0;
    const ring = new FrameRing();
    for await (const pixels of rawFrames(ffmpeg.stdout, (width * height * 3) / 2)) {
      const { value: at } = await times.next();
      if (stopped) return;
      if (count++ === 0) listener.health({ ok: true });
      const data = ring.spare(pixels.length);
      data.set(pixels);
      ring.lend();
      await listener.frame({ format: 'i420', width, height, data, at });
    }
    const { missing, status, stderr } = await ffmpeg.ended;
    if (missing) throw faults.noFfmpeg();
    if (status !== 0 || count === 0 || /partial file|ended prematurely/.test(stderr)) {
      throw faults.breaksOff({ path, count, reason: lastWords(stderr) });
    }
  }

  return {
    start(listener): void {
      void play(listener)
        .catch(async (error) => {
          await ffmpeg?.stop();
          if (!stopped) listener.health(healthAfter(error, faults.unforeseen));
        })
        .then(() => stopped || listener.end());
    },
    async stop(): Promise<void> {
      stopped = true;
      await ffmpeg?.stop();
    },
  };
}
