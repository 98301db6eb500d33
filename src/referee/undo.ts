// What an undo takes back: an open question, a move, or a rematch in which nothing has happened.
import { canStop } from '../rules/position.ts';
import { forRematch } from './people.ts';
import { isPresumedStop, wasPresumed } from './presume.ts';
import { andThen, ruling, runningGame } from './ruling.ts';
import { latestOffer, perform } from './scoring.ts';
import type { Offer, RefereeState, Ruling, Source } from './types.ts';
import { ask, openQuestion } from './whose-throw.ts';

function askWhose(state: RefereeState, offer: Offer, at: number): Ruling {
  const game = runningGame(state);
  if (!game || !canStop(game)) return ruling(state);
  return ask(state, openQuestion(game, offer, at));
}

/** The game that an undo would go back to, since nothing counts in this one. */
export function gameBefore({ match, earlier }: RefereeState): RefereeState['earlier'] {
  return match?.previous ? null : earlier;
}

function takeBackRematch(state: RefereeState): Ruling {
  const earlier = state.earlier!;
  const seating = earlier.match!.game.winners.length === 0;
  const restored = { ...state, ...earlier, earlier: null, entry: null, early: null, seating };
  return ruling(forRematch(restored), { kind: 'unstarted' });
}

export function undo(state: RefereeState, by: Source, at: number): Ruling {
  const { match, question, entry, lateThrow } = state;
  // A throw that is being asked about is the latest thing that happened, so it goes first.
  if (question || entry?.guess) return ruling({ ...state, question: null, entry: null }, { kind: 'withdrawn' });
  if (gameBefore(state)) return takeBackRematch(state);
  const takeBack = (next: RefereeState): Ruling => perform(next, { kind: 'undo' }, by, at);
  const undone = takeBack(state);
  if (lateThrow) return andThen(undone, (next) => askWhose(next, lateThrow, at));
  if (match && wasPresumed(match)) {
    // The stand that the throw came after goes with it.
    const both = isPresumedStop(match.previous!.action) ? andThen(undone, takeBack) : undone;
    return andThen(both, (next) => askWhose(next, latestOffer(state), at));
  }
  // To take back a presumed stand is to say that the player throws again.
  return isPresumedStop(match?.action) ? { ...undone, state: { ...undone.state, announced: true } } : undone;
}
