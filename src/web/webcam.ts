// What the page may do with a table whose camera is the browser's.

import type { PanelControls } from '../ports/virtual.ts';
import type { Outage, Reception, SentFrame, WebcamStatus } from '../ports/webcam.ts';

export const CALIBRATION_ACTIONS = ['aim', 'start', 'yes', 'no', 'cancel'] as const;
export type CalibrationAction = (typeof CALIBRATION_ACTIONS)[number];

export interface WebcamControls {
  readonly panel: PanelControls;
  receive(frame: SentFrame): Reception;
  report(sender: string, outage: Outage): void;
  /** Begins a calibration with aiming, which lasts until the command `calibrate` or `cancel-calibration`. */
  aim(): void;
  status(): WebcamStatus;
}
