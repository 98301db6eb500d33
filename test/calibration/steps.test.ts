// Calibration from the live camera, through the table's tray.
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { calibrate } from '../../calibration/calibrate.ts';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { Fault } from '../../src/errors.ts';
import { translate } from '../../src/language.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { Build } from '../../src/simulator/random-builds/builds.ts';
import { blur } from '../../src/simulator/random-builds/glass-effects.ts';
import { develop } from '../../src/simulator/render/sensor.ts';
import { Vision } from '../../src/vision/vision.ts';
import { detailAtFace, scenes, seeingLookalikes, withFace } from './scenes.ts';

const vision = new Vision();
afterAll(() => vision.close());

const build = new Build(1, { dimensions: REFERENCE, etched: false });
// biome-ignore format: a list of rolls
const PRACTICE = [[1, 2], [3, 4], [6, 6], [5, 3]];
const ASKED = ['empty-tray', 'throw', 'throw', 'throw', 'throw'];

function uncalibrated(options = {}) {
  const saved = [];
  return { saved, ...scenes(build, { vision, profile: null, save: (profile) => saved.push(profile), ...options }) };
}

/** The reader, with a note of the picture that it was given as the empty tray. */
function notingEmpty() {
  const noted = {
    empty: null,
    run(job, ...words) {
      if (job === 'edges') [noted.empty] = words;
      return vision.run(job, ...words);
    },
  };
  return noted;
}

describe('a table with no calibration', () => {
  it('calibrates itself, has one roll confirmed, and scores neither the practice dice nor a lamp', async () => {
    const table = uncalibrated({ vision: seeingLookalikes(vision) });
    await table.throws(...PRACTICE.slice(0, 3));
    expect(table.tray.cancelCalibration()).toEqual([]);
    const last = build.shoot(build.throw([5, 3]));
    await table.show(last);
    expect(table.news.at(-1)).toMatchObject({ step: 'confirm', dice: [5, 3], cancellable: false });
    expect(table.saved).toEqual([]);
    const [done] = table.tray.confirm(true);
    expect([done.advice[1], done.adviceTexts[1].da]).toEqual(['Focus: sharp.', 'Fokus: skarpt.']);
    await table.show(last);
    await table.throws([6, 1]);
    expect(table.said()).toEqual([...ASKED, 'confirm', '61']);
    expect(table.saved).toMatchObject([{ view: 'below' }]);
  });

  it('points to the wrong view, and asks about no roll that reads the same from both sides', async () => {
    const table = uncalibrated({ view: 'above' });
    await table.throws(...PRACTICE.slice(0, 3), [5, 2]);
    expect(table.news.at(-1)).toMatchObject({ step: 'throw', done: 4, needed: 5 });
    await table.throws([6, 4]);
    expect(table.news.at(-1)).toMatchObject({ step: 'confirm', dice: [3, 1] });
    const [failed, again] = table.tray.confirm(false);
    expect(failed.problem).toContain('If they show 6 and 4, the camera is below them: calibrate with --view below');
    expect(again).toMatchObject({
      step: 'empty-tray',
      lastFailure: { nl: expect.stringContaining('Tonen ze 6 en 4') },
    });
    expect(table.saved).toEqual([]);
  });

  it('takes the empty tray as a camera shows it once its own exposure has settled, and with nobody in it', async () => {
    const noted = notingEmpty();
    const table = uncalibrated({ vision: noted, trustDice: true });
    const [dark, settled] = [build.shoot([], { gain: 0.3 }), build.shoot([])];
    for (const frame of [dark, settled, withFace(settled)]) await table.show(frame);
    for (const values of PRACTICE) await table.show(build.shoot(build.throw(values)));
    expect(noted.empty.data).toBe(settled.data);
    expect(detailAtFace(table.saved[0].stains)).toBeLessThan(4);
  });

  it('tunes a camera that starts dark and out of focus, and then looks at the empty tray again', async () => {
    let controls = { exposure: 0.5, focus: 0.4 };
    const camera = {
      async adjust(next) {
        controls = next;
      },
    };
    const noted = notingEmpty();
    const table = uncalibrated({ vision: noted, camera, trustDice: true });
    const through = (dice) => {
      const { width, height, data } = build.shoot(dice);
      const frames = new Map();
      return () => {
        if (!frames.has(controls)) {
          const exposure = { width, height, light: Float32Array.from(data, (level) => level / 255) };
          blur(exposure, 0.3 + 6 * Math.abs(controls.focus - 0.7));
          const picture = develop(exposure, new Chance(1), 1, controls.exposure * 1.2);
          frames.set(controls, { ...picture, format: 'rgb', controls });
        }
        return frames.get(controls);
      };
    };
    await table.show(through([]));
    await table.show(through(build.throw([2, 3])), 3000);
    await table.show(through([]));
    for (let n = 0; n < 3; n++) await table.show(through(build.throw([2, 3])));
    expect(table.said()).toEqual(['empty-tray', 'throw', 'empty-tray', 'throw', 'throw', 'throw', 'done']);
    expect([table.saved[0].controls, noted.empty.controls]).toEqual([controls, controls]);
    expect(controls.exposure).toBeGreaterThan(0.6);
    expect(Math.abs(controls.focus - 0.7)).toBeLessThan(0.13);
  });

  it('plays on with a calibration that cannot be saved, and says so in every language', async () => {
    const save = () => {
      throw new Fault(translate(['Full.', 'Fuld.', 'Vol.']));
    };
    const table = uncalibrated({ trustDice: true, save });
    await table.throws(...PRACTICE, [4, 2]);
    expect(table.news.find(({ step }) => step === 'done').adviceTexts.at(-1).nl).toMatch(/tot de tafel stopt\. Vol\./);
    expect(table.said().at(-1)).toBe('42');
  });
});

describe('calibrating again', () => {
  let profile;
  beforeAll(async () => {
    ({ profile } = await calibrate(vision, ...build.setupFrames()));
  });
  const calibrated = () => scenes(build, { vision, profile, save: () => expect.unreachable() });

  it('can be cancelled, even while a frame is being looked at', async () => {
    const table = calibrated();
    expect(table.tray.cancelCalibration()).toEqual([]);
    expect(table.tray.calibrate()).toEqual([{ step: 'empty-tray', cancellable: true }]);
    const empty = build.shoot([]);
    await table.show(empty, 300);
    const looking = table.show(empty, 100);
    expect(table.tray.cancelCalibration()).toEqual([{ step: 'cancelled' }]);
    await looking;
    await table.throws([4, 4]);
    expect(table.said()).toEqual(['44']);
  });

  it('puts a camera back to its settings when it is cancelled in the middle of tuning', async () => {
    const [controls, tried] = [{ exposure: 0.3, focus: 0.1 }, []];
    const table = scenes(build, { vision, profile, controls, camera: { adjust: async (next) => tried.push(next) } });
    table.tray.calibrate();
    await table.throws([2, 3]);
    expect(tried.at(-1)).not.toEqual(controls);
    table.tray.cancelCalibration();
    expect(tried.at(-1)).toEqual(controls);
  });

  it('goes back to the earlier calibration when the roll is not confirmed, or nobody goes on', async () => {
    const table = calibrated();
    table.tray.calibrate();
    await table.throws(...PRACTICE);
    const problem = expect.stringMatching(/show 4 and 2, the camera is above them.*sum to 7/);
    expect(table.tray.confirm(false)).toMatchObject([{ step: 'failed', resumed: true, problem }]);
    await table.throws([4, 4]);
    expect(table.said().at(-1)).toBe('44');

    table.tray.calibrate();
    await table.show(build.shoot([]), 121_000);
    await table.throws([3, 1]);
    expect(table.said().slice(-2)).toEqual(['failed', '31']);
  });

  it('starts by itself when the camera has another shape than the calibration, and stops when the old shape returns', async () => {
    const table = calibrated();
    await table.show({ format: 'rgb', width: 854, height: 480, data: new Uint8Array(854 * 480 * 3) }, 100);
    expect(table.said()).toEqual(['failed', 'empty-tray']);
    expect(table.news[0].problem).toContain('another shape');
    await table.throws([4, 4]);
    expect(table.said().slice(2)).toEqual(['cancelled', '44']);
  });
});
