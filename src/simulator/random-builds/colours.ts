import type { Chance } from '../chance.ts';
import type { Colour } from '../render/ray.ts';

export function grey(chance: Chance, low: number, high: number, tint = 0.05): Colour {
  const level = chance.between(low, high);
  return [level, level * (1 - tint * chance.next()), level * (1 - 3 * tint * chance.next())];
}

export function vivid(chance: Chance, low = 0.3, high = 0.95): Colour {
  const hue = chance.maybe(0.25) ? 0 : chance.next();
  const [value, pale] = [chance.between(low, high), chance.between(0, chance.pick([0.4, 0.4, 0.75]))];
  const channel = (shift: number): number =>
    value * (pale + (1 - pale) * Math.min(1, Math.max(0, Math.abs(((hue + shift) % 1) * 6 - 3) - 1)));
  return [channel(0), channel(2 / 3), channel(1 / 3)];
}

export function anyColour(chance: Chance): Colour {
  return chance.maybe(0.55) ? grey(chance, 0.03, 0.98, chance.pick([0, 0.05, 0.15])) : vivid(chance, 0.15);
}

export function brightness([r, g, b]: Colour): number {
  return 0.3 * r + 0.59 * g + 0.11 * b;
}

/** Black, white, gold or any other paint whose brightness differs from the body's by at least `least`. */
export function contrasting(chance: Chance, body: Colour, least: number): Colour {
  for (;;) {
    const gold = shaded([1, chance.between(0.7, 0.9), chance.between(0.1, 0.45)], chance.between(0.7, 1));
    const paints = [grey(chance, 0.02, 0.2), grey(chance, 0.8, 1), anyColour(chance)];
    const ink = chance.maybe(0.08) ? gold : chance.pick(paints);
    if (Math.abs(brightness(ink) - brightness(body)) >= least) return ink;
  }
}

export function shaded([r, g, b]: Colour, brightness: number): Colour {
  return [r * brightness, g * brightness, b * brightness];
}

export function mixed(a: Colour, b: Colour, share: number): Colour {
  return [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share, a[2] + (b[2] - a[2]) * share];
}
