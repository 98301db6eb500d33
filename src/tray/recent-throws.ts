// Keeps the frames of the last few throws, in memory only, for the day that somebody says "that was misread".
import sharp from 'sharp';
import type { Profile } from '../../calibration/profile.ts';
import type { FilmedThrow, MisreadRequest, TrayEvent } from '../ports/tray.ts';
import { TIMES } from '../throws/times.ts';
import { copyOf } from '../vision/frames.ts';
import { imageOf } from '../vision/images.ts';
import type { Frame, Picture } from '../vision/types.ts';
import type { Vision } from '../vision/vision.ts';
import type { TrayState } from './throw-watcher.ts';

export const KEPT = { throws: 3, megabytes: 16 } as const;

/** Milliseconds between kept frames: while things move, and while a verdict may still fall on a still tray. */
const EVERY = { moving: 130, still: 450 } as const;
/** Dice that have just stopped, and the verdict on them, are shown in full for this long. */
const STOPPING_MS = 200;
const AFTERMATH_MS = 1000;
/** A processor that falls this many frames behind with packing them leaves the next ones out. */
const MOST_PACKING = 12;
const QUALITY = { kept: 88, reported: 92 } as const;

interface Packed extends Omit<Frame, 'data'> {
  /** Null if it could not be packed. */
  readonly jpeg: Promise<Buffer | null>;
  bytes: number;
}

export class RecentThrows {
  private readonly vision: Pick<Vision, 'run'>;
  private frames: Packed[] = [];
  /** The oldest first. One more is kept than is offered, since each clip begins at the verdict before it. */
  private verdicts: FilmedThrow[] = [];
  private nextId = 1;
  private movedAt: number | null = null;
  private packing = 0;
  /** A frame is only lent, so it is packed from a copy. The buffers for those are used again. */
  private readonly spares: Frame[] = [];

  constructor(vision: Pick<Vision, 'run'>) {
    this.vision = vision;
  }

  get bytes(): number {
    return this.frames.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  note(frame: Frame, events: readonly TrayEvent[], { movedAt, busy }: Pick<TrayState, 'movedAt' | 'busy'>): void {
    const { at } = frame;
    const reads = events.map(readOf).filter((read) => read !== null);
    const still = at - movedAt;
    const pause = at - (this.frames.at(-1)?.at ?? Number.NEGATIVE_INFINITY);
    const pace = still > STOPPING_MS ? EVERY.still : busy && still > 0 ? 0 : EVERY.moving;
    const wanted = this.frames.length === 0 || (still <= TIMES.missing + EVERY.still && pause >= pace);
    if (reads.length > 0 || (wanted && this.packing < MOST_PACKING)) this.keep(frame);
    if (still === 0 && this.frames.length > 1) this.movedAt = at;
    for (const read of reads)
      this.verdicts = [...this.verdicts, { id: this.nextId++, at, read }].slice(-KEPT.throws - 1);
  }

  /** The newest first. */
  list(): FilmedThrow[] {
    const oldest = this.frames[0]?.at ?? Number.POSITIVE_INFINITY;
    const last = this.verdicts.at(-1)?.at ?? Number.NEGATIVE_INFINITY;
    const since =
      this.movedAt !== null && this.movedAt > last + AFTERMATH_MS
        ? [{ id: this.nextId, at: this.movedAt, read: 'nothing' }]
        : [];
    return [...this.verdicts.slice(-KEPT.throws), ...since].filter(({ at }) => at >= oldest).reverse();
  }

  /** A misread file, or null if that throw's frames are no longer kept. */
  async report({ id, thrown }: MisreadRequest, profile: Profile): Promise<Uint8Array | null> {
    const list = this.list();
    const chosen =
      id === undefined ? (list.find(({ read }) => read !== 'nothing') ?? list[0]) : list.find((one) => one.id === id);
    if (!chosen) return null;
    const from = this.verdicts.findLast((verdict) => verdict.id < chosen.id)?.at ?? Number.NEGATIVE_INFINITY;
    const next = this.verdicts.find((verdict) => verdict.id > chosen.id)?.at ?? Number.POSITIVE_INFINITY;
    const until = chosen.read === 'nothing' ? next : Math.min(next - 1, chosen.at + AFTERMATH_MS);
    const clip = this.frames.filter(({ at }) => at >= from && at <= until);
    const frames = [];
    for (const packed of clip) {
      const picture = await this.unpack(packed);
      const jpeg = picture && (await imageOf(picture).jpeg({ quality: QUALITY.reported }).toBuffer());
      if (jpeg) frames.push({ at: Math.round(packed.at - clip[0]!.at), jpeg });
    }
    const { formatMisread } = await import('./misread-file.ts');
    return frames.length > 0 ? formatMisread({ read: chosen.read, thrown, profile, frames }) : null;
  }

  /** The planes of an i420 frame are packed as one tall grey picture, which spares converting frames that nobody asks for. */
  private keep(lent: Frame): void {
    const copy = copyOf(lent, this.spares.pop());
    const { data, ...frame } = copy;
    const { width, height, format } = frame;
    const source =
      format === 'rgb'
        ? imageOf({ width, height, data })
        : sharp(data, { raw: { width, height: 1.5 * height, channels: 1 } }).toColourspace('b-w');
    const jpeg = source
      .jpeg({ quality: QUALITY.kept, optimiseCoding: false })
      .toBuffer()
      .catch(() => null);
    const packed: Packed = { ...frame, jpeg, bytes: 0 };
    this.frames.push(packed);
    this.packing++;
    void jpeg.then((bytes) => {
      this.packing--;
      this.spares.push(copy);
      packed.bytes = bytes?.length ?? 0;
      const start = this.verdicts.length > KEPT.throws ? this.verdicts[0]!.at : Number.NEGATIVE_INFINITY;
      while (this.bytes > KEPT.megabytes * 1e6 || this.frames[0]!.at < start) this.frames.shift();
    });
  }

  private async unpack({ jpeg, width, height, format, at }: Packed): Promise<Picture | null> {
    const bytes = await jpeg;
    if (!bytes) return null;
    if (format === 'rgb') return { width, height, data: await sharp(bytes).raw().toBuffer() };
    const data = await sharp(bytes).toColourspace('b-w').raw().toBuffer();
    return this.vision.run('picture', { width, height, format, at, data });
  }
}

/** Null for an event that is no verdict. */
export function readOf(event: TrayEvent): string | null {
  if (event.kind === 'throw') return event.dice.join('');
  if (event.kind === 'hold') return `hold ${event.kept} ${event.thrown}`;
  if (event.kind === 'unsure') return `unsure ${event.guess.join('')}`;
  return event.kind === 'refused' ? `refused ${event.why}` : null;
}
