import { Worker } from 'node:worker_threads';
import { packageFile } from '../package-file.ts';
import type { Frame } from './types.ts';
import type { Answer, Jobs } from './worker.ts';

export interface VisionOptions {
  /** How long a job may take before the worker counts as hung. */
  readonly patienceMs?: number;
  readonly script?: string;
  /** Is told how long each job took. */
  readonly timed?: (job: keyof Jobs, ms: number) => void;
}

/** Enough for a Pi to load the worker and the OCR engine from a slow card. */
const PATIENCE_MS = 20_000;

function isFrame(word: unknown): word is Frame {
  return (word as Partial<Frame> | undefined)?.data instanceof Uint8Array;
}

/** Hands jobs to the vision worker in turn. If it crashes or hangs, that job fails and the next gets a new worker. */
export class Vision {
  private readonly patienceMs: number;
  private readonly script: string;
  private readonly timed: VisionOptions['timed'];
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  /** The pixels of the job in hand. Sharing one buffer with the worker leaves neither thread a frame to collect. */
  private pixels = new SharedArrayBuffer(0);

  constructor({
    patienceMs = PATIENCE_MS,
    script = packageFile('dist/src/vision/worker.js'),
    timed,
  }: VisionOptions = {}) {
    this.patienceMs = patienceMs;
    this.script = script;
    this.timed = timed;
  }

  run<Job extends keyof Jobs>(job: Job, ...words: Parameters<Jobs[Job]>): ReturnType<Jobs[Job]> {
    const result = this.queue.then(() => this.ask(job, words));
    this.queue = result.catch(() => this.stopWorker());
    return result as ReturnType<Jobs[Job]>;
  }

  async close(): Promise<void> {
    await this.queue;
    await this.stopWorker();
  }

  private async stopWorker(): Promise<void> {
    const worker = this.worker;
    this.worker = null;
    await worker?.terminate();
  }

  private startWorker(): Worker {
    // A small young generation keeps the crops and maps that jobs leave from piling up uncollected.
    const worker = new Worker(this.script, { execArgv: [], resourceLimits: { maxYoungGenerationSizeMb: 4 } });
    // An exit follows every error, and that is what fails the job.
    worker.on('error', () => {});
    worker.once('exit', () => {
      if (this.worker === worker) this.worker = null;
    });
    return worker;
  }

  private share(frame: Frame): Frame {
    const { length } = frame.data;
    if (this.pixels.byteLength < length) this.pixels = new SharedArrayBuffer(length);
    const data = new Uint8Array(this.pixels, 0, length);
    data.set(frame.data);
    return { ...frame, data };
  }

  private ask(job: keyof Jobs, words: unknown[]): Promise<unknown> {
    this.worker ??= this.startWorker();
    const worker = this.worker;
    const began = performance.now();
    return new Promise((resolve, reject) => {
      const settle = (answer: Answer): void => {
        clearTimeout(timer);
        this.timed?.(job, performance.now() - began);
        worker.off('message', settle).off('error', crashed).off('exit', crashed);
        if ('error' in answer) reject(new Error(`The dice reader failed: ${answer.error}`));
        else resolve(answer.result);
      };
      const crashed = (cause: unknown): void =>
        settle({ error: cause instanceof Error ? cause.message : `it stopped with status ${cause}.` });
      const timer = setTimeout(() => settle({ error: `it gave no answer in ${this.patienceMs} ms.` }), this.patienceMs);
      worker.on('message', settle).on('error', crashed).on('exit', crashed);
      const [first, ...rest] = words;
      worker.postMessage({ job, words: isFrame(first) ? [this.share(first), ...rest] : words });
    });
  }
}
