import { afterAll, describe, expect, it } from 'vitest';
import { calibrate } from '../../calibration/calibrate.ts';
import { whyNoRoll } from '../../src/vision/findings.ts';
import { Vision } from '../../src/vision/vision.ts';
import { Build } from '../simulation/builds.ts';
import { faceDown, resting } from '../simulation/poses.ts';

const vision = new Vision();
afterAll(() => vision.close());

async function setUp(seed) {
  const build = new Build(seed);
  return { build, lens: (await calibrate(vision, ...build.setupFrames())).profile.lens };
}

/** Each die is [value, x, y, spin]. */
async function throwAt(seed, dice, light = {}) {
  const { build, lens } = await setUp(seed);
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

describe('a picture that resembles another roll', () => {
  // Each die is its position, then its rotation.
  it.each([
    [
      'an ace, a pip on its side and the wall behind, in a row',
      719_013,
      'not plain',
      [
        [60.767, 35.745, 6.992, -0.133, 0.991, 0, 0],
        [45.339, 38.447, 6.992, -0.06, 0.998, 0, 0],
      ],
    ],
    [
      'half of a leaning six, through etched glass',
      719_194,
      'not plain',
      [
        [-33.763, -54.627, 11.823, -0.224, -0.178, 0.595, -0.751],
        [-71.726, -9.013, 7.904, -0.039, -0.706, 0.039, -0.706],
      ],
    ],
    [
      'half of a leaning four, which seems to lie almost flat',
      919_013,
      'not plain',
      [
        [31.913, 59.628, 13.229, 0.352, 0.593, 0.321, 0.649],
        [-54.804, -11.149, 9.243, -0.539, -0.458, 0.539, -0.458],
      ],
    ],
    [
      'stacked dice, seen at a slant',
      719_048,
      'too high',
      [
        [-105.561, 52.236, 9.037, 0.694, -0.136, 0.694, 0.136],
        [-99.344, 58.136, 27.11, 0.142, -0.692, 0.142, 0.692],
      ],
    ],
    [
      'a third die, whose two pips stand straight across the picture',
      719_137,
      '3 dice',
      [
        [-57.436, -9.795, 8.274, -0.196, -0.679, 0.196, -0.679],
        [49.335, 1.99, 8.274, 0.695, -0.128, 0.695, 0.128],
        [2.935, 5.935, 8.274, -0.338, -0.621, 0.338, -0.621],
      ],
    ],
  ])('is not scored: %s', async (_, seed, reason, dice) => {
    const { build, lens } = await setUp(seed);
    const frame = build.shoot(dice.map((die) => ({ position: die.slice(0, 3), rotation: die.slice(3) })));
    expect(await read({ frame, lens })).toContain(reason);
  });
});
