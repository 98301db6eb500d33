import { expect, it } from 'vitest';
import { die, tray } from './scripted-tray.ts';

const DICE = [die(4, 0), die(5, 3)];
const directionAfter = (arm) => tray().shows([], 200, { arm }).shows(DICE).events.at(-1).direction;

it('is the side on which the picture first changed, wherever the dice stop', () => {
  expect(directionAfter(({ x }) => x > 12).angle).toBeCloseTo(0);
  expect(Math.abs(directionAfter(({ x }) => x < -12).angle)).toBeCloseTo(Math.PI);
  expect(directionAfter(({ x, y }) => y < -1 && Math.abs(x) < 2).angle).toBeCloseTo(-Math.PI / 2);
});

it('is less sure of a wide entrance, and is left out when things move on all sides', () => {
  const [narrow, wide] = [2, 6].map((width) => directionAfter(({ x, y }) => y > 1 && Math.abs(x) < width).spread);
  expect(wide).toBeGreaterThan(1.5 * narrow);
  expect(directionAfter(({ x }) => Math.abs(x) > 12)).toBeUndefined();
});
