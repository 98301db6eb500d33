// Draws a light pattern on the table as seen from above, with the buttons nearest, so that nothing is mirrored.

import { fill, type Language } from '../language.ts';
import { LEGEND } from '../words/legend.ts';
import { DICE } from './layout.ts';
import { LEGEND_LAYOUT, type Pattern } from './legend.ts';
import { type Colour, DARK, dimmed, WHITE } from './rhythm.ts';
import { levelsOf, seatColour } from './seat-colours.ts';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Dot extends Spot {
  readonly radius: number;
  /** At each beat. */
  readonly colours: readonly Colour[];
  /** It is part of the pattern, and keeps changing: a still picture gives it rays. */
  readonly blinks: boolean;
}

export interface Label extends Spot {
  readonly text: string;
  readonly colour: Colour;
  /** A seat's number stands on a disc, like its peg. */
  readonly disc?: Colour;
}

/** The unit is a millimetre of the printed guide, from the top left corner. */
export const DRAWING = { width: 56, height: 44, ground: [28, 30, 34] as Colour, rays: [1.4, 2.1], disc: 2 } as const;

const RING = { x: 25.5, y: 17.2, middle: { x: 28, y: 19.8 } };
const UNLIT: Colour = [62, 62, 66];

/** Where a pixel lies, `inset` towards the tray. The ring starts at the front right corner. */
function spotOf(pixel: number, inset = 0): Spot {
  const half = LEGEND_LAYOUT.pixels / 2;
  const long = Math.round(half * 0.55);
  const along = (pixel % half) + 0.5;
  const [x, y] =
    along < long
      ? [RING.x * (1 - (2 * along) / long) * 0.96, RING.y - inset]
      : [inset - RING.x, RING.y * (1 - (2 * (along - long)) / (half - long)) * 0.94];
  const side = pixel < half ? 1 : -1;
  return { x: RING.middle.x + side * x, y: RING.middle.y + side * y };
}

export function dotsOf({ beats, pointedAt }: Pattern): Dot[] {
  return Array.from({ length: LEGEND_LAYOUT.pixels }, (_, pixel) => {
    const shown = beats.map((strip) => strip[pixel]!);
    const pointed = pointedAt.includes(pixel) && shown.some((colour) => colour !== DARK);
    const colours = shown.map((colour) => (colour === DARK ? UNLIT : pointed ? colour : dimmed(colour, 55)));
    return {
      ...spotOf(pixel),
      radius: pointed ? 0.95 : 0.5,
      colours: pointed ? colours : [colours[0]!],
      blinks: pointed && new Set(colours.slice(0, colours.length / 2).map(String)).size > 1,
    };
  });
}

/** The seats' numbers, the value of each die that is pointed at, and the buttons. */
export function labelsOf({ rows, pointedAt, beats }: Pattern, language: Language): Label[] {
  const seats = rows.map((row, index) => ({
    ...spotOf(row[Math.floor(row.length / 2)]!, 4.6),
    text: String(index + 1),
    colour: levelsOf(seatColour(index + 1).ink),
    disc: seatColour(index + 1).rgb,
  }));
  const dice = DICE.filter((die) => pointedAt.includes(die[0]!)).map((die) => {
    const lit = die.filter((pixel) => beats[0]![pixel] !== DARK);
    return { ...spotOf((lit[0]! + lit.at(-1)!) / 2, 3.2), text: String(lit.length), colour: WHITE };
  });
  const buttons = (['stop', 'reroll'] as const).map((button, index) => ({
    x: RING.middle.x + (index === 0 ? -9 : 9),
    y: DRAWING.height - 2.8,
    text: fill(LEGEND[button], language),
    colour: dimmed(WHITE, 70),
  }));
  return [...seats, ...dice, ...buttons];
}

/** The ends of the rays round a dot that blinks. */
export function raysOf({ x, y }: Spot): [Spot, Spot][] {
  return [1, 3, 5, 7].map((eighth) => {
    const at = (reach: number): Spot => ({
      x: x + reach * Math.cos((eighth * Math.PI) / 4),
      y: y + reach * Math.sin((eighth * Math.PI) / 4),
    });
    return [at(DRAWING.rays[0]), at(DRAWING.rays[1])];
  });
}
