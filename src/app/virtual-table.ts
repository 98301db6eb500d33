// Wires the virtual table's devices to the real reader, and to the page.
import { randomInt } from 'node:crypto';
import { screenPanel } from '../../hardware/drivers/screen-panel.ts';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import type { Buttons, Buzzer, Cancel, Clock, Lights } from '../ports/devices.ts';
import type { CalibrationStep, Tray, TrayEvent } from '../ports/tray.ts';
import type { VirtualControls, VirtualEvent } from '../ports/virtual.ts';
import { Chance } from '../simulator/chance.ts';
import { VirtualCamera } from '../simulator/devices/camera.ts';
import { VirtualDice } from '../simulator/devices/dice.ts';
import { loadThrower, STEP_MS } from '../simulator/physics.ts';
import { virtualLens } from '../simulator/render/lens.ts';
import { calibrateVirtualTable } from '../simulator/self-calibration.ts';
import { openTray } from './tray.ts';

export { autoplay } from '../simulator/players/autoplay.ts';

export interface VirtualTable {
  readonly camera: VirtualCamera;
  readonly buttons: Buttons;
  readonly lights: Lights;
  readonly buzzer: Buzzer;
  /** Already calibrated. */
  readonly tray: Tray;
  readonly dice: VirtualDice;
  readonly controls: VirtualControls;
}

/** The reference build, simulated. The same seed gives the same throws. */
export async function openVirtual({ clock, seed }: { clock: Clock; seed?: number | undefined }): Promise<VirtualTable> {
  const chance = new Chance(seed ?? randomInt(2 ** 31));
  const [tray, thrower] = await Promise.all([openTray({ profile: null, trustDice: true }), loadThrower(REFERENCE)]);
  try {
    const lens = virtualLens(REFERENCE, chance.whole(0, 2 ** 30));
    await calibrateVirtualTable(tray, lens, thrower, clock.now());
    const dice = new VirtualDice(clock, thrower, () => chance.next());
    return assemble(clock, dice, new VirtualCamera(clock, lens, dice), tray);
  } catch (error) {
    await tray.close();
    throw error;
  }
}

function assemble(clock: Clock, dice: VirtualDice, camera: VirtualCamera, tray: Tray): VirtualTable {
  const { buttons, lights, buzzer, controls: panel, tell } = screenPanel(clock);
  const motion = (): VirtualEvent => ({ kind: 'dice', stepMs: STEP_MS, steps: dice.ahead() });
  let busy = true;
  function setBusy(now: boolean): void {
    busy = now;
    tell({ kind: 'busy', busy });
  }
  dice.onMove(() => {
    setBusy(true);
    tell(motion());
  });
  camera.onCaughtUp(() => setBusy(false));

  const { trayWidth, trayDepth, wallHeight, dieSize } = REFERENCE;
  const controls: VirtualControls = {
    size: { trayWidth, trayDepth, wallHeight, dieSize },
    throwDice(keep): boolean {
      if (busy) return false;
      dice.throw(keep);
      return true;
    },
    setButton: panel.setButton,
    watch(watcher): Cancel {
      watcher(motion());
      watcher({ kind: 'busy', busy });
      return panel.watch(watcher);
    },
    view: () => tray.view(),
  };
  return { camera, buttons, lights, buzzer, tray: clearedOnRequest(tray, dice), dice, controls };
}

/** The page can only throw the dice, so they are taken out for it when a calibration asks for an empty tray. */
function clearedOnRequest(tray: Tray, dice: VirtualDice): Tray {
  function obey<News extends TrayEvent | CalibrationStep>(news: News[]): News[] {
    if (news.some((item) => 'step' in item && item.step === 'empty-tray')) dice.lift();
    return news;
  }
  return {
    see: async (frame) => obey(await tray.see(frame)),
    calibrate: (aim) => obey(tray.calibrate(aim)),
    confirm: (right) => tray.confirm(right),
    cancelCalibration: () => tray.cancelCalibration(),
    seenFrom: () => tray.seenFrom(),
    view: () => tray.view(),
    recentThrows: () => tray.recentThrows(),
    misreadReport: (request) => tray.misreadReport(request),
    close: () => tray.close(),
  };
}
