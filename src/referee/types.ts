import type { Language } from '../language.ts';
import type { ButtonName } from '../ports/devices.ts';
import type { CalibrationStep } from '../ports/tray.ts';
import type { Range } from '../rules/house-rules.ts';
import type {
  Action,
  Die,
  First,
  GameEvent,
  Match,
  Refusal,
  RefusalCode,
  Roll,
  Rules,
  Seat,
  Setup,
  Throw,
} from '../rules/types.ts';
import type { Direction, NoRollReason, ThrowEvent } from '../throws/types.ts';
import type { SOUNDS, UNANNOUNCED } from './choices.ts';
import type { Sighting } from './places.ts';
import type { Seen, Sightings } from './sightings.ts';

/** How a throw with no press before it is taken. */
export type Unannounced = (typeof UNANNOUNCED)[number];

/** `key` is only the sounds that decide the game. */
export type SoundSetting = (typeof SOUNDS)[number];

/** Stays with a person through renames and changes of seat, until the table is restarted. */
export type PlayerId = number;

/** What the party has chosen. It lasts through a restart. */
export interface Tonight {
  /** For the next game, as are `names`, `first` and `rules`. */
  readonly players: number;
  /** Seat 1 first. A seat with no name has '' or no entry. */
  readonly names: readonly string[];
  readonly first: First;
  readonly rules: Rules;
  readonly muted: boolean;
  /** In per cent. */
  readonly brightness: number;
  readonly sound: SoundSetting;
  /** Whether the caller speaks through the table's own speaker. */
  readonly voice: boolean;
  readonly language: Language | 'auto';
  readonly unannounced: Unannounced;
}

/**
 * Where a move came from. `confirmed` is an unsure reading that a player confirmed or mended, and a `guess` is one
 * that nobody did. The table itself makes a `presumed` stop, and the `clock` calls the last round.
 */
export type Source = 'camera' | 'confirmed' | 'guess' | 'hand' | 'button' | 'card' | 'phone' | 'presumed' | 'clock';

/** A throw on its way to being scored. */
export interface Offer {
  readonly roll: Roll;
  /** The die that stayed where it lay, if it is a hold. */
  readonly kept?: Die;
  readonly by: Source;
  /** A guess at dice that were more likely set down than thrown. */
  readonly unlikely?: true;
  readonly evidence?: Uint8Array;
  readonly direction?: Direction;
  readonly usual?: Sighting['usual'];
  readonly seen?: Seen;
}

/** Whose is this throw: a reroll by `current`, or the first throw of `next`? */
export interface Question extends Offer {
  readonly current: Seat;
  /** Null if standing would end the game. */
  readonly next: Seat | null;
  readonly since: number;
}

/** A throw being entered with the buttons. */
export interface Entry {
  readonly dice: readonly [Die, Die];
  /** Which die the buttons work on. */
  readonly index: 0 | 1;
  /** The first die was kept, and only the second thrown. */
  readonly hold: boolean;
  /** The unsure reading that it opened on. */
  readonly guess: Offer | null;
  /** It opened on dice that lie in the tray, so both are on show from the start. */
  readonly shown: boolean;
  /** Reroll has been pressed. */
  readonly stepped: boolean;
  readonly since: number;
  readonly touchedAt: number;
}

export type Part = 'camera' | 'view' | 'buttons' | 'lights' | 'buzzer' | 'storage' | 'voice';

export interface Tap {
  readonly button: ButtonName;
  readonly pressedAt: number;
}

/** What the fingers on the buttons are doing. */
export interface Fingers {
  /** When each button that is down went down. */
  readonly down: Readonly<Partial<Record<ButtonName, number>>>;
  /** Set once both have been down, until both are up. */
  readonly bothSince: number | null;
  /** The press has acted, so its release does nothing. */
  readonly spent: boolean;
}

/** What the referee needs to go back to a game that is over. */
export type EarlierGame = Pick<
  RefereeState,
  'match' | 'names' | 'ids' | 'presuming' | 'lateThrow' | 'sightings' | 'clockFrom' | 'minutesLeft'
>;

export interface RefereeState {
  readonly tonight: Tonight;
  /** A question went unanswered, so the table presumes for the rest of this game. */
  readonly presuming: boolean;
  /** The running game, or the last one, which undo can reopen. */
  readonly match: Match | null;
  /** The game before `match`, which an undo goes back to while nothing counts in `match`. */
  readonly earlier: EarlierGame | null;
  /** The names and ids of those in `match`, by entrant: `bySeat` puts them in the order of the seats. */
  readonly names: readonly string[];
  readonly ids: readonly PlayerId[];
  /** For each of the next game's seats, whether it is in use or not. */
  readonly nextIds: readonly PlayerId[];
  /** The highest id given so far. */
  readonly lastId: PlayerId;
  /** The next game is being set up, and the last one is no longer on show. */
  readonly seating: boolean;
  /** Reroll was pressed, and its throw has not landed. */
  readonly announced: boolean;
  readonly question: Question | null;
  readonly entry: Entry | null;
  /** Since when dice have been on the glass and not yet read. */
  readonly landing: number | null;
  /** A tap that may belong to a throw that is still being read. */
  readonly early: Tap | null;
  /** When the last throw came to rest. A press that began before then was not meant for it. */
  readonly restedAt: number;
  /** Until then a tap is taken for an echo of the last press, and does nothing. */
  readonly tapsIgnoredUntil: number;
  /** Until then a Stop is taken for the late press of a player who has been presumed to stand. */
  readonly lateStopUntil: number;
  /** When a Stop that takes back an announced reroll acts, if no dice have landed by then. */
  readonly stopDue: number | null;
  /** When a presumed stand that ends the round is made. */
  readonly standDue: number | null;
  /** Stop was pressed after a presumed stand had been made, so no direction overrules it. */
  readonly standConfirmed: boolean;
  /** Where this game's throws have come from. */
  readonly sightings: Sightings;
  /** From a win until `tapsIgnoredUntil`, during which a tap starts no rematch. */
  readonly justWon: boolean;
  /** The throw that was scored last, and its move, in case it has to be scored again. */
  readonly lastScored: { readonly offer: Offer; readonly move: Throw; readonly seen?: Seen } | null;
  /** The first throw after a presumed stand that ended the game. An undo asks whose it was. */
  readonly lateThrow: Offer | null;
  /** Dice that were set down, for as long as they lie there. */
  readonly setDown: readonly [Die, Die] | null;
  /** While a button that has been held is still down: the state before, and the dice that have landed since. */
  readonly hold: { readonly before: RefereeState; readonly landed: readonly Rested[] } | null;
  /** When the game began, with any time that the table was off left out. Null once the clock has had its say. */
  readonly clockFrom: number | null;
  /** Of the house rule `minutes`, rounded up. */
  readonly minutesLeft: number | null;
  /** The last step that the tray reported. */
  readonly calibration: CalibrationStep | null;
  /** A phone is asking to be paired. */
  readonly pairing: boolean;
  readonly faults: readonly Part[];
  readonly fingers: Fingers;
}

/** What a paired phone may ask. The referee checks every value. */
export type Command =
  /** As `mexico referee` takes it: `64`, `hold 6 3`, `stop`, `reroll`, `undo`, `away 3`, `last-round` and so on. */
  | { readonly kind: 'move'; readonly move: string }
  /** `number` is that of a throw in the running or last game; `roll` is typed, as in `64`. */
  | { readonly kind: 'correct'; readonly number: number; readonly roll: string }
  | { readonly kind: 'delete'; readonly number: number }
  | { readonly kind: 'give'; readonly number: number; readonly seat: Seat }
  | { readonly kind: 'start' }
  /** Between games only, as are `first` and `rules`. */
  | { readonly kind: 'players'; readonly players: number }
  | { readonly kind: 'first'; readonly first: First }
  /** The preset, if any, resets every rule; `rules` then apply. */
  | { readonly kind: 'rules'; readonly preset?: string; readonly rules?: Readonly<Record<string, unknown>> }
  /** Between games only: who plays next, seat 1 first. */
  | { readonly kind: 'party'; readonly names: readonly string[] }
  | { readonly kind: 'rename'; readonly player: PlayerId; readonly name: string }
  /** Between games only, as are `reseat` and `lead`. */
  | { readonly kind: 'remove'; readonly player: PlayerId }
  | { readonly kind: 'reseat'; readonly player: PlayerId; readonly seat: Seat }
  | { readonly kind: 'lead'; readonly player: PlayerId }
  | { readonly kind: 'sound'; readonly sound: string }
  | { readonly kind: 'voice'; readonly voice: boolean }
  | { readonly kind: 'language'; readonly language: string }
  | { readonly kind: 'unannounced'; readonly unannounced: string }
  | { readonly kind: 'mute'; readonly muted: boolean }
  | { readonly kind: 'brightness'; readonly brightness: number }
  /** With `aim` it begins with aiming, which the same command without it ends. */
  | { readonly kind: 'calibrate'; readonly aim?: boolean | undefined }
  | { readonly kind: 'cancel-calibration' }
  /** Answers the calibration's `confirm` step. */
  | { readonly kind: 'confirm'; readonly right: boolean };

export type TableRefusalCode =
  | RefusalCode
  | NoRollReason
  | 'no-game'
  /** Dice were thrown with no game running, or after a presumed stand that ended it. */
  | 'between-games'
  | 'after-the-stand'
  | 'game-running'
  | 'question-open'
  | 'no-reroll'
  | 'not-calibrating'
  | 'cannot-cancel'
  | 'no-such-player'
  | 'name-taken'
  | 'nobody-away'
  /** Stop or Reroll was tapped just after a win. */
  | 'locked'
  | 'bad-value'
  /** The command carried an old state number. */
  | 'stale';

export interface RefereeRefusal extends Refusal<TableRefusalCode> {
  /** What a `bad-value` should have been: a whole number in a range, or a name. */
  readonly wanted?: Range | 'name';
  /** It is about dice that were thrown, and that do not count. */
  readonly thrown?: true;
}

export type Input = { readonly at: number } & (
  | (ThrowEvent & { readonly evidence?: Uint8Array })
  | { readonly kind: 'edge'; readonly button: ButtonName; readonly pressed: boolean; readonly stuck?: true }
  | { readonly kind: 'card'; readonly text: string }
  | { readonly kind: 'command'; readonly command: Command }
  | { readonly kind: 'calibration'; readonly step: CalibrationStep }
  | { readonly kind: 'pairing'; readonly asking: boolean }
  | { readonly kind: 'health'; readonly part: Part; readonly ok: boolean }
  /** A game was asked for on the command line. */
  | { readonly kind: 'begin'; readonly players: number }
  /** Time has passed. */
  | { readonly kind: 'tick' }
);

export type Rested = Extract<Input, { restedAt: number }>;

/** What came of an input, for the table to record, signal or pass on. */
export type Happening =
  | { readonly kind: 'started'; readonly setup: Setup; readonly drawn: boolean }
  /** A game in which nothing counted is taken back, and the one before is the last again. */
  | { readonly kind: 'unstarted' }
  | {
      readonly kind: 'moved';
      readonly action: Action;
      /** Whose turn it was. */
      readonly seat: Seat | null;
      readonly by: Source;
      readonly before: Match;
      /** After the move. */
      readonly match: Match;
      readonly events: readonly GameEvent[];
      readonly evidence?: Uint8Array;
      readonly sighting?: Sighting;
      readonly seen?: Seen;
    }
  | { readonly kind: 'refused'; readonly refusal: RefereeRefusal }
  | { readonly kind: 'asked'; readonly question: Question }
  | { readonly kind: 'unsure'; readonly roll: Roll }
  | { readonly kind: 'set-down'; readonly roll: Roll }
  /** A throw that was being asked about or entered is dropped: by what the players did, or because the entry lay `idle`. */
  | { readonly kind: 'withdrawn'; readonly idle?: true }
  /** A question went unanswered, and the table presumes from here on. */
  | { readonly kind: 'presuming' }
  /** The table has begun, or ceased, to see who throws. */
  | { readonly kind: 'seeing'; readonly sees: boolean }
  /** A press was taken, and made no move. */
  | { readonly kind: 'noted' }
  /** A rule was set, a phone paired, or the like. */
  | { readonly kind: 'accepted' }
  | { readonly kind: 'fault' }
  | { readonly kind: 'guided'; readonly step: Exclude<CalibrationStep['step'], 'cancelled'> }
  | { readonly kind: 'paired' }
  | { readonly kind: 'calibrate'; readonly aim: boolean }
  | { readonly kind: 'cancel-calibration' }
  | { readonly kind: 'confirm'; readonly right: boolean };

export interface Ruling {
  readonly state: RefereeState;
  readonly happenings: readonly Happening[];
}
