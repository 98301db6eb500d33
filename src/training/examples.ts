// Runs the reader on stored shoots, by the path that play takes, and stores each candidate's clues beside the truth.
import { appendFileSync, renameSync, rmSync } from 'node:fs';
import { Chance } from '../simulator/chance.ts';
import { cluesOf, type Surroundings } from '../vision/dice/clues.ts';
import { sidesApart } from '../vision/dice/examine.ts';
import { examinePhoto } from '../vision/dice/photo-reader.ts';
import { Pyramid } from '../vision/dice/pyramid.ts';
import { findStains } from '../vision/dice/stains.ts';
import { diceAt, searchRegions } from '../vision/dice/tray-reader.ts';
import { wholeOf } from '../vision/frames.ts';
import { closeOcr } from '../vision/ocr.ts';
import type { TrayCalibration } from '../vision/types.ts';
import { sideOf } from './labels.ts';
import type { Shoot } from './shoots.ts';
import type { Shot, Truth } from './tray-shots.ts';

/** The shares of a tray's shots that are read in each of the less usual ways. */
const SHARE = {
  /** With the map that play learns from the empty tray, and not the stored one. */
  learntStains: 0.4,
  /** Smears and glints can come after the calibration. */
  noStains: 0.04,
  otherDice: 0.04,
  glanced: 0.05,
  /** The finder seldom misses a die, so its spots are withheld to teach what is found without it. */
  unspotted: 0.06,
} as const;

/** One for each candidate. `face` is 0 for what is no die, and for a die's side. */
async function labelled(surroundings: Surroundings, truths: readonly Truth[]): Promise<object[]> {
  const examples = [];
  for (const candidate of surroundings.candidates) {
    const isIt = (truth: Truth): boolean =>
      sidesApart(candidate, { centre: truth.centre, side: sideOf(truth) }) < 0.3 &&
      Math.abs(Math.log(candidate.side / sideOf(truth))) < 0.4;
    const { face = 0, lean = 0, lifted = false } = truths.filter(isIt).sort((a, b) => sideOf(b) - sideOf(a))[0] ?? {};
    examples.push({ face, lean, lifted, ...(await cluesOf(surroundings, candidate)) });
  }
  return examples;
}

async function trayExamples({ frame, truths }: Shot, known: TrayCalibration, chance: Chance): Promise<object[]> {
  // The same table, calibrated for dice this many times as large.
  const factor = chance.maybe(SHARE.otherDice)
    ? chance.pick([chance.between(0.72, 0.9), chance.between(1.18, 1.4)])
    : 1;
  const lens = { ...known.lens, side: known.lens.side * factor, parallax: known.lens.parallax * factor };
  const stains = chance.maybe(SHARE.noStains) ? { ...known.stains, detail: '' } : known.stains;
  const [pyramid, tray, regions] = [new Pyramid(frame), { ...known, lens, stains }, [wholeOf(frame)]];
  const spots = chance.maybe(SHARE.unspotted) ? [] : searchRegions(pyramid, tray, regions).spots;
  const { surroundings } = await diceAt(spots, { pyramid, tray, regions, glance: chance.maybe(SHARE.glanced) });
  return labelled(
    surroundings,
    truths.map((truth) => ({ ...truth, lifted: truth.lifted || factor > 1 })),
  );
}

export async function examplesOf({ shots, table }: Shoot, chance: Chance): Promise<object[]> {
  const examples = [];
  if (!table) {
    for (const { frame, truths } of shots) examples.push(...(await labelled(examinePhoto(frame), truths)));
    return examples;
  }
  const learnt = { ...table.tray, stains: findStains([table.empty], table.tray.lens.side) };
  for (const shot of shots) {
    examples.push(...(await trayExamples(shot, chance.maybe(SHARE.learntStains) ? learnt : table.tray, chance)));
  }
  return examples;
}

/** A line of JSON for each shoot. */
export async function gatherExamples(shoots: Iterable<Shoot>, file: string, seed: number): Promise<void> {
  const draft = `${file}.new`;
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(value * 1e4) / 1e4 : value;
  rmSync(draft, { force: true });
  let n = 0;
  for (const shoot of shoots) {
    const examples = await examplesOf(shoot, new Chance(1000 * seed + n++));
    appendFileSync(draft, `${JSON.stringify({ lesson: shoot.lesson, examples }, rounded)}\n`);
  }
  renameSync(draft, file);
  await closeOcr();
}
