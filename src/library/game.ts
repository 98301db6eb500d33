// The library's game. It hides the rules' own state, so that only what is written here is promised.
import { newGame } from '../rules/game.ts';
import { type Checked, changeRules, checkFirst, checkPlayers, DEFAULT_RULES, drawFirst } from '../rules/house-rules.ts';
import { applyTyped, newMatch } from '../rules/match.ts';
import { parseMove } from '../rules/notation.ts';
import { penalty, rollToBeat, throwsLeft } from '../rules/position.ts';
import { summarize } from '../rules/summary.ts';
import type { Match, PresetName, Refusal, Roll, Rules, Seat, Summary } from '../rules/types.ts';

/** The preset applies first, and `rules` then change it. With neither, the default rules hold. */
export interface HouseRules {
  readonly preset?: PresetName;
  readonly rules?: Partial<Rules>;
}

export interface GameOptions extends HouseRules {
  readonly players: number;
  /** The first leader: seat 1 unless given. With `highest`, everybody throws for it. */
  readonly first?: Seat | 'lot' | 'highest';
}

/** Plain data, safe to send as JSON. */
export interface GameState extends Summary {
  /** The latest roll of the player whose turn it is. */
  readonly roll: Roll | null;
  readonly rollToBeat: Roll | null;
  readonly throwsLeft: number;
  /** What this round would cost its loser, as it stands. */
  readonly penalty: number;
}

/** A game never changes: a move gives a new one. */
export interface Game {
  readonly rules: Rules;
  readonly state: GameState;
  /** Takes a move as `mexico referee` does: `64`, `stop`, `hold 6 3`, `undo` and so on. */
  play(move: string): { readonly ok: true; readonly game: Game } | Refusal;
}

const matches = new WeakMap<Game, Match>();

export function orRangeError<Value>(checked: Checked<Value>): Value {
  if (!checked.ok) throw new RangeError(checked.error);
  return checked.value;
}

export function rulesOf({ preset, rules = {} }: HouseRules): Rules {
  return orRangeError(changeRules(DEFAULT_RULES, preset, Object.entries(rules)));
}

export function matchOf(game: Game): Match {
  const match = matches.get(game);
  if (!match) throw new TypeError('That is not a game; take one from startGame or from play.');
  return match;
}

function gameOf(match: Match): Game {
  const now = match.game;
  const game: Game = {
    // Copies, since games share these among themselves.
    rules: { ...now.rules },
    state: {
      ...summarize(now),
      winners: [...now.winners],
      roll: now.turn?.roll ?? null,
      rollToBeat: now.turn ? rollToBeat(now) : null,
      throwsLeft: now.turn ? throwsLeft(now) : 0,
      penalty: penalty(now),
    },
    play(text): ReturnType<Game['play']> {
      const typed = parseMove(String(text));
      if (!typed.ok) return typed;
      const outcome = applyTyped(match, typed.move);
      return outcome.ok ? { ok: true, game: gameOf(outcome.match) } : outcome;
    },
  };
  matches.set(game, match);
  return game;
}

/** Throws a `RangeError` that names a bad option and what it may be. */
export function startGame(options: GameOptions): Game {
  const players = orRangeError(checkPlayers(options.players));
  const first = drawFirst(orRangeError(checkFirst(options.first ?? 1, players)), players, Math.random);
  return gameOf(newMatch(newGame({ players, first, rules: rulesOf(options) })));
}
