import type { Lender } from '../ports/webcam.ts';
import type { Tonight } from '../referee/types.ts';
import type { Settings } from '../settings/load.ts';
import type { CalibrationChoice } from './calibration-files.ts';
import type { Parts } from './parts.ts';

/** How a table is to be run: all that the flags, the settings and the calibration decide, with nothing opened yet. */
export interface Plan {
  readonly parts: Parts;
  /** Null for the virtual table, which calibrates itself as it starts. */
  readonly calibration: CalibrationChoice | null;
  /** A video, or simulated players: the table runs on their clock, and ends with them. */
  readonly unattended: boolean;
  /** With the flags laid over them. */
  readonly settings: Settings;
  /** Unset if there is none. */
  readonly settingsFile: string | undefined;
  readonly tonight: Tonight;
  /** Set to start a game at once. */
  readonly players: number | undefined;
  readonly seed: number | undefined;
  /** Unset for a temporary folder. */
  readonly data: string | undefined;
  readonly json: boolean;
  /** Where a phone that is the camera connects. */
  readonly phonePort: number;
  /** The table that takes this one's place, with its page at `port`: with a borrowed camera, or again with its own. */
  withCamera(lender: Lender | null, port: number): Plan;
}
