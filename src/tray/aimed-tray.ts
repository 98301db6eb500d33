// A tray whose camera is aimed by hand before it is calibrated.
import { aimOf } from '../../calibration/aim.ts';
import { Stillness } from '../../calibration/stillness.ts';
import { likelyDice } from '../../calibration/thrown-dice.ts';
import type { CalibrationStep, TrayEvent, TrayFindings } from '../ports/tray.ts';
import type { Aim, WebcamStatus } from '../ports/webcam.ts';
import { outlineOf } from '../vision/overlay.ts';
import type { Frame } from '../vision/types.ts';
import { CameraTray } from './camera-tray.ts';

interface Aiming {
  readonly stillness: Stillness;
  announced: boolean;
  /** Of the view when it was last at rest. */
  aim: Aim;
  findings: TrayFindings | null;
}

function newAiming(): Aiming {
  return { stillness: new Stillness(), announced: false, aim: 'no-dice', findings: null };
}

export class AimedTray extends CameraTray {
  private aiming = this.isCalibrated ? null : newAiming();

  /** Lasts until `calibrate` or `cancelCalibration`. */
  aim(): void {
    this.aiming = newAiming();
  }

  override async see(frame: Frame): Promise<TrayEvent[]> {
    const { aiming } = this;
    if (!aiming) return super.see(frame);
    if (!aiming.announced) {
      // No throw is read meanwhile, so every screen must say that the table is calibrating.
      aiming.announced = true;
      return super.calibrate().map((step) => ({ kind: 'calibration', at: frame.at, ...step }));
    }
    const motion = aiming.stillness.see(frame);
    if (motion === 'still') return [];
    const from = this.seenFrom();
    // A reader that keeps failing is reported once the calibration has begun.
    const dice = motion === 'rested' ? await likelyDice(this.options.vision, frame, from).catch(() => []) : [];
    if (motion === 'rested') aiming.aim = aimOf(dice, frame);
    aiming.findings = { width: frame.width, height: frame.height, from, outline: [], dice: dice.map(outlineOf) };
    return [];
  }

  override calibrate(): CalibrationStep[] {
    this.aiming = null;
    return super.calibrate();
  }

  override cancelCalibration(): CalibrationStep[] {
    if (this.isCalibrated) this.aiming = null;
    return super.cancelCalibration();
  }

  status(): WebcamStatus {
    const { aim, findings } = this.aiming ?? { aim: null, findings: this.findings() };
    return { findings, aim, calibrated: this.isCalibrated };
  }
}
