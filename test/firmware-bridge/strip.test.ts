import fc from 'fast-check';
import { expect, it } from 'vitest';
import { stripBytes } from '../../firmware-bridge/strip.ts';

const level = fc.oneof(fc.constantFrom(0, 1, 255), fc.nat(255));
const frames = fc.array(fc.tuple(level, level, level), { minLength: 72, maxLength: 72 });

it('never draws more than the budget, and dims no lit pixel to dark', () => {
  fc.assert(
    fc.property(frames, fc.integer({ min: 100, max: 5000 }), (frame, budgetMa) => {
      const bytes = [...stripBytes(frame, { pixels: 72, order: 'rgb', budgetMa })];
      expect(72 + bytes.reduce((sum, byte) => sum + (byte / 255) * 20, 0)).toBeLessThanOrEqual(budgetMa + 1e-6);
      expect(bytes.map(Math.sign)).toEqual(frame.flat().map(Math.sign));
    }),
    { seed: 21 },
  );
});

it('leaves a frame within the budget as it is, in the order and length of the strip', () => {
  expect([...stripBytes([[10, 20, 30]], { pixels: 2, order: 'grb', budgetMa: 500 })]).toEqual([20, 10, 30, 0, 0, 0]);
  expect([
    ...stripBytes(
      [
        [10, 300, -5],
        [1, 1, 1],
      ],
      { pixels: 1, order: 'brg', budgetMa: 500 },
    ),
  ]).toEqual([0, 10, 255]);
});
