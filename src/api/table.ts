// What the page, the terminal and the simulated players see of the table, and may ask of it.

import type { Translated } from '../language.ts';
import type { Cancel } from '../ports/devices.ts';
import type { CalibrationStep, TrayView } from '../ports/tray.ts';
import type { Expected } from '../referee/presume.ts';
import type { Seen } from '../referee/sightings.ts';
import type { Command, Part, PlayerId, Source, TableRefusalCode, Tonight, Unannounced } from '../referee/types.ts';
import type { Die, Game, GameEvent, Refusal, Roll, Seat, Summary, Verdict } from '../rules/types.ts';
import type { View } from '../vision/types.ts';

export type { Command, Expected, Part, PlayerId, TableRefusalCode, Tonight, Unannounced };

export interface TableRefusal extends Refusal<TableRefusalCode> {
  readonly texts: Translated;
}

export interface PartFault {
  readonly part: Part;
  readonly problem: string;
  readonly fix: string;
  /** The problem and its fix together, in every language. */
  readonly texts?: Translated;
}

/** A throw of the game on show that has not been taken back or deleted. */
export interface RecentThrow {
  /** For the commands that mend it, and with `gameNumber` for `History.evidence`. */
  readonly number: number;
  readonly round: number;
  readonly seat: Seat;
  readonly roll: Roll;
  /** There is a picture of the dice. */
  readonly evidence: boolean;
  /** The table was not sure of it, and nobody has confirmed it. To `correct` it to the same roll does. */
  readonly unconfirmed: boolean;
  /** It no longer counts, because somebody left and its round began again. */
  readonly voided: boolean;
}

/** A move as `mexico referee` takes it, and whose turn it was. */
export interface MoveMade {
  readonly move: string;
  readonly seat: Seat | null;
}

/** What Undo would do. */
export type UndoTarget =
  /** Drop the throw that is being asked about. */
  | { readonly kind: 'question'; readonly roll: Roll }
  /** Take back a move. It `reopens` a game that is over, or `asks` whose a throw was. The move `start` is that of a rematch in which nothing counts. */
  | ({ readonly kind: 'move'; readonly name: string; readonly reopens: boolean; readonly asks: boolean } & MoveMade);

/** What a command would come to. */
export interface Preview {
  readonly ok: true;
  readonly state: TableState;
  /** The throws that would get another roll, seat or round, the earliest first. `after` is null for one that goes. */
  readonly throws: readonly { readonly before: RecentThrow; readonly after: RecentThrow | null }[];
}

/** Plain data, safe to send as JSON. With no game on show, the summary is that of the next one, at round 0. */
export interface TableState extends Summary {
  /** Changes with every move, choice and question, and does not repeat after a restart. */
  readonly stateNumber: number;
  /** `seating`: the next game is being set up. `over`: the last game's result is on show. */
  readonly phase: 'seating' | 'playing' | 'over';
  /** Null while seating. The functions of rules/position.ts give its throws left, penalty and roll to beat. */
  readonly game: Game | null;
  /** Of the running or last game, in the history. */
  readonly gameNumber: number | null;
  /** One for each seat on show; '' where none was given. */
  readonly names: readonly string[];
  /** Who is in each seat on show, and in each seat of the next game. */
  readonly ids: readonly PlayerId[];
  readonly nextIds: readonly PlayerId[];
  readonly tonight: Tonight;
  /** As it is in force: a table that asks falls back on presuming when a question goes unanswered. */
  readonly unannounced: Unannounced;
  /** The side that each throw comes from tells whose it is, so the players need not press. */
  readonly seesWhoThrows: boolean;
  /** Null when nobody is to throw: between games, while the game waits, and while the table is asking. */
  readonly expected: Expected | null;
  /** What last happened to the game: those events of one input that are part of its story. */
  readonly latest: readonly TableEvent[];
  /** Until the house rule `minutes` calls the last round, rounded up; null if it will not. */
  readonly minutesLeft: number | null;
  /** The game was just won, and the buttons do not start another yet. */
  readonly locked: boolean;
  readonly undo: UndoTarget | null;
  /** All the throws of this round and the last, the latest first. */
  readonly mendable: readonly RecentThrow[];
  /** Reroll was pressed, and its throw has not landed. */
  readonly announced: boolean;
  /** Whose is this throw? The moves `reroll` and `stop` answer it. */
  readonly question: { readonly roll: Roll; readonly current: Seat; readonly next: Seat | null } | null;
  /** A throw is being entered with the buttons. An `unsure` one `counts` if play goes on, unless Reroll was pressed. */
  readonly entry: {
    readonly dice: readonly [Die, Die];
    readonly index: 0 | 1;
    readonly unsure: boolean;
    readonly counts: boolean;
    /** Whom it would count for; null if for nobody, or if the table may yet ask. */
    readonly seat: Seat | null;
  } | null;
  /** Dice that were set down and not thrown, while they lie there. Hand entry opens on them. */
  readonly setDown: readonly [Die, Die] | null;
  /** A throw that came after the presumed stand that ended the game. An undo asks whether it counts. */
  readonly lateThrow: Roll | null;
  /** A guided calibration is under way. */
  readonly calibrating: boolean;
  /** Its step, or how the last one came out. */
  readonly calibration: CalibrationStep | null;
  /** A phone is asking to be paired. */
  readonly pairing: boolean;
  readonly faults: readonly PartFault[];
}

export type SoundName =
  | 'mexico'
  | 'loss'
  | 'out'
  | 'win'
  | 'roll-off'
  | 'ask'
  | 'unsure'
  | 'refused'
  | 'fault'
  | 'chirp'
  | 'start'
  | 'undo'
  | 'throw'
  | 'turn';

/** The lines of `play --json`. A move is on disk before its event. */
export type TableEvent =
  | ({ readonly event: 'started' | 'resumed'; readonly ok: true; readonly game: number } & Summary)
  /** A rematch in which nothing counted is taken back. The `game` and the state are those of the one before. */
  | ({ readonly event: 'unstarted'; readonly ok: true; readonly game: number } & Summary)
  | ({
      readonly event: 'move';
      readonly ok: true;
      readonly move: string;
      readonly number: number;
      /** Whose turn it was. */
      readonly seat: Seat | null;
      readonly by: Source;
      /** Set if this move ended a round, or is a mend that made or changed the last verdict. */
      readonly verdict: Verdict | null;
      /** All that the move led to. */
      readonly events: readonly GameEvent[];
      /** Set on a stop that nobody pressed. */
      readonly presumed?: true;
      /** Set on a throw whose direction overruled the rule of thumb (`clear`), or left real doubt whose it was. */
      readonly seen?: Seen;
      /** What an undo took back. */
      readonly undid?: MoveMade;
    } & Summary)
  | { readonly event: 'sound'; readonly name: SoundName }
  | { readonly event: 'ask'; readonly roll: string; readonly current: Seat; readonly next: Seat | null }
  | { readonly event: 'unsure'; readonly guess: string }
  | { readonly event: 'set-down'; readonly roll: string }
  /** A throw that was being asked about or entered is dropped; if `idle`, because nobody touched the entry. */
  | { readonly event: 'withdrawn'; readonly idle: boolean }
  /** A question went unanswered, so the table presumes for the rest of the game. */
  | { readonly event: 'presuming' }
  | { readonly event: 'seeing'; readonly sees: boolean }
  | {
      readonly event: 'refused';
      readonly code: TableRefusalCode;
      readonly error: string;
      readonly texts: Translated;
      /** It is about dice that were thrown, and that do not count. */
      readonly thrown?: true;
    }
  | { readonly event: 'card'; readonly text: string }
  | ({ readonly event: 'tonight' } & Tonight)
  | { readonly event: 'paired' }
  | ({ readonly event: 'calibration' } & CalibrationStep)
  | ({ readonly event: 'fault' } & PartFault)
  | { readonly event: 'mended'; readonly part: Part }
  | { readonly event: 'warning'; readonly message: string; readonly texts?: Translated };

/** Listeners are called after the lights and the buzzer. */
export interface Table {
  /** The same object until something changes. */
  state(): TableState;
  onState(listener: (state: TableState) => void): Cancel;
  onEvent(listener: (event: TableEvent) => void): Cancel;
  /** Refused as `stale` if `stateNumber` is given and is not the current one. */
  command(command: Command, stateNumber?: number): { readonly ok: true } | TableRefusal;
  /** Tries a command, and changes nothing. */
  preview(command: Command): Preview | TableRefusal;
  /**
   * Shows on the strip that a phone is asking, and calls `paired` when both buttons are tapped. The caller cancels
   * when its time is up. Null while another phone is asking.
   */
  askToPair(paired: () => void): Cancel | null;
  /** The camera's view, which shows the players too: null unless a calibration is under way. */
  calibrationView(): Promise<TrayView | null>;
  /** Where the camera is, by the calibration in use. */
  seenFrom(): View;
}
