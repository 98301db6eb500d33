// Calibrates the virtual table as a maker would a real one: the empty tray, and then a few throws.

import { Fault } from '../errors.ts';
import type { CalibrationStep, Tray } from '../ports/tray.ts';
import { Chance } from './chance.ts';
import type { Thrower } from './physics.ts';
import type { VirtualLens } from './render/lens.ts';

const MOST_TRIES = 20;
const FRAMES_A_TRY = 20;
const FRAME_MS = 100;

/** Shows the tray only where the dice come to rest, as fast as it can look. The frames are stamped before `now`. */
export async function calibrateVirtualTable(
  tray: Tray,
  lens: VirtualLens,
  thrower: Thrower,
  now: number,
): Promise<void> {
  const chance = new Chance(0);
  const steps: CalibrationStep[] = [];
  let at = now - MOST_TRIES * FRAMES_A_TRY * FRAME_MS;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const asked = steps.at(-1);
    const picture = lens.shoot(asked?.step === 'throw' ? thrower(2, [], () => chance.next()).at(-1)! : []);
    for (let frame = 0; frame < FRAMES_A_TRY && steps.at(-1) === asked; frame++, at += FRAME_MS) {
      const events = await tray.see({ ...picture, data: picture.data.slice(), format: 'rgb', at });
      steps.push(...events.filter((event) => event.kind === 'calibration'));
    }
    if (steps.at(-1)?.step === 'done') return;
  }
  const problem = steps.findLast((step) => step.step === 'failed')?.problem ?? 'The practice throws were not seen.';
  throw new Fault(`The virtual table could not calibrate itself. ${problem} Check hardware/enclosure/dimensions.ts.`);
}
