import { expect, it } from 'vitest';
import { BOUNDS } from '../../../src/vision/dice/decision.ts';
import { guessFrom, mayBeDie, pool } from '../../../src/vision/dice/evidence.ts';
import { byValue } from '../../../src/vision/dice/view.ts';

const look = (chances, pose = {}) => ({
  chances: [0, 1, 2, 3, 4, 5, 6].map((value) => chances[value] ?? 0),
  cocked: 0,
  lifted: 0,
  ...pose,
});

it.each([
  [null, look({ 5: 0.999, 4: 0.001 })],
  ['unclear', look({ 5: 0.6, 4: 0.4 })],
  ['doubtful', look({ 5: 0.5, 0: 0.5 })],
  ['cocked', look({ 5: 1 }, { cocked: 0.999 })],
  ['lifted', look({ 5: 1 }, { cocked: 0.9, lifted: 0.999 })],
])('gives the best guess with the flaw %s', (flaw, evidence) => {
  expect(guessFrom(evidence, BOUNDS.tray)).toEqual({ value: 5, flaw });
});

it('grows no surer from seeing the same thing again', () => {
  expect(guessFrom(pool(Array(100).fill(look({ 3: 0.7, 2: 0.3 }))), BOUNDS.tray).flaw).toBe('unclear');
});

it('asks about a die that reads now as one value and now as another', () => {
  expect(guessFrom(pool([look({ 5: 1 }), look({ 4: 0.6, 5: 0.4 })]), BOUNDS.tray)).toEqual({
    value: 5,
    flaw: 'unclear',
  });
});

it('counts what is as likely a die as not, and not what hardly can be', () => {
  expect([0.5, 0.999].map((none) => mayBeDie(look({ 0: none, 1: 1 - none }), BOUNDS.tray))).toEqual([true, false]);
});

it('turns faces into values by the view', () => {
  const byFace = [0.1, 0.6, 0.3, 0, 0, 0, 0];
  expect(byValue(byFace, 'above')).toEqual(byFace);
  expect(byValue(byFace, 'below')).toEqual([0.1, 0, 0, 0, 0, 0.3, 0.6]);
});
