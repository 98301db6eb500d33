import { expect, it } from 'vitest';
import { aimOf } from '../../calibration/aim.ts';
import { adviceOn } from '../../calibration/quality.ts';

const die = { size: 45, farOffset: { x: 0.1, y: 0.3 }, flaw: null };
const pair = (change) => [1, 2].map(() => ({ ...die, ...change }));

it.each([
  ['good', pair({})],
  ['no-dice', []],
  ['not-two', [die]],
  ['too-far', pair({ size: 24, flaw: 'unclear' })],
  ['too-near', pair({ size: 130 })],
  ['too-slanted', pair({ farOffset: { x: 0, y: 1 }, flaw: 'unclear' })],
  ['unclear', [die, { ...die, flaw: 'unclear' }]],
])('judges an aim to be %s', (aim, dice) => {
  expect(aimOf(dice, { width: 1280, height: 720 })).toBe(aim);
});

it('picks out the advice that asks for a change', () => {
  const advice = adviceOn({ pixelsPerPip: 8, blur: 0.05, glare: 0, brightness: 255 }, false, 'above');
  expect(advice.filter(({ good }) => !good).map(({ texts }) => texts.en)).toEqual([
    expect.stringContaining('too bright'),
  ]);
});
