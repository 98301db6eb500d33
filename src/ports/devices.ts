// The devices, as the table sees them.
import type { Language, Translated } from '../language.ts';
import type { Frame } from '../vision/types.ts';

export type { Frame, Picture, Point, Value } from '../vision/types.ts';

export type Cancel = () => void;

/** Monotonic milliseconds: a Pi's wall clock is often wrong. */
export interface Clock {
  now(): number;
  after(ms: number, run: () => void): Cancel;
}

/** `texts` is the problem and its fix together, in every language. A `warning` is worth a word, and is no fault. */
export type Health =
  | { readonly ok: true; readonly warning?: Translated }
  | { readonly ok: false; readonly problem: string; readonly fix: string; readonly texts?: Translated };

/** A part reports its first health and every change. A missing part never throws: it retries until it is stopped. */
export type HealthListener = (health: Health) => void;

export interface CameraControls {
  /** From 0 (darkest) to 1; the driver maps it to shutter and gain. */
  readonly exposure: number;
  /** From 0 (far) to 1 (near). */
  readonly focus: number;
}

export interface CameraListener {
  /**
   * No frame follows until this settles. Meanwhile a live camera keeps only its newest. The pixels are lent, and are
   * written over once four more frames have come: to keep a frame longer, take `copyOf` it.
   */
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
  /** The button was not let go, but has been down for so long that it must be stuck. */
  readonly stuck?: true;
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

/** Speaks the caller's lines aloud. */
export interface Voice {
  start(health: HealthListener): void;
  /** Cuts short whatever is being said. Settles once the line is spoken or cut short, and never rejects. */
  say(text: string, language: Language): Promise<void>;
  silence(): void;
  stop(): Promise<void>;
}
