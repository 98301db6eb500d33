import type { ThrowEvent } from './throws/types.ts';
import type { Frame, Point, Value } from './vision/types.ts';

export type { Frame, Picture, Point, Value } from './vision/types.ts';

export type Cancel = () => void;

/** Monotonic milliseconds: a Pi's wall clock is often wrong. */
export interface Clock {
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

export type Health = { readonly ok: true } | { readonly ok: false; readonly problem: string; readonly fix: string };

/** A part reports its first health and every change. A missing part never throws: it retries until it is stopped. */
export type HealthListener = (health: Health) => void;

export interface CameraControls {
  /** From 0 (darkest) to 1; the driver maps it to shutter and gain. */
  readonly exposure: number;
  /** From 0 (far) to 1 (near). */
  readonly focus: number;
}

export interface CameraListener {
  /** No frame follows until this settles. Meanwhile a live camera keeps only its newest. The listener keeps the frame. */
  frame(frame: Frame): Promise<void>;
  health: HealthListener;
  /** A video has run out. */
  end(): void;
}

export interface Camera {
  start(listener: CameraListener): void;
  /** Resolves once frames carry the new controls. Absent when there is nothing to set. */
  adjust?(controls: CameraControls): Promise<void>;
  stop(): Promise<void>;
}

export type ButtonName = 'stop' | 'reroll';

/** A debounced press or release. Taps and holds are the referee's business. */
export interface ButtonEdge {
  readonly button: ButtonName;
  readonly pressed: boolean;
  readonly at: number;
}

export interface Buttons {
  start(listener: { edge(edge: ButtonEdge): void; health: HealthListener }): void;
  stop(): Promise<void>;
}

/** Red, green and blue, each from 0 to 255. */
export type Pixel = readonly [number, number, number];

export interface Lights {
  start(health: HealthListener): void;
  /** Returns at once; only the newest frame matters. The driver holds the current budget. */
  show(pixels: readonly Pixel[]): void;
  /** Leaves the strip dark. */
  stop(): Promise<void>;
}

/** A rest has 0 Hz. */
export interface Note {
  readonly hz: number;
  readonly ms: number;
}

export interface Buzzer {
  start(health: HealthListener): void;
  /** Replaces whatever is playing. At most 32 notes; none silences it. */
  play(notes: readonly Note[]): void;
  /** Leaves the buzzer silent. */
  stop(): Promise<void>;
}

export type CalibrationStep =
  | { readonly step: 'empty-tray' }
  | { readonly step: 'throw'; readonly done: number; readonly needed: number }
  /** The maker answers through `Tray.confirm`. */
  | { readonly step: 'confirm'; readonly dice: readonly [Value, Value] }
  | { readonly step: 'done'; readonly advice: readonly string[] }
  /** It starts again from the empty tray, unless there is an earlier calibration to go back to. */
  | { readonly step: 'failed'; readonly problem: string; readonly resumed: boolean };

export type TrayEvent =
  /** `evidence` is a small JPEG of the dice alone. */
  | (ThrowEvent & { readonly evidence?: Uint8Array })
  /** `text` is the card's printed line, one of those that the tray was told to look for. */
  | { readonly kind: 'card'; readonly at: number; readonly text: string }
  /** The view is blinded or shifted, or is good again. */
  | { readonly kind: 'view'; readonly at: number; readonly health: Health }
  | ({ readonly kind: 'calibration'; readonly at: number } & CalibrationStep);

/** What was last seen, in the frame's pixels. */
export interface TrayView {
  readonly jpeg: Uint8Array;
  readonly width: number;
  readonly height: number;
  readonly outline: readonly Point[];
  readonly dice: readonly { readonly corners: readonly Point[]; readonly value: Value | null; readonly note: string }[];
}

/** Frames in, happenings out: vision, throw detection and calibration, as the table sees them. */
export interface Tray {
  /** Never rejects. Call it again only once it has settled. */
  see(frame: Frame): Promise<TrayEvent[]>;
  /** Starts a guided calibration, as happens by itself when there is none. */
  calibrate(): void;
  /** Answers the `confirm` step: whether the dice really show that roll. */
  confirm(right: boolean): void;
  /** Shows the players too, so it is only for the virtual table and for calibration. */
  view(): Promise<TrayView | null>;
  close(): Promise<void>;
}
