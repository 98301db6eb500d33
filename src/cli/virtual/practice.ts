// Calibrates the virtual table as a maker would a real one: the empty tray, and then a few throws.
import { simulatedClock } from '../../../hardware/clock.ts';
import { VirtualCamera } from '../../../hardware/virtual/camera.ts';
import { VirtualDice } from '../../../hardware/virtual/dice.ts';
import { Chance } from '../../../hardware/virtual/render/chance.ts';
import type { VirtualLens } from '../../../hardware/virtual/render/lens.ts';
import type { Thrower } from '../../../hardware/virtual/tumble.ts';
import type { CalibrationStep, Tray } from '../../ports.ts';
import { Fault } from '../errors.ts';
import { waiter } from './time.ts';

const MOST_TRIES = 20;
const PATIENCE_MS = 5000;

/** Runs as fast as it can, on a clock of its own. Its frames are stamped as if taken before `now`. */
export async function practise(tray: Tray, lens: VirtualLens, thrower: Thrower, now: number): Promise<void> {
  const clock = simulatedClock();
  const chance = new Chance(0);
  const dice = new VirtualDice(clock, thrower, () => chance.next());
  const camera = new VirtualCamera(clock, lens, dice);
  const wait = waiter(clock, camera);
  const began = now - (MOST_TRIES + 1) * PATIENCE_MS;
  const steps: CalibrationStep[] = [];
  camera.start({
    async frame(frame): Promise<void> {
      const events = await tray.see({ ...frame, at: began + frame.at });
      steps.push(...events.filter((event) => event.kind === 'calibration'));
    },
    health: () => {},
    end: () => {},
  });

  const reached = (): CalibrationStep['step'] | undefined => steps.at(-1)?.step;
  for (let tries = 0; tries < MOST_TRIES && reached() !== 'done'; tries++) {
    const before = steps.length;
    if (reached() === 'throw') dice.throw();
    else dice.lift();
    await wait(PATIENCE_MS, () => steps.length > before);
  }
  await camera.stop();
  if (reached() === 'done') return;
  const problem = steps.findLast((step) => step.step === 'failed')?.problem ?? 'The practice throws were not seen.';
  throw new Fault(`The virtual table could not calibrate itself. ${problem} Check hardware/build/dimensions.ts.`);
}
