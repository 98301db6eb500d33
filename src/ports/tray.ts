// The tray, as the table sees it.
import type { Translated } from '../language.ts';
import type { ThrowEvent } from '../throws/types.ts';
import type { DieOutline, Frame, Point, Value, View } from '../vision/types.ts';
import type { Health } from './devices.ts';

/** How two dice look through a camera that is being aimed. */
export type Aim = 'no-dice' | 'not-two' | 'too-far' | 'too-near' | 'too-slanted' | 'unclear' | 'good';

/**
 * What a calibration is waiting for. It is `cancellable` when there is an earlier calibration to go back to. Its first
 * step says `why` it has begun, if nobody asked for it.
 */
export type CalibrationRequest = { readonly cancellable?: boolean; readonly why?: Translated } & (
  | { readonly step: 'aim'; readonly aim: Aim; readonly texts: Translated }
  | { readonly step: 'empty-tray' }
  | { readonly step: 'throw'; readonly done: number; readonly needed: number }
  /** The maker answers through `Tray.confirm`. */
  | { readonly step: 'confirm'; readonly dice: readonly [Value, Value] }
);

export type CalibrationEnding =
  /** `warningTexts` are the lines of advice that ask for a change. */
  | {
      readonly step: 'done';
      readonly advice: readonly string[];
      readonly adviceTexts: readonly Translated[];
      readonly warningTexts: readonly Translated[];
    }
  /** Unless the earlier calibration is `resumed`, another begins at once. */
  | { readonly step: 'failed'; readonly problem: string; readonly texts: Translated; readonly resumed: boolean }
  | { readonly step: 'cancelled' };

/** The tray alone decides the step. Everything else only shows the last one that it reported. */
export type CalibrationStep = CalibrationRequest | CalibrationEnding;

export function isUnderWay(step: CalibrationStep | null): step is CalibrationRequest {
  return step !== null && step.step !== 'done' && step.step !== 'failed' && step.step !== 'cancelled';
}

export type TrayEvent =
  /** `evidence` is a small JPEG of the dice alone. */
  | (ThrowEvent & { readonly evidence?: Uint8Array })
  /** `text` is the card's printed line, one of those that the tray was told to look for. */
  | { readonly kind: 'card'; readonly at: number; readonly text: string }
  /** The view is blinded or shifted, or is good again. */
  | { readonly kind: 'view'; readonly at: number; readonly health: Health }
  | ({ readonly kind: 'calibration'; readonly at: number } & CalibrationStep);

/** What the reader made of the last frame, in the frame's pixels. */
export interface TrayFindings {
  readonly width: number;
  readonly height: number;
  readonly from: View;
  readonly outline: readonly Point[];
  readonly dice: readonly DieOutline[];
}

export interface TrayView extends TrayFindings {
  readonly jpeg: Uint8Array;
}

/** A throw whose frames are still in memory. */
export interface FilmedThrow {
  readonly id: number;
  readonly at: number;
  /** `54`, `hold 5 2`, `unsure 54`, `refused cocked`, or `nothing` for movement that led to no verdict. */
  readonly read: string;
}

export interface MisreadRequest {
  /** By default the newest. */
  readonly id?: number | undefined;
  /** The roll by the host's word, or null if nothing was thrown. */
  readonly thrown: string | null;
}

/** Frames in, happenings out: vision, throw detection and calibration, as the table sees them. */
export interface Tray {
  /** Never rejects. Call it again only once it has settled. */
  see(frame: Frame): Promise<TrayEvent[]>;
  /** Starts a guided calibration, with or without aiming first. All three return the steps taken. */
  calibrate(aim?: boolean): CalibrationStep[];
  /** Answers the `confirm` step: whether the dice really show that roll. */
  confirm(right: boolean): CalibrationStep[];
  /** Goes back to the earlier calibration. With none, or none under way, it does nothing. */
  cancelCalibration(): CalibrationStep[];
  /** Where the camera is, by the calibration in use. */
  seenFrom(): View;
  /** Shows the players too, so it is only for the virtual table and for calibration. */
  view(): Promise<TrayView | null>;
  /** The newest first. */
  recentThrows(): readonly FilmedThrow[];
  /** A .tar for `mexico replay`, or null if that throw is no longer kept. Its frames show the room. */
  misreadReport(request: MisreadRequest): Promise<Uint8Array | null>;
  close(): Promise<void>;
}
