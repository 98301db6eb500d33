// Reads single frames of simulated throws, each build calibrated from its empty tray and three throws.
// THROWS and SEED change them, and FAILURES names a folder for an overlay of each throw that was not read.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { calibrate } from '../../calibration/calibrate.ts';
import { REFERENCE } from '../../hardware/build/dimensions.ts';
import type { Solid } from '../../hardware/virtual/render/ray.ts';
import type { DiePose } from '../../hardware/virtual/scene.ts';
import { whyNoRoll } from '../../src/vision/findings.ts';
import { drawOverlay } from '../../src/vision/overlay.ts';
import type { Lens } from '../../src/vision/types.ts';
import { Vision } from '../../src/vision/vision.ts';
import { Build, type BuildOptions } from '../simulation/builds.ts';
import { glyphsOf } from '../simulation/glyphs.ts';

const THROWS_A_BUILD = 50;
const FONTS = ['DejaVu Sans Bold', 'DejaVu Sans', 'DejaVu Serif Bold', 'DejaVu Sans Mono Bold'];

const newTally = () => ({
  throws: 0,
  right: 0,
  wrong: 0,
  cocked: 0,
  cockedRefused: 0,
  noRolls: 0,
  otherWrong: 0,
  uncalibrated: 0,
});

async function playEvening(
  vision: Vision,
  build: Build,
  lens: Lens | null,
  name: string,
  tally: ReturnType<typeof newTally>,
) {
  const { chance } = build;
  let shots = 0;
  const rollOf = (values: number[]) => values.toSorted((a, b) => b - a).join('');
  const read = async (dice: DiePose[], wanted: string | null, others: Solid[] = []) => {
    const light = { roomLight: chance.maybe(0.2) ? 0.15 : 1, gain: chance.maybe(0.2) ? chance.between(0.55, 1.2) : 1 };
    const frame = build.shoot(dice, { others, ...light });
    if (!lens) return null;
    const reading = await vision.run('tray', frame, lens, 'study');
    const roll = whyNoRoll(reading) ? null : rollOf(reading.dice.map(({ value }) => value));
    if (roll !== wanted && process.env.FAILURES) {
      const caption = `wanted ${wanted}; ${roll ?? whyNoRoll(reading)}`;
      mkdirSync(process.env.FAILURES, { recursive: true });
      writeFileSync(
        join(process.env.FAILURES, `${name}-${shots++}.png`),
        await drawOverlay(frame, { dice: reading.dice, caption }),
      );
      console.log(`${name}: ${caption}`);
    }
    return roll;
  };
  for (let n = 0; n < THROWS_A_BUILD; n++) {
    const values = build.values();
    const dice = build.throw(values, { wall: chance.maybe(0.25), touch: chance.maybe(0.12) });
    const roll = await read(dice, rollOf(values), chance.maybe(0.15) ? build.litter(dice) : []);
    tally.throws++;
    if (roll) tally[roll === rollOf(values) ? 'right' : 'wrong']++;
  }
  for (let n = 0; n < 3; n++) {
    const values = build.values();
    const roll = await read(build.throw(values, { lean: chance.between(15, 35) }), null);
    tally.cocked++;
    if (!roll) tally.cockedRefused++;
    else if (roll !== rollOf(values)) tally.otherWrong++;
  }
  const [lone, top] = build.throw(build.values());
  const size = build.dimensions.dieSize;
  const slip = () => chance.between(-0.35, 0.35) * size;
  const stacked: DiePose = { ...top, position: [lone.position[0] + slip(), lone.position[1] + slip(), 1.5 * size] };
  for (const dice of [[lone], [lone, stacked], build.throw(build.values(3))]) {
    tally.noRolls++;
    if (await read(dice, null, build.litter(dice))) tally.otherWrong++;
  }
}

async function measure(title: string, throws: number, optionsOf: (n: number) => BuildOptions) {
  const vision = new Vision();
  const tally = newTally();
  const builds = Math.ceil(throws / THROWS_A_BUILD);
  for (let n = 0; n < builds; n++) {
    const seed = Number(process.env.SEED ?? 1_300_000) + title.length * 1000 + n;
    const build = new Build(seed, optionsOf(n));
    const calibrated = await calibrate(vision, ...build.setupFrames()).catch(() => null);
    if (!calibrated) tally.uncalibrated++;
    await playEvening(vision, build, calibrated?.profile.lens ?? null, `${seed}`, tally);
  }
  await vision.close();
  console.log(
    `${title}: ${tally.throws} throws on ${builds} builds (${tally.uncalibrated} failed to calibrate), ` +
      `${((100 * tally.right) / tally.throws).toFixed(2)}% read without asking, ${tally.wrong} wrong; ` +
      `${tally.cockedRefused} of ${tally.cocked} cocked refused; ${tally.noRolls} frames with no roll; ${tally.otherWrong} of those two kinds wrong`,
  );
}

export async function run(): Promise<void> {
  const throws = Number(process.env.THROWS ?? 10_000);
  const fonts = await Promise.all(FONTS.map(glyphsOf));
  await measure('Pips, random builds', throws, () => ({}));
  await measure('Pips, the reference build', throws / 5, () => ({ dimensions: REFERENCE }));
  await measure('Numerals, random builds', throws / 20, (n) => ({ glyphs: fonts[n % fonts.length] }));
}
