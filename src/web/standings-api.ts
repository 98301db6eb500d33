import type { Deed } from '../standings/ledger.ts';
import type { Standings, Trend } from '../standings/standings.ts';

/** The answer of `/api/standings`. */
export interface StandingsAnswer extends Standings {
  /** One for each of `players`. */
  readonly trends: readonly Trend[];
  /** The numbers of an evening's games, or the dates of several evenings. */
  readonly steps: readonly (number | string)[];
  /** Like the next two, these are of all time, and the earliest first. For tonight, only the latest are sure to be there. */
  readonly evenings: readonly { readonly evening: number; readonly date: string; readonly games: number }[];
  readonly leftOut: readonly number[];
  readonly deeds: readonly (Deed & { readonly number: number })[];
  /** Some of what hosts have done is lost. */
  readonly damaged: boolean;
}
