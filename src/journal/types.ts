import type { Action, GameEvent, Match, Roll, Rules, Seat, Setup, Summary, Verdict } from '../rules/types.ts';

/** A throw that waits for the players to say whose it is. */
export interface KeptThrow {
  readonly roll: Roll;
  readonly by: string;
}

/** Something to put on record. */
export type Change =
  | { readonly kind: 'started'; readonly setup: Setup; readonly names: readonly string[] }
  | {
      readonly kind: 'moved';
      readonly action: Action;
      readonly by: string;
      /** After the move. */
      readonly match: Match;
      readonly events: readonly GameEvent[];
    }
  | { readonly kind: 'named'; readonly names: readonly string[] }
  | { readonly kind: 'question'; readonly question: KeptThrow | null }
  | { readonly kind: 'tonight'; readonly tonight: object };

/** What was on disk at the start. */
export interface Restored {
  /** The latest game, finished or not. */
  readonly match: Match | null;
  readonly names: readonly string[];
  readonly question: KeptThrow | null;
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
   * call, and the result then says what is wrong.
   */
  record(changes: readonly Change[]): string | null;
  /** The picture of the dice for a move of the current game. It is not synced. */
  keepEvidence(move: number, jpeg: Uint8Array): void;
  close(): Promise<void>;
}

/** A stored game in brief. Everything about its course is recomputed from its moves. */
export interface PastGame extends Summary {
  /** Games are numbered from 1, in the order played. */
  readonly game: number;
  /** By the table's wall clock, which may be wrong; null if the record is lost. */
  readonly startedAt: string | null;
  /** One for each seat; '' where none was given. */
  readonly names: readonly string[];
  readonly rules: Rules;
  /** `ended` is by the players, with no winner. */
  readonly status: 'unfinished' | 'won' | 'ended';
  /** Throws that still count. */
  readonly throws: number;
  /** Mexicos thrown, by seat. */
  readonly mexicos: readonly number[];
  /** How often each value from 1 to 6 was thrown. A held die, an undone throw and a typed one are left out. */
  readonly faces: readonly number[];
  /** Some of its records are lost. */
  readonly damaged: boolean;
}

/** One accepted action, and the state after it. */
export interface PastMove extends Summary {
  readonly number: number;
  /** As `mexico referee` takes it. */
  readonly move: string;
  /** The round in which it was made, and whose turn it was. */
  readonly inRound: number;
  readonly seat: Seat | null;
  /** camera, confirmed, hand, button, card or phone. */
  readonly by: string;
  /** The roll that it made, if it is a throw. */
  readonly roll: Roll | null;
  /** What a later correction made of that roll. */
  readonly correctedTo: Roll | null;
  /** It was taken back. */
  readonly undone: boolean;
  /** Set if it ended a round; `reason` is then its line, and otherwise null. */
  readonly verdict: Verdict | null;
  /** There is a picture of the dice. */
  readonly evidence: boolean;
}

export interface PastGameInFull extends PastGame {
  readonly moves: readonly PastMove[];
}

/** Reads what is stored, the running game included. */
export interface History {
  /** The newest first: at most `limit`, all numbered below `before`. */
  games(page?: { readonly limit?: number; readonly before?: number }): Promise<PastGame[]>;
  game(game: number): Promise<PastGameInFull | null>;
  /** A JPEG. */
  evidence(game: number, move: number): Promise<Uint8Array | null>;
}
