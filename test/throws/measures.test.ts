import { expect, it } from 'vitest';
import { measuresOf } from '../../src/throws/measures.ts';
import { newStory } from '../../src/throws/story.ts';
import { follow, inPlay, NO_TRACKS } from '../../src/throws/tracks.ts';
import { die } from './scripted-tray.ts';

/** Whether each die came suddenly, when a look every 100 ms finds these and nothing else moves. */
function suddenAfter(looks) {
  const sight = { view: 'below', current: true, spoilt: false, blocks: [], moved: [], foreign: [], unchanged: [] };
  const tracks = looks.reduce((earlier, dice, n) => {
    const look = { dice: dice.map((one) => ({ ...one, since: 100 * n })), covers: [] };
    return follow(earlier, { ...sight, at: 100 * n, look });
  }, NO_TRACKS);
  return measuresOf(inPlay(tracks), newStory([], 0), tracks).map(({ sudden }) => sudden);
}

it('dice that appear in an empty tray, or in place of others, came suddenly', () => {
  expect(suddenAfter([[], [], [die(4, 0), die(2, 3)]])).toEqual([1, 1]);
  expect(suddenAfter([[], [die(6, 0), die(2, 4)], [die(4, 0), die(2, 3)]])).toEqual([1, 1]);
});

it('dice that a swaying camera has shifted did not', () => {
  expect(suddenAfter([[], [die(4, 0.1), die(2, 3.2)], [die(4, 0), die(2, 3)]])).toEqual([0, 0]);
});
