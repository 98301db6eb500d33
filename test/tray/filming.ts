// Plays scenes on a simulated build in front of the real tray, at 30 frames a second.
import { calibrate } from '../../calibration/calibrate.ts';
import type { Profile } from '../../calibration/profile.ts';
import type { TrayEvent } from '../../src/ports/tray.ts';
import type { Build } from '../../src/simulator/random-builds/builds.ts';
import { CameraTray, type CameraTrayOptions } from '../../src/tray/camera-tray.ts';
import { readOf } from '../../src/tray/recent-throws.ts';
import type { Vision } from '../../src/vision/vision.ts';

export async function profileOf(vision: Vision, build: Build): Promise<Profile> {
  return (await calibrate(vision, ...build.setupFrames(), build.view)).profile;
}

function words(event: TrayEvent): string {
  if (event.kind === 'view') return event.health.ok ? 'view ok' : event.health.problem;
  if (event.kind === 'calibration') return event.step;
  if (event.kind === 'set-down') return `set down ${event.dice.join('')}`;
  return event.kind === 'card' ? event.text : readOf(event);
}

export function film(build: Build, options: CameraTrayOptions) {
  const tray = new CameraTray(options);
  const events: TrayEvent[] = [];
  let at = 0;
  const feed = async (frames, ms) => {
    for (let n = 0, end = at + ms; at < end; at += 1000 / 30) events.push(...(await tray.see({ ...frames(n++), at })));
  };
  /** Two pictures take turns, so that the noise moves though nothing else does. */
  const shows = (dice, ms = 500, scene = {}) => {
    const frames = [build.shoot(dice, scene), build.shoot(dice, scene)];
    return feed((n) => frames[n % 2], ms);
  };
  return {
    tray,
    events,
    feed,
    shows,
    /** Clears the glass and lets the dice fall. */
    async throws(dice, ms = 500, scene = {}) {
      await shows([], 400, { ...scene, others: [] });
      await shows(dice, ms, scene);
      return dice;
    },
    said: () => events.filter(({ kind }) => kind !== 'landing' && kind !== 'cleared').map(words),
  };
}
