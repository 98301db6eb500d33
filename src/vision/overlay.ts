import { calibrationWords } from '../words/calibration.ts';
import { noteOn } from './dice/findings.ts';
import { imageOf } from './images.ts';
import type { DieOutline, Picture, Point, SeenDie } from './types.ts';

export interface Overlay {
  readonly dice: readonly SeenDie[];
  readonly outline?: readonly Point[];
  /** Places to draw small crosses at. */
  readonly marks?: readonly Point[];
  readonly caption: string;
}

/** A small picture is enlarged until its longer side has this many pixels. */
const LEAST_SIDE = 960;
const [GOOD, BAD, GUIDE] = ['#3ddc84', '#ff5c5c', '#59c3ff'];

export function outlineOf(die: SeenDie): DieOutline {
  const { corners, value, flaw } = die;
  return flaw
    ? { corners, value: null, note: noteOn(die), noteTexts: calibrationWords(`die.${flaw}`) }
    : { corners, value, note: '' };
}

/** A PNG of the picture with what was found in it, and why any die was refused. */
export function drawOverlay(picture: Picture, { dice, outline = [], marks = [], caption }: Overlay): Promise<Buffer> {
  const zoom = Math.max(1, LEAST_SIDE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.round(picture.width * zoom), Math.round(picture.height * zoom)];
  const font = Math.round(Math.max(width, height) / 56);
  const polygon = (points: readonly Point[], colour: string, dashes = 'none'): string => {
    const path = points.map(({ x, y }) => `${(x + 0.5) * zoom},${(y + 0.5) * zoom}`).join(' ');
    return `<polygon points="${path}" fill="none" stroke="${colour}" stroke-width="2" stroke-dasharray="${dashes}"/>`;
  };
  const label = (text: string, x: number, y: number, colour: string): string => {
    const left = Math.max(4, Math.min(width - text.length * font * 0.62, x - text.length * font * 0.3));
    const plain = text.replace(/[<&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    return `<text x="${left}" y="${Math.max(font, y)}" fill="${colour}" stroke="#000" stroke-width="4" paint-order="stroke">${plain}</text>`;
  };
  const drawings = [
    polygon(outline, GUIDE, '8 6'),
    ...marks.map(
      ({ x, y }) => `<path d="M${x * zoom - 6} ${y * zoom}h12m-6 -6v12" stroke="${GUIDE}" stroke-width="2"/>`,
    ),
    ...dice.flatMap((die) => {
      const colour = die.flaw ? BAD : GOOD;
      const top = Math.min(...die.corners.map(({ y }) => y)) * zoom - 6;
      return [
        polygon(die.corners, colour, die.flaw ? '5 4' : 'none'),
        label(die.flaw ? `${die.face}? ${noteOn(die)}` : `sees ${die.face}`, die.centre.x * zoom, top, colour),
      ];
    }),
    label(caption, width / 2, height - font / 2, '#fff'),
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="sans-serif" font-size="${font}">${drawings.join('')}</svg>`;
  return imageOf(picture)
    .resize(width, height, { fit: 'fill' })
    .composite([{ input: Buffer.from(svg) }])
    .png()
    .toBuffer();
}
