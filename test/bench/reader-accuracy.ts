// Reads single frames of simulated throws, each build calibrated from its empty tray and three throws.
// THROWS and SEED change them, ROWS is a pattern for the titles to run, and FAILURES names a folder for an overlay
// of each throw that was not read.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { calibrate } from '../../calibration/calibrate.ts';
import { trayOf } from '../../calibration/profile.ts';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { Build, type BuildOptions } from '../../src/simulator/random-builds/builds.ts';
import { glyphsOf } from '../../src/simulator/random-builds/glyphs.ts';
import type { Solid } from '../../src/simulator/render/ray.ts';
import type { DiePose } from '../../src/simulator/scene.ts';
import { whyNoRoll } from '../../src/vision/dice/findings.ts';
import { drawOverlay } from '../../src/vision/overlay.ts';
import type { TrayCalibration } from '../../src/vision/types.ts';
import { Vision } from '../../src/vision/vision.ts';

/** How many frames of each kind a build gets. */
interface Evening {
  readonly throws?: number;
  readonly onGlints?: number;
  readonly cocked?: number;
  readonly noRolls?: boolean;
}

const A_BUILD = 50;
const USUAL: Evening = { throws: A_BUILD, cocked: 3, noRolls: true };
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
  tray: TrayCalibration | null,
  name: string,
  { throws = 0, onGlints = 0, cocked = 0, noRolls = false }: Evening,
  tally: ReturnType<typeof newTally>,
) {
  const { chance } = build;
  let shots = 0;
  const rollOf = (values: number[]) => values.toSorted((a, b) => b - a).join('');
  const read = async (dice: DiePose[], wanted: string | null, others: Solid[] = [], nearest = wanted) => {
    const light = { roomLight: chance.maybe(0.2) ? 0.15 : 1, gain: chance.maybe(0.2) ? chance.between(0.55, 1.2) : 1 };
    const frame = build.shoot(dice, { others, ...light });
    if (!tray) return null;
    const reading = await vision.run('readTray', frame, tray);
    const roll = whyNoRoll(reading) ? null : rollOf(reading.dice.map(({ value }) => value));
    if (roll !== wanted && process.env.FAILURES) {
      const caption = `wanted ${wanted}; ${roll ? `${roll === nearest ? 'nearest face' : 'WRONG'} ${roll}` : whyNoRoll(reading)}`;
      mkdirSync(process.env.FAILURES, { recursive: true });
      writeFileSync(
        join(process.env.FAILURES, `${name}-${++shots}.png`),
        await drawOverlay(frame, { dice: reading.dice, caption }),
      );
      console.log(`${name}-${shots}: ${caption}`);
    }
    return roll;
  };
  for (let n = 0; n < throws + onGlints; n++) {
    const values = build.values();
    const dice =
      n >= throws
        ? build.throwOnGlint(values)
        : build.throw(values, { wall: chance.maybe(0.25), touch: chance.maybe(0.12) });
    const roll = await read(dice, rollOf(values), chance.maybe(0.15) ? build.litter(dice) : []);
    tally.throws++;
    if (roll) tally[roll === rollOf(values) ? 'right' : 'wrong']++;
  }
  for (let n = 0; n < cocked; n++) {
    const values = build.values();
    const roll = await read(build.throw(values, { lean: chance.between(15, 35) }), null, [], rollOf(values));
    tally.cocked++;
    if (!roll) tally.cockedRefused++;
    else if (roll !== rollOf(values)) tally.otherWrong++;
  }
  if (!noRolls) return;
  const [lone, top] = build.throw(build.values());
  const size = build.dimensions.dieSize;
  const slip = () => chance.between(-0.35, 0.35) * size;
  const stacked: DiePose = { ...top, position: [lone.position[0] + slip(), lone.position[1] + slip(), 1.5 * size] };
  for (const dice of [[lone], [lone, stacked], build.throw(build.values(3))]) {
    tally.noRolls++;
    if (await read(dice, null, build.litter(dice))) tally.otherWrong++;
  }
}

export async function tallyOf(
  vision: Vision,
  seeds: number[],
  optionsOf: (n: number) => BuildOptions,
  evening: Evening,
) {
  const tally = newTally();
  for (const [n, seed] of seeds.entries()) {
    const build = new Build(seed, optionsOf(n));
    const calibrated = await calibrate(vision, ...build.setupFrames(), build.view).catch(() => null);
    if (!calibrated) tally.uncalibrated++;
    await playEvening(vision, build, calibrated && trayOf(calibrated.profile), `${seed}`, evening, tally);
  }
  return tally;
}

export async function measure(title: string, throws: number, optionsOf: (n: number) => BuildOptions, evening = USUAL) {
  if (!title.match(process.env.ROWS ?? '')) return;
  const builds = Math.ceil(throws / A_BUILD);
  const first = Number(process.env.SEED ?? 10_000_000) + title.length * 1000;
  const vision = new Vision();
  const tally = await tallyOf(
    vision,
    Array.from({ length: builds }, (_, n) => first + n),
    optionsOf,
    evening,
  );
  await vision.close();
  const read = ((100 * tally.right) / tally.throws).toFixed(2);
  const figures = [
    `${builds} builds (${tally.uncalibrated} failed to calibrate)`,
    tally.throws && `${tally.throws} throws, ${read}% read without asking, ${tally.wrong} wrong`,
    tally.cocked && `${tally.cockedRefused} of ${tally.cocked} cocked refused`,
    tally.noRolls && `${tally.noRolls} frames with no roll`,
    tally.cocked && `${tally.otherWrong} wrong among the cocked and those with no roll`,
  ];
  console.log(`${title}: ${figures.filter(Boolean).join('; ')}`);
}

export async function run(): Promise<void> {
  const throws = Number(process.env.THROWS ?? 10_000);
  const fonts = await Promise.all(FONTS.map(glyphsOf));
  await measure('Pips, random builds', throws, () => ({}));
  await measure('Pips, the reference build', throws / 5, () => ({ dimensions: REFERENCE }));
  await measure('Pips, from above', throws / 10, () => ({ view: 'above' }));
  await measure('Numerals, random builds', throws / 20, (n) => ({ glyphs: fonts[n % fonts.length] }));
  // The two things that can change a roll are too rare above to be measured there.
  await measure('Pips, every throw with a glint on a face', throws / 5, () => ({ glints: 4 }), {
    onGlints: A_BUILD,
  });
  await measure('Pips, every throw cocked on etched glass', throws / 5, () => ({ etched: true }), { cocked: A_BUILD });
}
