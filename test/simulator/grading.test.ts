import { describe, expect, it } from 'vitest';
import { gradeTurn } from '../../src/simulator/evenings/grading.ts';

describe('the grade of a simulated turn', () => {
  it('counts each way of getting a throw wrong', () => {
    const turn = { dice: [5, 4], kept: null, flat: true, restsAt: 1000 };
    const right = { kind: 'throw', dice: [5, 4], at: 1100 };
    const unsure = { kind: 'unsure', guess: [5, 4], at: 1700 };
    const counted = (events, more = {}) => {
      const { grade, phantoms, alarms } = gradeTurn({ ...turn, ...more }, 0, events);
      return `${grade} ${phantoms} ${alarms}`;
    };
    expect(counted([{ kind: 'landing', at: 500 }, right])).toBe('right 0 0');
    expect(counted([right, right, unsure])).toBe('right 1 1');
    expect([counted([unsure]), counted([]), counted([unsure], { flat: false })]).toEqual([
      'asked 0 0',
      'missed 0 0',
      'cocked 0 0',
    ]);
    expect(counted([], { flat: false })).toBe('missed 0 0');
    for (const wrong of [{ dice: [5, 3] }, { at: 800 }, { kind: 'hold', kept: 5, thrown: 4 }]) {
      expect(counted([{ ...right, ...wrong }])).toBe('wrong 0 0');
    }
  });
});
