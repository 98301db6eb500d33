// Films a simulated evening through the real observer, and keeps what each frame told beside the truth.
import { calibrate } from '../../../calibration/calibrate.ts';
import { trayOf } from '../../../calibration/profile.ts';
import { Chance } from '../../simulator/chance.ts';
import { eveningBuild, filmEvening } from '../../simulator/evenings/evening.ts';
import { momentAt, type Turn } from '../../simulator/evenings/moment.ts';
import type { Build } from '../../simulator/random-builds/builds.ts';
import { randomDimensions } from '../../simulator/random-builds/tables.ts';
import { project } from '../../simulator/render/optics.ts';
import { isSettled, judgeFrame, NEW_JUDGE } from '../../throws/judge.ts';
import type { Sight } from '../../throws/types.ts';
import { Observer } from '../../tray/observer.ts';
import { loadRollingModel } from '../../tray/rolling-model.ts';
import type { Vision } from '../../vision/vision.ts';
import { type Truth, teacherOf } from './teacher.ts';

export interface RecordedTurn {
  readonly turn: Omit<Turn, 'beats'>;
  readonly from: number;
  readonly frames: readonly { readonly sight: Sight; readonly truth: Truth }[];
}

const THROWS_AN_EVENING = 30;
const RATES = [15, 10, 15, 30, 15, 15, 7];
/** Smaller frames are quicker to draw, and show the same play. */
const FRAME_SCALE = 0.75;
/** The players see under a cup once it is this many millimetres up. */
const CUP_LIFTED = 25;

/** Empty for a build that cannot be calibrated. */
export async function recordEvening(vision: Vision, seed: number, throws = THROWS_AN_EVENING): Promise<RecordedTurn[]> {
  const full = randomDimensions(new Chance(seed + 0.5e9));
  const [frameWidth, frameHeight] = [full.frameWidth, full.frameHeight].map(
    (size) => 4 * Math.round((FRAME_SCALE * size) / 4),
  ) as [number, number];
  const build = eveningBuild(seed, {
    view: seed % 2 ? 'above' : 'below',
    dimensions: { ...full, frameWidth, frameHeight },
  });
  const calibrated = await calibrate(vision, ...build.setupFrames(), build.view).catch(() => null);
  if (!calibrated) return [];
  const [tray, observer, turns] = [trayOf(calibrated.profile), new Observer(vision), [] as RecordedTurn[]];
  const shipped = loadRollingModel();
  let judges = [NEW_JUDGE, NEW_JUDGE];
  for await (const { turn, from, frames } of filmEvening({ build, seed, throws, fps: RATES[seed % RATES.length]! })) {
    const seen: RecordedTurn['frames'][number][] = [];
    for (const frame of frames) {
      // Looks become rare once dice have had their verdict. They go on here until both the truth and the model give it.
      const settled = judges.every((judge) => isSettled(judge, observer.tracks));
      if (!(await observer.see(frame, tray, settled))) continue;
      const truth = truthAt(build, turn, from, frame.at);
      judges = judges.map((judge, n) => judgeFrame(judge, observer.tracks, n ? shipped : teacherOf(truth, 1)).judge);
      seen.push({ sight: observer.tracks.recent.at(-1)!, truth });
    }
    const { beats: _, ...facts } = turn;
    turns.push({ turn: facts, from, frames: seen });
  }
  return turns;
}

function truthAt(build: Build, { beats, rolling }: Turn, from: number, at: number): Truth {
  const ms = at - from;
  const { dice, cup } = momentAt(beats, ms);
  return {
    cupped: cup !== undefined && cup[2] < CUP_LIFTED && build.view === 'below',
    dice: dice.flatMap((pose, n) => {
      const roll = rolling[n];
      const rolledUntil = roll && ms >= roll.from && ms < roll.handledAt ? from + roll.to : null;
      return pose ? [{ pixel: project(build.optics, build.asDrawn(pose).position), rolledUntil }] : [];
    }),
  };
}
