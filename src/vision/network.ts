// Runs the small convolutional networks that test/training makes.
import { readFileSync } from 'node:fs';
import { packageFile } from '../package-file.ts';

/** Interleaved channels, row by row. */
export interface FeatureMap {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly values: Float32Array;
}

interface Layer {
  /** 0 is the input, and n the nth layer. */
  readonly source: number;
  readonly filters: number;
  readonly kernel: number;
  readonly stride: number;
  readonly padding: number;
  /** An output, which no ReLU follows. */
  readonly head: boolean;
}

/** A map in the kernel's memory, with a border of one zero pixel. `start` counts floats. */
interface Slot {
  readonly start: number;
  readonly width: number;
  readonly height: number;
  readonly channels: number;
}

interface Wasm {
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer; grow(pages: number): void };
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { convolveRow(...words: number[]): void } };
}

const { Memory, Module, Instance } = (globalThis as unknown as { WebAssembly: Wasm }).WebAssembly;
const PAGE = 65_536;
/** Floats past the last map that the kernel may read. */
const SLACK = 4096;

export class Network {
  private readonly layers: readonly Layer[];
  private readonly weightCount: number;
  private readonly memory = new Memory({ initial: 1 });
  private readonly convolveRow: (...words: number[]) => void;
  private size = '';

  constructor(name: 'faces' | 'finder') {
    const file = readFileSync(packageFile(`src/vision/models/${name}.bin`));
    const weightsAt = 4 + file.readUInt32LE(0);
    this.layers = JSON.parse(file.toString('utf8', 4, weightsAt));
    this.weightCount = (file.length - weightsAt) / 4;
    new Uint8Array(this.reserve(this.weightCount).buffer).set(file.subarray(weightsAt));
    const kernel = new Module(readFileSync(packageFile('dist/src/vision/convolve.wasm')));
    this.convolveRow = new Instance(kernel, { env: { memory: this.memory } }).exports.convolveRow;
  }

  /** Takes RGB bytes, less `offsets` and times `gain`, and gives one map for each head. */
  run(width: number, height: number, rgb: Uint8Array, offsets: readonly number[], gain: number): FeatureMap[] {
    const slots = this.layOut(width, height);
    const end = after(slots.at(-1)!);
    const floats = this.reserve(end + SLACK);
    // Nothing writes to the maps' borders, so they stay zero for as long as the size stays.
    if (this.size !== `${width}×${height}`) floats.fill(0, this.weightCount, end);
    this.size = `${width}×${height}`;
    const [red = 0, green = 0, blue = 0] = offsets;
    for (let row = 0, i = 0; row < height; row++) {
      for (let to = at(slots[0]!, 0, row), stop = to + 3 * width; to < stop; to += 3, i += 3) {
        floats[to] = (rgb[i]! - red) * gain;
        floats[to + 1] = (rgb[i + 1]! - green) * gain;
        floats[to + 2] = (rgb[i + 2]! - blue) * gain;
      }
    }
    let weights = 0;
    return this.layers.flatMap(({ source, filters, kernel, stride, padding, head }, n) => {
      const [from, to] = [slots[source]!, slots[n + 1]!];
      const run = kernel * from.channels;
      const pitch = 4 * (from.width + 2) * from.channels;
      const step = 4 * stride * from.channels;
      const floor = head ? Number.NEGATIVE_INFINITY : 0;
      for (let row = 0; row < to.height; row++) {
        const input = 4 * at(from, -padding, row * stride - padding);
        this.convolveRow(input, 4 * at(to, 0, row), 4 * weights, to.width, filters, kernel, run, pitch, step, floor);
      }
      weights += filters * (1 + kernel * run);
      return head ? [copyOut(floats, to)] : [];
    });
  }

  private layOut(width: number, height: number): Slot[] {
    const slots: Slot[] = [{ start: this.weightCount, width, height, channels: 3 }];
    for (const { source, filters, kernel, stride, padding } of this.layers) {
      const shrink = (length: number): number => Math.floor((length + 2 * padding - kernel) / stride) + 1;
      const from = slots[source]!;
      const start = Math.ceil(after(slots.at(-1)!) / 4) * 4;
      slots.push({ start, width: shrink(from.width), height: shrink(from.height), channels: filters });
    }
    return slots;
  }

  private reserve(floats: number): Float32Array {
    const lacking = 4 * floats - this.memory.buffer.byteLength;
    if (lacking > 0) this.memory.grow(Math.ceil(lacking / PAGE));
    return new Float32Array(this.memory.buffer);
  }
}

function at(slot: Slot, column: number, row: number): number {
  return slot.start + ((row + 1) * (slot.width + 2) + column + 1) * slot.channels;
}

function after(slot: Slot): number {
  return at(slot, -1, slot.height + 1);
}

function copyOut(floats: Float32Array, slot: Slot): FeatureMap {
  const { width, height, channels } = slot;
  const values = new Float32Array(width * height * channels);
  for (let row = 0; row < height; row++) {
    values.set(floats.subarray(at(slot, 0, row), at(slot, width, row)), row * width * channels);
  }
  return { width, height, channels, values };
}
