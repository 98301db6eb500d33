import type { Picture } from '../../ports/devices.ts';
import { Chance } from '../chance.ts';
import type { Exposure } from './stage.ts';

const GRAINS = 2 ** 16;
const source = new Chance(0);
const GRAIN = Float32Array.from({ length: GRAINS }, () => source.normal());

/** Turns light into a picture, with fresh noise of `noise` grey levels. */
export function develop({ width, height, light }: Exposure, chance: Chance, noise: number, gain = 1): Picture {
  const pixels = new Uint8ClampedArray(light.length);
  const scale = 255 * gain;
  for (let start = 0; start < light.length; start += 3 * width) {
    const shift = chance.whole(0, GRAINS);
    for (let i = start, end = start + 3 * width; i < end; i++) {
      pixels[i] = light[i]! * scale + GRAIN[(i + shift) & (GRAINS - 1)]! * noise;
    }
  }
  return { width, height, data: new Uint8Array(pixels.buffer) };
}
