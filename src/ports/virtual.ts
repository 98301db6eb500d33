// The virtual table as its page sees it. Lengths are millimetres: the glass is the plane z = 0, its middle is the
// origin, and z points up at the room.
import type { ButtonName, Cancel, Note, Pixel } from './devices.ts';
import type { TrayView } from './tray.ts';

/** Unturned, a die has its 1 on top, its 2 towards +x and its 3 towards +y. */
export interface DiePose {
  readonly position: readonly [number, number, number];
  /** x, y, z, w. */
  readonly rotation: readonly [number, number, number, number];
}

export interface TraySize {
  readonly trayWidth: number;
  readonly trayDepth: number;
  readonly wallHeight: number;
  readonly dieSize: number;
}

/** Die 0 and die 1. One that is in the player's hand is null. */
export type DicePoses = readonly [DiePose | null, DiePose | null];

export type VirtualEvent =
  /** How the dice move from now on, lifting included, a step every `stepMs`. They stay as in the last step. */
  | { readonly kind: 'dice'; readonly stepMs: number; readonly steps: readonly DicePoses[] }
  /** True from a throw until the dice rest and the camera has had time to read them, and while it calibrates. */
  | { readonly kind: 'busy'; readonly busy: boolean }
  | { readonly kind: 'lights'; readonly pixels: readonly Pixel[] }
  /** Replaces whatever is playing; none silences it. */
  | { readonly kind: 'notes'; readonly notes: readonly Note[] };

/** The buttons, strip and buzzer that the page draws, for virtual dice and for real ones under a webcam. */
export interface PanelControls {
  /**
   * A button goes down or comes up. The table itself tells taps from holds. `heldMs` is how long the press has lasted
   * by the page's own clock, so that the way to the table neither shortens nor stretches it.
   */
  setButton(button: ButtonName, pressed: boolean, heldMs?: number): void;
  /** Tells the listener at once how things stand, such as what the lights show; then every change. */
  watch(listener: (event: VirtualEvent) => void): Cancel;
}

export interface VirtualControls extends PanelControls {
  readonly size: TraySize;
  /** Lifts the dice and throws them; die `keep` stays where it lies. Returns false, doing nothing, while busy. */
  throwDice(keep?: 0 | 1): boolean;
  /** What the reader last saw from below. */
  view(): Promise<TrayView | null>;
}

/** Longer than any hold. A page that holds a button this long has crashed, so the table releases it. */
export const LONGEST_PRESS_MS = 5000;
