// Who has played before, for the seating to offer.
import { nameKey } from '../rules/names.ts';
import type { Evening } from './evenings.ts';
import type { NotedGame } from './ledger.ts';
import { nameIn } from './standings.ts';

const MOST_NAMES = 30;

export interface Regulars {
  /** Those who played last come first. */
  readonly names: readonly string[];
  /** The seats of the last game of the latest evening, and of the one before. A party has at least two names. */
  readonly parties: readonly (readonly string[])[];
}

function partyOf(noted: NotedGame): string[] {
  const seats = new Map(noted.result.entrants.map((entrant) => [entrant.seat, nameIn(noted, entrant)]));
  // Two names that have been merged take one seat.
  const people = [...seats]
    .sort(([one], [other]) => one - other)
    .map(([seat, name]) => [nameKey(name) || seat, name] as const);
  return [...new Map(people).values()];
}

export function regularsOf(evenings: readonly Evening[]): Regulars {
  const latestFirst = evenings
    .map(({ games }) =>
      games
        .filter(({ note }) => !note.leftOut)
        .map(partyOf)
        .reverse(),
    )
    .reverse();
  const names = new Map<string, string>();
  for (const name of new Set(latestFirst.flat(2)))
    if (name && !names.has(nameKey(name))) names.set(nameKey(name), name);
  const parties = latestFirst.map(([last = []]) => last).filter((party) => party.filter(Boolean).length > 1);
  return { names: [...names.values()].slice(0, MOST_NAMES), parties: parties.slice(0, 2) };
}
