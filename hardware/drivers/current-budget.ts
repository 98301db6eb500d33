import type { Pixel } from '../../src/ports/devices.ts';

export interface PoweredStrip {
  readonly pixels: number;
  readonly budgetMa: number;
}

/** A WS2812 draws up to 20 mA a colour, and about 1 mA when dark. */
const MA_PER_STEP = 20 / 255;
const MA_WHEN_DARK = 1;

function currentMa(bytes: Uint8Array): number {
  return (bytes.length / 3) * MA_WHEN_DARK + bytes.reduce((sum, level) => sum + level, 0) * MA_PER_STEP;
}

/** The whole strip as bytes of red, green and blue, dimmed evenly if it would draw more than the budget. */
export function withinBudget(pixels: readonly Pixel[], strip: PoweredStrip): Uint8Array {
  const levels = new Uint8ClampedArray(strip.pixels * 3);
  levels.set(pixels.slice(0, strip.pixels).flat());

  const bytes = new Uint8Array(levels.buffer);
  const wanted = currentMa(bytes);
  if (wanted <= strip.budgetMa) return bytes;

  // What is lit keeps its lowest step, since a pixel gone dark would read as a life lost.
  const dimmest = currentMa(bytes.map(Math.sign));
  if (dimmest >= strip.budgetMa) return bytes.fill(0);
  const share = (strip.budgetMa - dimmest) / (wanted - dimmest);
  return bytes.map((level) => level && 1 + Math.floor((level - 1) * share));
}
