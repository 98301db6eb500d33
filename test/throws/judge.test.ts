import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { die, laid, tray } from './scripted-tray.ts';

const FIVE_FOUR = [die(4, 0), die(5, 3)];
const [, FIVE] = FIVE_FOUR;
const TWO_ONE = [die(2, -4), die(1, -2)];
const [HAND, CUP, BLUR, DARK] = [{ over: 'hand' }, { over: 'cup' }, { blurred: true }, { spoilt: true }];

/** A tray in which 54 has been thrown. `then` gives what was said afterwards. */
function afterThrow(fps = 30) {
  const played = tray([], fps).shows(FIVE_FOUR);
  expect(played.said()).toEqual(['throw 54']);
  return Object.assign(played, { since: () => played.said().slice(1) });
}

describe('a throw', () => {
  it('is reported once, the higher die first, after saying that dice are landing', () => {
    const { events } = tray().shows(FIVE_FOUR, 5000);
    expect(events.map(({ kind }) => kind)).toEqual(['landing', 'throw']);
    expect(events[1].dice).toEqual([5, 4]);
    expect(events[1].at - events[1].restedAt).toBeCloseTo(100);
  });

  it('is not made by dice that lie there at power-on, even while the camera finds its exposure', () => {
    expect(tray(FIVE_FOUR).shows(FIVE_FOUR, 9000).said()).toEqual([]);
    expect(tray().shows([], 300, DARK).shows(FIVE_FOUR).said()).toEqual(['unsure 54']);
  });

  it('waits for a die that spins, and for one that creeps', () => {
    const played = tray().shows((at) => [die(4, 0), die(2, 3, { angle: at / 200 })], 4000);
    played.shows((at) => [die(4, 0), die(2, at / 1200)], 2000);
    expect(played.shows(FIVE_FOUR).said()).toEqual(['throw 54']);
  });

  it('can be the same roll again, even in the very same place, if the dice were seen to roll there', () => {
    expect(afterThrow().shows([], 200).tumbles().shows(FIVE_FOUR).since()).toEqual(['throw 54']);
    expect(afterThrow().shows([], 2000).shows(FIVE_FOUR).since()).toEqual([]);
  });

  it('counts when the dice are thrown again so fast that the tray is never seen empty', () => {
    expect(afterThrow().shows([], 100, BLUR).shows(TWO_ONE).since()).toEqual(['throw 21']);
    expect(
      afterThrow()
        .shows([], 100, BLUR)
        .shows([die(5, -6), die(4, 7)])
        .since(),
    ).toEqual(['throw 54']);
  });

  it.each([30, 15, 5])('is not lost when it is snatched up, at %i frames a second', (fps) => {
    expect(tray([], fps).shows(FIVE_FOUR, 400).shows([]).said()).toEqual(['throw 54']);
    expect(tray([], fps).shows(FIVE_FOUR, 800, HAND).shows([]).said()).toEqual(['throw 54']);
    expect(
      tray([], fps)
        .shows([die(4, 0, { is: 'unclear' }), FIVE], 400)
        .shows([])
        .said(),
    ).toEqual(['unsure 54']);
    expect(tray([], fps).shows(FIVE_FOUR, 30).shows([]).said()).toEqual(['unsure 54']);
  });

  it.each([
    [0.9, 0.5, 'throw 21'],
    [0.6, 0.6, 'unsure 21'],
    [0.4, 0.4, 'unsure 21'],
    [0.1, 0.1, 'set-down 21'],
  ])('whose dice rolled with the chances %f and %f is told as %s', (first, second, expected) => {
    const dice = [die(2, -4, { rolled: first }), die(1, -2, { rolled: second })];
    expect(afterThrow().shows([]).shows(dice, 5000).since()).toEqual([expected]);
  });

  it('is marked as unlikely if its dice were more likely set down', () => {
    const doubted = (rolled) =>
      tray()
        .shows(TWO_ONE.map((one) => ({ ...one, rolled })))
        .events.at(-1);
    expect([0.4, 0.6].map(doubted).map(({ kind, unlikely }) => [kind, unlikely])).toEqual([
      ['unsure', true],
      ['unsure', undefined],
    ]);
  });

  it('that is in doubt is asked about, though it is soon picked up', () => {
    const dice = TWO_ONE.map((one) => ({ ...one, rolled: 0.6 }));
    expect(afterThrow().shows([], 100, BLUR).shows(dice, 400).shows([]).since()).toEqual(['unsure 21']);
  });

  it('counts when both dice were gone, though one comes to lie near its old place with its old face', () => {
    const played = afterThrow().shows([], 250, BLUR).tumbles();
    expect(played.shows([die(2, 1.5), die(5, 3.6)]).since()).toEqual(['throw 52']);
  });

  it('counts when the dice are carried off in the dark', () => {
    const played = afterThrow()
      .shows([laid(4, 5), laid(5, 6.2)], 100, HAND)
      .shows([], 400, DARK);
    expect(
      played
        .tumbles()
        .shows([die(6, -4), die(2, 0)], 700)
        .since(),
    ).toEqual(['throw 62']);
  });

  it('is asked about by its first faces, if a hand turns a die over before the doubt has run out', () => {
    const played = tray().shows([die(6, 0, { is: 'unclear' }), FIVE], 500);
    const turned = [laid(4, 0.2), FIVE];
    expect(played.shows(turned, 300, HAND).shows(turned).said()).toEqual(['unsure 65', 'set-down 54']);
  });

  it('is not made by dice held above the tray, however long', () => {
    const high = [7, 8].map((x) => laid(6, x, { is: 'lifted' }));
    expect(tray().shows(high, 9000, HAND).shows([FIVE], 300).shows(FIVE_FOUR).said()).toEqual(['throw 54']);
  });
});

describe('a cup', () => {
  it('keeps the roll secret until it lifts', () => {
    const played = tray().shows(FIVE_FOUR, 20_000, CUP);
    expect(played.said()).toEqual([]);
    expect(played.shows(FIVE_FOUR).said()).toEqual(['throw 54']);
  });

  it('has not lifted because a lamp was switched', () => {
    const played = tray().shows(FIVE_FOUR, 300, CUP);
    expect(played.shows(FIVE_FOUR, 1400, { ...CUP, ...DARK }).said()).toEqual([]);
    expect(played.shows(FIVE_FOUR).said()).toEqual(['throw 54']);
  });

  it('has not lifted because a glitch hid it and the dice', () => {
    const played = tray()
      .shows(FIVE_FOUR, 1000, CUP)
      .shows([], 60, DARK)
      .shows(FIVE_FOUR, 60, { ...CUP, looked: false });
    expect(played.shows(FIVE_FOUR, 1000, CUP).said()).toEqual([]);
    expect(played.shows(FIVE_FOUR).said()).toEqual(['throw 54']);
  });

  it.each([
    ['new faces', TWO_ONE, 'throw 21'],
    ['one new face', [die(4, 2), die(1, 4)], 'throw 41'],
    ['the same faces', [die(5, 0.5), die(4, 2)], 'throw 54'],
  ])('that is shaken on the glass makes a throw of %s, once it lifts', (_, dice, expected) => {
    const played = afterThrow().shows(FIVE_FOUR, 300, CUP).tumbles(CUP).shows(dice, 2000, CUP);
    expect(played.since()).toEqual([]);
    expect(played.shows(dice).since()).toEqual([expected]);
  });

  it('that is shaken makes a throw, though both dice happen to shift alike and keep their faces', () => {
    const shifted = [die(4, 1.2), die(5, 4.2)];
    expect(afterThrow().tumbles(CUP).shows(shifted, 500, CUP).shows(shifted).since()).toEqual(['throw 54']);
  });

  it('that is shaken makes a throw of the same faces, though another face was only glimpsed', () => {
    const glimpsed = [die(4, 1), die(6, 2.5, { is: 'unclear' })];
    const dice = [die(5, 0.5), die(4, 2)];
    expect(afterThrow().shows(glimpsed, 66, CUP).shows(dice, 500, CUP).shows(dice).since()).toEqual(['throw 54']);
  });

  it('that is shaken makes no hold of a die that was overlooked under it', () => {
    const played = afterThrow().tumbles(CUP).shows([TWO_ONE[0]], 500, CUP);
    expect(played.shows(TWO_ONE, 300, CUP).shows(TWO_ONE).since()).toEqual(['throw 21']);
  });

  it('that is shaken and leaves one die where it lay makes a question', () => {
    const dice = [die(1, 1), FIVE];
    expect(afterThrow().shows(FIVE_FOUR, 300, CUP).shows(dice, 500, CUP).shows(dice).since()).toEqual(['unsure 51']);
  });

  it('that is shaken twice gives only the roll that is shown', () => {
    const played = afterThrow()
      .tumbles(CUP)
      .shows([die(6, 1), die(6, 2.5)], 1000, CUP);
    expect(played.tumbles(CUP).shows(TWO_ONE, 500, CUP).shows(TWO_ONE).since()).toEqual(['throw 21']);
  });

  it('that was only a head behind the dice costs no throw when a hand slides them away', () => {
    const played = tray().tumbles().shows(FIVE_FOUR, 1000, CUP);
    expect(
      played
        .shows([laid(4, 7), laid(5, 9)], 300, HAND)
        .shows([])
        .said(),
    ).toEqual(['unsure 54']);
  });

  it('that was only a head behind the dice costs no throw when a hand takes one', () => {
    const played = tray().tumbles().shows(FIVE_FOUR, 1000, CUP);
    expect(played.shows([FIVE], 500, HAND).said()).toEqual(['unsure 54']);
  });

  it('that a hand was taken for as it fetched a die does not forbid the hold', () => {
    const played = afterThrow()
      .shows([laid(4, 1.5), FIVE], 100, CUP)
      .shows([FIVE], 1500);
    expect(
      played
        .tumbles({}, [FIVE])
        .shows([die(1, 8), FIVE])
        .since(),
    ).toEqual(['hold 5 1']);
  });

  it('makes no throw if it is only put down and lifted, or pushed along', () => {
    expect(afterThrow().shows(FIVE_FOUR, 2000, CUP).shows(FIVE_FOUR).since()).toEqual([]);
    const pushed = [laid(4, 2), laid(5, 5)];
    expect(afterThrow().shows(pushed, 500, CUP).shows(pushed).since()).toEqual([]);
  });
});

describe('dice that did not roll', () => {
  it('are told as set down, once, even with the faces of the roll before', () => {
    expect(
      afterThrow()
        .shows([])
        .shows([laid(2, 0), laid(1, 1)], 9000)
        .since(),
    ).toEqual(['set-down 21']);
    expect(
      afterThrow()
        .shows([])
        .shows([laid(5, -6), laid(4, -5)], 9000)
        .since(),
    ).toEqual(['set-down 54']);
  });

  it('are cleared when they are taken up again, and the throw that follows counts', () => {
    const played = afterThrow()
      .shows([])
      .shows([laid(6, 0), laid(6, 1)])
      .shows([]);
    expect(played.events.at(-1).kind).toBe('cleared');
    expect(played.shows(TWO_ONE).since()).toEqual(['set-down 66', 'throw 21']);
  });

  it('show their new face when one is turned over, in place or lifted clear', () => {
    const turned = [laid(1, 0.3), FIVE];
    for (const scene of [HAND, {}])
      expect(afterThrow().shows([FIVE], 600, scene).shows(turned, 300, HAND).shows(turned).since()).toEqual([
        'set-down 51',
      ]);
  });

  it('leave the roll standing when they are nudged, or raked together in a blur', () => {
    expect(
      afterThrow()
        .shows([laid(4, 0.5), FIVE])
        .since(),
    ).toEqual([]);
    const raked = [laid(4, 5), laid(5, 6.2)];
    expect(afterThrow().shows([], 300, BLUR).shows(raked, 400, HAND).shows(raked).since()).toEqual([]);
  });

  it('get no word when they slip from the hand that picks them up, though the light dips', () => {
    const slipped = [laid(2, -4), laid(1, -2)];
    const played = () => afterThrow().shows([], 100, BLUR);
    expect(played().shows(slipped, 900, HAND).shows([]).since()).toEqual([]);
    expect(
      played().shows(slipped, 200, HAND).shows(slipped, 450, DARK).shows(slipped, 100, HAND).shows([]).since(),
    ).toEqual([]);
  });
});

describe('the roll stands', () => {
  it('when the dice are overlooked for a while, and a fingernail passes for one that rolls', () => {
    const nail = laid(1, 8, { is: 'doubtful' });
    expect(afterThrow().shows([FIVE, nail], 33).shows([FIVE], 400).shows(FIVE_FOUR).since()).toEqual([]);
    expect(
      afterThrow()
        .shows([], 2000)
        .shows([nail, ...FIVE_FOUR], 66)
        .shows(FIVE_FOUR)
        .since(),
    ).toEqual([]);
  });

  it('when a third die is added or taken away', () => {
    expect(
      afterThrow()
        .shows([...FIVE_FOUR, die(1, 6)])
        .shows(FIVE_FOUR)
        .since(),
    ).toEqual([]);
  });
});

describe('a hold', () => {
  it('is one die thrown beside one that stayed, even if it knocks that aside', () => {
    expect(
      afterThrow()
        .shows([FIVE], 5000)
        .tumbles({}, [FIVE])
        .shows([die(2, 3), laid(5, 4.5)])
        .since(),
    ).toEqual(['hold 5 2']);
  });

  it('can follow dice that lay there at power-on', () => {
    expect(
      tray(FIVE_FOUR)
        .shows([FIVE])
        .shows([die(2, -3), FIVE])
        .said(),
    ).toEqual(['hold 5 2']);
  });

  it('counts though the hand never leaves the tray', () => {
    expect(
      afterThrow()
        .shows([FIVE], 500, HAND)
        .shows([die(2, -4), FIVE])
        .since(),
    ).toEqual(['hold 5 2']);
  });

  it('is asked about when the kept die was knocked over, or the other may only have been turned', () => {
    expect(
      afterThrow()
        .shows([FIVE])
        .shows([die(2, 0), laid(1, 3)])
        .since(),
    ).toEqual(['unsure 21']);
    expect(
      afterThrow()
        .shows([die(2, 1, { rolled: 0.6 }), FIVE])
        .since(),
    ).toEqual(['unsure 52 5']);
  });

  it('counts when the die was seen to roll far, and stopped near its old place', () => {
    expect(
      afterThrow()
        .shows([FIVE], 800, HAND)
        .tumbles({}, [FIVE])
        .shows([die(2, -1.5), FIVE])
        .since(),
    ).toEqual(['hold 5 2']);
  });

  it('is not made of a die that rolled in alone, and happens to show an old face', () => {
    const rolling = (now) => [die(2, -9 + now / 100, { is: 'unclear' })];
    const played = afterThrow()
      .shows([], 100, BLUR)
      .shows(rolling, 200, BLUR)
      .shows([die(5, -4)], 600);
    expect(played.shows([die(5, -4), die(1, -6)]).since()).toEqual(['throw 51']);
  });

  it('is not made by the dice of a quick throw that come one after the other', () => {
    const [first, second] = TWO_ONE;
    expect(afterThrow().shows([], 300, BLUR).shows([first]).shows([first, second]).since()).toEqual(['throw 21']);
  });

  it('is not made by a lone die with a face that neither had, though no look found the tray empty', () => {
    const [first, second] = TWO_ONE;
    expect(afterThrow().shows([first]).shows([first, second]).since()).toEqual(['throw 21']);
  });

  it('is asked about, and not taken for a throw, when the kept die has passed for litter', () => {
    const played = tray().shows([laid(5, 3, { is: 'doubtful' })], 400);
    expect(played.shows([die(2, -4), laid(5, 3)], 3000).said()).toEqual(['unsure 52']);
  });

  it('does not swallow the question about the throw before it', () => {
    const played = tray()
      .shows([die(4, 0, { is: 'unclear' }), FIVE], 600)
      .shows([FIVE]);
    expect(played.shows([die(2, -4), FIVE]).said()).toEqual(['unsure 54', 'hold 5 2']);
  });

  it('is not made by a die that was put back just as it lay', () => {
    expect(afterThrow().shows([FIVE]).shows(FIVE_FOUR).since()).toEqual([]);
  });
});

describe('dice that cannot be scored', () => {
  const cocked = [die(4, 0, { is: 'cocked' }), FIVE];

  it('are refused if one is cocked or there is a third, but a die may still topple', () => {
    expect(tray().shows(cocked).shows(FIVE_FOUR).said()).toEqual(['refused cocked']);
    expect(
      tray()
        .shows([...FIVE_FOUR, die(1, 6)])
        .shows(FIVE_FOUR)
        .said(),
    ).toEqual(['refused extra']);
    expect(
      tray()
        .shows(cocked, 400)
        .shows([die(4, 0.4), FIVE])
        .said(),
    ).toEqual(['throw 54']);
  });

  it('are called missing after three seconds with one die, once, and a late second die still counts', () => {
    const played = tray().shows([FIVE], 2900);
    expect(played.said()).toEqual([]);
    expect(played.shows([FIVE], 9000).shows(FIVE_FOUR).said()).toEqual(['refused missing', 'throw 54']);
  });

  it('must both be thrown again, unless it was a hold that was refused', () => {
    const again = [die(4, -3), FIVE];
    expect(tray().shows(cocked).shows([FIVE]).shows(again).said()).toEqual(['refused cocked', 'refused cocked']);
    const held = afterThrow()
      .shows([FIVE])
      .shows([die(1, 7, { is: 'cocked' }), FIVE]);
    expect(held.shows([FIVE]).shows(again).since()).toEqual(['refused cocked', 'hold 5 4']);
  });

  it.each([
    ['a face is unclear', [die(4, 0, { is: 'unclear' }), FIVE]],
    ['one may be no die', [FIVE, die(4, 0, { is: 'doubtful' })]],
    ['both may be no dice', [die(5, 3, { is: 'doubtful' }), die(4, 0, { is: 'doubtful' })]],
    ['a third thing may be a die', [...FIVE_FOUR, die(1, 6, { is: 'doubtful' })]],
    ['they are of the wrong size', [die(5, 3, { is: 'lifted' }), die(4, 0, { is: 'lifted' })]],
  ])('are asked about once if %s', (_, dice) => {
    expect(tray().shows(dice, 20_000).said()).toEqual(['unsure 54']);
  });

  it('do not include litter that lay there before the throw', () => {
    const crumb = die(1, 6, { is: 'doubtful' });
    expect(
      tray([crumb])
        .shows([...FIVE_FOUR, crumb])
        .said(),
    ).toEqual(['throw 54']);
  });

  it.each(['sure', 'unclear', 'cocked', 'lifted'])('do not include a knot in the wood that once looked %s', (is) => {
    const wood = { overlooked: [die(3, 8, { is })] };
    const played = tray().shows(wood.overlooked, 30).shows([], 1000, wood);
    played.shows(FIVE_FOUR, 2000, wood).shows([], 1000, wood).shows(TWO_ONE, 2000, wood);
    expect(played.said()).toEqual(['throw 54', 'throw 21']);
  });

  it('get their word when they are snatched up, though something else stays in the tray', () => {
    const other = die(4, 9, { is: 'cocked' });
    const played = tray()
      .shows([...FIVE_FOUR, other], 500)
      .shows([other], 100);
    expect(played.said()).toEqual(['refused extra']);
  });

  it('are not made of one die that a glitch has shifted', () => {
    const played = tray()
      .shows([FIVE], 1000)
      .shows([die(5, FIVE.place.x + 0.2)], 200, DARK);
    expect(played.shows([FIVE], 500, { overlooked: [die(5, FIVE.place.x + 0.2)], looked: false }).said()).toEqual([]);
  });

  it('still lie there when looks overlook what they have read surely', () => {
    const played = tray().shows(FIVE_FOUR).shows([], 3000, { overlooked: FIVE_FOUR });
    expect(played.events.filter(({ kind, at }) => kind === 'cleared' && at > 1500 && at < 5000)).toEqual([]);
  });

  it('get a question when a still die reads as one face and another by turns', () => {
    let frame = 0;
    const flickering = () => [frame++ % 2 ? die(5, 0) : die(4, 0, { is: 'unclear', pixels: 5 }), die(2, 3)];
    expect(tray().shows(flickering, 9000).said()).toEqual(['unsure 52']);
  });

  it('are not scored on two clear frames after eighteen unclear ones', () => {
    const played = tray().shows([die(4, 0, { is: 'unclear' }), FIVE], 600);
    expect(played.shows(FIVE_FOUR, 3000).said()).toEqual(['unsure 54']);
  });
});

describe('a camera that fails', () => {
  it.each([33, 400, 2000, 9000])('for %i ms does not make the same dice a new throw or a hold', (ms) => {
    expect(afterThrow().shows([], ms, DARK).shows(FIVE_FOUR).since()).toEqual([]);
    expect(afterThrow().shows([FIVE], ms, DARK).shows(FIVE_FOUR).since()).toEqual([]);
    expect(afterThrow().skips(ms).shows(FIVE_FOUR).since()).toEqual([]);
  });

  it('costs no throw, at whatever moment it blinks', () => {
    for (let ms = 0; ms < 200; ms += 33) {
      const played = tray().tumbles().shows(FIVE_FOUR, ms).shows([], 100, DARK);
      expect(played.shows(FIVE_FOUR).said()).toEqual(['throw 54']);
    }
  });

  it('costs no throw when a lamp is switched just before the dice stop', () => {
    const played = tray()
      .tumbles()
      .shows([die(4, 0.3), die(5, 2.7)], 30);
    expect(played.shows(FIVE_FOUR, 600, DARK).shows([], 900, DARK).shows([]).said()).toEqual(['throw 54']);
  });

  it('has the table ask about new dice that it did not see arrive', () => {
    expect(afterThrow().shows([], 1000, DARK).shows(TWO_ONE).since()).toEqual(['unsure 21']);
    expect(afterThrow().shows([]).skips(5000).shows(TWO_ONE).since()).toEqual(['unsure 21']);
  });

  it('is not mistaken for one that leaves out frames in which nothing moves', () => {
    expect(tray().skips(5000).tumbles().shows(FIVE_FOUR, 33).skips(5000).shows(FIVE_FOUR).said()).toEqual(['throw 54']);
  });
});

describe('from above', () => {
  it.each([HAND, CUP])('a $over that hides the dice makes no throw, even if it shifts them', (over) => {
    expect(afterThrow().shows([], 9000, over).shows(FIVE_FOUR).since()).toEqual([]);
    expect(afterThrow().shows([FIVE], 9000, over).shows(FIVE_FOUR).since()).toEqual([]);
    expect(
      afterThrow()
        .shows([], 900, over)
        .shows([laid(4, 4), laid(5, 7)])
        .since(),
    ).toEqual([]);
  });

  it('a die on top of the other is called missing', () => {
    expect(
      tray()
        .shows([die(4, 0, { is: 'lifted' })], 4000)
        .said(),
    ).toEqual(['refused missing']);
  });

  it('a hold counts though the hand hides both dice as it takes one, and again as it throws', () => {
    const played = afterThrow().shows([], 300, HAND).shows([FIVE]).shows([], 300, HAND);
    expect(played.shows([die(4, -4), FIVE]).since()).toEqual(['hold 5 4']);
  });
});

describe('whatever is shown', () => {
  const anyDie = fc.tuple(
    fc.integer({ min: 1, max: 6 }),
    fc.integer({ min: 0, max: 2 }),
    fc.constantFrom('sure', 'sure', 'sure', 'cocked', 'unclear'),
  );
  const anyDice = fc
    .array(anyDie, { maxLength: 3 })
    .map((dice) => dice.map(([value, x, is], n) => die(value, x + 4 * n, { is })));
  const spell = fc.tuple(anyDice, fc.constantFrom(33, 200, 900, 3500), fc.constantFrom({}, {}, HAND, CUP, BLUR, DARK));
  const past = fc
    .array(spell, { maxLength: 8 })
    .map((spells) => () => spells.reduce((played, next) => played.shows(...next), tray([], 15)));
  const check = (...parts) => fc.assert(fc.property(past, ...parts), { seed: 21, numRuns: 60 });

  it('a throw into the empty tray is scored, once', () => {
    check((play) => {
      const played = play().shows([]);
      const before = played.said().length;
      expect(played.tumbles().shows(TWO_ONE, 4000).said().slice(before)).toEqual(['throw 21']);
    });
  });

  it('new dice at rest are never met with silence', () => {
    check((play) => {
      const played = play().shows([]).shows(FIVE_FOUR);
      const before = played.said().length;
      expect(played.shows([], 300, DARK).shows(TWO_ONE, 4000).said().length).toBe(before + 1);
    });
  });

  it('dice that have had their word get no other while they lie there, whatever hides them', () => {
    check(fc.constantFrom(DARK, BLUR, {}, HAND), fc.constantFrom([], [FIVE]), (play, scene, visible) => {
      const played = play().shows([]).shows(FIVE_FOUR);
      const before = played.said();
      expect(played.shows(visible, 2000, scene).shows(FIVE_FOUR).said()).toEqual(before);
    });
  });
});
