// What a die's body may have besides its plain colour.
import { type Chance, clouds, ripple, smooth } from '../chance.ts';
import type { Markings } from '../render/markings.ts';
import { type Colour, WHITE } from '../render/ray.ts';
import { contrasting, grey, mixed, shaded } from './colours.ts';

/** A sunken, painted disc, which is darker towards its rim. */
export function ring(colour: Colour, radius: number, depth: number): Markings {
  return (ray, _, u, v) => {
    const inside = radius - Math.sqrt(u * u + v * v);
    ray.blend(colour, smooth(inside * 40), 1 - depth * smooth(1 - inside * 10));
  };
}

/** Swirls of a second plastic, or the light and dark streaks of a pearly one. */
export function marbling(chance: Chance, body: Colour, ink: Colour): Markings {
  const pearly = chance.maybe(0.55);
  const vein = pearly ? mixed(body, WHITE, chance.between(0.25, 0.75)) : contrasting(chance, ink, 0.2);
  const [shift, across, along] = [chance.between(0, 99), 1.5 * 8 ** chance.next(), chance.between(1, 3)];
  const [swirl, steep, darkening] = [chance.between(0, 5), chance.between(2, 6), pearly ? chance.between(0.2, 0.9) : 0];
  const angle = chance.between(0, Math.PI);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (ray, face, u, v) => {
    const bend = swirl * ripple(2.2 * u + shift, 2.2 * v + 7 * face);
    const level = clouds(across * (u * cos + v * sin) + shift + bend, along * (v * cos - u * sin) + 9 * face) - 0.5;
    ray.dim(1 + darkening * Math.min(0, level));
    ray.blend(vein, smooth(steep * level + 0.25));
  };
}

/** Granite, glitter or flakes cast into the plastic. */
export function speckles(chance: Chance, body: Colour, ink: Colour): Markings {
  const fleck = chance.pick([contrasting(chance, ink, 0.2), shaded(body, 0.4), mixed(body, WHITE, 0.5)]);
  const [shift, fine] = [chance.between(0, 99), chance.between(12, 34)];
  const [from, strength] = [chance.between(0.5, 0.8), chance.between(0.3, 0.9)];
  return (ray, face, u, v) =>
    ray.blend(fleck, strength * smooth(6 * (ripple(fine * u + shift, fine * v + 37 * face) - from)));
}

/** A translucent die: bright edges, and the far face's marks as ghosts. */
export function seenThrough(chance: Chance, ghosts: Markings, edgeColour: Colour): Markings {
  const [rim, shift] = [chance.next(), chance.between(0, 99)];
  const [du, dv] = [chance.normal() * 0.07, chance.normal() * 0.07];
  return (ray, face, u, v) => {
    ray.dim(0.4 + 0.9 * ripple(2 * u + shift, 2 * v + face * 5));
    ghosts(ray, 7 - face, -1.1 * u + du, 1.1 * v + dv);
    const edge = smooth((Math.max(Math.abs(u), Math.abs(v)) - 0.44) * 25);
    ray.blend(edgeColour, edge * rim * ripple(5 * u + shift, 5 * v));
  };
}

/** A casino's name round the one, and its emblem on the two and six. */
export function monogram(chance: Chance, ink: Colour): Markings {
  const [shift, fine, strength] = [chance.between(0, 99), chance.between(10, 26), chance.between(0.3, 1)];
  return (ray, face, u, v) => {
    const away = Math.sqrt(u * u + v * v);
    const printed =
      (face === 1 && away > 0.2 && away < 0.33) ||
      (face === 2 && away < 0.21) ||
      (face === 6 && Math.abs(u) < 0.11 && Math.abs(v) < 0.3);
    if (printed) ray.blend(ink, strength * smooth(6 * ripple(fine * u + shift, fine * v) - 2.6));
  };
}

/** A lamp mirrored in a polished face. */
export function streak(chance: Chance): Markings {
  const [angle, offset] = [chance.between(0, Math.PI), chance.between(-0.4, 0.4)];
  const [width, strength] = [chance.between(0.04, 0.25), chance.between(0.15, 0.65)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (ray, _, u, v) => ray.blend(WHITE, strength * smooth(1 - Math.abs(u * cos + v * sin - offset) / width));
}

export function wear(chance: Chance, most: number): Markings {
  const [dirt, shift, strength] = [grey(chance, 0.1, 0.6, 0.15), chance.between(0, 99), chance.between(0.2, most)];
  return (ray, face, u, v) => ray.blend(dirt, strength * smooth(9 * clouds(8 * u + shift, 8 * v + 11 * face) - 6.3));
}
