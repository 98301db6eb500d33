// The cheap comparison of frames, on pictures that are drawn by hand.
import { describe, expect, it } from 'vitest';
import { Chance } from '../../../src/simulator/chance.ts';
import { toI420 } from '../../../src/simulator/i420.ts';
import { findStains } from '../../../src/vision/dice/stains.ts';
import { fingerprintOf, isAlike, SPAN } from '../../../src/vision/watch/fingerprint.ts';
import { Scene } from '../../../src/vision/watch/scene.ts';

const [WIDTH, HEIGHT, SIDE] = [320, 240, 20];
const chance = new Chance(1);
const CENTRE = { x: 160, y: 120 };
/** The block at the centre. */
const MIDDLE = 6 * 16 + 8;
const PIPS = {
  4: [
    [-5, -5],
    [5, -5],
    [-5, 5],
    [5, 5],
  ],
};
PIPS[5] = [...PIPS[4], [0, 0]];

const felt = (x, y) => [40, 110 + 30 * Math.sin(x / 9) * Math.sin(y / 13), 60];
const plain = (_, y) => (y < 20 ? [200, 200, 200] : [40, 120, 56]);
const die =
  (face, at = CENTRE) =>
  (x, y) => {
    const [u, v] = [x - at.x, y - at.y];
    if (Math.max(Math.abs(u), Math.abs(v)) > SIDE / 2) return null;
    return PIPS[face].some(([a, b]) => Math.hypot(u - a, v - b) < 2.4) ? [20, 20, 20] : [230, 230, 220];
  };
const hand = (x, y) => (Math.hypot(x - CENTRE.x, y - CENTRE.y) < 55 ? [210, 160, 130] : null);

function picture(things = [], light = () => 1, format = 'rgb') {
  const data = new Uint8ClampedArray(3 * WIDTH * HEIGHT);
  for (let i = 0; i < WIDTH * HEIGHT; i++) {
    const [x, y] = [i % WIDTH, Math.floor(i / WIDTH)];
    const colour = things.map((thing) => thing(x, y)).findLast(Boolean) ?? felt(x, y);
    for (const channel of [0, 1, 2]) data[3 * i + channel] = light(x, y) * (colour[channel] + chance.between(-4, 4));
  }
  return format === 'rgb' ? { width: WIDTH, height: HEIGHT, format, data } : toI420(WIDTH, HEIGHT, data);
}

/** Has seen the empty tray. `next` shows it a picture a tenth of a second later. */
function sceneFrom(view, format = 'rgb') {
  let at = 0;
  const first = { ...picture([], undefined, format), at };
  const scene = new Scene(first, { view, lens: { side: SIDE }, contrast: 200 });
  scene.take(first, []);
  scene.noteLook();
  return Object.assign(scene, {
    next(things, light, leftAlone) {
      at += 100;
      scene.take({ ...picture(things, light, format), at }, [], leftAlone);
      return scene;
    },
  });
}

describe('watching a tray', () => {
  it('sees no movement in noise, or in a lamp that lights one side more', () => {
    const scene = sceneFrom('below');
    expect(scene.next()).toMatchObject({ moved: [], changed: [] });
    expect(scene.next([], (x) => 1 + x / 600)).toMatchObject({ moved: [], changed: [], soundness: 'sound' });
  });

  it('sees a die arrive once it has stopped, and searches only there', () => {
    const scene = sceneFrom('below');
    expect(scene.next([die(4)])).toMatchObject({ moved: expect.arrayContaining([MIDDLE]), arrived: false });
    expect(scene.next([die(4)])).toMatchObject({ moved: [], arrived: true });
    const { left, top, width, height } = scene.regionToSearch([]);
    expect([left + width / 2, top + height / 2]).toEqual([CENTRE.x, CENTRE.y]);
    expect(width).toBeLessThan(5 * SIDE);
  });

  it.each([
    ['spoilt', 'dim', () => 0.2],
    ['spoilt', 'flared', () => 3],
    ['spoilt', 'torn', (_, y) => Number(y < 100)],
    ['blind', 'black', () => 0],
  ])('calls a frame %s when it is %s, and sees no movement in it', (soundness, _, light) => {
    expect(sceneFrom('below').next([], light)).toMatchObject({ soundness, moved: [], foreign: [] });
  });

  it('does not call a plain table torn when the dice that lay on it for long are taken away', () => {
    const scene = new Scene(
      { ...picture([plain, die(4)]), at: 0 },
      { view: 'above', lens: { side: SIDE }, contrast: 200 },
    );
    const soundnessOf = (things, at) => {
      const frame = picture(things);
      // A video's codec leaves a plain table with no noise.
      scene.take({ ...frame, data: frame.data.map((level) => level & 0xf0), at }, []);
      return scene.soundness;
    };
    expect([soundnessOf([plain, die(4)], 100), soundnessOf([plain], 200)]).toEqual(['sound', 'sound']);
  });

  it('tells a table with no pattern at all from a camera that sees nothing', () => {
    const bare = () => [40, 120, 56];
    const soundnessOf = (calibrated, light) => {
      const stains = findStains([picture(calibrated)], SIDE);
      const frame = { ...picture([bare], light), at: 0 };
      const scene = new Scene(frame, { view: 'above', lens: { side: SIDE }, contrast: 200, stains });
      scene.take(frame, []);
      return scene.soundness;
    };
    expect(soundnessOf([bare], () => 1)).toBe('sound');
    expect([soundnessOf([bare], () => 0.05), soundnessOf([bare], () => 9)]).toEqual(['blind', 'blind']);
    expect(soundnessOf([plain], () => 1)).toBe('blind');
  });

  it('takes a dimmer light for the usual one once it has lasted', () => {
    const scene = sceneFrom('below');
    const seen = Array.from({ length: 16 }, () => scene.next([], () => 0.4).soundness);
    expect([seen[0], seen.at(-1)]).toEqual(['spoilt', 'sound']);
  });

  it.each(['rgb', 'i420'])('finds a hand from above in %s frames, and nothing beside it', (format) => {
    const { foreign } = sceneFrom('above', format).next([hand]);
    expect([foreign.includes(MIDDLE), foreign.includes(0)]).toEqual([true, false]);
  });

  it('finds a hand of the table’s own colour from above, by the grain that it hides', () => {
    expect(sceneFrom('above').next([(x, y) => hand(x, y) && [40, 110, 60]]).foreign).toContain(MIDDLE);
  });

  it('sees no tear in a plain strip of the picture that a hand has just left', () => {
    const scene = sceneFrom('below');
    const plain = (_, y) => (Math.abs(y - CENTRE.y) < 20 ? [0, 0, 0] : null);
    for (let n = 0; n < 17; n++) scene.next([plain], (_, y) => Number(!plain(0, y)));
    for (let n = 0; n < 10; n++) scene.next([plain, hand]);
    expect(scene.next([plain], (_, y) => Number(!plain(0, y))).soundness).toBe('sound');
  });

  it('gets used to an onlooker, and sees no ghost of them when they go', () => {
    const scene = sceneFrom('below');
    const counts = [[hand], [hand], [hand], []].map((things) => scene.next(things).foreign.length);
    expect(counts[0]).toBeGreaterThan(9);
    expect(counts.slice(2)).toEqual([0, 0]);
  });

  it('does not get used to a hand that keeps still at the dice', () => {
    const scene = sceneFrom('below');
    for (let n = 0; n < 10; n++) scene.next([hand], undefined, false);
    expect(scene.foreign).toContain(MIDDLE);
  });
});

describe("a die's fingerprint", () => {
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([u, v]) => ({ x: CENTRE.x + (u * SIDE) / 2, y: CENTRE.y + (v * SIDE) / 2 }));
  const printOf = (...scene) => fingerprintOf(picture(...scene), { centre: CENTRE, corners }, SPAN.face);

  it('is the same in another light and with a hand behind it, but not with another face or place', () => {
    const others = [
      printOf([die(4)], () => 0.2),
      printOf([hand, die(4)]),
      printOf([die(5)]),
      printOf([die(4, { x: 162, y: 120 })]),
      printOf([]),
    ];
    const four = printOf([die(4)]);
    expect(others.map((other) => isAlike(four, other))).toEqual([true, true, false, false, false]);
  });
});
