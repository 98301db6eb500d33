// What people do with dice, filmed by the simulator and judged by the real tray with the shipped model.
import { afterAll, describe, expect, it } from 'vitest';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { playEvening } from '../../src/simulator/evenings/grading.ts';
import { Build } from '../../src/simulator/random-builds/builds.ts';
import { CameraTray } from '../../src/tray/camera-tray.ts';
import { Vision } from '../../src/vision/vision.ts';
import { profileOf } from './filming.ts';

const vision = new Vision();
afterAll(() => vision.close());

const dimensions = { ...REFERENCE, frameWidth: 480, frameHeight: 360 };
const turn = (thrown, waited, pickedUp, paused, more = {}) => ({ thrown, waited, pickedUp, paused, ...more });

/** Dice that are left for the cup are shaken in the next turn, and one that is kept makes the next turn a hold. */
const HABITS = [
  turn('tossed', 'slid', 'raked', 'set-down'),
  turn('slammed', 'pointed', 'for-the-cup', 'plain'),
  turn('shaken-on-the-tray', 'nudged', 'raked-and-one-kept', 'plain'),
  turn('tossed', 'turned', 'fumbled', 'set-down-singly'),
  turn('poured', 'snatched', 'one-by-one', 'quick'),
  turn('appears', 'bumped', 'raked', 'wiped'),
  turn('gentle', 'plain', 'raked', 'set-down', { light: 0.6 }),
  turn('one-flies-out', 'plain', 'one-by-one', 'plain', { sway: 3 }),
];

describe.each([
  ['below', { etched: false }],
  ['above, at a slant of 40°', { view: 'above', slant: 40 }],
])('from %s', (_, options) => {
  it('each throw is scored, and what is set down, slid, turned or fumbled is not', async () => {
    const build = new Build(1, { dimensions, ...options });
    const tray = new CameraTray({ vision, profile: await profileOf(vision, build) });
    const outcomes = [];
    const evening = { build, seed: 1, fps: 15, throws: HABITS.length, asked: HABITS };
    for await (const outcome of playEvening(tray, evening)) outcomes.push(outcome);
    expect(outcomes.map(({ grade, phantoms, alarms }) => [grade, phantoms + alarms])).toEqual(
      HABITS.map(() => ['right', 0]),
    );
    expect(outcomes[3].said[0].kind).toBe('hold');
    const laidDown = outcomes.filter((_, n) => HABITS[n].paused.startsWith('set-down'));
    expect(laidDown.map(({ said }) => said.at(-1).kind)).toEqual(['set-down', 'set-down', 'set-down']);
  });
});
