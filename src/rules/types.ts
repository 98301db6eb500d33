export type Die = 1 | 2 | 3 | 4 | 5 | 6;

/** Two dice as they are called, the higher first: 64, 21. */
export type Roll = number;

/** From 1, clockwise. */
export type Seat = number;

/** Keyed as in the settings file and on the command line. */
export interface Rules {
  readonly lives: number;
  readonly limit: 'leader' | 'fixed';
  readonly mexico: 'double' | 'double-each' | 'two-each' | 'none';
  readonly ties: 'roll-off' | 'all-lose';
  readonly hold: 'none' | 'any' | 'one-or-two';
  readonly 'hold-cost': 'roll' | 'free';
  readonly 'hold-limit': 'none' | 'once';
  readonly 'next-leader': 'loser' | 'clockwise';
  readonly scoring: 'lives' | 'points';
  readonly rounds: number;
  /** After this long the table calls the last round; 0 for never. */
  readonly minutes: number;
  readonly stakes: 'none' | 'ante' | 'per-life';
  readonly chips: number;
  readonly 'leader-mexico': 'sets-limit' | 'passes-lead';
  readonly 'thirty-one': 'counts' | 'free';
}

export type RuleName = keyof Rules;
export type PresetName = 'danish' | 'party' | 'dutch';

/** How the first leader is picked. */
export type First = Seat | 'lot' | 'highest';

/** A lot is drawn before the game is set up, so that a game follows from its setup and moves alone. */
export interface Setup extends Pick<Standing, 'edition'> {
  readonly players: number;
  readonly first: Seat | 'highest';
  readonly rules: Rules;
}

export interface Player {
  /** Lives left, or points taken. */
  readonly score: number;
  /**
   * A `waiting` player has joined and enters at the next round. One who is `away` keeps seat and score and is skipped;
   * one who is `returning` came back too late for this round, and plays from the next.
   */
  readonly status: 'playing' | 'waiting' | 'away' | 'returning' | 'out' | 'left';
  /** Set for a joiner who took a leaver's seat. `entrantAt` explains it. */
  readonly entrant?: number;
  /** Set for a joiner who went away, and whom a mend has put back to `waiting`. */
  readonly entersAway?: true;
}

export interface SeatRoll {
  readonly seat: Seat;
  readonly roll: Roll;
}

export interface Turn {
  readonly seat: Seat;
  /** Null before the first throw, and after a free 31. */
  readonly roll: Roll | null;
  /** Counted throws. */
  readonly throws: number;
  readonly held: boolean;
  /** Under `hold-limit=once`, the die that the last throw kept, and that the next must not. */
  readonly kept?: Die;
}

/** One throw each, in the order of `seats`. */
export interface RollOff {
  readonly seats: readonly Seat[];
  readonly rolls: readonly SeatRoll[];
}

/** How a round ended. `describeVerdict` puts it in English. */
export interface Verdict {
  readonly round: number;
  /** `lost` is what was really lost: lives stop at zero. */
  readonly losers: readonly { readonly seat: Seat; readonly lost: number; readonly out: boolean }[];
  readonly penalty: number;
  /** The lowest roll of the round. */
  readonly roll: Roll;
  /** The loser's last roll in the roll-off, if there was one. */
  readonly rollOff: Roll | null;
  /** Set if the loser tied for lowest, and was away and so could not roll off. */
  readonly forfeit?: true;
  /** The seats whose Mexico raised the penalty. */
  readonly mexicos: readonly Seat[];
  /** The rolls that it rests on which nobody confirmed, if there are any. */
  readonly unconfirmed?: readonly SeatRoll[];
  readonly rolls: readonly SeatRoll[];
}

/** All that carries over from one round to the next. */
export interface Standing {
  readonly rules: Rules;
  readonly round: number;
  readonly leader: Seat;
  /** Seat 1 first. */
  readonly players: readonly Player[];
  readonly pot: number;
  /** Set once the game is to end with this round. */
  readonly lastRound?: true;
  /** The last round's number, while a mend has reopened an earlier one. */
  readonly endsAfter?: number;
  /** Set for a game that was stored in journal format 1. It keeps the rules of that time, and so its result. */
  readonly edition?: 1;
}

/** Plain data, safe to send as JSON. */
export interface Game extends Standing {
  /** `opening` is the roll for the first lead. An `over` game with no winners was ended early. */
  readonly phase: 'opening' | 'round' | 'roll-off' | 'over';
  /** This round's turn order. With fewer than two in it, the game waits for players who are away. */
  readonly order: readonly Seat[];
  /** This round's finished turns. */
  readonly rolls: readonly SeatRoll[];
  /** Null until somebody has set it. */
  readonly limit: number | null;
  /** Null once the game is over. */
  readonly turn: Turn | null;
  /** Set in the `opening` and in a `roll-off`. */
  readonly rollOff: RollOff | null;
  /** This round's unconfirmed rolls that have not been thrown again, if there are any. */
  readonly unconfirmed?: readonly SeatRoll[];
  readonly verdict: Verdict | null;
  readonly winners: readonly Seat[];
}

/** `presumed` marks a move that the table made, or gave to a player, with no press. The rules pay it no heed. */
interface Presumable {
  readonly presumed?: true;
}

/** An `unconfirmed` throw is the table's best guess at dice that it was not sure of. */
export type Throw = Presumable & { readonly unconfirmed?: true } & (
    | { readonly kind: 'roll'; readonly roll: Roll }
    | { readonly kind: 'hold'; readonly kept: Die; readonly thrown: Die }
  );

export type Move =
  | Throw
  | ({ readonly kind: 'stop' } & Presumable)
  | { readonly kind: 'join' }
  | { readonly kind: 'leave' | 'away' | 'back' | 'forfeit'; readonly seat: Seat }
  | { readonly kind: 'last-round' }
  | { readonly kind: 'end' };

/** A change to an earlier throw, which is named by its `number`. */
export type Mend =
  | { readonly kind: 'correct'; readonly number: number; readonly roll: Roll }
  | { readonly kind: 'delete'; readonly number: number }
  | ({ readonly kind: 'give'; readonly number: number; readonly seat: Seat } & Presumable);

/** A move, or a change to the moves made so far. */
export type Action = Move | Mend | { readonly kind: 'undo' };

export type GameEvent =
  /** A free 31 is not `counted`. */
  | { readonly kind: 'threw'; readonly seat: Seat; readonly roll: Roll; readonly counted: boolean }
  | { readonly kind: 'turn'; readonly seat: Seat }
  | { readonly kind: 'roll-off'; readonly seats: readonly Seat[] }
  | { readonly kind: 'verdict'; readonly verdict: Verdict }
  /** A life was lost, or a point taken, outside any verdict. */
  | { readonly kind: 'forfeit'; readonly seat: Seat; readonly out: boolean }
  | { readonly kind: 'won'; readonly seats: readonly Seat[] };

export type RefusalCode =
  | 'game-over'
  | 'nothing-thrown'
  | 'no-throw-left'
  | 'no-holds'
  | 'hold-in-roll-off'
  | 'not-in-roll'
  | 'hold-one-or-two'
  | 'kept-already'
  | 'table-full'
  | 'not-playing'
  | 'already-away'
  | 'not-away'
  | 'game-waits'
  | 'already-last-round'
  | 'nothing-to-undo'
  | 'no-such-throw'
  | 'correction-conflicts'
  | 'cannot-give'
  | 'unreadable';

/** `error` is an English sentence; `code` is for programs and translations. */
export interface Refusal<Code = RefusalCode> {
  readonly ok: false;
  readonly code: Code;
  readonly error: string;
}

export type Outcome = { readonly ok: true; readonly game: Game; readonly events: readonly GameEvent[] } | Refusal;

/** A move that still counts. */
export interface Played {
  /** Every accepted action takes the next number, from 1, and an undo does not give it back. */
  readonly number: number;
  readonly move: Move;
  readonly before: Game;
  /** A mend let this player throw before others whose turn came first. */
  readonly outOfTurn?: true;
  /** The game in which this move was first made, if it is no throw or stop and a mend has played it again. */
  readonly madeIn?: Game;
  readonly earlier: Played | null;
}

/** A game with its past, which is what undo and corrections need. */
export interface Match {
  readonly game: Game;
  /** The number of the latest action. */
  readonly count: number;
  readonly last: Played | null;
  /** What undo goes back to. */
  readonly previous: Match | null;
  /** What led here from `previous`, and so what undo takes back. */
  readonly action: Exclude<Action, { kind: 'undo' }> | null;
}

export type MatchOutcome =
  { readonly ok: true; readonly match: Match; readonly events: readonly GameEvent[] } | Refusal;

/** The state that `referee` and `play` print. It has `lives` or `points`, as the scoring is. */
export interface Summary {
  readonly round: number;
  readonly turn: Seat | null;
  readonly lives?: readonly number[];
  readonly points?: readonly number[];
  readonly pot: number;
  readonly winners: readonly Seat[];
  /** The last verdict in one line. */
  readonly reason: string | null;
  /** The seats that are away. Like the next two, it is there only when it applies. */
  readonly away?: readonly Seat[];
  /** Fewer than two players are at the table, so nobody may throw. */
  readonly waiting?: true;
  readonly lastRound?: true;
}
