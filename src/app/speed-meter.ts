// How fast this process gets through its camera's frames, for the doctor.
import type { Jobs } from '../vision/jobs.ts';
import { median } from '../vision/plane.ts';

export interface Speed {
  /** The frames that were read. A live camera drops those that come while the table is busy. */
  readonly fps: number;
  /** The median of the latest looks at the tray with the networks. Absent until there has been one. */
  readonly lookMs?: number | undefined;
}

const KEPT = { frames: 100, looks: 21 };

let frames: number[] = [];
let looks: number[] = [];

export function noteFrame(): void {
  if (frames.push(performance.now()) > KEPT.frames) frames.shift();
}

export function noteJob(job: keyof Jobs, ms: number): void {
  if (job === 'readTray' && looks.push(ms) > KEPT.looks) looks.shift();
}

export function restartMeter(): void {
  [frames, looks] = [[], []];
}

export function meteredSpeed(): Speed | undefined {
  if (frames.length < 2) return undefined;
  const fps = (1000 * (frames.length - 1)) / (frames.at(-1)! - frames[0]!);
  return { fps: Math.round(10 * fps) / 10, lookMs: looks.length > 0 ? Math.round(median(looks)) : undefined };
}
