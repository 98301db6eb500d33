// What hosts have said about past games. It lies over the games' own records, which never change.
import type { Entrant, GameResult } from './results.ts';

/** Chips that somebody is to get, or has got; less than 0 for somebody who pays. */
export type Share = Pick<Entrant, 'entrant' | 'seat' | 'name' | 'chips'>;

export interface GameNote {
  /** By entrant. */
  readonly names?: Readonly<Record<number, string>>;
  /** The chips that have changed hands. */
  readonly settled?: readonly Share[];
  readonly leftOut?: boolean;
  readonly endsEvening?: boolean;
}

/** What a host did, as it is shown. An unnamed seat is renamed `from` its number. */
export type Deed =
  | { readonly kind: 'settle'; readonly chips: number }
  | { readonly kind: 'end-evening' | 'leave-out' | 'bring-back'; readonly game: number }
  | { readonly kind: 'rename'; readonly from: string | number; readonly to: string }
  | { readonly kind: 'undo'; readonly entry: number };

export type LedgerEntry = Deed & {
  /** From 1. */
  readonly number: number;
  /** By the game's id, so that it holds for no game that is played later. */
  readonly notes: Readonly<Record<string, GameNote>>;
};

export interface NotedGame {
  readonly result: GameResult;
  readonly note: GameNote;
}

/** Those that have not been undone. */
export function entriesInForce(entries: readonly LedgerEntry[]): LedgerEntry[] {
  const undone = new Set(entries.map((entry) => (entry.kind === 'undo' ? entry.entry : 0)));
  return entries.filter(({ kind, number }) => kind !== 'undo' && !undone.has(number));
}

function together(earlier: GameNote, later: GameNote): GameNote {
  const settled = [...(earlier.settled ?? []), ...(later.settled ?? [])];
  return { ...earlier, ...later, names: { ...earlier.names, ...later.names }, settled };
}

export function withNotes(games: readonly GameResult[], entries: readonly LedgerEntry[]): NotedGame[] {
  const notes = new Map<string, GameNote>();
  for (const entry of entriesInForce(entries)) {
    for (const [id, note] of Object.entries(entry.notes))
      notes.set(id, notes.has(id) ? together(notes.get(id)!, note) : note);
  }
  return games.map((result) => ({ result, note: notes.get(result.id) ?? {} }));
}
