// What an undo takes back: an open question, a move, or a rematch in which nothing has happened.
import { canStop } from '../rules/position.ts';
import { broughtHindsight } from './hindsight.ts';
import { forRematch } from './people.ts';
import { isPresumedStop, wasPresumed } from './presume.ts';
import { andThen, ruling, runningGame } from './ruling.ts';
import { latestOffer, perform, score } from './scoring.ts';
import type { Offer, RefereeState, Ruling, Source } from './types.ts';
import { answer, ask, openQuestion } from './whose-throw.ts';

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
  const { match, question, entry, lateThrow, lastScored } = state;
  // A throw that is being asked about is the latest thing that happened, so it goes first.
  if (question || entry?.guess) return ruling({ ...state, question: null, entry: null }, { kind: 'withdrawn' });
  if (gameBefore(state)) return takeBackRematch(state);
  const takeBack = (next: RefereeState): Ruling => perform(next, { kind: 'undo' }, by, at);
  const undone = takeBack(state);
  if (lateThrow) return andThen(undone, (next) => askWhose(next, lateThrow, at));
  // A presumed stand goes with whatever came after it.
  const withItsStand = (ruled: Ruling): Ruling =>
    isPresumedStop(ruled.state.match!.action) ? andThen(ruled, takeBack) : ruled;
  if (match && broughtHindsight(match)) {
    // Its direction misled the table, so it is not learnt from.
    const offer = { ...latestOffer(state), direction: undefined };
    return andThen(withItsStand(andThen(withItsStand(undone), takeBack)), (next) =>
      canStop(next.match!.game) ? askWhose(next, offer, at) : score(next, offer, at),
    );
  }
  if (match && wasPresumed(match)) {
    const stood = isPresumedStop(match.previous!.action);
    const back = withItsStand(undone);
    const asked = andThen(back, (next) => askWhose(next, latestOffer(state), at));
    // The table has said "If not, hold Reroll", so the hold is itself the answer.
    const denied = by === 'button' && lastScored?.move === match.action && lastScored.seen === 'doubtful';
    return denied && asked.state.question
      ? andThen(back, () => answer(asked.state, stood ? 'reroll' : 'stop', by, at))
      : asked;
  }
  // To take back a presumed stand is to say that the player throws again.
  return isPresumedStop(match?.action) ? { ...undone, state: { ...undone.state, announced: true } } : undone;
}
