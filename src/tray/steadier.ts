// Holds the picture still when the camera sways, and says when it moves too much for that.
import { distance, ORIGIN } from '../vision/plane.ts';
import type { Landmarks } from '../vision/sway.ts';
import type { Frame, Point } from '../vision/types.ts';
import type { Vision } from '../vision/vision.ts';
import type { Scene } from '../vision/watch/scene.ts';

/** While things move and the camera is not known to sway, it is checked this often. */
const CHECK_MS = 500;
/** A camera that has kept one position for this long is at rest there. */
const AT_REST_MS = 1500;
/** A picture that is waved about never pauses, and one that is calm has no hand moving in it. */
const STILL_MS = { paused: 100, calm: 250 } as const;
/** In pixels: any less changes nothing. */
const LEAST_SWAY = 0.6;
/**
 * A hand hides the landmarks for a moment. After that new ones are chosen, as a switched lamp needs. Only a camera that
 * is being moved loses those too, again and again.
 */
const LOST_MS = { renew: 1000, shaken: 2500 } as const;

export class Steadier {
  private landmarks: Landmarks | null = null;
  /** `untried` ones may be only the noise of a dark, plain table. `hasty` ones were chosen when others were lost, and may be on a hand. */
  private trust: 'untried' | 'hasty' | 'sure' = 'untried';
  private lostAt: number | null = null;
  private checkedAt = Number.NEGATIVE_INFINITY;
  private shift: Point = ORIGIN;
  private swayedAt = Number.NEGATIVE_INFINITY;
  private pausedAt = Number.NEGATIVE_INFINITY;
  private shakenAt = Number.NEGATIVE_INFINITY;
  /** Counts the positions that the camera has come to rest in. Frames from two of them cannot be compared. */
  position = 0;

  constructor(private readonly vision: Pick<Vision, 'run'>) {}

  /** Null while the camera moves too much to follow, and until it is at rest again. `scene` is of the frame before. */
  async steady(
    frame: Frame,
    scene: Pick<Scene, 'moved' | 'movedAt' | 'soundness' | 'dark'> | null,
  ): Promise<Frame | null> {
    const { at } = frame;
    const [swaying, shaken] = [at - this.swayedAt < AT_REST_MS, at - this.shakenAt < AT_REST_MS];
    if (!swaying && !shaken && (distance(this.shift) >= LEAST_SWAY || this.shakenAt > Number.NEGATIVE_INFINITY)) {
      this.position++;
      this.shakenAt = Number.NEGATIVE_INFINITY;
      await this.anchor(frame);
      return frame;
    }
    const still = !scene?.moved.length;
    const stillFor = still ? at - (scene?.movedAt ?? Number.NEGATIVE_INFINITY) : 0;
    const calm = stillFor >= STILL_MS.calm;
    if (stillFor >= STILL_MS.paused) this.pausedAt = at;
    const sinceCheck = at - this.checkedAt;
    if (scene && (scene.soundness !== 'sound' || scene.dark)) {
      // Nothing can be measured in a glitch, or in the dark.
    } else if (calm && (this.trust === 'hasty' || (!this.landmarks && sinceCheck >= 10 * CHECK_MS))) {
      await this.anchor(frame);
    } else if (this.landmarks && this.trust === 'untried' && still) {
      if (!(await this.vision.run('sway', frame, this.landmarks))) this.landmarks = null;
      this.trust = 'sure';
    } else if (this.landmarks && (swaying || (sinceCheck >= CHECK_MS && (!still || this.lostAt !== null)))) {
      await this.measure(frame, this.landmarks, still);
    }
    if (at - this.shakenAt < AT_REST_MS) return null;
    const inPlace = distance(this.shift) < LEAST_SWAY / 2 || at - this.swayedAt >= AT_REST_MS;
    return inPlace ? frame : { ...frame, data: await this.vision.run('steady', frame, this.shift) };
  }

  private async measure(frame: Frame, landmarks: Landmarks, still: boolean): Promise<void> {
    const { at } = frame;
    const shift = await this.vision.run('sway', frame, landmarks);
    const hasMoved = shift !== null && distance(shift, this.shift) >= LEAST_SWAY;
    this.checkedAt = at;
    if (shift && !(this.trust === 'hasty' && hasMoved)) {
      this.lostAt = null;
      if (hasMoved) this.swayedAt = at;
      if (at - this.swayedAt < AT_REST_MS) this.shift = shift;
      return;
    }
    this.lostAt ??= at;
    if (at - Math.max(this.lostAt, this.pausedAt) >= LOST_MS.shaken && !still) this.shakenAt = at;
    if (at - this.lostAt >= LOST_MS.renew) await this.anchor(frame, true);
  }

  private async anchor(frame: Frame, hasty = false): Promise<void> {
    this.landmarks = await this.vision.run('landmarks', frame);
    [this.trust, this.checkedAt, this.shift] = [hasty ? 'hasty' : 'untried', frame.at, ORIGIN];
    if (!this.landmarks || !hasty) this.lostAt = null;
  }
}
