// The colours of a straightened face: its body, its pips, and how far apart they lie. Places are in sides from its middle.
import { mean, median, ORIGIN, rotate } from '../plane.ts';
import type { Picture, Point } from '../types.ts';

/** Red, green and blue, in grey levels. */
export type Colour = readonly [number, number, number];

/** The three by three sites, row by row, in each way that the faces 1 to 6 can lie. A few dice have an upright two. */
export const LAYOUTS: readonly (readonly string[])[] = [
  ['....o....'],
  ['o.......o', '..o...o..', '.o.....o.', '...o.o...'],
  ['o...o...o', '..o.o.o..'],
  ['o.o...o.o'],
  ['o.o.o.o.o'],
  ['o.oo.oo.o', 'ooo...ooo'],
];

export interface Ink {
  readonly layout: string;
  readonly sites: readonly Point[];
  readonly body: Colour;
  /** Weighs a pixel's difference from the body, to give 0 for the body and 1 for a pip. */
  readonly gauge: Colour;
  readonly light: boolean;
}

const SPREADS = [0.15, 0.18, 0.205, 0.23, 0.255, 0.28, 0.305, 0.33];
/** One pip says nothing of the spread. */
const USUAL_SPREAD = 0.26;
/** How much of the body's hue is discounted, and the grey level under which it has no hue to speak of. */
const GLOW = 0.9;
const BLACK = 20;

/** Takes the crop to show `face`, in the layout and spread at which its pips are strongest. */
export function inkOf(crop: Picture, face: number): Ink {
  const body = bodyColour(crop, face === 1);
  let best = { layout: LAYOUTS[0]![0]!, sites: sitesAt(USUAL_SPREAD, USUAL_SPREAD), mark: aceMark(crop, body) };
  let strongest = -1;
  for (const across of face === 1 ? [] : SPREADS) {
    for (const along of SPREADS.filter((other) => Math.abs(other - across) < (face === 6 ? 0.08 : 0.01))) {
      const sites = sitesAt(across, along);
      for (const layout of LAYOUTS[face - 1]!) {
        const mark = markAt(
          crop,
          sites.filter((_, site) => layout[site] === 'o'),
          body,
        );
        if (dot(mark, mark) > strongest) [best, strongest] = [{ layout, sites, mark }, dot(mark, mark)];
      }
    }
  }
  return { layout: best.layout, sites: best.sites, body, gauge: gaugeOf(best.mark, body), light: mean(best.mark) > 0 };
}

function sitesAt(across: number, along: number): Point[] {
  return [0, 1, 2, 3, 4, 5, 6, 7, 8].map((i) => ({ x: ((i % 3) - 1) * across, y: (Math.floor(i / 3) - 1) * along }));
}

/** The far pips of a translucent die glow in the body's own hue, so that hue counts for little beside light pips. */
function gaugeOf(mark: Colour, body: Colour): Colour {
  const glow = mean(mark) > 0 ? (GLOW * dot(mark, body)) / (dot(body, body) + BLACK ** 2) : 0;
  const weights = colourOf((channel) => mark[channel] - glow * body[channel]);
  return colourOf((channel) => weights[channel] / (dot(weights, mark) + 1));
}

/** A large drilled ace mirrors the lamps near its middle, so its colour is taken where it is strongest. */
function aceMark(crop: Picture, body: Colour): Colour {
  const around = [0, 1, 2, 3].map((quarter) => rotate({ x: 0.07, y: 0 }, (quarter * Math.PI) / 2));
  return [ORIGIN, ...around].map((site) => markAt(crop, [site], body)).sort((a, b) => dot(b, b) - dot(a, a))[0]!;
}

function ringsOf(radii: (step: number) => readonly number[]): Point[] {
  return Array.from({ length: 16 }, (_, step) =>
    radii(step).map((x) => rotate({ x, y: 0 }, (step * Math.PI) / 8)),
  ).flat();
}

/** Places that most layouts leave bare, and those that even a large ace does. */
const BARE = ringsOf((step) => (step % 4 ? [0.14] : [0.12, 0.2, 0.3, 0.41, 0.43]));
const BARE_ROUND_ACE = ringsOf(() => [0.3, 0.38]);

function bodyColour(crop: Picture, ace: boolean): Colour {
  const pixels = (ace ? BARE_ROUND_ACE : BARE).map((place) => byteAt(crop, place));
  return colourOf((channel) => median(pixels.map((pixel) => crop.data[pixel + channel]!)));
}

/** How the nine pixels round each of some places differ from the body, on average. */
function markAt(crop: Picture, places: readonly Point[], body: Colour): Colour {
  const { width, data } = crop;
  let [red, green, blue] = [0, 0, 0];
  for (const place of places) {
    const middle = byteAt(crop, place);
    for (let n = 0; n < 9; n++) {
      const i = middle + 3 * ((((n / 3) | 0) - 1) * width + (n % 3) - 1);
      red += data[i]!;
      green += data[i + 1]!;
      blue += data[i + 2]!;
    }
  }
  const count = 9 * places.length;
  return [red / count - body[0], green / count - body[1], blue / count - body[2]];
}

function byteAt({ width }: Picture, { x, y }: Point): number {
  return 3 * (Math.floor((y + 0.5) * width) * width + Math.floor((x + 0.5) * width));
}

function colourOf(part: (channel: 0 | 1 | 2) => number): Colour {
  return [part(0), part(1), part(2)];
}

function dot(a: Colour, b: Colour): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}
