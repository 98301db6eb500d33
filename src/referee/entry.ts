// Entering a throw with the buttons: from nothing, or from the reader's best guess.
import { applyMove } from '../rules/game.ts';
import { holdable, isWaiting, throwsLeft } from '../rules/position.ts';
import { refuse } from '../rules/refusals.ts';
import { rollOf } from '../rules/rolls.ts';
import type { Die } from '../rules/types.ts';
import { holdDue } from './gestures.ts';
import { mendedGuess, standingGuess } from './guess.ts';
import { expectedNext, unannouncedInForce } from './presume.ts';
import { ignoreTaps, ruling, runningGame, turnDown } from './ruling.ts';
import { score } from './scoring.ts';
import type { Entry, Offer, RefereeState, Ruling } from './types.ts';
import { offerThrow } from './whose-throw.ts';

const ENTRY_IDLE_MS = 15_000;

/** A press this soon after the entry has closed by itself was meant for the entry. */
const JUST_CLOSED_MS = 2000;

export function openEntry(state: RefereeState, at: number): Ruling {
  const game = runningGame(state);
  if (!game) return turnDown(state, 'no-game');
  if (isWaiting(game)) return turnDown(state, refuse('game-waits'));
  if (state.question) return turnDown(state, 'question-open');
  const { setDown } = state;
  const entry: Entry = {
    dice: setDown ?? [1, 1],
    index: 0,
    hold: false,
    guess: null,
    shown: setDown !== null,
    stepped: false,
    since: at,
    touchedAt: at,
  };
  return ruling({ ...state, entry, early: null, stopDue: null }, { kind: 'accepted' });
}

export function cancelEntry(state: RefereeState): Ruling {
  return ruling({ ...state, entry: null }, { kind: 'withdrawn' });
}

/** A guess that would count waits for as long as it takes. */
export function entryIdleDue(state: RefereeState): number | null {
  const { entry, fingers } = state;
  return entry && !standingGuess(state) && holdDue(fingers) === null ? entry.touchedAt + ENTRY_IDLE_MS : null;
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
  return amend(state, { dice: index === 0 ? [stepped, dice[1]] : [dice[0], stepped], stepped: true }, at);
}

/** Confirms the first die as one that was kept, which is how a hold is entered. */
export function keepDie(state: RefereeState, at: number): Ruling {
  const { dice, index } = state.entry!;
  if (index === 1) return ruling(state);
  const outcome = applyMove(runningGame(state)!, { kind: 'hold', kept: dice[0], thrown: dice[1] });
  return outcome.ok ? amend(state, { index: 1, hold: true }, at) : turnDown(state, outcome);
}

/** The die that a throw entered by hand keeps, if any. */
function keptIn(state: RefereeState, { dice: [first, second], hold }: Entry): Die | undefined {
  if (hold) return first;
  const game = runningGame(state)!;
  // With only a free hold left, a throw by hand can be nothing else, unless the table expects the next player.
  const onlyHold = throwsLeft(game) === 0 && expectedNext(state)?.presumed !== 'stand';
  return onlyHold ? holdable(game).find((die) => die === first || die === second) : undefined;
}

export function confirmDie(state: RefereeState, at: number): Ruling {
  const entry = state.entry!;
  if (entry.index === 0) return amend(state, { index: 1 }, at);
  const closed = { ...state, entry: null };
  // A guess that is confirmed was thrown like any other, perhaps by the next player.
  if (entry.guess) return offerThrow(closed, { ...mendedGuess(entry), by: 'confirmed' }, at);
  return offerTyped(closed, { roll: rollOf(...entry.dice), kept: keptIn(state, entry), by: 'hand' }, at);
}

/** A throw that is entered by hand is for the player whom the table shows, so it is never asked about. */
export function offerTyped(state: RefereeState, offer: Offer, at: number): Ruling {
  return (unannouncedInForce(state) === 'presume' ? offerThrow : score)(state, offer, at);
}
