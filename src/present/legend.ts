// The six light patterns of ordinary play, each taken from a real game, for the manual and the printed guide.
import { newGame } from '../rules/game.ts';
import { DEFAULT_RULES } from '../rules/house-rules.ts';
import { applyAction, newMatch } from '../rules/match.ts';
import { parseMove } from '../rules/notation.ts';
import type { Action, Match } from '../rules/types.ts';
import { DICE, type SeatPlace, type StripLayout, seatsOnShow, THROWS } from './layout.ts';
import { lightsFor } from './lights.ts';
import type { LitState } from './moment.ts';
import { BEAT_MS, type Colour, type Cues } from './rhythm.ts';

export type PatternName = 'lives' | 'turn' | 'throw' | 'to-beat' | 'loss' | 'win';

export interface Pattern {
  readonly name: PatternName;
  /** The whole strip at each beat of two seconds. They start half way, when a throw has settled into white. */
  readonly beats: readonly (readonly Colour[])[];
  /** The pixels that make the pattern. */
  readonly pointedAt: readonly number[];
  /** Each seat's row of lives, seat 1 first. */
  readonly rows: readonly (readonly number[])[];
}

interface Example {
  readonly moves: string;
  readonly cues?: Cues;
  readonly lives?: number;
  positions(seats: readonly SeatPlace[]): readonly number[];
}

/** That of the default settings. A strip that starts elsewhere or runs the other way looks the same on the table. */
export const LEGEND_LAYOUT: StripLayout = { pixels: 72, lifePixels: 6, rollAt: 0, reversed: false };

const SEATS = 4;
const BEATS = 8;

const EXAMPLES: Readonly<Record<PatternName, Example>> = {
  lives: { moves: '65 stop 54 32 43 65 stop 43 21 62', positions: (seats) => seats.flatMap(({ lives }) => lives) },
  turn: { moves: '', positions: ([first]) => [first!.marker, ...THROWS] },
  throw: { moves: '53', cues: { throw: 0 }, positions: () => DICE.flat() },
  'to-beat': { moves: '65 stop 41', positions: ([, second]) => [...DICE.flat(), second!.lives.at(-1)!] },
  loss: {
    moves: '21 41 65 54',
    cues: { loss: 0, losers: [{ seat: 2, lost: 2, out: false }] },
    positions: ([, second]) => second!.lives.slice(-2),
  },
  win: {
    moves: '65 stop 31 54 43 31 stop 54 65 31 stop 65',
    lives: 1,
    positions: ([first]) => [first!.marker, ...first!.lives],
  },
};

function played(moves: string, lives = DEFAULT_RULES.lives): Match {
  let match = newMatch(newGame({ players: SEATS, first: 1, rules: { ...DEFAULT_RULES, lives } }));
  for (const text of moves.split(' ').filter(Boolean)) {
    const typed = parseMove(text);
    const outcome = typed.ok ? applyAction(match, typed.move as Action) : typed;
    if (!outcome.ok) throw new Error(`The legend's example "${moves}" fails at ${text}: ${outcome.error}`);
    match = outcome.match;
  }
  return match;
}

function stateOf(match: Match): LitState {
  const { turn, rules } = match.game;
  return {
    match,
    tonight: { players: SEATS, rules, brightness: 100 },
    expected: turn && { seat: turn.seat, presumed: null, endsRound: false },
    ...{ seating: false, announced: false, pairing: false },
    ...{ question: null, entry: null, calibration: null, faults: [] },
  };
}

export function patterns(): Pattern[] {
  return Object.entries(EXAMPLES).map(([name, { moves, cues = {}, lives, positions }]) => {
    const state = stateOf(played(moves, lives));
    const seats = seatsOnShow({ game: state.match!.game, tonight: state.tonight }, LEGEND_LAYOUT);
    return {
      name: name as PatternName,
      beats: Array.from({ length: BEATS }, (_, beat) =>
        lightsFor({ state, cues, now: ((beat + BEATS / 2) % BEATS) * BEAT_MS }, LEGEND_LAYOUT),
      ),
      pointedAt: positions(seats),
      rows: seats.map((seat) => seat.lives),
    };
  });
}
