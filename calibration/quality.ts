// How good the camera's view is, and what the maker can do about it.

import { inEveryLanguage, type Translated } from '../src/language.ts';
import { distance, median } from '../src/vision/plane.ts';
import type { Picture, SeenDie, View } from '../src/vision/types.ts';
import { type CalibrationPhrase, calibrationWords } from '../src/words/calibration.ts';

export interface Quality {
  readonly pixelsPerDie: number;
  readonly pixelsPerPip: number;
  /** The width of the edge of a pip, as a share of the die's side. */
  readonly blur: number;
  /** The share of the empty tray that is burnt out. */
  readonly glare: number;
  /** The grey level of the lightest part of a face. */
  readonly brightness: number;
}

/** An ordinary pip is this share of its die's side. */
const PIP = 0.19;
const LEAST_PIP_PIXELS = 5.5;

/** The grey levels inside a die's face, and the steepness of the picture at each. */
function faceSamples(
  { width, height, data }: Picture,
  die: SeenDie,
): { levels: number[]; slopes: number[]; side: number } {
  const side = distance(die.corners[0]!, die.corners[1]!);
  const level = (x: number, y: number): number => {
    const i = 3 * (Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x)));
    return (data[i]! + 2 * data[i + 1]! + data[i + 2]!) / 4;
  };
  const [levels, slopes]: [number[], number[]] = [[], []];
  const reach = Math.round(0.44 * side);
  for (let v = -reach; v <= reach; v++) {
    for (let u = -reach; u <= reach; u++) {
      if (Math.hypot(u, v) > reach) continue;
      const [x, y] = [Math.round(die.centre.x) + u, Math.round(die.centre.y) + v];
      levels.push(level(x, y));
      slopes.push(Math.hypot(level(x + 1, y) - level(x - 1, y), level(x, y + 1) - level(x, y - 1)) / 2);
    }
  }
  return { levels: levels.sort((a, b) => a - b), slopes: slopes.sort((a, b) => a - b), side };
}

/** A picture, and the dice that were found in it. */
export interface Shot {
  readonly picture: Picture;
  readonly dice: readonly SeenDie[];
}

export function measureDice(shots: readonly Shot[]): Omit<Quality, 'glare'> {
  const share = (sorted: number[], part: number): number => sorted[Math.floor((sorted.length - 1) * part)]!;
  const faces = shots.flatMap(({ picture, dice }) => dice.map((die) => faceSamples(picture, die)));
  const pixelsPerDie = median(faces.map(({ side }) => side));
  const blurs = faces.map(
    ({ levels, slopes, side }) => (share(levels, 0.985) - share(levels, 0.015)) / (share(slopes, 0.985) + 1) / side,
  );
  return {
    pixelsPerDie,
    pixelsPerPip: PIP * pixelsPerDie,
    blur: median(blurs),
    brightness: median(faces.map(({ levels }) => share(levels, 0.985))),
  };
}

export function glareOf({ data }: Picture): number {
  let burnt = 0;
  for (let i = 0; i < data.length; i += 3) if (Math.min(data[i]!, data[i + 1]!, data[i + 2]!) > 240) burnt++;
  return (3 * burnt) / data.length;
}

export interface Advice {
  readonly good: boolean;
  readonly texts: Translated;
}

export function adviceOn({ pixelsPerPip, blur, glare, brightness }: Quality, trayFound: boolean, view: View): Advice[] {
  const oneDecimal = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const percent = inEveryLanguage((language) => (100 * glare).toLocaleString(language, oneDecimal));
  const blanks = { percent, pixels: pixelsPerPip.toFixed(0) };
  const line = (good: boolean, praise: CalibrationPhrase, warning: CalibrationPhrase): Advice => ({
    good,
    texts: calibrationWords(good ? praise : warning, blanks),
  });
  return [
    line(pixelsPerPip >= LEAST_PIP_PIXELS, 'detail.good', 'detail.poor'),
    line(blur < 0.11, 'focus.good', 'focus.poor'),
    line(glare < 0.002, 'glare.none', `glare.${view}`),
    line(brightness >= 90 && brightness < 252, 'light.good', brightness < 90 ? `light.dark.${view}` : 'light.bright'),
    line(view === 'above' || trayFound, view === 'above' ? 'tray.above' : 'tray.found', 'tray.lost'),
  ];
}
