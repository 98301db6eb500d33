// From pixels to throws, on the reference build.
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { Build } from '../../src/simulator/random-builds/builds.ts';
import { ball, coin, crumbs, cup, hand } from '../../src/simulator/random-builds/clutter.ts';
import { faceDown, resting } from '../../src/simulator/random-builds/poses.ts';
import { Vision } from '../../src/vision/vision.ts';
import { laid, printCards } from '../vision/cards/scenes.ts';
import { film, profileOf } from './filming.ts';

const SEED = 1;
const vision = new Vision();
let profile;

const newBuild = (dimensions = REFERENCE) => new Build(SEED, { dimensions, etched: false });
beforeAll(async () => {
  profile = await profileOf(vision, newBuild());
});
afterAll(() => vision.close());

function table(options = {}, build = newBuild()) {
  return { build, ...film(build, { vision, profile, ...options }) };
}

const lying = (value, x, y, lift = 0) => resting(REFERENCE.dieSize, x, y, faceDown(7 - value, x), lift);

describe('the tray', () => {
  it('reads the bottom faces as the roll on top, and keeps a picture of the dice alone', async () => {
    const { throws, said, events } = table();
    await throws([lying(1, -40, 10), lying(2, 30, -20)]);
    expect(said()).toEqual(['21']);
    expect(await sharp(events.at(-1).evidence).metadata()).toMatchObject({ format: 'jpeg', width: 192, height: 96 });
  });

  it('keeps a picture of dice that were snatched up, and not of the room behind where they lay', async () => {
    const { throws, shows, said, events } = table();
    const dice = [lying(1, -40, 10), lying(2, 30, -20)];
    for (const ms of [500, 50])
      await throws(
        dice.map(({ position: [x, y, z], rotation }) => ({ position: [x, y + ms / 20, z], rotation })),
        ms,
      );
    await shows([]);
    expect(said()).toEqual(['21', 'unsure 21']);
    const pictures = events.filter(({ evidence }) => evidence).map(({ evidence }) => sharp(evidence).stats());
    const [lain, snatched] = (await Promise.all(pictures)).map(({ channels }) => channels[1].stdev);
    expect(snatched / lain).toBeGreaterThan(0.8);
  });

  it('reads dice that touch each other and the wall, and dice among a coin and crumbs', async () => {
    const { build, throws, said } = table();
    await throws(build.throw([6, 6], { wall: true, touch: true }));
    const others = [coin(build.chance, 60, 40), ...crumbs(build.chance, -60, -40)];
    await throws([lying(6, 0, 0), lying(3, -40, 40)], 500, { others });
    expect(said()).toEqual(['66', '63']);
  });

  it('refuses a cocked die, a third die and stacked dice', async () => {
    const { build, throws, said } = table();
    await throws(build.throw([5, 3], { lean: 25 }), 1000);
    await throws(build.throw([5, 3, 1]), 1000);
    await throws([lying(5, 50, 20), lying(3, 47, 18, REFERENCE.dieSize)], 3300);
    expect(said()).toEqual(['refused cocked', 'refused extra', 'refused missing']);
  });

  it('sees a hold, and nothing in a hovering hand or a nudge', async () => {
    const { build, throws, shows, said } = table();
    const [kept, other] = await throws([lying(6, -40, 0), lying(2, 30, 0)]);
    await shows([kept, other], 600, { others: hand(build.chance, [0, 0, 45]) });
    await shows([kept, lying(2, 36, 5)]);
    await shows([kept], 700);
    await shows([kept, lying(4, 60, -30)]);
    expect(said()).toEqual(['62', 'hold 6 4']);
  });

  it('scores no dice under a cup or held in the air, until they lie in the open', async () => {
    const { build, throws, shows, said } = table();
    const dice = [lying(2, -11, 3), lying(1, 12, -4)];
    await throws([lying(6, -10, 0, 30), lying(6, 10, 0, 30)], 2000, { others: hand(build.chance, [0, 0, 60]) });
    await throws(dice, 2000, { others: [cup(build.chance, 0, 0, 40)] });
    const scored = () => said().filter((words) => !words.startsWith('set down'));
    expect(scored()).toEqual([]);
    await shows(dice);
    expect(scored()).toEqual(['21']);
  });

  it('scores dice that are shaken on the glass under a cup, once it lifts', async () => {
    const { build, throws, shows, said } = table();
    const others = [cup(build.chance, 0, 0, 40)];
    const before = await throws([lying(6, -11, 3), lying(5, 12, -4)]);
    const after = [lying(3, 4, 18), lying(1, -6, -15)];
    await shows(before, 200, { others });
    await shows(after, 800, { others });
    expect(said()).toEqual(['65']);
    await shows(after, 600);
    expect(said()).toEqual(['65', '31']);
  });

  it('sees no throw from above in a hand or a cup that hides the dice, but does in a cup that is shaken', async () => {
    const build = new Build(SEED, { dimensions: REFERENCE, view: 'above' });
    const { throws, shows, said } = film(build, { vision, profile: await profileOf(vision, build) });
    const dice = await throws([lying(6, -11, 3), lying(5, 12, -4)]);
    await shows(dice, 1500, { others: build.hand(1, [0, 0, 40]) });
    const nudged = [lying(6, -16, 8), lying(5, 17, -9)];
    await shows(nudged, 600);
    await shows(nudged, 1500, { others: [build.cup(1, 0, 0, 45)] });
    await shows(nudged, 600);
    // A hand that keeps as still as a cup may be asked about.
    const scored = () => said().filter((words) => words !== 'unsure 65');
    expect(scored()).toEqual(['65']);
    const shaken = [lying(3, 4, 18), lying(1, -6, -15)];
    await shows(shaken, 800, { others: [build.cup(1, 0, 0, 45)] });
    await shows(shaken, 1000);
    expect(scored()).toEqual(['65', '31']);
  });

  it('sees no throw in a change of light or a bump, and reads the next throw while the strip blinks', async () => {
    const { build, throws, shows, feed, said } = table();
    const dice = await throws([lying(3, -40, 0), lying(2, 30, 0)]);
    await shows(dice, 500, { roomLight: 0.1, gain: 0.7 });
    build.knock(0.5);
    await shows([lying(3, -42, 1), lying(2, 28, 2)]);
    await shows([]);
    const next = [lying(5, 20, 30), lying(1, -70, -20)];
    const frames = [[], [ball([80, -60, 30], 9, [1, 0.1, 0.1])]].map((others) => build.shoot(next, { others }));
    await feed((n) => frames[n % 2], 400);
    expect(said()).toEqual(['32', '51']);
  });

  it('says when it is blinded, and does not count the dice again afterwards', async () => {
    const { throws, shows, said } = table();
    const dice = await throws([lying(3, -40, 0), lying(2, 30, 0)]);
    await shows(dice, 3500, { gain: 0 });
    await shows(dice, 1000);
    expect(said()).toEqual(['32', 'The camera sees nothing.', 'view ok']);
  });

  it('says when the camera has moved, and recalibrates on the empty tray', async () => {
    const saved = [];
    const { build, throws, shows, said } = table({ save: async (next) => void saved.push(next) });
    await shows([], 2000);
    build.knock(2.5);
    await shows([], 12_000);
    await throws([lying(3, -40, 0), lying(2, 30, 0)]);
    expect(said()).toEqual(['The camera has moved.', 'view ok', '32']);
    expect(saved).toHaveLength(1);
  });

  it('asks about dice of a new size twice, and then knows them', async () => {
    const { build, throws, said } = table({}, newBuild({ ...REFERENCE, dieSize: 13 }));
    for (let n = 0; n < 3; n++) await throws(build.throw([6, 4]), 3500);
    expect(said()).toEqual(['unsure 64', 'unsure 64', '64']);
  });

  it('asks about new litter that half resembles a die, and reads past it from then on', async () => {
    const build = newBuild();
    const litter = lying(6, 70, 50);
    // To be sure of a doubt, the test casts it on a real third die.
    const doubting = {
      async run(job, ...words) {
        const result = await vision.run(job, ...words);
        if (job !== 'readTray') return result;
        const doubt = { flaw: 'doubtful', evidence: { chances: [0.5, 0, 0, 0, 0, 0, 0.5], cocked: 0, lifted: 0 } };
        return { ...result, dice: result.dice.map((die) => (die.value === 6 ? { ...die, ...doubt } : die)) };
      },
    };
    const { shows, said } = table({ vision: doubting }, build);
    await shows([]);
    await shows([litter, lying(3, -40, 0), lying(2, 10, -30)], 1000);
    await shows([litter]);
    await shows([litter, lying(4, 40, 0), lying(2, -10, -30)]);
    expect(said()).toEqual(['unsure 32', '42']);
  });

  it('reads a card once each time it is laid down, but not one that lay there at the start', async () => {
    const { build, shows, said } = table({ cards: ['JOIN', 'LEAVE'] });
    const [card] = await printCards([{ text: 'JOIN', meaning: 'A player joins' }]);
    const others = [laid(card, build.chance, [0, 0])];
    for (const expected of [[], ['JOIN'], ['JOIN', 'JOIN']]) {
      await shows([], 1500, { others });
      expect(said()).toEqual(expected);
      await shows([], 1000);
    }
  });

  it('goes on with the throw when the vision worker dies in the middle of it', async () => {
    const { shows, said } = table();
    const dice = [lying(4, -40, 0), lying(2, 30, 0)];
    await shows([]);
    await shows(dice, 40);
    const dying = vision.worker.terminate();
    await shows(dice);
    await dying;
    expect(said()).toEqual(['42']);
  });

  it('reads the Pi camera’s planar frames, and frames of another size', async () => {
    const { build, feed, said } = table();
    for (const dice of [[], [lying(4, -40, 0), lying(1, 30, 0)]]) {
      const { data, width, height } = build.shoot(dice);
      const grey = await sharp(data, { raw: { width, height, channels: 3 } })
        .resize(1280)
        .greyscale()
        .raw()
        .toBuffer();
      const planes = Buffer.concat([grey, Buffer.alloc(grey.length / 2, 128)]);
      await feed(() => ({ width: 1280, height: 960, format: 'i420', data: planes }), 400);
    }
    expect(said()).toEqual(['41']);
  });
});
