// The cost of watching a tray, and memory over 100,000 frames with one rule card.
// DICE=numerals changes the dice, and SERVICE=no leaves out the installed service's setting for malloc.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { CARDS } from '../../src/referee/cards.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { Build } from '../../src/simulator/random-builds/builds.ts';
import { glyphsOf } from '../../src/simulator/random-builds/glyphs.ts';
import { anyTable, laid, printCards } from '../vision/cards/scenes.ts';

export async function run(): Promise<void> {
  const glyphs = process.env.DICE === 'numerals' ? await glyphsOf('DejaVu Sans Bold') : undefined;
  const build = new Build(1, { dimensions: REFERENCE, glyphs });
  const setup = build.setupFrames();
  const throws = Array.from({ length: 7 }, () => build.throw(build.values()));
  const scenes = [[], ...throws].map((dice) => [build.shoot(dice), build.shoot(dice)]);
  const chance = new Chance(1);
  const [printed] = await printCards(CARDS.filter(({ text }) => text === 'JOIN'));
  const card = { ...anyTable(chance)([laid(printed, chance)]), format: 'rgb', at: 0 };
  const env = { ...process.env, ...(process.env.SERVICE !== 'no' && { MALLOC_MMAP_THRESHOLD_: '131072' }) };
  const watcher = fork(join(import.meta.dirname, 'watcher.mjs'), { env, execArgv: [], serialization: 'advanced' });
  watcher.send({ setup, scenes, card });
  const [status] = await once(watcher, 'exit');
  if (status !== 0) throw new Error('The watching process failed; run npm run build first.');
}
