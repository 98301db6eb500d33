import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FRAMES_LENT } from '../../../../hardware/drivers/cameras/frame-ring.ts';
import { startRecorder } from '../../../../hardware/drivers/cameras/recorder.ts';
import { videoCamera } from '../../../../hardware/drivers/cameras/video.ts';
import { runCamera } from '../../../../src/app/run-camera.ts';
import type { Frame } from '../../../../src/ports/devices.ts';
import { copyOf } from '../../../../src/vision/frames.ts';
import { scratch } from '../../../support/scratch.ts';
import { lacks } from '../../../support/system-packages.mjs';

afterEach(() => vi.unstubAllEnvs());

/** Frame n is as bright as 8 n. */
function film(path: string, filter = 'null', ...more: string[]) {
  const source = `color=size=66x48:rate=25,format=gbrp,geq=r=8*N:g=8*N:b=8*N,trim=end_frame=30,${filter}`;
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', source, ...more, '-c:v', 'png', `file:${path}`]);
  return path;
}

function play(path: string): Promise<{ frames: Frame[]; complaint: string }> {
  const result = { frames: [] as Frame[], complaint: '' };
  return new Promise((resolve) =>
    videoCamera(path).start({
      frame: async (frame) => void result.frames.push(copyOf(await sleep(2, frame))),
      health: (health) => Object.assign(result, health.ok ? {} : { complaint: `${health.problem} ${health.fix}` }),
      end: () => resolve(result),
    }),
  );
}

describe.skipIf(lacks('ffmpeg'))('a video as the camera', () => {
  const greys = Array.from({ length: 30 }, (_, n) => n * 8);

  it('gives a slow reader every frame on its own clock, whatever the file is called', async () => {
    const { frames, complaint } = await play(film(join(scratch(), '-søren 21:00.mov')));
    expect(complaint).toBe('');
    expect(frames.map(({ data }) => data[0])).toEqual(greys);
    expect(frames[29]).toMatchObject({ width: 66, height: 48, format: 'i420', at: 29 * 40 });
  });

  it('lends its frames from a few buffers, each for as long as it promises', async () => {
    const lent = [];
    const oldest = [];
    await runCamera(videoCamera(film(join(scratch(), 'lent.mov'))), async ({ data }) => {
      lent.push(data);
      if (lent.length > FRAMES_LENT) oldest.push(lent.at(-1 - FRAMES_LENT)[0]);
      return false;
    });
    expect(oldest).toEqual(greys.slice(0, -FRAMES_LENT));
    expect(new Set(lent).size).toBe(FRAMES_LENT + 2);
  });

  it('neither repeats nor drops frames when their rate varies, and times them as the file does', async () => {
    const { frames } = await play(film(join(scratch(), 'uneven.mov'), 'setpts=N*N', '-fps_mode', 'vfr'));
    expect(frames.map(({ data }) => data[0])).toEqual(greys);
    expect(frames.map(({ at }) => at)).toEqual(greys.map((_, n) => n * n * 40));
  });

  it('keeps every frame, and its time going forwards, where two recordings of other sizes were joined', async () => {
    const part = (size: string) =>
      execFileSync('ffmpeg', [
        '-v',
        'error',
        '-f',
        'lavfi',
        '-i',
        `testsrc=size=${size}:d=0.4`,
        '-c:v',
        'libx264',
        '-f',
        'mpegts',
        '-',
      ]);
    const joined = join(scratch(), 'joined.ts');
    writeFileSync(joined, Buffer.concat([part('64x48'), part('128x96')]));
    const times = (await play(joined)).frames.map(({ at }) => Math.round(at));
    expect(times).toEqual(Array.from({ length: 20 }, (_, n) => n * 40));
  });

  // In full-range BT.601, black is 0, white is 255, and this orange is 151, 43 and 202.
  const BARS = 'color=black:s=96x32:d=0.1,format=rgb24,drawbox=32:0:32:32:white:fill,drawbox=64:0:32:32:0xff8000:fill';
  function expectBars({ data }: Frame) {
    const found = [16, 48, 80, 96 * 32 + 40, 96 * 40 + 40].map((index) => data[index]);
    for (const [i, level] of [0, 255, 151, 43, 202].entries())
      expect(Math.abs(found[i] - level), `${found}`).toBeLessThan(4);
  }

  it.each([
    ['untagged', 'format=yuv420p', []],
    ['full-range', 'format=yuvj420p', []],
    ['high-definition', 'scale=out_color_matrix=bt709,format=yuv420p', ['-colorspace', 'bt709', '-color_range', 'tv']],
  ])('gives full-range frames from %s video, and they come back the same from a recording', async (_, filter, tags) => {
    const [source, copy] = [join(scratch(), 'source.mp4'), join(scratch(), 'copy.mp4')];
    const bars = execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', BARS, '-f', 'nut', '-c:v', 'png', '-']);
    execFileSync('ffmpeg', ['-v', 'error', '-i', '-', '-vf', filter, ...tags, '-crf', '5', source], { input: bars });
    const [frame] = (await play(source)).frames;
    expectBars(frame);

    const recorder = startRecorder(copy, frame, 25);
    await recorder.add(frame);
    await recorder.finish();
    expectBars((await play(copy)).frames[0]);
    const range = ['-v', 'error', '-show_entries', 'stream=color_range', '-of', 'csv=p=0', copy];
    expect(`${execFileSync('ffprobe', range)}`.trim()).toBe('pc');
  });

  it('explains a missing file, what is no video, a cut-off one, and no ffmpeg', async () => {
    const folder = scratch({ 'empty.mp4': '', 'notes.txt': 'Dice\n'.repeat(500) });
    const whole = film(join(folder, 'whole.mov'), 'null', '-movflags', 'faststart');
    writeFileSync(join(folder, 'cut.mov'), readFileSync(whole).subarray(0, -2000));
    film(join(folder, 'still.png'), 'trim=end_frame=1');

    const complaint = async (name: string) => (await play(join(folder, name))).complaint;
    expect(await complaint('absent.mp4')).toMatch(/no video file at .*absent.mp4/);
    for (const name of ['empty.mp4', 'notes.txt', 'still.png']) expect(await complaint(name)).toMatch(/is not a video/);
    expect(await complaint('cut.mov')).toMatch(/breaks off after \d+ frames/);
    vi.stubEnv('PATH', folder);
    expect(await complaint('whole.mov')).toMatch(/ffmpeg is not installed.*apt install ffmpeg/);
  });
});
