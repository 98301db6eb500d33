// The process that reader-watching.ts measures: the built product and a few frames, with no simulator or TypeScript loader.
import { once } from 'node:events';
import { calibrate } from '../../dist/calibration/calibrate.js';
import { CameraTray } from '../../dist/src/tray/camera-tray.js';
import { median } from '../../dist/src/vision/plane.js';
import { Vision } from '../../dist/src/vision/vision.js';

const FRAMES = 100_000;

const [{ setup, scenes, card }] = await once(process, 'message');
process.disconnect();
const vision = new Vision();
const { profile } = await calibrate(vision, ...setup);
const tray = new CameraTray({ vision, profile, cards: ['JOIN'] });
const [still, moving, megabytes] = [[], [], []];
let throws = 0;
// A throw every five seconds: a second of empty tray, half a second of moving dice, and then rest.
for (let n = 0; n < FRAMES; n++) {
  if (n === FRAMES / 5 && !(await vision.run('card', card, ['JOIN']))) throw new Error('The card was not read.');
  const beat = n % 150;
  const scene = beat < 30 ? 0 : 1 + ((beat < 45 ? n : Math.floor(n / 150)) % 7);
  const frame = { ...scenes[scene][n % 2], data: new Uint8Array(scenes[scene][n % 2].data), at: (n * 1000) / 30 };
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
