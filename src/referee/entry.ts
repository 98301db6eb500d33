// Entering a throw with the buttons: from nothing, or from the reader's best guess.
import { applyMove } from '../rules/game.ts';
import { holdable, isWaiting, throwsLeft } from '../rules/position.ts';
import { refuse } from '../rules/refusals.ts';
import { rollOf } from '../rules/rolls.ts';
import type { Die, Throw } from '../rules/types.ts';
import { expectedNext, unannouncedInForce } from './presume.ts';
import { ignoreTaps, ruling, runningGame, turnDown } from './ruling.ts';
import { perform } from './scoring.ts';
import type { Entry, RefereeState, Ruling } from './types.ts';
import { offerThrow } from './whose-throw.ts';

export const ENTRY_IDLE_MS = 15_000;

/** A press this soon after the entry has closed by itself was meant for the entry. */
const JUST_CLOSED_MS = 2000;

export function openEntry(state: RefereeState, at: number): Ruling {
  const game = runningGame(state);
  if (!game) return turnDown(state, 'no-game');
  if (isWaiting(game)) return turnDown(state, refuse('game-waits'));
  if (state.question) return turnDown(state, 'question-open');
  const entry: Entry = { dice: [1, 1], index: 0, hold: false, unsure: false, since: at, touchedAt: at };
  return ruling({ ...state, entry, early: null, stopDue: null }, { kind: 'accepted' });
}

export function openOnGuess(
  state: RefereeState,
  { guess, kept, evidence }: { guess: readonly [Die, Die]; kept?: Die; evidence?: Uint8Array },
  at: number,
): Ruling {
  const dice = kept === guess[1] ? ([guess[1], guess[0]] as const) : guess;
  const game = runningGame(state)!;
  if (kept && holdable(game).length === 0) {
    const outcome = applyMove(game, { kind: 'hold', kept, thrown: dice[1] });
    if (!outcome.ok) return turnDown(state, outcome);
  }
  const entry: Entry = { dice, index: 0, hold: Boolean(kept), unsure: true, evidence, since: at, touchedAt: at };
  return ruling({ ...state, entry }, { kind: 'unsure' });
}

export function cancelEntry(state: RefereeState): Ruling {
  return ruling({ ...state, entry: null }, { kind: 'withdrawn' });
}

export function closeIdleEntry(state: RefereeState, at: number): Ruling {
  return ruling(ignoreTaps({ ...state, entry: null }, at + JUST_CLOSED_MS), { kind: 'withdrawn', idle: true });
}

function amend(state: RefereeState, change: Partial<Entry>, at: number): Ruling {
  return ruling({ ...state, entry: { ...state.entry!, ...change, touchedAt: at } }, { kind: 'noted' });
}

export function stepDie(state: RefereeState, at: number): Ruling {
  const { dice, index } = state.entry!;
  const stepped = ((dice[index] % 6) + 1) as Die;
  return amend(state, { dice: index === 0 ? [stepped, dice[1]] : [dice[0], stepped] }, at);
}

/** Confirms the first die as one that was kept, which is how a hold is entered. */
export function keepDie(state: RefereeState, at: number): Ruling {
  const { dice, index } = state.entry!;
  if (index === 1) return ruling(state);
  const outcome = applyMove(runningGame(state)!, { kind: 'hold', kept: dice[0], thrown: dice[1] });
  return outcome.ok ? amend(state, { index: 1, hold: true }, at) : turnDown(state, outcome);
}

function entered(state: RefereeState, { dice: [first, second], hold, unsure }: Entry): Throw {
  if (hold) return { kind: 'hold', kept: first, thrown: second };
  const game = runningGame(state)!;
  // With only a free hold left, a throw by hand can be nothing else, unless the table expects the next player.
  const onlyHold = throwsLeft(game) === 0 && expectedNext(state)?.presumed !== 'stand';
  const kept = !unsure && onlyHold && holdable(game).find((die) => die === first || die === second);
  if (kept) return { kind: 'hold', kept, thrown: kept === first ? second : first };
  return { kind: 'roll', roll: rollOf(first, second) };
}

export function confirmDie(state: RefereeState, at: number): Ruling {
  const entry = state.entry!;
  if (entry.index === 0) return amend(state, { index: 1 }, at);
  const thrown = entered(state, entry);
  const closed = { ...state, entry: null };
  const { unsure, evidence } = entry;
  const by = unsure ? 'confirmed' : 'hand';
  // A guess that is confirmed was thrown like any other, perhaps by the next player.
  const mayBeNext = unsure || unannouncedInForce(state) === 'presume';
  if (mayBeNext && thrown.kind === 'roll') return offerThrow(closed, { roll: thrown.roll, by, evidence }, at);
  return perform(closed, thrown, by, at, evidence);
}
