import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loseSight, NEW_WATCH, observe } from '../../src/throws/watch.ts';

const FRAME = 1000 / 30;

function die(value, x, more = {}) {
  return { value, face: 7 - value, place: { x, y: 0 }, angle: 0, size: 1, flaw: null, ...more };
}

/** A tray that is shown readings at 30 frames a second, and is empty to begin with unless told otherwise. */
function tray(first = []) {
  let [watch, at] = [NEW_WATCH, 0];
  const events = [];
  const shows = (dice, ms = 1000, more = {}) => {
    for (const end = at + ms; at < end; at += FRAME) {
      const seen = typeof dice === 'function' ? dice(at) : dice;
      const step = observe(watch, { at, fresh: true, reading: { dice: seen, cover: null, blind: false, ...more } });
      watch = step.watch;
      events.push(...step.events);
    }
    return self;
  };
  const words = (event) =>
    [event.kind, event.dice?.join(''), event.guess?.join(''), event.kept, event.thrown, event.why]
      .filter(Boolean)
      .join(' ');
  const self = {
    shows,
    events,
    dropsOut() {
      watch = loseSight(watch, at).watch;
      return self;
    },
    said: () => events.filter(({ kind }) => kind !== 'landing' && kind !== 'cleared').map(words),
  };
  return shows(first);
}

const FIVE_FOUR = [die(4, 0), die(5, 3)];

describe('what counts as a throw', () => {
  it('reports two dice at rest once, the higher first, after saying that they are landing', () => {
    const { events } = tray().shows(FIVE_FOUR, 5000);
    expect(events.map(({ kind }) => kind)).toEqual(['cleared', 'landing', 'throw']);
    expect(events[2].dice).toEqual([5, 4]);
    expect(events[2].at - events[2].restedAt).toBeCloseTo(100);
  });

  it('ignores dice that lie there at power-on', () => {
    expect(tray(FIVE_FOUR).shows(FIVE_FOUR, 9000).said()).toEqual([]);
  });

  it('counts the same roll twice running, in the very same place', () => {
    expect(tray().shows(FIVE_FOUR).shows([], 400).shows(FIVE_FOUR).said()).toEqual(['throw 54', 'throw 54']);
  });

  it('lets the roll stand when a die is nudged or turned over, or both are raked together and lifted', () => {
    const played = tray()
      .shows(FIVE_FOUR)
      .shows([die(4, 0.5), die(5, 3)]);
    played.shows([die(5, 3)], 600, { cover: 'hand' }).shows([die(1, 0.5), die(5, 3)]);
    expect(
      played
        .shows([die(1, 2), die(5, 3)])
        .shows([])
        .said(),
    ).toEqual(['throw 54']);
  });

  it('takes dice that blur for a moment as they slide for the same throw', () => {
    expect(
      tray()
        .shows(FIVE_FOUR)
        .shows([], 200)
        .shows([die(4, 5), die(5, 6)])
        .said(),
    ).toEqual(['throw 54']);
  });

  it('ignores dice held above the glass, however long', () => {
    const held = [die(6, 0, { size: 0.92 }), die(6, 1, { size: 0.92 })];
    expect(tray().shows(held, 9000, { cover: 'hand' }).shows(FIVE_FOUR).said()).toEqual(['throw 54']);
  });

  it('counts dice that are set down, though the hand stays', () => {
    expect(tray().shows(FIVE_FOUR, 2000, { cover: 'hand' }).said()).toEqual(['throw 54']);
  });

  it('waits for a die that spins, and for one that creeps', () => {
    const played = tray().shows((at) => [die(4, 0), die(2, 3, { angle: at / 200 })], 4000);
    expect(
      played
        .shows((at) => [die(4, 0), die(2, at / 1200)], 2000)
        .shows(FIVE_FOUR)
        .said(),
    ).toEqual(['throw 54']);
  });

  it('calls a lone die missing after three seconds, once, and still counts a late second one', () => {
    const played = tray().shows([die(4, 0)], 2900);
    expect(played.said()).toEqual([]);
    expect(
      played
        .shows([die(4, 0)], 9000)
        .shows(FIVE_FOUR)
        .said(),
    ).toEqual(['refused missing', 'throw 54']);
  });

  it('reports a hold when one die stays, even if the other knocks it aside', () => {
    const played = tray()
      .shows(FIVE_FOUR)
      .shows([die(5, 3)], 5000);
    expect(played.shows([die(2, 3), die(5, 4.5)]).said()).toEqual(['throw 54', 'hold 5 2']);
  });

  it('asks when the kept die was knocked over', () => {
    const played = tray()
      .shows(FIVE_FOUR)
      .shows([die(5, 3)]);
    expect(played.shows([die(2, 0), die(1, 3)]).said()).toEqual(['throw 54', 'unsure 21']);
  });

  it('keeps the result to itself until the cup lifts', () => {
    const played = tray().shows(FIVE_FOUR, 20_000, { cover: 'cup' });
    expect(played.said()).toEqual([]);
    expect(played.shows(FIVE_FOUR).said()).toEqual(['throw 54']);
  });

  it('refuses a cocked die and a third die, but lets a die topple', () => {
    const cocked = [die(4, 0, { flaw: 'cocked' }), die(5, 3)];
    expect(tray().shows(cocked).shows(FIVE_FOUR).said()).toEqual(['refused cocked']);
    expect(
      tray()
        .shows([...FIVE_FOUR, die(1, 6)])
        .shows(FIVE_FOUR)
        .said(),
    ).toEqual(['refused extra']);
    expect(tray().shows(cocked, 400).shows(FIVE_FOUR).said()).toEqual(['throw 54']);
  });

  it('does not take half of a refused throw for a hold, but lets a refused hold be thrown again', () => {
    const cocked = [die(4, 0, { flaw: 'cocked' }), die(5, 3)];
    const kept = [die(5, 3)];
    expect(tray().shows(cocked).shows(kept).shows(FIVE_FOUR).said()).toEqual(['refused cocked', 'refused cocked']);
    const held = tray().shows(FIVE_FOUR).shows(kept).shows(cocked).shows(kept);
    expect(held.shows(FIVE_FOUR).said()).toEqual(['throw 54', 'refused cocked', 'hold 5 4']);
  });

  it('asks once about a face or a third thing that it cannot make out, and about dice of the wrong size', () => {
    expect(
      tray()
        .shows([die(4, 0, { flaw: 'unclear' }), die(5, 3)], 9000)
        .said(),
    ).toEqual(['unsure 54']);
    expect(
      tray()
        .shows([...FIVE_FOUR, die(1, 6, { flaw: 'doubtful' })], 9000)
        .said(),
    ).toEqual(['unsure 54']);
    const small = FIVE_FOUR.map((one) => ({ ...one, flaw: 'lifted' }));
    expect(tray().shows(small, 20_000).said()).toEqual(['unsure 54']);
  });

  it('does not count the dice again after a blinded view or a gap in the frames', () => {
    expect(tray().shows(FIVE_FOUR).shows([], 2000, { blind: true }).shows(FIVE_FOUR).said()).toEqual(['throw 54']);
    expect(tray().dropsOut().shows(FIVE_FOUR).said()).toEqual([]);
  });

  it('never gives two verdicts unless a die left the glass between them, nor scores a flawed die', () => {
    const anyDie = fc.tuple(
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: 0, max: 2 }),
      fc.constantFrom(null, null, 'cocked', 'unclear'),
    );
    const spell = fc.tuple(fc.array(anyDie, { maxLength: 3 }), fc.constantFrom(33, 200, 900, 3500));
    const holds = (spells) => {
      const played = tray();
      let left = true;
      for (const [dice, ms] of spells) {
        const before = played.said().length;
        played.shows(
          dice.map(([value, x, flaw], n) => die(value, x + 3 * n, { flaw })),
          ms,
        );
        const news = played
          .said()
          .slice(before)
          .filter((words) => words !== 'refused missing');
        expect(news.length).toBeLessThanOrEqual(Number(left));
        if (/^(throw|hold)/.test(news[0] ?? '')) expect(dice.map(([, , flaw]) => flaw)).toEqual([null, null]);
        left = dice.length < 2 || (left && news.length === 0);
      }
    };
    fc.assert(fc.property(fc.array(spell, { maxLength: 25 }), holds), { seed: 21, numRuns: 150 });
  });
});
