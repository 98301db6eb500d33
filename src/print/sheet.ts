// The printable document: the player's guide, the cards and the seat marks, and then the guide in any other languages.
import { PageSizes, PDFDocument, StandardFonts } from 'pdf-lib';
import { fill, type Language } from '../language.ts';
import type { Card } from '../referee/cards.ts';
import { GUIDE } from '../words/guide.ts';
import { CARD, drawCard } from './card.ts';
import { drawGuide } from './guide.ts';
import { type Box, Paper } from './paper.ts';
import type { Addresses } from './qr-code.ts';
import { drawSeatMarks } from './seat-marks.ts';

const PAPERS = { a4: PageSizes.A4, letter: PageSizes.Letter };
const GRID = { columns: 2, rows: 4 };
const CARDS_A_PAGE = GRID.columns * GRID.rows;

export interface Sheet {
  readonly paper: keyof typeof PAPERS;
  readonly cards: readonly Pick<Card, 'text' | 'meaning'>[];
  readonly guide: Addresses;
  /** Of the guide; English if none is given. */
  readonly languages?: readonly Language[];
}

/** Where a card is printed, in millimetres, on a page of that size. Pages count from 1, which is the guide. */
export function placeOf(index: number, paper: { width: number; height: number }): Box & { page: number } {
  const place = index % CARDS_A_PAGE;
  return {
    page: 2 + Math.floor(index / CARDS_A_PAGE),
    x: paper.width / 2 + ((place % GRID.columns) - GRID.columns / 2) * CARD.width,
    y: paper.height / 2 + (Math.floor(place / GRID.columns) - GRID.rows / 2) * CARD.height,
    ...CARD,
  };
}

export async function printSheet(sheet: Sheet): Promise<{ pdf: Uint8Array; pages: number }> {
  const { paper: size, cards, guide } = sheet;
  const [language = 'en', ...others] = sheet.languages ?? [];
  const document = await PDFDocument.create();
  document.setTitle("Mexico: player's guide and rule cards");
  document.setLanguage(language);
  const fonts = {
    plain: await document.embedFont(StandardFonts.Helvetica),
    bold: await document.embedFont(StandardFonts.HelveticaBold),
  };
  const newPage = (): Paper => new Paper(document.addPage(PAPERS[size]));
  let paper = newPage();
  drawGuide(paper, fonts, guide, language);
  for (const [index, card] of [...cards, null].entries()) {
    const { page, x, y } = placeOf(index, paper);
    if (page > document.getPageCount()) {
      paper = newPage();
      paper.centre(fill(GUIDE.cutting, language), paper.width / 2, y - 4, { font: fonts.plain, size: 9 });
    }
    if (card) drawCard(paper, fonts, card, x, y);
    else drawSeatMarks(paper, fonts, x, y);
  }
  for (const other of others) drawGuide(newPage(), fonts, guide, other);
  return { pdf: await document.save(), pages: document.getPageCount() };
}
