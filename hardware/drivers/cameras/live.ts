import type { Fault } from '../../../src/errors.ts';
import type { Translated } from '../../../src/language.ts';
import type { Camera, CameraControls, CameraListener, Clock, Frame } from '../../../src/ports/devices.ts';
import { changesOnly, healthAfter } from '../../../src/ports/health.ts';
import * as faults from '../../../src/words/devices/camera.ts';
import { type Child, type Ending, startChild } from '../child-process.ts';
import { retryForEver, whenStopped } from '../retry.ts';
import { FrameRing } from './frame-ring.ts';
import { FreezeWatch } from './freeze.ts';
import { NewestFrame } from './newest-frame.ts';
import { rawFrames } from './raw-frames.ts';

export interface CameraOptions extends CameraControls {
  /** Both are even. */
  readonly width: number;
  readonly height: number;
  readonly fps: number;
  readonly mainsHz: 50 | 60;
  /** Where /dev and /proc are. */
  readonly root: string;
}

/** One run of a program that writes full-range I420 frames. */
export interface Capture {
  readonly program: string;
  readonly args: readonly string[];
  /** The bytes in a row of the Y plane, padding included. */
  readonly stride: number;
  /** Says where it differs from what was asked for. */
  readonly warning?: Translated;
  /** Called once frames flow, since a camera may forget its controls when it starts. */
  lock?(): Promise<void>;
  explain(ending: Ending): Fault;
}

/** The watchdog counts ticks, not time, so that a busy spell in this process is not blamed on the camera. */
const TICK_MS = 250;
const TICKS_TO_START = 40;
const TICKS_TO_STALL = 8;
/** The lens and the exposure take a few frames to follow the controls. */
const UNSETTLED_FRAMES = 6;

function copyWithoutPadding(data: Uint8Array, packed: Uint8Array, width: number, height: number, stride: number): void {
  if (stride === width) {
    packed.set(data);
    return;
  }
  for (let row = 0; row < height; row++) {
    packed.set(data.subarray(row * stride, row * stride + width), row * width);
    // U and V have half as many rows each, of half the length.
    const chroma = stride * height + (row * stride) / 2;
    packed.set(data.subarray(chroma, chroma + width / 2), width * height + (row * width) / 2);
  }
}

/** Runs a capture program, always draining it, and starts it again when it dies, hangs, freezes or needs new controls. */
export class LiveCamera implements Camera {
  private halt: (() => Promise<void>) | undefined;
  private child: Child | undefined;
  private readonly newest = new NewestFrame();
  private readonly ring = new FrameRing();
  private readonly freeze = new FreezeWatch();
  /** Those who wait for the first frame with the current options. */
  private adjusting: (() => void)[] = [];

  constructor(
    private options: CameraOptions,
    private readonly clock: Clock,
    /** Rejects with a `Fault` if there is no camera. */
    private readonly prepare: (options: CameraOptions) => Promise<Capture>,
  ) {}

  start(listener: CameraListener): void {
    const health = changesOnly(listener.health);
    const lend = (frame: Frame): Promise<void> => {
      this.ring.lend();
      return listener.frame(frame);
    };
    const deliver = (frame: Frame, { warning }: Capture): void => {
      if (!this.freeze.frozen) health(warning ? { ok: true, warning } : { ok: true });
      for (const resolve of this.adjusting.splice(0)) resolve();
      void this.newest.offer(frame, { frame: lend });
    };
    this.halt = retryForEver(
      (stop) => this.capture(deliver, stop),
      (error) => health(healthAfter(error, faults.unforeseen)),
    );
  }

  async adjust({ exposure, focus }: CameraControls): Promise<void> {
    const changed = exposure !== this.options.exposure || focus !== this.options.focus;
    if (changed) {
      this.options = { ...this.options, exposure, focus };
      this.newest.forget();
      void this.child?.stop();
    }
    if (this.halt && (changed || this.adjusting.length > 0)) {
      await new Promise<void>((resolve) => this.adjusting.push(resolve));
    }
  }

  async stop(): Promise<void> {
    const halt = this.halt;
    this.halt = undefined;
    this.newest.forget();
    await halt?.();
    for (const resolve of this.adjusting.splice(0)) resolve();
  }

  /** Returns when the options have changed; every other end is thrown. */
  private async capture(deliver: (frame: Frame, capture: Capture) => void, stop: AbortSignal): Promise<void> {
    const options = this.options;
    const { width, height } = options;
    const capture = await this.prepare(options);
    if (options !== this.options || stop.aborted) return;

    const child = startChild(capture.program, capture.args);
    this.child = child;
    const forget = whenStopped(stop, child.stop);
    let ticksLeft = TICKS_TO_START;
    let failure: unknown;
    const fail = (error: unknown): void => {
      failure ??= error;
      void child.stop();
    };
    const watchdog = setInterval(() => {
      if (--ticksLeft === 0) fail(faults.stalled());
    }, TICK_MS);

    let locking: Promise<void> | undefined;
    let unsettled = Infinity;
    try {
      for await (const padded of rawFrames(child.stdout, (capture.stride * height * 3) / 2)) {
        ticksLeft = TICKS_TO_STALL;
        locking ??= Promise.resolve(capture.lock?.()).then(() => {
          unsettled = UNSETTLED_FRAMES;
        }, fail);
        if (unsettled-- > 0 || options !== this.options || stop.aborted) continue;
        const data = this.ring.spare((width * height * 3) / 2);
        copyWithoutPadding(padded, data, width, height, capture.stride);
        const frame = { format: 'i420', width, height, data, at: this.clock.now() } as const;
        if (this.freeze.see(frame)) fail(faults.frozen());
        else deliver(frame, capture);
      }
    } catch (error) {
      fail(error);
    }
    const ending = await child.ended;
    clearInterval(watchdog);
    forget();
    await locking;
    if (options === this.options) throw failure ?? capture.explain(ending);
  }
}
