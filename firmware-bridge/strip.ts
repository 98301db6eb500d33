import { type PoweredStrip, withinBudget } from '../hardware/drivers/current-budget.ts';
import type { Pixel } from '../src/ports/devices.ts';
import type { ColourOrder } from './wiring.ts';

export interface Strip extends PoweredStrip {
  readonly order: ColourOrder;
}

/** The whole strip in its own colour order, within its current budget. */
export function stripBytes(pixels: readonly Pixel[], strip: Strip): Uint8Array {
  const channels = [...strip.order].map((colour) => 'rgb'.indexOf(colour));
  return withinBudget(pixels, strip).map((_, i, rgb) => rgb[i - (i % 3) + channels[i % 3]!]!);
}
