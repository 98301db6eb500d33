// The house rule `minutes`.
import { ruling, runningGame } from './ruling.ts';
import { perform } from './scoring.ts';
import type { RefereeState, Ruling } from './types.ts';
import { questionAbout } from './whose-throw.ts';

export const MINUTE_MS = 60_000;

/** When the next whole minute is up. */
export function clockDue(state: RefereeState): number | null {
  const { clockFrom, minutesLeft } = state;
  const game = runningGame(state);
  if (!game || game.lastRound || game.endsAfter || clockFrom === null || minutesLeft === null) return null;
  return clockFrom + (game.rules.minutes - minutesLeft + 1) * MINUTE_MS;
}

/** It calls the last round only once, so that players who undo the call can play on. */
export function onClock(state: RefereeState, at: number): Ruling {
  const minutesLeft = state.minutesLeft! - 1;
  if (minutesLeft > 0) return ruling({ ...state, minutesLeft });
  const called = perform({ ...state, clockFrom: null, minutesLeft: null }, { kind: 'last-round' }, 'clock', at);
  // A question stays open, but a stand may now end the game.
  const { question, match } = called.state;
  return {
    ...called,
    state: { ...called.state, question: question && questionAbout(match!.game, question, question.since) },
  };
}
