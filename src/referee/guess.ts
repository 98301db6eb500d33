// An unsure reading. It waits in the entry to be confirmed or mended, and counts as it stands if play goes on.
import { applyMove } from '../rules/game.ts';
import { holdable } from '../rules/position.ts';
import { diceOf, rollOf } from '../rules/rolls.ts';
import { ruling, runningGame } from './ruling.ts';
import { notCounted, throwOf } from './scoring.ts';
import type { Entry, Offer, RefereeState, Ruling } from './types.ts';
import { offerThrow } from './whose-throw.ts';

export function entryOn(guess: Offer, at: number): Entry {
  const [high, low] = diceOf(guess.roll);
  const dice = guess.kept === low ? ([low, high] as const) : ([high, low] as const);
  return { dice, index: 0, hold: Boolean(guess.kept), guess, shown: true, stepped: false, since: at, touchedAt: at };
}

export function openOnGuess(state: RefereeState, guess: Offer, at: number): Ruling {
  const game = runningGame(state)!;
  const outcome = guess.kept && holdable(game).length === 0 && applyMove(game, throwOf(guess));
  if (outcome && !outcome.ok) return notCounted(state, outcome);
  return ruling({ ...state, entry: entryOn(guess, at) }, { kind: 'unsure', roll: guess.roll });
}

/** The guess as the entry now shows it. */
export function mendedGuess({ guess, dice, hold }: Entry): Offer {
  return { ...guess!, roll: rollOf(...dice), kept: hold ? dice[0] : undefined };
}

/** The guess that counts if play goes on. One that is unlikely, or that Reroll has said is wrong, needs a Stop first. */
export function standingGuess({ entry }: RefereeState): Offer | null {
  return entry?.guess && !((entry.stepped || entry.guess.unlikely) && entry.index === 0) ? mendedGuess(entry) : null;
}

/** Play has gone on with a guess still open. */
export function settleGuess(state: RefereeState, at: number): Ruling {
  const guess = standingGuess(state);
  const closed = { ...state, entry: null };
  return guess ? offerThrow(closed, guess, at) : ruling(closed, { kind: 'withdrawn' });
}
