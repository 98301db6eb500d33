// Whom the table expects to throw next, and when it takes a stand for granted.
import { applyMove } from '../rules/game.ts';
import { usuallyStands } from '../rules/habits.ts';
import { canStop, isWaiting } from '../rules/position.ts';
import type { Action, Game, Match, Seat } from '../rules/types.ts';
import { runningGame } from './ruling.ts';
import type { RefereeState, Unannounced } from './types.ts';

/** A presumed stand that would end the round is made after this long. */
export const STAND_MS = 4000;

export interface Expected {
  /** Who is to throw. Null if the stand that is presumed would end the game. */
  readonly seat: Seat | null;
  /** What the current player is presumed to do with their roll; null if the table presumes nothing. */
  readonly presumed: 'stand' | 'reroll' | null;
  /** The presumed stand would end the round, so `seat` opens a roll-off or the next round. */
  readonly endsRound: boolean;
}

export function unannouncedInForce({ tonight, presuming }: RefereeState): Unannounced {
  return presuming ? 'presume' : tonight.unannounced;
}

/** The game if the player to act, who must have a roll, stood on it. */
export function afterStanding(game: Game): Game {
  const stood = applyMove(game, { kind: 'stop' });
  return stood.ok ? stood.game : game;
}

export function expectedNext(state: RefereeState): Expected | null {
  const game = runningGame(state);
  if (!game || isWaiting(game) || state.question) return null;
  const current = { seat: game.turn!.seat, endsRound: false };
  if (!canStop(game) || state.announced || unannouncedInForce(state) !== 'presume')
    return { ...current, presumed: null };
  if (!usuallyStands(game)) return { ...current, presumed: 'reroll' };
  const endsRound = game.rolls.length + 1 === game.order.length;
  return { seat: afterStanding(game).turn?.seat ?? null, presumed: 'stand', endsRound };
}

/** When to make a presumed stand that ends the round. It waits while anything is under way that could override it. */
export function standDue(state: RefereeState): number | null {
  const busy = state.landing !== null || state.entry !== null || Object.keys(state.fingers.down).length > 0;
  return !busy && state.standDue !== null && expectedNext(state)?.endsRound ? state.standDue : null;
}

export function isPresumedStop(action: Action | null | undefined): boolean {
  return action?.kind === 'stop' && action.presumed === true;
}

/** The latest action is a throw whose player nobody named: it was presumed, or came after a stand that was. */
export function wasPresumed({ action, previous }: Match): boolean {
  return action?.kind === 'roll' && (action.presumed === true || isPresumedStop(previous?.action));
}
