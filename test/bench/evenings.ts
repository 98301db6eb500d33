// Whole evenings of simulated play through the real tray, on random builds from below and from above.
// THROWS (3000) and SEED change the run. VIEW=below or above takes one view, and BUILD=FRAME_BOX the dimensions of that name.
// With KEEP=FOLDER each evening's outcome is kept there, so that a stopped run goes on and several can share the work.
// It runs the built code, which is twice as fast as the TypeScript loader's: run npm run build first.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { calibrate } from '../../dist/calibration/calibrate.js';
import * as enclosure from '../../dist/hardware/enclosure/dimensions.js';
import { eveningBuild } from '../../dist/src/simulator/evenings/evening.js';
import { playEvening, summaryOf } from '../../dist/src/simulator/evenings/grading.js';
import { CameraTray } from '../../dist/src/tray/camera-tray.js';
import { readOf } from '../../dist/src/tray/recent-throws.js';
import { Vision } from '../../dist/src/vision/vision.js';

const THROWS_AN_EVENING = 50;
const RATES = [15, 30, 15, 10, 15];

export async function run(): Promise<void> {
  const { THROWS = 3000, SEED = 63, VIEW, BUILD, KEEP } = process.env;
  const dimensions = new Map(Object.entries(enclosure)).get(BUILD);
  if (BUILD && !dimensions?.trayWidth) throw new Error(`hardware/enclosure/dimensions.ts has no build named ${BUILD}.`);
  if (KEEP) mkdirSync(KEEP, { recursive: true });
  const vision = new Vision();
  const outcomes = { below: [], above: [] };
  for (let n = 0; n * THROWS_AN_EVENING < +THROWS; n++) {
    const seed = 1000 * +SEED + n;
    const view = VIEW ?? (n % 4 === 3 && !BUILD ? 'above' : 'below');
    const file = KEEP && join(KEEP, `${seed}.json`);
    if (file && existsSync(file)) {
      const kept = readFileSync(file, 'utf8');
      if (kept) outcomes[view].push(...JSON.parse(kept));
      else console.log(`build ${seed} is left out: another run has begun it. If none has, delete ${file}.`);
      continue;
    }
    if (file) writeFileSync(file, '');
    const throws = Math.min(THROWS_AN_EVENING, +THROWS - n * THROWS_AN_EVENING);
    const build = eveningBuild(seed, { view, dimensions });
    const played = await play(vision, { build, seed, throws, fps: RATES[n % RATES.length] });
    if (file) writeFileSync(file, JSON.stringify(played));
    outcomes[view].push(...played);
  }
  await vision.close();
  for (const [view, all] of Object.entries(outcomes))
    if (all.length > 0) console.log(`From ${view}: ${summaryOf(all)}`);
}

async function play(vision, evening) {
  const { build, seed, fps } = evening;
  const calibrated = await calibrate(vision, ...build.setupFrames(), build.view).catch((error) => error);
  if (calibrated instanceof Error) {
    console.log(`build ${seed} could not be calibrated: ${calibrated.message}`);
    return [];
  }
  const tray = new CameraTray({ vision, profile: calibrated.profile });
  const outcomes = [];
  for await (const { turn, from, said, ...outcome } of playEvening(tray, evening)) {
    outcomes.push(outcome);
    const { grade, phantoms, alarms } = outcome;
    if ((grade === 'right' || grade === 'cocked') && phantoms + alarms === 0) continue;
    const seconds = (ms) => (ms / 1000).toFixed(2);
    const glitch = turn.glitch ? [`${turn.glitch.kind} at ${seconds(from + turn.glitch.from)}`] : [];
    const got = said.map((event) => `${readOf(event) ?? event.kind} at ${seconds(event.at)}`).join(', ') || 'nothing';
    console.log(
      `build ${seed} (${build.view}, ${fps} fps): ${grade}; ${turn.dice.join('')} at ${seconds(from + turn.restsAt)} ` +
        `(${[...turn.story, ...glitch].join(', ')}); got ${got}`,
    );
  }
  return outcomes;
}
