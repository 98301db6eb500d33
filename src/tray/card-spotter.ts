import type { Frame } from '../ports/devices.ts';
import type { TrayEvent } from '../ports/tray.ts';
import type { Vision } from '../vision/vision.ts';

const REST_MS = 300;
/** A view that never rests is checked this often. */
const RESTLESS_MS = 2000;
const TRIES = 3;

/** Reports a rule card once each time that it is laid down. One that lies there at the start is not reported. */
export class CardSpotter {
  private readonly vision: Vision;
  private readonly lines: readonly string[];
  private checkedAt: number | null = null;
  private triesLeft = 0;
  private lying = false;

  constructor(vision: Vision, lines: readonly string[]) {
    this.vision = vision;
    this.lines = lines;
  }

  async isLying(frame: Frame): Promise<boolean> {
    return this.lines.length > 0 && this.vision.run('mayBeCard', frame);
  }

  async check(frame: Frame, covered: boolean, movedAt: number): Promise<TrayEvent[]> {
    const { at } = frame;
    if (this.lines.length === 0) return [];
    if (this.checkedAt !== null) {
      const news = movedAt > this.checkedAt || (this.lying && this.triesLeft > 0);
      const rested = at - Math.max(movedAt, this.checkedAt) >= REST_MS;
      // A hand can hide a card's edges, and it would then seem to be laid down twice.
      if (!news || covered || !(rested || at - this.checkedAt >= RESTLESS_MS)) return [];
    }
    this.checkedAt = at;
    this.lying = await this.isLying(frame);
    if (!this.lying) this.triesLeft = TRIES;
    if (!this.lying || this.triesLeft === 0) return [];
    const text = await this.vision.run('card', frame, this.lines);
    this.triesLeft = text === null ? this.triesLeft - 1 : 0;
    return text === null ? [] : [{ kind: 'card', at, text }];
  }
}
