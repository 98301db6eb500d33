// The accuracy benchmark in small, with floors: neither a wrong roll nor a reader that asks too often passes.
import { afterAll, expect, it } from 'vitest';
import { Chance } from '../../../src/simulator/chance.ts';
import { randomDimensions } from '../../../src/simulator/random-builds/tables.ts';
import { Vision } from '../../../src/vision/vision.ts';
import { tallyOf } from '../../bench/reader-accuracy.ts';

const vision = new Vision();
afterAll(() => vision.close());

const tally = (seeds, options, evening) =>
  tallyOf(vision, seeds, (n) => ({ dimensions: randomDimensions(new Chance(seeds[n]), 0.6), ...options }), evening);

it.each([
  ['below', [11, 12, 13]],
  ['above', [14]],
])('reads at least 19 in 20 ordinary throws from %s, and none wrongly', async (view, seeds) => {
  const { throws, right, wrong, otherWrong } = await tally(seeds, { view }, { throws: 20, noRolls: true });
  expect(wrong + otherWrong).toBe(0);
  expect(right / throws).toBeGreaterThanOrEqual(0.95);
});

it('reads at least half of the throws with a glint on a face, and none wrongly', async () => {
  const { throws, right, wrong } = await tally([21, 22, 23], { glints: 4 }, { onGlints: 30 });
  expect(wrong).toBe(0);
  expect(right / throws).toBeGreaterThanOrEqual(0.5);
});

it('on etched glass, reads flat dice, refuses most cocked ones, and gives the nearest face of the rest', async () => {
  const { throws, right, cocked, cockedRefused, otherWrong } = await tally(
    [31, 32],
    { etched: true },
    { throws: 8, cocked: 20 },
  );
  expect(otherWrong).toBe(0);
  expect(right / throws).toBeGreaterThanOrEqual(0.9);
  expect(cockedRefused / cocked).toBeGreaterThanOrEqual(0.7);
});
