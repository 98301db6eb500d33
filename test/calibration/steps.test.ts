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

const inTheMiddle = (die, n) => ({ ...die, position: [40 * n - 20, 0, die.position[2]] });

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
      why: { nl: expect.stringContaining('Tonen ze 6 en 4') },
    });
    expect(table.saved).toEqual([]);
  });

  it('takes the empty tray as a camera shows it once its own exposure has settled, and with nobody in it', async () => {
    const noted = notingEmpty();
    const table = uncalibrated({ vision: noted, trustDice: true });
    const [dark, settled] = [build.shoot([], { gain: 0.3 }), build.shoot([])];
    for (const frame of [dark, settled, withFace(settled)]) await table.show(frame);
    for (const values of PRACTICE) await table.show(build.shoot(build.throw(values)));
    expect(Buffer.compare(noted.empty.data, settled.data)).toBe(0);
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
    expect(table.news.find(({ step }) => step === 'done').warningTexts.at(-1).nl).toMatch(/tot de tafel stopt\. Vol\./);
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

  it('is aimed first if that is asked for, with any camera, and goes on when well-seen dice are taken away', async () => {
    const table = calibrated();
    expect(table.tray.calibrate(true)).toMatchObject([{ step: 'aim', aim: 'no-dice', cancellable: true }]);
    for (const values of [[], [4], [], [4, 2]]) await table.show(build.shoot(values.length ? build.throw(values) : []));
    expect(table.news.map(({ aim }) => aim)).toEqual(['not-two', 'no-dice', 'good']);
    await table.show(build.shoot([]));
    expect(table.news.at(-1)).toMatchObject({ step: 'throw', done: 0 });
  });

  describe('a loose camera', () => {
    const above = new Build(1, { dimensions: REFERENCE, view: 'above' });
    let fromAbove;
    beforeAll(async () => {
      ({ profile: fromAbove } = await calibrate(vision, ...above.setupFrames(), 'above'));
    });
    async function playing() {
      const table = scenes(above, { vision, profile: fromAbove, mount: 'loose' });
      await table.throws([6, 5], [4, 2]);
      expect(table.said()).toEqual(['aim', 'cancelled', '42']);
      table.news.length = 0;
      return table;
    }
    /** The picture as a camera that is so many times nearer sees it. */
    function nearer({ width, height, data }, times) {
      const source = (at, length) => Math.min(length - 1, Math.round((at - length / 2) / times + length / 2));
      const pixel = (i) => width * source(Math.floor(i / width), height) + source(i % width, width);
      return { width, height, format: 'rgb', data: data.map((_, i) => data[3 * pixel(Math.floor(i / 3)) + (i % 3)]) };
    }

    it('does not take dice that moved while no frames came for a throw, and then finds its view', async () => {
      const table = await playing();
      table.tray.loseSight();
      await table.show(above.shoot(above.throw([3, 3])), 1500);
      expect(table.news[0]).toMatchObject({
        cancellable: false,
        why: { en: expect.stringContaining('may have moved') },
      });
      await table.throws([6, 4]);
      expect(table.said()).toEqual(['aim', 'cancelled', '64']);
    });

    it('invents no throw when it is picked up and put down a little aside, and then finds its view', async () => {
      const table = await playing();
      const aside = (frame, pixels) => ({
        ...frame,
        data: frame.data.slice().copyWithin(0, 3 * pixels * (frame.width + 1)),
      });
      const lying = above.shoot(above.throw([3, 3]).map(inTheMiddle));
      await table.show(above.shoot([]));
      await table.show(lying, 800);
      for (const pixels of [15, 50, 70, 40]) await table.show(aside(lying, pixels), 100);
      await table.show(aside(lying, 30), 2500);
      expect(table.said()).toEqual(['33', 'aim', 'cancelled']);
      expect(table.news.filter(({ kind }) => kind === 'unsure' || kind === 'hold')).toEqual([]);
    });

    it('asks for a calibration when it stands much nearer, or on its side', async () => {
      const table = await playing();
      const [empty, dice] = [above.shoot([]), above.shoot(above.throw([3, 3]).map(inTheMiddle))];
      table.tray.loseSight();
      for (const frame of [dice, empty]) await table.show(nearer(frame, 1.35), 700);
      expect(table.said()).toEqual(['aim', 'aim', 'throw']);

      const turned = await playing();
      await turned.show({ ...empty, width: empty.height, height: empty.width }, 100);
      expect(turned.news.at(-1)).toMatchObject({ step: 'aim', why: { en: expect.stringContaining('on its side') } });
      await turned.throws([3, 3], [6, 4]);
      expect(turned.said()).toEqual(['failed', 'aim', 'cancelled', '64']);
    });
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
