import { afterAll, describe, expect, it } from 'vitest';
import { calibrate } from '../../calibration/calibrate.ts';
import { trayOf } from '../../calibration/profile.ts';
import { adviceOn } from '../../calibration/quality.ts';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { Build } from '../../src/simulator/random-builds/builds.ts';
import { glyphsOf } from '../../src/simulator/random-builds/glyphs.ts';
import { about, DEGREE } from '../../src/simulator/random-builds/poses.ts';
import { project } from '../../src/simulator/render/optics.ts';
import { turn } from '../../src/simulator/render/ray.ts';
import { whyNoRoll } from '../../src/vision/dice/findings.ts';
import { placeOf } from '../../src/vision/lens.ts';
import { distance } from '../../src/vision/plane.ts';
import { Vision } from '../../src/vision/vision.ts';
import { lacks } from '../support/system-packages.mjs';
import { seeingLookalikes } from './scenes.ts';

const vision = new Vision();
afterAll(() => vision.close());

describe('a calibration from pictures', () => {
  it('finds the tray and the scale through a wide, askew lens', async () => {
    const build = new Build(1, { dimensions: { ...REFERENCE, fieldOfView: 80, cameraDepth: 150 }, etched: false });
    build.optics = { ...build.optics, barrel: 0.16 };
    const { profile } = await calibrate(vision, ...build.setupFrames());
    const [x, y] = [REFERENCE.trayWidth / 2, REFERENCE.trayDepth / 2];
    const corner = (u, v) => project(build.optics, [u * x, v * y, 0]);
    const inMillimetres = (a, b) => distance(placeOf(profile.lens, a), placeOf(profile.lens, b)) * REFERENCE.dieSize;
    for (const side of [-1, 1]) {
      expect(inMillimetres(corner(-1, side), corner(1, side)) / REFERENCE.trayWidth).toBeCloseTo(1, 1);
      expect(inMillimetres(corner(side, -1), corner(side, 1)) / REFERENCE.trayDepth).toBeCloseTo(1, 1);
      expect(Math.min(...profile.survey.outline.map((point) => distance(point, corner(side, 1))))).toBeLessThan(5);
    }
  });

  it('finds the scale all over the table from a slanted camera above, and reads the top faces', async () => {
    const build = new Build(1, { dimensions: REFERENCE, view: 'above' });
    const slant = about([1, 0, 0], 25 * DEGREE);
    build.optics = { ...build.optics, aspect: 1, position: turn(slant, [0, 0, -300]), rotation: slant };
    const { profile } = await calibrate(vision, ...build.setupFrames(), 'above');
    expect(profile).toMatchObject({ view: 'above', survey: { outline: null } });
    for (const values of [
      [6, 4],
      [2, 1],
    ]) {
      const { dice } = await vision.run('readTray', build.shoot(build.throw(values)), trayOf(profile));
      expect(dice.map(({ value }) => value).sort((a, b) => b - a)).toEqual(values);
      for (const { size } of dice) expect(Math.abs(size - 1)).toBeLessThan(0.08);
    }
  });

  it('takes no distortion from the smears on etched glass', async () => {
    const build = new Build(1_125_000, { dimensions: REFERENCE });
    const { profile } = await calibrate(vision, ...build.setupFrames());
    expect(Math.abs(profile.lens.barrel - build.optics.barrel)).toBeLessThan(0.08);
  });

  it.skipIf(lacks('fonts-dejavu-core')).each([false, true])('reads numerals, mirrored: %s', async (mirrored) => {
    const glyphs = await glyphsOf('DejaVu Sans Bold');
    const build = new Build(1, { dimensions: REFERENCE, etched: false, glyphs, mirrored });
    const throws = [
      [5, 2],
      [4, 3],
      [1, 2],
    ].map((values) => build.shoot(build.throw(values)));
    const { profile } = await calibrate(vision, build.shoot([]), throws);
    expect([profile.dice, profile.lens.mirrored]).toEqual(['numerals', mirrored]);
    const reading = await vision.run('readTray', build.shoot(build.throw([5, 2])), trayOf(profile));
    expect([whyNoRoll(reading), reading.dice.map(({ value }) => value).sort()]).toEqual([null, [2, 5]]);
  });

  it("does not take a lamp and the camera's reflection for dice in the empty tray", async () => {
    const frames = new Build(1, { dimensions: REFERENCE, etched: false }).setupFrames();
    const { shots } = await calibrate(seeingLookalikes(vision), ...frames);
    expect(shots.map(({ dice }) => dice.length)).toEqual([2, 2, 2]);
  });

  it('names what is wrong with the pictures', async () => {
    const [empty, throws] = new Build(1, { dimensions: REFERENCE }).setupFrames();
    await expect(calibrate(vision, throws[0], throws)).rejects.toThrow('dice in the first picture');
    await expect(calibrate(vision, empty, [empty])).rejects.toThrow('No throw of two dice');
    await expect(calibrate(vision, empty, [{ ...empty, width: 480, height: 640 }])).rejects.toThrow('one size');
  });

  it('says what to change about a poor view', () => {
    const advice = adviceOn({ pixelsPerPip: 4, blur: 0.3, glare: 0.05, brightness: 50 }, false, 'below')
      .map(({ texts }) => texts.en)
      .join(' ');
    for (const mend of ['larger frame', 'Focus the camera', '5.0%', 'Add light', 'whole glass'])
      expect(advice).toContain(mend);
  });
});
