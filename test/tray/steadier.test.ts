import { expect, it } from 'vitest';
import { Chance } from '../../src/simulator/chance.ts';
import { Steadier } from '../../src/tray/steadier.ts';
import { jobs } from '../../src/vision/jobs.ts';

const [width, height] = [320, 240];

/** How many frames are passed over. After a second things move, but for the moments at which they `pause`. */
async function passedOver(levelAt, pause = () => false) {
  const steadier = new Steadier({ run: (job, ...words) => jobs[job](...words) });
  let count = 0;
  for (let at = 0; at < 6000; at += 200) {
    const data = Uint8Array.from({ length: 1.5 * width * height }, (_, n) => Math.max(0, levelAt(n, at)));
    const moving = at > 1000 && !pause(at);
    const scene = { moved: moving ? [0] : [], movedAt: at > 1000 ? at - 200 : -1000, soundness: 'sound', dark: false };
    if (!(await steadier.steady({ format: 'i420', width, height, data, at }, scene))) count++;
  }
  return count;
}

it.each([
  [20, 3],
  [30, 8],
])('a plain table at level %i with a noise of %i is not taken for a shaken camera in play', async (level, noise) => {
  const chance = new Chance(1);
  expect(await passedOver(() => level + noise * chance.normal())).toBe(0);
});

it('landmarks that are lost again and again mean a shaken camera only if the picture never pauses', async () => {
  const chance = new Chance(1);
  const patterns = Array.from({ length: 30 }, () => Array.from({ length: 1800 }, () => chance.between(40, 220)));
  const levelAt = (n, at) => patterns[at > 1000 ? at / 200 : 0][40 * Math.floor(n / width / 8) + ((n % width) >> 3)];
  expect(await passedOver(levelAt, (at) => at % 2000 === 0)).toBe(0);
  expect(await passedOver(levelAt)).toBeGreaterThan(5);
});
