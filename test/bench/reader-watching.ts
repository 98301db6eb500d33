// The cost of watching a tray, and memory over 100,000 frames.
import { calibrate } from '../../calibration/calibrate.ts';
import { REFERENCE } from '../../hardware/build/dimensions.ts';
import { CameraTray } from '../../src/tray/camera-tray.ts';
import { median } from '../../src/vision/plane.ts';
import { Vision } from '../../src/vision/vision.ts';
import { Build } from '../simulation/builds.ts';

const FRAMES = 100_000;

/** A throw every five seconds: a second of empty tray, half a second of moving dice, and then rest. */
export async function run(): Promise<void> {
  const vision = new Vision();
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
  await tray.close();
}
