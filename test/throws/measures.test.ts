import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { measureNamed, measuresOf } from '../../src/throws/measures.ts';
import { newStory } from '../../src/throws/story.ts';
import { follow, inPlay, NO_TRACKS } from '../../src/throws/tracks.ts';
import { die } from './scripted-tray.ts';

/** A look every 100 ms finds these, and nothing else moves. */
function measuresAfter(looks) {
  const sight = { view: 'below', current: true, spoilt: false, blocks: [], moved: [], foreign: [], unchanged: [] };
  const tracks = looks.reduce((earlier, dice, n) => {
    const look = { dice: dice.map((one) => ({ ...one, since: 100 * n })), covers: [] };
    return follow(earlier, { ...sight, at: 100 * n, look });
  }, NO_TRACKS);
  return measuresOf(inPlay(tracks), newStory([], 0), tracks);
}

const suddenAfter = (looks) => measuresAfter(looks).map(({ sudden }) => sudden);

it('the shipped model asks only for measures that there are', () => {
  const { forests } = JSON.parse(readFileSync('src/vision/nn/models/rolling.json', 'utf8'));
  const [measures] = measuresAfter([[], [die(4, 0), die(2, 3)]]);
  const names = [...forests.rolled.measures, ...forests.cupped.measures];
  expect(names.filter((name) => measureNamed(measures, name) === undefined)).toEqual([]);
});

it('dice that appear in an empty tray, or in place of others, came suddenly', () => {
  expect(suddenAfter([[], [], [die(4, 0), die(2, 3)]])).toEqual([1, 1]);
  expect(suddenAfter([[], [die(6, 0), die(2, 4)], [die(4, 0), die(2, 3)]])).toEqual([1, 1]);
});

it('dice that a swaying camera has shifted did not', () => {
  expect(suddenAfter([[], [die(4, 0.1), die(2, 3.2)], [die(4, 0), die(2, 3)]])).toEqual([0, 0]);
});
