// A camera that a page on this machine works: the browser captures, and sends each frame's pixels.
import { Fault } from '../../../src/errors.ts';
import type { Camera, CameraListener, Cancel, Clock } from '../../../src/ports/devices.ts';
import { changesOnly } from '../../../src/ports/health.ts';
import { FRAME_LIMITS, type Outage, type Reception, type SentFrame } from '../../../src/ports/webcam.ts';
import { type OutageReason, outageWords } from '../../../src/words/webcam.ts';
import { frameOf } from './browser-pixels.ts';
import { NewestFrame } from './newest-frame.ts';

/** Time enough to open the page and answer the browser's question. */
const FIRST_FRAME_MS = 10_000;
const SILENCE_MS = 3000;
/** A frame cannot claim to be older than this. */
const MOST_AGE_MS = 1000;

export class BrowserCamera implements Camera {
  private listener: CameraListener | null = null;
  /** The tab whose frames are taken, until it stops sending. */
  private sender: string | null = null;
  /** The tab that last reported an outage. It sends one frame at a time, and the report may have overtaken one. */
  private overtaken: string | null = null;
  /** When the frames of the last second arrived. */
  private arrivals: number[] = [];
  private capturedAt = Number.NEGATIVE_INFINITY;
  private readonly newest = new NewestFrame();
  private stopWaiting: Cancel | undefined;

  constructor(private readonly clock: Clock) {}

  start(listener: CameraListener): void {
    this.listener = { ...listener, health: changesOnly(listener.health) };
    this.expectFrame(FIRST_FRAME_MS, 'waiting');
  }

  async stop(): Promise<void> {
    this.listener = null;
    this.newest.forget();
    this.stopWaiting?.();
  }

  /** It does not wait for the reader. */
  receive(sent: SentFrame): Reception {
    const now = this.clock.now();
    if ((this.sender ?? sent.sender) !== sent.sender) return 'camera-taken';
    this.arrivals = this.arrivals.filter((at) => now - at < 1000);
    if (this.arrivals.length >= FRAME_LIMITS.perSecond) return 'too-fast';
    this.arrivals.push(now);
    const frame = frameOf(sent, Math.max(now - Math.min(sent.ageMs, MOST_AGE_MS), this.capturedAt + 1));
    if (!frame) return 'unreadable';
    if (!this.listener) return 'accepted';
    if (this.overtaken === sent.sender) {
      this.overtaken = null;
      return 'accepted';
    }
    this.sender = sent.sender;
    this.capturedAt = frame.at;
    this.listener.health({ ok: true });
    this.expectFrame(SILENCE_MS, 'silent');
    void this.newest.offer(frame, this.listener);
    return 'accepted';
  }

  /** One tab's trouble is no fault while another is sending. */
  report(sender: string, outage: Outage): void {
    if ((this.sender ?? sender) !== sender) return;
    this.overtaken = sender;
    this.fail(outage);
  }

  private expectFrame(ms: number, otherwise: OutageReason): void {
    this.stopWaiting?.();
    this.stopWaiting = this.clock.after(ms, () => this.fail(otherwise));
  }

  private fail(reason: OutageReason): void {
    this.stopWaiting?.();
    this.sender = null;
    this.listener?.health(new Fault(...outageWords(reason)).health);
  }
}
