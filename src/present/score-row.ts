// A seat's lives or points as a row of pixels, however short the row.
import type { Rules } from '../rules/types.ts';
import { beatAt, blink, type Colour, DARK, faint, WINK } from './rhythm.ts';

/** What one pixel counts: a whole step of the row, part of one, or five. */
export type Mark = 'whole' | 'part' | 'five';

const PAGE_BEATS = 8;

function repeat(count: number, mark: Mark): Mark[] {
  return new Array(count).fill(mark);
}

/**
 * A pixel for each life where they fit. In a row half as long, a pixel counts two and a faint one counts one. Past
 * that, and for points, a winking pixel counts five.
 */
export function marksFor(score: number, width: number, { scoring, lives }: Rules): Mark[] {
  const step = scoring === 'lives' ? Math.ceil(lives / width) : Number.POSITIVE_INFINITY;
  // A row of one or two pixels is too short to count in fives, and is only a rough gauge.
  if (step <= 2 || (scoring === 'lives' && width < 3)) {
    return [...repeat(Math.floor(score / step), 'whole'), ...repeat(Math.sign(score % step), 'part')];
  }
  if (score <= width) return repeat(score, 'whole');
  return [...repeat(Math.floor(score / 5), 'five'), ...repeat(score % 5, 'whole')];
}

export function lit(mark: Mark | undefined, colour: Colour, now: number): Colour {
  if (mark === 'five') return blink(WINK, now, colour);
  return mark === 'whole' ? colour : mark === 'part' ? faint(colour) : DARK;
}

/** A row that is too long for its seat is shown in parts. */
export function pageOf(row: readonly Colour[], width: number, now: number): Colour[] {
  const page = Math.floor(beatAt(now) / PAGE_BEATS) % Math.max(1, Math.ceil(row.length / width));
  return row.slice(page * width, (page + 1) * width);
}
