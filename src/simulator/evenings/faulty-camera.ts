// What a cheap camera does to a clean picture: noise in every frame, and now and then a glitch, a sway or poor light.
import type { Frame, Point } from '../../vision/types.ts';
import type { Chance } from '../chance.ts';
import type { Glitch } from './moment.ts';

const GAIN: Partial<Record<Glitch, number>> = { black: 0, dim: 0.12, flare: 6 };
/** The noise in red, green and blue partly cancels in the brightness. */
const IN_LUMA = 0.67;

export interface Conditions {
  /** How far the picture has swayed, in pixels. */
  readonly shift?: Point;
  /** The share of the light that is left. */
  readonly light?: number;
}

export class FaultyCamera {
  private readonly chance: Chance;
  private readonly size: Pick<Frame, 'width' | 'height'>;
  /** Four pixels to a word, each from 0 to 15. */
  private readonly grain: Int32Array;
  private last: Uint8Array | null = null;

  /** `noise` is in grey levels. */
  constructor(chance: Chance, { width, height }: Pick<Frame, 'width' | 'height'>, noise: number) {
    const level = (): number => Math.max(0, Math.min(15, Math.round(7.5 + IN_LUMA * noise * chance.normal())));
    this.chance = chance;
    this.size = { width, height };
    this.grain = new Int32Array(Uint8Array.from({ length: 2 * width * height }, level).buffer);
  }

  /** Null for a frame that is dropped. `shoot` draws the clean planes, if they are needed. */
  capture(
    shoot: () => Uint8Array,
    at: number,
    glitch: Glitch | null,
    { shift, light = 1 }: Conditions = {},
  ): Frame | null {
    if (glitch === 'dropped') return null;
    this.last =
      glitch === 'frozen' && this.last
        ? this.last.slice()
        : this.develop(shift ? this.shifted(shoot(), shift) : shoot(), glitch, light);
    return { ...this.size, format: 'i420', data: this.last, at };
  }

  /** Only the brightness moves, since the colours are coarser than a sway. */
  private shifted(planes: Uint8Array, { x, y }: Point): Uint8Array {
    const { width, height } = this.size;
    const moved = planes.slice();
    const [right, down] = [x - Math.floor(x), y - Math.floor(y)];
    const by = Math.floor(y) * width + Math.floor(x);
    for (let i = Math.max(0, -by); i + Math.max(0, by) + width + 1 < width * height; i++) {
      const upper = planes[i + by]! * (1 - right) + planes[i + by + 1]! * right;
      const lower = planes[i + by + width]! * (1 - right) + planes[i + by + width + 1]! * right;
      moved[i] = upper * (1 - down) + lower * down + 0.5;
    }
    return moved;
  }

  private develop(planes: Uint8Array, glitch: Glitch | null, light: number): Uint8Array {
    const { width, height } = this.size;
    const pixels = width * height;
    const gain = (glitch && GAIN[glitch]) ?? light;
    if (gain !== 1) {
      relight(planes.subarray(0, pixels), (level) => level * gain);
      relight(planes.subarray(pixels), (level) => 128 + (level - 128) * Math.min(1, gain));
    }
    addGrain(new Int32Array(planes.buffer, 0, pixels / 4), this.grain.subarray(this.chance.whole(0, pixels / 4)));
    if (glitch === 'torn') {
      // A decoder leaves zeros where the data broke off, and they show as green.
      const kept = this.chance.whole(1, height / 2 - 1) / (height / 2);
      planes.fill(0, kept * pixels, pixels);
      for (const start of [pixels, 1.25 * pixels]) planes.fill(0, start + (kept * pixels) / 4, start + pixels / 4);
    }
    return planes;
  }
}

function relight(plane: Uint8Array, change: (level: number) => number): void {
  const levels = Uint8ClampedArray.from({ length: 256 }, (_, level) => change(level));
  for (let i = 0; i < plane.length; i++) plane[i] = levels[plane[i]!]!;
}

/** Taking a sixteenth off each pixel leaves room for its grain, so four are done in one addition. */
function addGrain(words: Int32Array, grain: Int32Array): void {
  for (let i = 0; i < words.length; i++) words[i] = (words[i]! - ((words[i]! >>> 4) & 0x0f0f0f0f) + grain[i]!) | 0;
}
