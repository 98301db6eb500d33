import type { Fault } from '../errors.ts';
import type { Action, Die, GameEvent, Match, Roll, Seat, Setup } from '../rules/types.ts';

/** A throw that waits for the players to say whose it is or, if it is `unsure`, what. */
export interface KeptThrow {
  readonly roll: Roll;
  readonly by: string;
  readonly kept?: Die;
  readonly unsure?: true;
}

/** The side that a throw came from, in radians, and whom the rule of thumb named if nobody pressed. */
export interface KeptSighting {
  readonly number: number;
  readonly seat: Seat;
  readonly direction: { readonly angle: number; readonly spread: number };
  readonly usual?: Seat | null;
}

/** What the table keeps in mind about a game, beside its moves. */
export interface TableNotes {
  /** Reroll was pressed, and its throw has not landed. A move ends that. */
  readonly announced: boolean;
  /** The table has fallen back on presuming. */
  readonly presuming: boolean;
  /** The game is over, and the players have begun to set up the next. A move ends that too. */
  readonly seating: boolean;
}

/** Something to put on record. */
export type Change =
  | { readonly kind: 'started'; readonly setup: Setup; readonly names: readonly string[] }
  /** The current game, in which nothing counts, is deleted, and the one before is current again. */
  | { readonly kind: 'unstarted' }
  | {
      readonly kind: 'moved';
      readonly action: Action;
      readonly by: string;
      /** After the move. */
      readonly match: Match;
      readonly events: readonly GameEvent[];
      /** How long the game has been played, if its time is limited. */
      readonly playedMs?: number;
      readonly sighting?: KeptSighting;
    }
  | { readonly kind: 'noted'; readonly notes: TableNotes }
  | { readonly kind: 'named'; readonly names: readonly string[] }
  | { readonly kind: 'question'; readonly question: KeptThrow | null }
  | { readonly kind: 'tonight'; readonly tonight: object };

/** An accepted action, and what came of it. */
export interface Step {
  readonly action: Action;
  readonly by: string;
  readonly before: Match;
  readonly match: Match;
  readonly events: readonly GameEvent[];
}

export interface RestoredGame {
  readonly match: Match | null;
  /** By entrant. */
  readonly names: readonly string[];
  readonly question: KeptThrow | null;
  readonly notes: TableNotes;
  readonly sighted: readonly KeptSighting[];
  /** As at the last move; null once the clock has called the last round. */
  readonly playedMs: number | null;
}

/** What was on disk at the start: the latest game, finished or not. */
export interface Restored extends RestoredGame {
  /** The game before, if nothing counts in the latest. */
  readonly earlier: RestoredGame | null;
  /** The last action, for the table to tell again. */
  readonly lastStep: Step | null;
  /** As it was last recorded. */
  readonly tonight: object | null;
  /** A sentence for each damaged or unreadable file. */
  readonly warnings: readonly string[];
}

export interface Journal {
  readonly restored: Restored;
  /** The number of the game that moves are added to. */
  game(): number | null;
  /**
   * Returns once the changes are on disk, and never throws. What cannot be written is kept and tried again at each
   * call, and the result then says what is wrong. A running game whose file has been deleted is written again.
   */
  record(changes: readonly Change[]): Fault | null;
  /** The picture of the dice for a move of the current game. It is not synced. */
  keepEvidence(move: number, jpeg: Uint8Array): void;
  hasEvidence(move: number): boolean;
  close(): Promise<void>;
}
