import { describe, expect, it } from 'vitest';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { gradeTurn, playEvening } from '../../src/simulator/evenings/evening.ts';
import { Build } from '../../src/simulator/random-builds/builds.ts';
import { CameraTray } from '../../src/tray/camera-tray.ts';
import { Vision } from '../../src/vision/vision.ts';
import { profileOf } from '../tray/filming.ts';

describe('a simulated evening', () => {
  it('is played through the real tray, which gets each throw right', async () => {
    const vision = new Vision();
    const build = new Build(1, { dimensions: REFERENCE, etched: false });
    const tray = new CameraTray({ vision, profile: await profileOf(vision, build) });
    const outcomes = [];
    for await (const { verdict, phantoms } of playEvening(tray, { build, seed: 1, throws: 5, fps: 15 })) {
      outcomes.push([verdict, phantoms]);
    }
    await tray.close();
    expect(outcomes).toEqual(Array(5).fill(['right', 0]));
  });

  it('counts each way of getting a throw wrong', () => {
    const turn = { dice: [5, 4], kept: null, flat: true, restsAt: 1000 };
    const right = { kind: 'throw', dice: [5, 4], at: 1100 };
    const unsure = { kind: 'unsure', guess: [5, 4], at: 1700 };
    const counted = (events, more = {}) => {
      const { verdict, phantoms, alarms } = gradeTurn({ ...turn, ...more }, 0, events);
      return `${verdict} ${phantoms} ${alarms}`;
    };
    expect(counted([{ kind: 'landing', at: 500 }, right])).toBe('right 0 0');
    expect(counted([right, right, unsure])).toBe('right 1 1');
    expect([counted([unsure]), counted([]), counted([unsure], { flat: false })]).toEqual([
      'asked 0 0',
      'missed 0 0',
      'right 0 0',
    ]);
    expect(counted([], { flat: false })).toBe('missed 0 0');
    for (const wrong of [{ dice: [5, 3] }, { at: 800 }, { kind: 'hold', kept: 5, thrown: 4 }]) {
      expect(counted([{ ...right, ...wrong }])).toBe('wrong 0 0');
    }
  });
});
