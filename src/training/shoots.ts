// Draws the pictures that the decisions learn from. They are stored, since drawing takes far longer than reading.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import sharp from 'sharp';
import { calibrate } from '../../calibration/calibrate.ts';
import { trayOf } from '../../calibration/profile.ts';
import { Fault } from '../errors.ts';
import { Chance } from '../simulator/chance.ts';
import { Build } from '../simulator/random-builds/builds.ts';
import { randomDimensions } from '../simulator/random-builds/tables.ts';
import type { DecisionKind } from '../vision/dice/decision.ts';
import { imageOf } from '../vision/images.ts';
import type { Frame, Picture, TrayCalibration } from '../vision/types.ts';
import { Vision } from '../vision/vision.ts';
import { type Lettering, loadLettering } from './lettering.ts';
import { randomScene } from './scenes.ts';
import { addGhosts, type Lesson, type Shot, shootThrow, shootTray } from './tray-shots.ts';

/** The pictures of one simulated table, or a few photographs. */
export interface Shoot {
  readonly lesson: Lesson | 'photographs';
  readonly shots: readonly Shot[];
  readonly table?: { readonly tray: TrayCalibration; readonly empty: Frame };
}

const SHOOTS: Readonly<Record<DecisionKind, number>> = { tray: 700, photo: 440 };
const LESSONS: readonly Lesson[] = ['mixed', 'glints', 'cocked', 'deceptive', 'glints', 'mixed', 'cocked'];
const SHOTS: Readonly<Record<Lesson, number>> = { mixed: 22, deceptive: 22, glints: 16, cocked: 12 };
const PHOTOGRAPHS = { ofTrays: 2, others: 10 } as const;
/** Far from the seeds of the benchmark's builds. */
const FIRST_BUILD: Readonly<Record<DecisionKind, number>> = { tray: 100_000_000, photo: 200_000_000 };

/** What one camera and its codec do to every picture. */
function cameraOf(chance: Chance): (picture: Picture, tinted?: boolean) => Promise<Frame> {
  const [blur, quality] = [chance.maybe(0.4) ? chance.between(0.5, 1.3) : false, chance.whole(45, 95)];
  const compresses = chance.maybe(0.65);
  return async (picture, tinted = false) => {
    if (!compresses) return { ...picture, format: 'rgb', at: 0 };
    const tint = [0, 1, 2].map(() => (tinted ? chance.between(0.6, 1.3) : 1));
    const file = await imageOf(picture)
      .blur(blur)
      .linear(tint, [0, 0, 0])
      .jpeg({ quality, optimiseCoding: false })
      .toBuffer();
    return { ...picture, data: await sharp(file).raw().toBuffer(), format: 'rgb', at: 0 };
  };
}

function buildFor(lesson: Lesson, seed: number, chance: Chance, lettering: Lettering): Build {
  const isUsual = lesson === 'mixed' || lesson === 'deceptive';
  const view = isUsual && chance.maybe(0.35) ? 'above' : 'below';
  const build = new Build(seed, {
    view,
    dimensions: randomDimensions(chance, 0.7),
    glyphs: chance.maybe(isUsual ? 0.12 : 0.03) ? chance.pick(lettering.numerals) : undefined,
    exotic: chance.maybe(view === 'above' ? 0.5 : 0.15),
    ...(lesson === 'glints' && { glints: 10 }),
    ...(lesson === 'cocked' && { etched: true }),
  });
  if (lesson === 'deceptive' && view === 'below') addGhosts(build, chance.pick(lettering.numerals));
  return build;
}

/** A table that cannot be calibrated gives no shots. */
async function shootTable(vision: Vision, lesson: Lesson, seed: number, lettering: Lettering): Promise<Shoot> {
  const chance = new Chance(-seed);
  const build = buildFor(lesson, seed, chance, lettering);
  const film = cameraOf(chance);
  const [bare, thrown] = build.setupFrames();
  const [empty, throws] = [await film(bare), await Promise.all(thrown.map((frame) => film(frame)))];
  const calibrated = await calibrate(vision, empty, throws, build.view).catch((error) => {
    if (!(error instanceof Fault)) throw error;
  });
  if (!calibrated) return { lesson, shots: [] };
  const shots: Shot[] = [];
  while (shots.length < SHOTS[lesson]) {
    const { frame, truths } = shootTray(build, lesson);
    shots.push({ frame: await film(frame, chance.maybe(0.15)), truths });
  }
  return { lesson, shots, table: { tray: trayOf(calibrated.profile), empty } };
}

async function shootPhotographs(seed: number, lettering: Lettering): Promise<Shoot> {
  const chance = new Chance(-seed);
  const build = buildFor('mixed', seed, chance, lettering);
  const shots = Array.from({ length: PHOTOGRAPHS.ofTrays }, () => shootThrow(build));
  for (let n = 0; n < PHOTOGRAPHS.others; n++) {
    const die = 17 * 7 ** chance.next();
    const pixels = 8 * Math.round(Math.min(320, die * 2 * 6 ** chance.next()) / 8);
    const { picture, labels } = randomScene(chance, { pixels, die, kind: 'photograph', covered: 0.04 }, lettering);
    const truths = labels.map((label) => ({ ...label, lifted: false }));
    shots.push({ frame: { ...picture, format: 'rgb', at: 0 }, truths });
  }
  const filmed = shots.map(async (shot) => ({ ...shot, frame: await cameraOf(chance)(shot.frame, chance.maybe(0.3)) }));
  return { lesson: 'photographs', shots: await Promise.all(filmed) };
}

/** Writes a file for each shoot that `folder` lacks. */
export async function drawShoots(kind: DecisionKind, folder: string, seed: number, share: number): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const lettering = await loadLettering(new Chance(seed));
  const vision = new Vision();
  const count = Math.max(LESSONS.length, Math.round(share * SHOOTS[kind]));
  for (let n = 0; n < count; n++) {
    const file = join(folder, `${n}.shoot`);
    if (existsSync(file)) continue;
    const build = FIRST_BUILD[kind] + 1000 * seed + n;
    const shoot = await (kind === 'tray'
      ? shootTable(vision, LESSONS[n % LESSONS.length]!, build, lettering)
      : shootPhotographs(build, lettering));
    writeFileSync(`${file}.new`, serialize(shoot));
    renameSync(`${file}.new`, file);
    if (n % 20 === 0) console.log(`${kind}: ${n} of ${count} shoots`);
  }
  await vision.close();
}

export function* shootsIn(folder: string): Generator<Shoot> {
  const count = readdirSync(folder).filter((name) => name.endsWith('.shoot')).length;
  for (let n = 0; n < count; n++) yield deserialize(readFileSync(join(folder, `${n}.shoot`)));
}
