// Holds the picture still when the camera sways, and says when it moves too much for that.
import { distance, ORIGIN } from '../vision/plane.ts';
import type { Landmarks } from '../vision/sway.ts';
import type { Frame, Point } from '../vision/types.ts';
import type { Vision } from '../vision/vision.ts';

/** While things move and the camera is not known to sway, it is checked this often. */
const CHECK_MS = 500;
/** A camera that has kept one position for this long is at rest there. */
const AT_REST_MS = 1500;
/** In pixels: any less changes nothing. */
const LEAST_SWAY = 0.6;
/** When this share of the picture moves and the landmarks are lost, it is the camera that moves. */
const WHOLE_PICTURE = 0.5;

export class Steadier {
  private landmarks: Landmarks | null = null;
  private checkedAt = Number.NEGATIVE_INFINITY;
  private shift: Point = ORIGIN;
  private swayedAt = Number.NEGATIVE_INFINITY;
  private shakenAt = Number.NEGATIVE_INFINITY;
  private losses = 0;
  /** Counts the positions that the camera has come to rest in. Frames from two of them cannot be compared. */
  position = 0;

  constructor(private readonly vision: Pick<Vision, 'run'>) {}

  /**
   * Null while the camera moves by more than a die's `side`, and until it is at rest again.
   * `moving` is the share of the picture that moved in the frame before, or null if that frame was spoilt.
   */
  async steady(frame: Frame, side: number, moving: number | null): Promise<Frame | null> {
    const { at } = frame;
    const [swaying, shaken] = [at - this.swayedAt < AT_REST_MS, at - this.shakenAt < AT_REST_MS];
    if (!swaying && !shaken && (distance(this.shift) >= LEAST_SWAY || this.shakenAt > Number.NEGATIVE_INFINITY)) {
      this.position++;
      this.shakenAt = Number.NEGATIVE_INFINITY;
      await this.anchor(frame);
      return frame;
    }
    const due = at - this.checkedAt >= (this.losses > 0 ? CHECK_MS / 5 : CHECK_MS);
    if (moving === null) {
      // Nothing can be measured in a glitch.
    } else if (!this.landmarks) {
      if (moving === 0 && at - this.checkedAt >= 10 * CHECK_MS) await this.anchor(frame);
    } else if (swaying || shaken || (due && moving > 0)) {
      await this.measure(frame, this.landmarks, side, moving);
    }
    if (at - this.shakenAt < AT_REST_MS) return null;
    const still = distance(this.shift) < LEAST_SWAY / 2 || at - this.swayedAt >= AT_REST_MS;
    return still ? frame : { ...frame, data: await this.vision.run('steady', frame, this.shift) };
  }

  private async measure(frame: Frame, landmarks: Landmarks, side: number, moving: number): Promise<void> {
    const shift = await this.vision.run('sway', frame, landmarks);
    this.checkedAt = frame.at;
    this.losses = shift || (moving > 0 && moving <= WHOLE_PICTURE) ? 0 : this.losses + 1;
    if (shift && distance(shift) <= side) {
      if (distance(shift, this.shift) >= LEAST_SWAY) this.swayedAt = frame.at;
      if (this.swayedAt + AT_REST_MS > frame.at) this.shift = shift;
      return;
    }
    // A hand can hide the landmarks. A switched lamp loses them once, but a camera in somebody's hand loses new ones again.
    if (shift || (this.losses > 2 && moving > WHOLE_PICTURE)) this.shakenAt = frame.at;
    if (shift || this.losses > 1) await this.anchor(frame);
  }

  private async anchor(frame: Frame): Promise<void> {
    this.landmarks = await this.vision.run('landmarks', frame);
    this.checkedAt = frame.at;
    this.shift = ORIGIN;
  }
}
