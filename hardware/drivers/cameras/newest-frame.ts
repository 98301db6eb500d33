import type { CameraListener, Frame } from '../../../src/ports/devices.ts';

/** Hands a live camera's frames to a listener one at a time. While it is busy, only the newest is kept for it. */
export class NewestFrame {
  private waiting: Frame | undefined;
  private busy = false;

  async offer(frame: Frame, listener: Pick<CameraListener, 'frame'>): Promise<void> {
    this.waiting = frame;
    if (this.busy) return;
    this.busy = true;
    try {
      for (let next: Frame | undefined = frame; next; next = this.waiting) {
        this.forget();
        await listener.frame(next);
      }
    } finally {
      this.busy = false;
    }
  }

  forget(): void {
    this.waiting = undefined;
  }
}
