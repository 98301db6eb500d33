// Reads the games and the ledger that the standings of a period need.
import { type Evening, eveningsIn, eveningsOf, type Period } from '../standings/evenings.ts';
import { withNotes } from '../standings/ledger.ts';
import type { GamesPage, History, Ledger } from './history-types.ts';

/** Few evenings have more games, so tonight's are found without reading them all. */
const AN_EVENING = 50;

export interface Season {
  /** The earliest first, like the next. Unless tonight was asked for, they are all that there are. */
  readonly evenings: readonly Evening[];
  /** Those in the period. */
  readonly chosen: readonly Evening[];
  readonly ledger: Ledger;
}

export async function readSeason(history: History, period: Period, now: number, page: GamesPage = {}): Promise<Season> {
  for (let limit = period.tonight ? AN_EVENING : Infinity; ; limit *= 10) {
    const games = await history.games({ ...page, limit });
    const ledger = history.ledger();
    const evenings = eveningsOf(withNotes(games.toReversed(), ledger.entries));
    if (games.length < limit || evenings.length > 1)
      return { evenings, chosen: eveningsIn(evenings, period, now), ledger };
  }
}
