import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { calibrate } from '../../../calibration/calibrate.ts';
import { trayOf } from '../../../calibration/profile.ts';
import { Chance } from '../../../src/simulator/chance.ts';
import { Build } from '../../../src/simulator/random-builds/builds.ts';
import { onlooker } from '../../../src/simulator/random-builds/onlooker.ts';
import { faceDown, resting } from '../../../src/simulator/random-builds/poses.ts';
import { randomDimensions } from '../../../src/simulator/random-builds/tables.ts';
import { project } from '../../../src/simulator/render/optics.ts';
import { cluesOf } from '../../../src/vision/dice/clues.ts';
import { whyNoRoll } from '../../../src/vision/dice/findings.ts';
import { examinePhoto } from '../../../src/vision/dice/photo-reader.ts';
import { Pyramid } from '../../../src/vision/dice/pyramid.ts';
import { searchForMissed } from '../../../src/vision/dice/search.ts';
import { diceAt } from '../../../src/vision/dice/tray-reader.ts';
import { wholeOf } from '../../../src/vision/frames.ts';
import { readModel } from '../../../src/vision/nn/model-file.ts';
import { Vision } from '../../../src/vision/vision.ts';

const vision = new Vision();
afterAll(() => vision.close());

/** A small table, calibrated before the tests of the surrounding group. */
function table(seed, { aspect, ...options } = {}) {
  const build = new Build(seed, { dimensions: randomDimensions(new Chance(seed), 0.75), ...options });
  if (aspect) build.optics = { ...build.optics, aspect };
  const made = {
    build,
    at: (value, x, y, spin = 0.3) => resting(build.dimensions.dieSize, x, y, faceDown(7 - value, spin)),
    reading: (dice, shot) => vision.run('readTray', build.shoot(dice, shot), made.tray),
    async read(dice, shot) {
      const reading = await made.reading(dice, shot);
      return whyNoRoll(reading) ?? reading.dice.map(({ value }) => value).sort();
    },
  };
  beforeAll(async () => {
    made.tray = trayOf((await calibrate(vision, ...build.setupFrames(), build.view)).profile);
  }, 60_000);
  return made;
}

const PAIRS = [
  [1, 2],
  [3, 4],
  [5, 6],
];

describe.each([
  ['under clear glass', 1, { etched: false }],
  ['under etched glass', 2, { etched: true }],
  ['from above', 3, { view: 'above', aspect: 1 }],
  ['from above, through pixels that are not square', 4, { view: 'above', aspect: 0.75 }],
])('a tray seen %s', (_, seed, options) => {
  const { build, read } = table(seed, options);

  it('gives what the players see, at a wall and touching too', async () => {
    for (const [n, values] of PAIRS.entries()) {
      expect(await read(build.throw(values, { wall: n === 1, touch: n === 2 }))).toEqual(values);
    }
  });

  it('drops no third die, and invents no second', async () => {
    expect(await read(build.throw([6, 2, 3]))).toBe('3 dice are in view');
    expect(await read(build.throw([4]))).toBe('only one die is in view');
    expect(await read([])).toBe('no dice are in view');
  });

  it('scores neither a cocked die nor stacked dice', async () => {
    expect(await read(build.throw([5, 3], { lean: 28 }))).toBeTypeOf('string');
    const [lower, upper] = build.throw([5, 3]);
    const [x, y, z] = lower.position;
    expect(await read([lower, { ...upper, position: [x + 4, y, 3 * z] }])).toBeTypeOf('string');
  });
});

describe('a ceiling of fine slats', () => {
  const made = table(1, { etched: false });
  const { build } = made;
  const slats = (ray) => ray.z > 99 && ray.paint([1, 1, 1], Math.sin(ray.y * 1.4) > 0 ? 0.9 : 0.05);
  const shoot = (dice) => build.shoot(dice, { others: [{ centre: [0, 0, 0], radius: 200, trace: slats }] });
  let tray;
  beforeAll(async () => {
    tray = { ...made.tray, stains: await vision.run('stains', [shoot([])], made.tray.lens.side) };
  });

  it('is not taken to explain the dice in front of it', async () => {
    for (const values of [...PAIRS, ...PAIRS]) {
      const reading = await vision.run('readTray', shoot(build.throw(values)), tray);
      expect(whyNoRoll(reading) ?? reading.dice.map(({ value }) => value).sort()).toEqual(values);
    }
  });

  it('gives away a second die that the finder has missed, and invents none', () => {
    const [first, second] = [made.at(2, -35, 0), made.at(6, 30, 10)];
    const lone = project(build.optics, [-35, 0, 0]);
    const partnerOf = (dice) => searchForMissed(new Pyramid(shoot(dice)), tray, [lone], () => true);
    expect(partnerOf([first, second])).toMatchObject([{ face: 1 }]);
    expect(partnerOf([first])).toEqual([]);
  });
});

describe('what is over the dice', () => {
  const made = table(1, { etched: false });
  const { build, at, read } = made;
  const dice = [at(2, -11, 0), at(6, 12, 5)];

  it('is a cup, or only a shade if the empty tray looked so too, as under a round lampshade', async () => {
    const frame = build.shoot(dice, { others: [build.cup(1, 0, 0, 36)] });
    expect((await vision.run('readTray', frame, made.tray)).underCup).toBe(true);
    const { stains } = made.tray;
    const shaded = { ...made.tray, stains: { ...stains, shades: [{ x: stains.width / 2, y: stains.height / 2 }] } };
    expect((await vision.run('readTray', frame, shaded)).underCup).toBe(false);
  });

  it('is no cup when it is a head', async () => {
    for (const seed of [1, 2, 3]) {
      const head = { centre: [0, 0, 0], radius: 90, trace: (ray) => ray.z > 99 && paint(ray) };
      const paint = onlooker(new Chance(seed), 0, 0);
      expect(await read(dice, { others: [head] })).toEqual([2, 6]);
    }
  });
});

describe('part of a tray', () => {
  const made = table(1, { etched: false });
  const frame = made.build.shoot([made.at(2, -35, 0), made.at(6, 35, 5)]);

  it('is searched alone', async () => {
    const { dice } = await vision.run('readTray', frame, made.tray);
    const { centre } = dice.find(({ value }) => value === 6);
    const region = { left: centre.x - 10, top: centre.y - 10, width: 20, height: 20 };
    expect((await vision.run('readTray', frame, made.tray, [region])).dice).toMatchObject([{ value: 6, flaw: null }]);
  });

  it('gives just the clues that each decision was fitted to', async () => {
    const candidates = searchForMissed(new Pyramid(frame), made.tray, [], () => true);
    const inTray = { pyramid: new Pyramid(frame), tray: made.tray, candidates };
    for (const [kind, surroundings] of Object.entries({ tray: inTray, photo: examinePhoto(frame) })) {
      const { common, faces } = await cluesOf(surroundings, surroundings.candidates[0]);
      const fitted = JSON.parse(readModel(`decision-${kind}.json`)).clues;
      expect(Object.keys({ ...common, ...faces[0] }).sort()).toEqual(fitted);
    }
  });

  it('gives both dice when the finder has seen neither', async () => {
    const search = { pyramid: new Pyramid(frame), tray: made.tray, regions: [wholeOf(frame)], glance: false };
    const { dice } = await diceAt([], search);
    expect(dice.map(({ value, flaw }) => flaw ?? value).sort()).toEqual([2, 6]);
  });
});

describe('a hand from above', () => {
  const { build, at, read } = table(3, { view: 'above' });

  it('never changes the roll by hiding some pips', async () => {
    const results = [];
    for (let x = -90; x <= 0; x += 10) {
      results.push(await read([at(5, 0, 0), at(6, 25, 20)], { others: build.hand(1, [x, 0, 35]) }));
    }
    const rolls = results.filter((got) => typeof got !== 'string');
    expect(rolls).toEqual(rolls.map(() => [5, 6]));
    expect(rolls.length).toBeGreaterThan(0);
    expect(rolls.length).toBeLessThan(results.length);
  });
});
