// The time of a calibrated read, the cost of watching a still tray, and memory over 100,000 frames.
// BASELINE names a Python script to compare with, and FRAMES the folder of builds (setup-*.jpg and numbered frames)
// that both are to read. Without them, frames are simulated.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { calibrate } from '../../calibration/calibrate.ts';
import { REFERENCE } from '../../hardware/build/dimensions.ts';
import { CameraTray } from '../../src/tray/camera-tray.ts';
import { imageOf, loadImage } from '../../src/vision/images.ts';
import { median } from '../../src/vision/plane.ts';
import { Vision } from '../../src/vision/vision.ts';
import { Build } from '../simulation/builds.ts';

const FRAMES = 100_000;

async function simulateFrames(root: string): Promise<void> {
  for (const seed of [1, 2, 3, 4]) {
    const build = new Build(seed, { dimensions: REFERENCE });
    const setup = build
      .setupFrames()
      .flat()
      .map((frame, n) => [`setup-${n}`, frame] as const);
    const throws = Array.from({ length: 25 }, (_, n) => [`${n}`, build.shoot(build.throw(build.values()))] as const);
    mkdirSync(join(root, `${seed}`));
    for (const [name, frame] of [...setup, ...throws])
      await imageOf(frame).toFile(join(root, `${seed}`, `${name}.jpg`));
  }
}

async function timeReads(vision: Vision, root: string): Promise<number> {
  const times: number[] = [];
  for (const build of readdirSync(root)) {
    const files = (pattern: RegExp) =>
      readdirSync(join(root, build))
        .filter((name) => pattern.test(name))
        .sort()
        .map((name) => join(root, build, name));
    const [empty, ...throws] = await Promise.all(files(/^setup-/).map(loadImage));
    const { profile } = await calibrate(vision, empty, throws);
    if (profile.dice !== 'pips') continue;
    for (const file of files(/^\d+\.jpg$/)) {
      const began = performance.now();
      await vision.run('tray', await loadImage(file), profile.lens, 'study');
      times.push(performance.now() - began);
    }
  }
  return median(times);
}

async function compareReads(vision: Vision): Promise<void> {
  const { BASELINE: baseline, FRAMES: given } = process.env;
  const root = given ?? mkdtempSync(join(tmpdir(), 'mexico-bench-'));
  if (!given) await simulateFrames(root);
  const ms = await timeReads(vision, root);
  console.log(`A calibrated read, decoding included: median ${ms.toFixed(1)} ms`);
  if (baseline && given) {
    const run = spawnSync('/usr/bin/python3', [baseline, root], { encoding: 'utf8' });
    if (run.status !== 0) throw new Error(`The baseline failed; it needs python3-opencv. ${run.stderr}`);
    const { medianMs } = JSON.parse(run.stdout);
    console.log(
      `The native baseline: median ${medianMs} ms, so the read takes ${(ms / medianMs).toFixed(2)} times as long`,
    );
  }
  if (!given) rmSync(root, { recursive: true });
}

/** A throw every five seconds: a second of empty tray, half a second of moving dice, and then rest. */
async function watchAnEvening(vision: Vision): Promise<void> {
  const build = new Build(1, { dimensions: REFERENCE });
  const { profile } = await calibrate(vision, ...build.setupFrames());
  const tray = new CameraTray({ vision, profile, cards: ['JOIN'] });
  const scenes = [[], ...Array.from({ length: 7 }, () => build.throw(build.values()))].map((dice) => [
    build.shoot(dice),
    build.shoot(dice),
  ]);
  const [still, moving, megabytes] = [[], [], []] as number[][];
  let throws = 0;
  for (let n = 0; n < FRAMES; n++) {
    const beat = n % 150;
    const scene = beat < 30 ? 0 : 1 + ((beat < 45 ? n : Math.floor(n / 150)) % 7);
    const frame = { ...scenes[scene][n % 2], data: scenes[scene][n % 2].data.slice(), at: (n * 1000) / 30 };
    const began = performance.now();
    const events = await tray.see(frame);
    const ms = performance.now() - began;
    if (beat >= 60) still.push(ms);
    else if (beat >= 30 && beat < 45) moving.push(ms);
    throws += events.filter(({ kind }) => kind === 'throw').length;
    if (n % 100 === 0) megabytes.push(process.memoryUsage.rss() / 1e6);
    // Frames come from a pipe, which lets the event loop turn.
    await new Promise(setImmediate);
  }
  const tenths = Array.from({ length: 10 }, (_, n) => median(megabytes.slice(100 * n, 100 * (n + 1))).toFixed(0));
  console.log(
    `Watching: median ${median(still).toFixed(2)} ms for a still frame, ${median(moving).toFixed(1)} ms for a moving one`,
  );
  console.log(
    `${FRAMES} frames, ${throws} throws: resident MB by tenths ${tenths.join(' ')}; at most ${Math.max(...megabytes).toFixed(0)}`,
  );
}

export async function run(): Promise<void> {
  const vision = new Vision();
  await watchAnEvening(vision);
  await compareReads(vision);
  await vision.close();
}
