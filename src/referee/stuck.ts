// A button that sticks down counts as a hold before it is found stuck. This takes back what that hold did.
import { isThrow } from '../rules/rolls.ts';
import type { Match } from '../rules/types.ts';
import { andThen, ruling } from './ruling.ts';
import { latestOffer, perform, score } from './scoring.ts';
import { startGame } from './seating.ts';
import { onRest } from './tray.ts';
import type { RefereeState, Ruling } from './types.ts';

/** What undo would pass through, the start of the game first. */
function pathTo(match: Match | null): Match[] {
  const path: Match[] = [];
  for (let step = match; step; step = step.previous) path.unshift(step);
  return path;
}

/** The hold took back a rematch. It begins again with the same people and the same lot. */
function startAgain(state: RefereeState, { match, tonight, nextIds }: RefereeState, at: number): Ruling {
  return startGame({ ...state, tonight, nextIds }, () => (match!.game.leader - 0.5) / tonight.players, at);
}

/** Nothing is erased: it undoes the moves that `wanted` lacks, and makes those again that it had. */
function returnTo(state: RefereeState, wanted: RefereeState, at: number): Ruling {
  const [have, want] = [pathTo(state.match), pathTo(wanted.match)];
  if (have[0]?.game !== want[0]?.game) return startAgain(state, wanted, at);
  const shared = have.filter(({ action, game }, index) => action === want[index]?.action && game === want[index].game);
  let sofar = ruling({ ...state, question: null, entry: null });
  for (let count = have.length; count > shared.length; count--)
    sofar = andThen(sofar, (next) => perform(next, { kind: 'undo' }, 'button', at));
  for (const { action } of want.slice(shared.length)) {
    sofar = andThen(sofar, (next) => {
      if (isThrow(action!)) return score(next, latestOffer(wanted), at, action.presumed);
      return perform(next, action!, 'presumed' in action! ? 'presumed' : 'button', at);
    });
  }
  return sofar;
}

export function takeBackHold(state: RefereeState, at: number): Ruling {
  const { before, landed } = state.hold!;
  const { question, entry, announced, presuming, lateThrow } = before;
  const back = returnTo({ ...state, hold: null }, before, at);
  const restored = { ...back, state: { ...back.state, question, entry, announced, presuming, lateThrow } };
  return landed.reduce((sofar, dice) => andThen(sofar, (next) => onRest(next, { ...dice, at })), restored);
}
