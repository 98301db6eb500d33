import { describe, expect, it } from 'vitest';
import { glintAt } from '../../../src/vision/dice/glints.ts';
import { countPips } from '../../../src/vision/dice/pip-count.ts';
import { detailOf } from '../../../src/vision/dice/stains.ts';

const SIZE = 32;
const draw = (Type, levelAt) => Type.from({ length: SIZE * SIZE }, (_, i) => levelAt(i % SIZE, Math.floor(i / SIZE)));

describe('the glint in the middle of a stain map', () => {
  const glint = (across, down) => (x, y) => (Math.hypot(x - across, y - down) < 1.5 ? 70 : 0);
  const rafter = (across) => (x, y) => (Math.abs(x - across + 0.4 * (y - 16)) < 1.5 ? 70 : 0);

  function strength(...things) {
    const grey = draw(Uint8Array, (x, y) => things.reduce((level, thing) => level + thing(x, y), 60));
    const detail = Buffer.from(detailOf({ width: SIZE, height: SIZE, grey }).buffer).toString('base64');
    return glintAt(
      { lens: { width: SIZE, height: SIZE }, stains: { width: SIZE, height: SIZE, detail } },
      { x: 16, y: 16 },
    );
  }

  it.each([
    ['alone', () => 0],
    ['beside a second glint', glint(20, 16)],
    ['beside a rafter', rafter(20)],
    ['on a rafter', rafter(16)],
  ])('is known %s', (_, other) => {
    expect(strength(glint(16, 16), other)).toBeGreaterThan(20);
  });

  it('is not made by a rafter or an edge', () => {
    expect([strength(rafter(16)), strength((x) => (x >= 16 ? 100 : 0))]).toEqual([0, 0]);
  });
});

describe("OpenCV's count of a face's pips", () => {
  /** Each mark is an ellipse: its middle and its two radii, in pixels. */
  const count = (...marks) =>
    countPips(
      draw(Float32Array, (x, y) => marks.some(([u, v, a = 3, b = a]) => Math.hypot((x - u) / a, (y - v) / b) < 1)),
    );
  const two = [
    [8, 8],
    [24, 24],
  ];

  it('finds a three even, round and symmetric, and leaves out the room past a corner', () => {
    expect(count(...two, [16, 16], [0, 31])).toEqual({ count: 3, uneven: 0, oblong: expect.closeTo(0), lopsided: 0 });
  });

  it.each([
    ['uneven', [16, 16, 2], 0.5],
    ['oblong', [16, 16, 4.5, 2], 0.5],
    ['lopsided', [18, 16], 0.05],
  ])('finds a two with a glint in its middle %s', (flaw, glint, least) => {
    expect(count(...two, glint)[flaw]).toBeGreaterThan(least);
  });
});
