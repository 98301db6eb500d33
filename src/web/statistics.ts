// What the latest games say of the dice.
import type { PastGame } from '../journal/history-types.ts';
import { type Fairness, fairness } from '../odds/fairness.ts';
import type { Seat } from '../rules/types.ts';
import { type LedgerEntry, withNotes } from '../standings/ledger.ts';
import { type Standing, standingsOf } from '../standings/standings.ts';

export interface Statistics {
  readonly games: number;
  /** The most wins first. Those with no name come last, and are told apart by `seat`, which is otherwise null. */
  readonly players: readonly (Pick<Standing, 'name' | 'games' | 'wins' | 'mexicos'> & { readonly seat: Seat | null })[];
  /** The games' throws that still count, and what `faces` leaves out of them. */
  readonly throws: number;
  readonly leftOut: PastGame['leftOut'];
  /** How often each value from 1 to 6 was thrown. */
  readonly faces: readonly number[];
  readonly fairness: Fairness;
}

/** `games` are the newest first. */
export function statisticsOf(games: readonly PastGame[], entries: readonly LedgerEntry[]): Statistics {
  const { players, seats } = standingsOf(withNotes(games.toReversed(), entries));
  const total = (count: (game: PastGame) => number): number => games.reduce((sum, game) => sum + count(game), 0);
  const faces = Array.from({ length: 6 }, (_, face) => total((game) => game.faces[face] ?? 0));
  return {
    games: games.length,
    players: [...players, ...seats].map(({ name, seat = null, games, wins, mexicos }) => ({
      name: seat ? '' : name,
      seat,
      games,
      wins,
      mexicos,
    })),
    throws: total(({ throws }) => throws),
    leftOut: {
      undone: total(({ leftOut }) => leftOut.undone),
      typed: total(({ leftOut }) => leftOut.typed),
      kept: total(({ leftOut }) => leftOut.kept),
    },
    faces,
    fairness: fairness(faces),
  };
}
