// A camera that a page works: the browser captures, and sends each frame as a JPEG.
import sharp from 'sharp';
import { Fault } from '../../../src/errors.ts';
import type { Camera, CameraListener, Cancel, Clock, Frame } from '../../../src/ports/devices.ts';
import { changesOnly } from '../../../src/ports/health.ts';
import {
  FRAME_LIMITS,
  type Lender,
  type Outage,
  type Reception,
  type Sent,
  type SentFrame,
} from '../../../src/ports/webcam.ts';
import { type OutageReason, outageWords } from '../../../src/words/webcam.ts';
import { FreezeWatch } from './freeze.ts';
import { NewestFrame } from './newest-frame.ts';

/** Time enough to open the page and answer the browser's question. */
const FIRST_FRAME_MS = 10_000;
const SILENCE_MS = 3000;
/** An older frame is dropped. */
const MOST_AGE_MS = 1000;
/** The sender's clock is set against the table's by the quickest frame of this long, so the two may drift. */
const CLOCK_MEMORY_MS = 5000;

async function decode(jpeg: Uint8Array): Promise<Omit<Frame, 'at'> | null> {
  if (jpeg[0] !== 0xff || jpeg[1] !== 0xd8) return null;
  const image = sharp(jpeg, { limitInputPixels: FRAME_LIMITS.pixels }).toColourspace('srgb').raw();
  const decoded = await image.toBuffer({ resolveWithObject: true }).catch(() => null);
  if (!decoded) return null;
  const { width, height } = decoded.info;
  return Math.min(width, height) < FRAME_LIMITS.leastSide ? null : { width, height, format: 'rgb', data: decoded.data };
}

export class BrowserCamera implements Camera {
  private listener: CameraListener | null = null;
  /** The tab whose frames are taken, until it stops sending. */
  private sender: string | null = null;
  /** The last report of an outage, which may have overtaken frames. */
  private reported: Sent | null = null;
  /** When the last frames arrived, and how far the sender's clock then seemed behind. */
  private arrivals: { readonly sender: string; readonly at: number; readonly behind: number }[] = [];
  private latest: SentFrame | null = null;
  private stampedAt = Number.NEGATIVE_INFINITY;
  private readonly newest = new NewestFrame();
  private readonly freeze = new FreezeWatch();
  private stopWaiting: Cancel | undefined;

  /** `lostSight` is called whenever the frames stop. */
  constructor(
    private readonly clock: Clock,
    private readonly lender: Lender,
    private readonly lostSight: () => void = () => {},
  ) {}

  start(listener: CameraListener): void {
    this.listener = { ...listener, health: changesOnly(listener.health) };
    this.expectFrame(FIRST_FRAME_MS, 'waiting');
  }

  async stop(): Promise<void> {
    this.listener = null;
    this.newest.forget();
    this.stopWaiting?.();
  }

  /** It does not wait for the reader. Several frames may be on their way at once, and arrive in any order. */
  async receive(sent: SentFrame): Promise<Reception> {
    const [now, { sender }] = [this.clock.now(), sent];
    if (this.isOther(sender)) return 'camera-taken';
    this.arrivals = this.arrivals.filter(({ at }) => now - at < CLOCK_MEMORY_MS);
    if (this.arrivals.filter(({ at }) => now - at < 1000).length >= FRAME_LIMITS.perSecond) return 'too-fast';
    this.arrivals.push({ sender, at: now, behind: now - sent.sentAt });
    const behind = Math.min(...this.arrivals.filter((one) => one.sender === sender).map((one) => one.behind));
    const capturedAt = Math.min(now, sent.capturedAt + behind);

    const picture = await decode(sent.jpeg);
    if (!picture) return 'unreadable';
    if (!this.listener || this.isOther(sender) || this.isOvertaken(sent) || now - capturedAt > MOST_AGE_MS)
      return 'accepted';
    [this.sender, this.latest] = [sender, sent];
    this.stampedAt = Math.max(capturedAt, this.stampedAt + 1);
    const frame = { ...picture, at: this.stampedAt };
    const restart = this.freeze.see(frame);
    if (this.freeze.frozen) {
      this.fail('frozen');
      return restart ? 'frozen' : 'accepted';
    }
    this.listener.health({ ok: true });
    this.expectFrame(SILENCE_MS, 'silent');
    void this.newest.offer(frame, this.listener);
    return 'accepted';
  }

  /** One tab's trouble is no fault while another is sending. */
  report(sent: Sent, outage: Outage): void {
    if (this.isOther(sent.sender)) return;
    this.reported = sent;
    this.fail(outage);
  }

  /** The phone is no longer admitted. */
  dismiss(): void {
    this.fail('waiting');
  }

  private isOther(sender: string): boolean {
    return (this.sender ?? sender) !== sender;
  }

  private isOvertaken({ sender, sentAt }: Sent): boolean {
    return [this.latest, this.reported].some((later) => later?.sender === sender && later.sentAt > sentAt);
  }

  private expectFrame(ms: number, otherwise: OutageReason): void {
    this.stopWaiting?.();
    this.stopWaiting = this.clock.after(ms, () => this.fail(otherwise));
  }

  private fail(reason: OutageReason): void {
    this.stopWaiting?.();
    this.sender = null;
    this.lostSight();
    this.listener?.health(new Fault(...outageWords(reason, this.lender)).health);
  }
}
