// Draws the pictures that a network learns from, and stores them for batches.py.
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { Chance } from '../simulator/chance.ts';
import { loadLettering } from './lettering.ts';
import { randomScene, type SceneLabel, type Window } from './scenes.ts';

/** What train.py teaches: the finder, the part of it that knows hands and cups, and the face network. */
export type Course = 'finder' | 'cover' | 'faces';

const SETS: Readonly<Record<Course, { window: Window; count: number; mostDice: number }>> = {
  finder: { window: { pixels: 128, die: 15, kind: 'field', covered: 0.25 }, count: 22_000, mostDice: 9 },
  cover: { window: { pixels: 176, die: 15, kind: 'field', covered: 0.5, asInPlay: true }, count: 8000, mostDice: 9 },
  faces: { window: { pixels: 80, die: 28, kind: 'close-up', covered: 0.04 }, count: 170_000, mostDice: 3 },
};

/** A row of zeros is no die. */
function fieldsOf({ face, numerals, hidden, centre, across, down, far }: SceneLabel): Record<string, number[]> {
  const points = Object.entries({ centre, across, down, far }).map(([name, { x, y }]) => [name, [x, y]]);
  return { kind: [numerals ? face + 6 : face], hidden: [hidden], ...Object.fromEntries(points) };
}

/** Writes `stem`.pictures, .labels and .cover, and last `stem`.json, which says how to read them. */
export async function drawPictures(name: Course, stem: string, seed: number, share: number): Promise<void> {
  const { window, mostDice } = SETS[name];
  const count = Math.ceil(share * SETS[name].count);
  const chance = new Chance(seed + window.pixels);
  const lettering = await loadLettering(chance);
  const origin = { x: 0, y: 0 };
  const blank = fieldsOf({
    face: 0,
    numerals: false,
    hidden: 0,
    lean: 0,
    centre: origin,
    across: origin,
    down: origin,
    far: origin,
  });
  for (const part of ['pictures', 'labels', 'cover']) rmSync(`${stem}.${part}`, { force: true });
  for (let n = 0; n < count; n++) {
    const { picture, labels, cover } = randomScene(chance, window, lettering);
    const rows = Array.from({ length: mostDice }, (_, die) => (labels[die] ? fieldsOf(labels[die]) : blank));
    appendFileSync(`${stem}.pictures`, picture.data);
    appendFileSync(
      `${stem}.labels`,
      new Uint8Array(Float32Array.from(rows.flatMap((row) => Object.values(row).flat())).buffer),
    );
    appendFileSync(`${stem}.cover`, cover);
    if (n % 10_000 === 0) console.log(`${name}: ${n} of ${count} pictures`);
  }
  const fields = Object.fromEntries(Object.entries(blank).map(([field, values]) => [field, values.length]));
  writeFileSync(`${stem}.json`, JSON.stringify({ count, pixels: window.pixels, mostDice, fields }));
}
