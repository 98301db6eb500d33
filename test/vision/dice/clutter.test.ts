// A cluttered photograph must be answered in bounded time. Work is counted here, since time depends on the machine.
import { beforeEach, expect, it, vi } from 'vitest';
import { Chance } from '../../../src/simulator/chance.ts';
import { randomDie } from '../../../src/simulator/random-builds/dice.ts';
import { engravedGlyphs } from '../../../src/simulator/random-builds/glyphs.ts';
import { faceDown, resting } from '../../../src/simulator/random-builds/poses.ts';
import { DieSolid } from '../../../src/simulator/render/die.ts';
import { develop } from '../../../src/simulator/render/sensor.ts';
import { drawSolids, paintBackdrop } from '../../../src/simulator/render/stage.ts';
import { lookAt } from '../../../src/vision/dice/face.ts';
import { isSure, whyNoRoll } from '../../../src/vision/dice/findings.ts';
import { readPhoto } from '../../../src/vision/dice/photo-reader.ts';
import { readText } from '../../../src/vision/ocr.ts';

vi.mock('../../../src/vision/dice/face.ts', { spy: true });
vi.mock('../../../src/vision/ocr.ts', () => ({ readText: vi.fn(async () => ({ text: '', confidence: 0 })) }));
beforeEach(() => vi.clearAllMocks());

/** A board of `across` by `across` small dice. */
function board(across, glyphs) {
  const chance = new Chance(4);
  const pixels = 34 * across + 60;
  const axis = { x: pixels / 2, y: pixels / 2 };
  const camera = { focal: 2600, barrel: 0, position: [0, 0, -2000], rotation: [0, 0, 0, 1], mirrored: false };
  const optics = { width: pixels, height: pixels, axis, ...camera };
  const exposure = paintBackdrop(optics, (ray) => ray.paint([0.2, 0.45, 0.3]));
  const look = randomDie(chance, 16, { glyphs });
  const at = (place) => 26 * (place - (across - 1) / 2);
  const dice = Array.from({ length: across ** 2 }, (_, n) => {
    const pose = resting(16, at(n % across), at(Math.floor(n / across)), faceDown(1 + (n % 6), n));
    return new DieSolid(look, pose, { lamps: [[0.3, -0.3, -0.9]], ambient: 0.5, reach: 999 });
  });
  drawSolids(exposure, optics, dice);
  return { ...develop(exposure, chance, 3), format: 'rgb', at: 0 };
}

it('reads all of 25 dice', async () => {
  const reading = await readPhoto(board(5), 'above');
  expect([reading.dice.length, isSure(reading)]).toEqual([25, true]);
});

it('stops looking on a board of 196, and does not pass off the dice that it saw as all', async () => {
  const reading = await readPhoto(board(14), 'above');
  expect(lookAt.mock.calls.length).toBeLessThan(650);
  expect([isSure(reading), whyNoRoll(reading)]).toEqual([false, expect.stringContaining('crop the picture')]);
});

it('asks OCR about few of 64 small numerals', async () => {
  await readPhoto(board(8, await engravedGlyphs(new Chance(1))), 'above');
  expect(readText.mock.calls.length).toBe(8 * 4);
});
