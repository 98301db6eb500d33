import { expect, it } from 'vitest';
import { PACE, paceOfLooks } from '../../src/throws/attention.ts';
import { die } from './scripted-tray.ts';

const STILL = { still: true };
const lying = (one, looks) => ({ id: 0, die: one, looks: Array(looks).fill(one.evidence), since: 0 });

it('a still tray gets a proper look after a glance, which may have overlooked the dice', () => {
  expect(paceOfLooks([], STILL, 0)).toBe(PACE.idle);
  expect(paceOfLooks([], { ...STILL, glanced: true }, 0)).toBe(PACE.brisk);
});

it('a lone die is looked at often at first, in search of its partner', () => {
  const paceAt = (at) => paceOfLooks([lying(die(5, 0), 2)], STILL, at);
  expect([100, 1000, 4000].map(paceAt)).toEqual([PACE.brisk, PACE.slow, PACE.idle]);
});

it('two dice get their second look at once, and none after their verdict', () => {
  const pair = (looks) => [lying(die(5, 0), looks), lying(die(4, 3), looks)];
  expect(paceOfLooks(pair(1), STILL, 30)).toBe(PACE.atOnce);
  expect(paceOfLooks(pair(2), { settled: true, changed: true }, 500)).toBe(PACE.idle);
});
