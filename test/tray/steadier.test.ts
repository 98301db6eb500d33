import { expect, it } from 'vitest';
import { Chance } from '../../src/simulator/chance.ts';
import { Steadier } from '../../src/tray/steadier.ts';
import { jobs } from '../../src/vision/jobs.ts';

const [width, height] = [320, 240];

it.each([
  [20, 3],
  [30, 8],
])('a plain table at level %i with a noise of %i is not taken for a shaken camera in play', async (level, noise) => {
  const chance = new Chance(1);
  const steadier = new Steadier({ run: (job, ...words) => jobs[job](...words) });
  const passedOver = [];
  for (let at = 0; at < 6000; at += 200) {
    const data = Uint8Array.from({ length: 1.5 * width * height }, () => Math.max(0, level + noise * chance.normal()));
    const moving = at > 1000;
    const scene = { moved: moving ? [0] : [], movedAt: moving ? at : -1000, soundness: 'sound', dark: false };
    if (!(await steadier.steady({ format: 'i420', width, height, data, at }, scene))) passedOver.push(at);
  }
  expect(passedOver).toEqual([]);
});
