// The check that owes nothing to the networks: pips where the layout has them, and plain body where it has none.
import { type Opinion, patchOf } from './face.ts';
import type { Axes } from './lens.ts';
import { mean, median } from './plane.ts';
import type { Pyramid } from './pyramid.ts';
import type { Picture } from './types.ts';

type Site = readonly [number, number];
type Shade = readonly number[];

const SIZE = 32;
const SPREADS = [0.18, 0.205, 0.23, 0.255, 0.28, 0.305, 0.33];
/** Grey levels between pips and body, below which a face cannot be told from dirt. */
const LEAST_CONTRAST = 10;

/** The three by three sites, row by row, in each way that a face can lie. A few dice have an upright two. */
const LAYOUTS: Readonly<Record<number, readonly string[]>> = {
  1: ['....o....'],
  2: ['o.......o', '..o...o..', '.o.....o.', '...o.o...'],
  3: ['o...o...o', '..o.o.o..'],
  4: ['o.o...o.o'],
  5: ['o.o.o.o.o'],
  6: ['o.oo.oo.o', 'ooo...ooo'],
};

/**
 * How well the pixels bear out a face: the faintest pip less the strongest mark where none belongs, with an average
 * pip as 1. A clean face gives nearly 1, and a face with a pip too many or too few gives about 0.
 */
export function layoutFit(pyramid: Pyramid, axes: Axes, opinion: Opinion): number {
  const crop = pyramid.cut(patchOf(axes, opinion, 1 / SIZE), SIZE);
  const grids = SPREADS.flatMap((across) =>
    SPREADS.filter((along) => along === across || (opinion.face === 6 && Math.abs(along - across) < 0.08)).map(
      (along) => Array.from({ length: 9 }, (_, i): Site => [((i % 3) - 1) * across, (Math.floor(i / 3) - 1) * along]),
    ),
  );
  const body = bodyShade(crop, opinion.face === 1);
  const marks = grids.map((grid) => grid.map((site) => shadeAt(crop, site).map((part, i) => part - body[i]!)));
  const fits = LAYOUTS[opinion.face]!.flatMap((layout) => marks.map((grid) => fit(layout, grid)));
  if (opinion.face === 1) {
    // One pip says nothing of the spread, so every spread that clears a large one must be bare at the corners.
    return Math.min(...marks.slice(2).map((grid) => fit('. . o . .', grid).margin));
  }
  // The spread is the one at which the pips are strongest, not the one that best hides a stray mark.
  return fits.reduce((best, next) => (next.contrast > best.contrast ? next : best)).margin;
}

function fit(layout: string, marks: readonly Shade[]): { contrast: number; margin: number } {
  const where = (sign: string): Shade[] => marks.filter((_, i) => layout[i] === sign);
  const ink = [0, 1, 2].map((channel) => mean(where('o').map((mark) => mark[channel]!)));
  const power = Math.hypot(...ink) ** 2;
  const inked = (mark: Shade): number => ink.reduce((sum, part, i) => sum + part * mark[i]!, 0) / power;
  const contrast = Math.sqrt(power / 3);
  if (contrast < LEAST_CONTRAST) return { contrast, margin: 0 };
  return { contrast, margin: Math.min(...where('o').map(inked)) - Math.max(0, ...where('.').map(inked)) };
}

/** The middle colour of places that most layouts leave bare. */
function bodyShade(crop: Picture, avoidMiddle: boolean): Shade {
  const shades: Shade[] = [];
  for (let step = 0; step < 16; step++) {
    const angle = (step * Math.PI) / 8;
    for (const away of avoidMiddle ? [0.3, 0.38] : step % 4 ? [0.14] : [0.12, 0.2, 0.3, 0.41, 0.43]) {
      shades.push(shadeAt(crop, [away * Math.cos(angle), away * Math.sin(angle)], 0));
    }
  }
  return [0, 1, 2].map((channel) => median(shades.map((shade) => shade[channel]!)));
}

function shadeAt({ data }: Picture, [u, v]: Site, radius = 1): Shade {
  const [column, row] = [Math.round((u + 0.5) * SIZE - 0.5), Math.round((v + 0.5) * SIZE - 0.5)];
  return [0, 1, 2].map((channel) => {
    let sum = 0;
    for (let y = row - radius; y <= row + radius; y++) {
      for (let x = column - radius; x <= column + radius; x++) sum += data[3 * (y * SIZE + x) + channel]!;
    }
    return sum / (2 * radius + 1) ** 2;
  });
}
