// A clip spoilt as real cameras spoil it, at the moments that matter.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Chance } from '../../src/simulator/chance.ts';
import { FaultyCamera } from '../../src/simulator/evenings/faulty-camera.ts';
import { CameraTray } from '../../src/tray/camera-tray.ts';
import { readOf } from '../../src/tray/recent-throws.ts';
import { Vision } from '../../src/vision/vision.ts';
import { shaken, tooDark } from '../../src/words/devices/camera.ts';
import { scratch } from '../support/scratch.ts';
import { lacks } from '../support/system-packages.mjs';
import { CLIP, clipProfile, framesOf, verdictsOn } from './clip.ts';

/** In milliseconds: as the first dice roll, as they stop, while they lie, and while the tray is empty before the next. */
const MOMENTS = [
  [990, 1010],
  [1150, 1250],
  [1700, 2150],
  [3000, 3200],
];

describe.skipIf(lacks('ffmpeg'))('a camera that glitches', () => {
  const vision = new Vision();
  let [frames, profile] = [];
  beforeAll(async () => {
    [frames, profile] = [(await framesOf(CLIP)).filter(({ at }) => at < 4400), await clipProfile(vision)];
  });
  afterAll(() => vision.close());
  const verdicts = (shown) => verdictsOn(new CameraTray({ vision, profile }), shown);

  it.each(['black', 'dim', 'flare', 'torn', 'frozen', 'dropped'])(
    'with %s frames neither loses nor adds a throw',
    async (glitch) => {
      const camera = new FaultyCamera(new Chance(1), frames[0], 1);
      const spoilt = frames.map(({ data, at }) =>
        camera.capture(
          () => new Uint8Array(data),
          at,
          MOMENTS.some(([from, to]) => at >= from && at < to) ? glitch : null,
        ),
      );
      expect(await verdicts(spoilt.filter(Boolean))).toEqual(['54', '66']);
    },
  );

  const filmed = (noise, trouble) => {
    const camera = new FaultyCamera(new Chance(1), frames[0], noise);
    return frames.map(({ data, at }) => camera.capture(() => new Uint8Array(data), at, null, trouble(at)));
  };

  async function faultsAndRolls(shown) {
    const [tray, said] = [new CameraTray({ vision, profile }), []];
    for (const frame of shown) said.push(...(await tray.see(frame)));
    return said.map((event) => (event.kind === 'view' ? event.health.problem : readOf(event))).filter(Boolean);
  }

  it.each([2, 6])('and sways by %i pixels loses no throw', async (pixels) => {
    const sway = (at) => ({ shift: { x: pixels * Math.sin(at / 140), y: pixels * Math.sin(at / 210) } });
    expect(await faultsAndRolls(filmed(1, sway))).toEqual(['54', '66']);
  });

  it('and is waved about says so, and invents no throw', async () => {
    const waved = (at) => (at < 300 ? {} : { shift: { x: 60 * Math.sin(at / 140), y: 45 * Math.sin(at / 210) } });
    expect(await faultsAndRolls(filmed(1, waved))).toEqual([shaken().health.problem]);
  });

  it.each([1, 6])('in failing light, with a noise of %i, reads on or says that it is too dark', async (noise) => {
    const dimmed = (light) => filmed(noise, (at) => ({ light: at < 300 ? 1 : light }));
    expect(await faultsAndRolls(dimmed(0.7))).toEqual(['54', '66']);
    const said = await faultsAndRolls(dimmed(0.2));
    expect(said).toContain(tooDark().health.problem);
    expect(said.filter((words) => /^\d\d$/.test(words) && words !== '54' && words !== '66')).toEqual([]);
  });

  it('with a frame that is half of an earlier one sees no hold in it', async () => {
    const half = frames[0].width * 130;
    const torn = frames.map((frame) =>
      frame.at > 1700 && frame.at < 2150
        ? { ...frame, data: Buffer.concat([frames[0].data.subarray(0, half), frame.data.subarray(half)]) }
        : frame,
    );
    expect(await verdicts(torn)).toEqual(['54', '66']);
  });

  it('and gives only five frames a second is enough', async () => {
    expect(await verdicts(frames.filter((_, n) => n % 6 === 3))).toEqual(['54', '66']);
  });

  it('and leaves out the frames in which nothing moves is timed by its own stamps', async () => {
    const video = join(scratch(), 'variable.mp4');
    execFileSync('ffmpeg', [
      '-v',
      'error',
      '-t',
      '3.6',
      '-i',
      CLIP,
      '-vf',
      'mpdecimate',
      '-fps_mode',
      'vfr',
      '-preset',
      'ultrafast',
      '-crf',
      '15',
      video,
    ]);
    const few = await framesOf(video);
    expect(few.length).toBeLessThan(70);
    expect(await verdicts(few)).toEqual(['54']);
  });
});
