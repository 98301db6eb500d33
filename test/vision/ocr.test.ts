import { afterEach, expect, it, vi } from 'vitest';
import { closeOcr, openOcr } from '../../src/vision/ocr.ts';

afterEach(async () => {
  vi.useRealTimers();
  await closeOcr();
});

it.each([
  ['is unloaded a while after a card', false],
  ['stays loaded for numeral dice, even after a card', true],
])('the text reader %s', async (_, keep) => {
  const engine = await openOcr(keep);
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  for (const pause of [20_000, 20_000, 40_000]) {
    expect(await openOcr(false)).toBe(engine);
    vi.advanceTimersByTime(pause);
  }
  expect((await openOcr(false)) === engine).toBe(keep);
});
