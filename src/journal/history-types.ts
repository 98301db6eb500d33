// Past games, as the page and the commands are given them.
import type { Game, Roll, Rules, Seat, Summary, Verdict } from '../rules/types.ts';
import type { LedgerEntry } from '../standings/ledger.ts';
import type { GameResult } from '../standings/results.ts';

/** A stored game in brief. Everything about its course is recomputed from its moves. */
export interface PastGame extends Summary, GameResult {
  /** One for each seat; '' where none was given. */
  readonly names: readonly string[];
  readonly rules: Rules;
  /** Mexicos thrown, by seat. */
  readonly mexicos: readonly number[];
  /** How often each value from 1 to 6 was thrown. A held die, an undone throw and a typed one are left out. */
  readonly faces: readonly number[];
  /**
   * What `faces` leaves out: throws that were `undone` or deleted, which are not among `throws` either; throws that
   * were `typed` on a phone; and the die that was `kept` in each other hold. It has 2 * (throws - typed) - kept dice.
   */
  readonly leftOut: { readonly undone: number; readonly typed: number; readonly kept: number };
  /** Some of its records are lost. */
  readonly damaged: boolean;
}

/** One accepted action, and the state after it. */
export interface PastMove extends Summary {
  readonly number: number;
  /** As `mexico referee` takes it. */
  readonly move: string;
  /** The round that it belongs to now. An undo or a mend belongs to the round of its `target`. */
  readonly inRound: number;
  readonly phase: Game['phase'];
  /** Whose turn it was. */
  readonly seat: Seat | null;
  /** Whom it is about now: who threw, stood, came or went. Null for an undo, a mend and the game's end. */
  readonly player: Seat | null;
  /** camera, confirmed, guess, hand, button, card, phone, presumed or clock. */
  readonly by: string;
  /** The roll that it made, if it is a throw. */
  readonly roll: Roll | null;
  /** What a later correction made of that roll. */
  readonly correctedTo: Roll | null;
  /** The seat that a later mend gave this throw to. */
  readonly givenTo: Seat | null;
  /** It no longer counts: it was taken back, or else `deleted`. */
  readonly undone: boolean;
  /** A mend deleted it, or left no room for it. */
  readonly deleted: boolean;
  /** It is `deleted` because a mend of another throw left no room for it. */
  readonly dropped: boolean;
  /** The number of the move that this undo or mend is about. */
  readonly target: number | null;
  /** It is a 31 that was not counted. */
  readonly free: boolean;
  /** Somebody left, and the round began again. */
  readonly beganAgain: boolean;
  /** Set if it ended a round at the time; `reason` is then its line. The verdicts that stand are in `rounds`. */
  readonly verdict: Verdict | null;
  /** There is a picture of the dice. */
  readonly evidence: boolean;
}

/** A round as it stands after every undo and mend. */
export interface PastRound {
  readonly round: number;
  /** One for each seat. They differ from the game's where a joiner later took a leaver's seat. */
  readonly names: readonly string[];
  /** Null, like the next two, for a round that did not end. */
  readonly verdict: Verdict | null;
  readonly reason: string | null;
  /** Each seat's lives or points after it. */
  readonly scores: readonly number[] | null;
}

export interface PastGameInFull extends PastGame {
  /** Every round that has a move, in the order played. */
  readonly rounds: readonly PastRound[];
  readonly moves: readonly PastMove[];
}

export interface GamesPage {
  readonly limit?: number;
  readonly before?: number;
  /** Hears of each game that is passed over because a later release wrote it. */
  onLater?(game: number): void;
  /** Stops the reading, which then rejects. */
  readonly signal?: AbortSignal;
}

export interface Ledger {
  readonly entries: readonly LedgerEntry[];
  /** Some entries are lost. */
  readonly damaged: boolean;
  /** Only the holder of the folder's lock may. It returns once the entry is on disk. */
  add(entry: LedgerEntry): void;
}

/** Reads what is stored, the running game included. */
export interface History {
  /** The newest first: at most `limit`, all numbered below `before`. */
  games(page?: GamesPage): Promise<PastGame[]>;
  /** Rejects with a `Fault` for a game from a later release, which `games` passes over. */
  game(game: number): Promise<PastGameInFull | null>;
  /** A JPEG. */
  evidence(game: number, move: number): Promise<Uint8Array | null>;
  /** Throws a `Fault` if it is from a later release. */
  ledger(): Ledger;
}
