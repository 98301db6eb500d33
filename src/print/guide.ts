// The player's guide: one page on the game, the lights and the buttons.

import { type Entry, fill, type Language } from '../language.ts';
import { type Pattern, patterns } from '../present/legend.ts';
import { DRAWING, dotsOf, labelsOf, raysOf } from '../present/legend-drawing.ts';
import { WHITE } from '../present/rhythm.ts';
import { ADVICE, BUTTONS, GUIDE } from '../words/guide.ts';
import { LEGEND } from '../words/legend.ts';
import { type Fonts, GREY, inkOf, type Paper } from './paper.ts';
import { type Addresses, codesFor, drawCode, QR } from './qr-code.ts';

const MARGIN = 14;
const COLUMNS = 3;

export function drawGuide(paper: Paper, fonts: Fonts, addresses: Addresses, language: Language): void {
  const page = new GuidePage(paper, fonts, language);
  page.opening();
  page.lights();
  page.buttons();
  page.closing(addresses);
}

class GuidePage {
  private readonly width: number;
  /** The baseline of what comes next. */
  private y = MARGIN + 4;

  constructor(
    private readonly paper: Paper,
    private readonly fonts: Fonts,
    private readonly language: Language,
  ) {
    this.width = paper.width - 2 * MARGIN;
  }

  opening(): void {
    const { paper, fonts, width } = this;
    paper.write(this.say(GUIDE.title), MARGIN, this.y, { font: fonts.bold, size: 20 });
    this.y = paper.paragraph(this.say(GUIDE.game), MARGIN, this.y + 7, width, { font: fonts.plain, size: 9.5 });
    this.y = paper.paragraph(this.say(GUIDE.ranking), MARGIN, this.y + 1, width, { font: fonts.bold, size: 9.5 }) + 4;
  }

  lights(): void {
    const pitch = (this.width - DRAWING.width) / (COLUMNS - 1);
    const all = patterns();
    for (let first = 0; first < all.length; first += COLUMNS) {
      const row = all.slice(first, first + COLUMNS);
      this.y = Math.max(...row.map((pattern, column) => this.pattern(pattern, MARGIN + column * pitch))) + 3;
    }
  }

  buttons(): void {
    const shares = [0.26, 0.37, 0.37];
    for (const [index, row] of BUTTONS.entries()) {
      const type = { font: index === 0 ? this.fonts.bold : this.fonts.plain, size: 9.5 };
      let x = MARGIN;
      for (const [column, cell] of row.entries()) {
        this.paper.write(this.say(cell), x, this.y, type);
        x += shares[column]! * this.width;
      }
      this.paper.fill({ x: MARGIN, y: this.y + 1.5, width: this.width, height: 0.1 }, GREY);
      this.y += 5.2;
    }
    this.y += 3;
  }

  /** The advice, and beside it the QR codes. */
  closing(addresses: Addresses): void {
    const { paper, fonts } = this;
    const codes = codesFor(addresses, this.language);
    const width = this.width - codes.length * (QR.size + QR.gap);
    for (const [index, code] of codes.entries()) {
      drawCode(paper, fonts, code, MARGIN + width + QR.gap - 2 + index * (QR.size + QR.gap), this.y);
    }
    paper.write(this.say(GUIDE.advice), MARGIN, this.y, { font: fonts.bold, size: 9.5 });
    this.y += 4.5;
    const type = { font: fonts.plain, size: codes.length > 1 ? 7.5 : 9 };
    for (const advice of ADVICE) this.y = paper.paragraph(this.say(advice), MARGIN, this.y, width, type) + 0.6;
  }

  /** Returns the baseline below its caption. */
  private pattern(pattern: Pattern, left: number): number {
    const { paper, fonts } = this;
    const { width, height, ground } = DRAWING;
    const top = this.y + 1.8;
    paper.write(this.say(LEGEND[pattern.name]), left, this.y, { font: fonts.bold, size: 10 });
    paper.fill({ x: left, y: top, width, height }, inkOf(ground));
    for (const dot of dotsOf(pattern)) {
      const at = { x: left + dot.x, y: top + dot.y };
      paper.dot(at.x, at.y, dot.radius, inkOf(dot.colours[0]!));
      for (const [from, to] of dot.blinks ? raysOf(at) : []) paper.line(from, to, 0.2, inkOf(WHITE));
    }
    for (const { text, x, y, colour, disc } of labelsOf(pattern, this.language)) {
      if (disc) paper.dot(left + x, top + y, DRAWING.disc, inkOf(disc));
      paper.centre(text, left + x, top + y + 1, { font: fonts.bold, size: 8, ink: inkOf(colour) });
    }
    const meaning = this.say(LEGEND[`${pattern.name}.meaning`]);
    return paper.paragraph(meaning, left, top + height + 3.6, width + 3, { font: fonts.plain, size: 8 });
  }

  private say(entry: Entry): string {
    return fill(entry, this.language);
  }
}
