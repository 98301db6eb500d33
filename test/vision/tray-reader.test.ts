import { afterAll, describe, expect, it } from 'vitest';
import { calibrate } from '../../calibration/calibrate.ts';
import { whyNoRoll } from '../../src/vision/findings.ts';
import { Vision } from '../../src/vision/vision.ts';
import { Build } from '../simulation/builds.ts';
import { faceDown, resting } from '../simulation/poses.ts';

const vision = new Vision();
afterAll(() => vision.close());

/** Each die is [value, x, y, spin]. */
async function throwAt(seed, dice, light = {}) {
  const build = new Build(seed);
  const { lens } = (await calibrate(vision, ...build.setupFrames())).profile;
  const poses = dice.map(([value, x, y, spin]) => resting(build.dimensions.dieSize, x, y, faceDown(7 - value, spin)));
  return { lens, frame: build.shoot(poses, light) };
}

async function read({ frame, lens }) {
  const reading = await vision.run('tray', frame, lens, 'study');
  return whyNoRoll(reading) ?? reading.dice.map(({ value }) => value).sort();
}

describe('a tray under an awkward ceiling', () => {
  it('does not wait for a round lampshade to be lifted', async () => {
    const { frame, lens } = await throwAt(200_121, [
      [6, 40, -8, 4.31],
      [1, 18, -1, 3.86],
    ]);
    expect(await read({ frame, lens })).toEqual([1, 6]);
    const unlearnt = { ...lens, stains: { ...lens.stains, shades: [] } };
    expect(await read({ frame, lens: unlearnt })).toBe('a cup is over the dice');
  });

  it('does not take a dark die across the end of a beam for a stain', async () => {
    const dice = [
      [6, 107.4, -30, 2.3],
      [1, -76, -37, 3.44],
    ];
    expect(await read(await throwAt(200_089, dice, { gain: 0.57 }))).toEqual([1, 6]);
  });

  it("finds a second die that is of the ceiling's own colour", async () => {
    const dice = [
      [6, 8.3, -65.3, 3.106],
      [3, 23, 29, 0.6],
    ];
    expect(await read(await throwAt(200_251, dice))).toEqual([3, 6]);
  });
});
