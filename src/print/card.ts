// One rule card. Printed cards outlive releases: the reader must always find a line inside this frame.
import type { Card } from '../referee/cards.ts';
import { BLACK, type Fonts, GREY, type Paper, POINTS_PER_MM, rowHeight, type Type, widthOf, wrap } from './paper.ts';

/** Millimetres. */
export const CARD = { width: 92, height: 60 } as const;

const MARGIN = 4;
const FRAME = { width: CARD.width - 2 * MARGIN, height: 39, thickness: 3 };
const LINE_WIDTH = FRAME.width - 2 * FRAME.thickness - 10;
/** Type sizes in points. A line that does not fit one row at the smaller size is split in two. */
const SIZE = { oneRow: 36, twoRows: 28 };
/** Keeps the letters from running together in a small, soft picture. */
const LETTER_SPACING = 0.06;
/** Helvetica's capitals, as a share of its size. */
const CAPITAL_HEIGHT = 0.72;

export function drawCard(paper: Paper, fonts: Fonts, card: Pick<Card, 'text' | 'meaning'>, x: number, y: number): void {
  const { width, height, thickness } = FRAME;
  const middle = x + CARD.width / 2;
  paper.outline({ x, y, ...CARD }, 0.15, GREY);
  const inset = MARGIN + thickness / 2;
  paper.outline({ x: x + inset, y: y + inset, width: width - thickness, height: height - thickness }, thickness, BLACK);

  const { rows, type } = setLine(card.text, fonts);
  const capitals = (type.size * CAPITAL_HEIGHT) / POINTS_PER_MM;
  const first = y + MARGIN + (height + capitals - (rows.length - 1) * rowHeight(type)) / 2;
  for (const [index, row] of rows.entries()) paper.centre(row, middle, first + index * rowHeight(type), type);

  const small = { font: fonts.plain, size: 9.5 };
  for (const [index, row] of wrap(card.meaning, small, width).entries()) {
    paper.centre(row, middle, y + MARGIN + height + 6 + index * rowHeight(small), small);
  }
}

/** The line in the largest letters that fit, on one row or two. */
function setLine(text: string, { bold }: Fonts): { rows: string[]; type: Type } {
  const sized = (size: number): Type => ({ font: bold, size, spacing: LETTER_SPACING });
  const words = text.split(' ');
  const settings = words.map((_, split) => {
    const rows = split === 0 ? [text] : [words.slice(0, split).join(' '), words.slice(split).join(' ')];
    const fitting = LINE_WIDTH / Math.max(...rows.map((row) => widthOf(row, sized(1))));
    return { rows, fitting, type: sized(Math.min(fitting, split === 0 ? SIZE.oneRow : SIZE.twoRows)) };
  });
  if (settings[0]!.fitting >= SIZE.twoRows) return settings[0]!;
  return settings.toSorted((a, b) => b.fitting - a.fitting)[0]!;
}
