// What the game makes of the dice in the tray.
import { canStop, isWaiting } from '../rules/position.ts';
import { refuse } from '../rules/refusals.ts';
import { rollOf } from '../rules/rolls.ts';
import { followsRest, tapInPlay } from './buttons.ts';
import { openOnGuess } from './entry.ts';
import { isPresumedStop } from './presume.ts';
import { andThen, ruling, runningGame, turnDown } from './ruling.ts';
import { perform } from './scoring.ts';
import type { Input, RefereeState, Ruling } from './types.ts';
import { offerThrow, settleQuestion } from './whose-throw.ts';

/** Taps wait no longer than this for dice to be read, so that a camera in trouble cannot jam the buttons. */
export const LANDING_MS = 5000;

type Rested = Extract<Input, { restedAt: number }>;

function takeRested(state: RefereeState, dice: Rested): Ruling {
  const { at, evidence } = dice;
  const game = runningGame(state);
  if (!game) return ruling(state);
  if (isWaiting(game)) return turnDown(state, refuse('game-waits'));
  if (state.question && dice.kind !== 'refused')
    return andThen(settleQuestion(state, at), (next) => takeRested(next, dice));
  // Throwing again takes the place of a guess, or of an entry that was begun too soon.
  const fresh = { ...state, entry: dice.kind === 'refused' && !state.entry?.unsure ? state.entry : null };
  switch (dice.kind) {
    case 'refused':
      return turnDown(fresh, dice.why);
    case 'unsure':
      return openOnGuess(fresh, dice, at);
    case 'hold':
      // Only the current player has a die to keep, so there is nothing to ask.
      return perform(fresh, { kind: 'hold', kept: dice.kept, thrown: dice.thrown }, 'camera', at, evidence);
    case 'throw':
      return offerThrow(fresh, { roll: rollOf(...dice.dice), by: 'camera', evidence }, at);
  }
}

/** Puts a tap that was made while the dice were being read on its own side of their coming to rest. */
export function onRest(state: RefereeState, dice: Rested): Ruling {
  const { early } = state;
  const game = runningGame(state);
  const ready = { ...state, landing: null, early: null, stopDue: null };
  const rest = (next: RefereeState): Ruling => takeRested({ ...next, restedAt: dice.restedAt }, dice);
  if (!early || !game) return rest(ready);

  if (followsRest(early, dice.restedAt)) {
    const judged = rest(ready);
    return judged.state.match === state.match ? judged : andThen(judged, (next) => tapInPlay(next, early, dice.at));
  }
  // Once an announced throw is rolling, it is too late to stand on the roll before it.
  const overrides = early.button === 'reroll' && isPresumedStop(state.match!.action);
  return (canStop(game) && !state.announced) || overrides
    ? andThen(tapInPlay(ready, early, dice.at), rest)
    : rest(ready);
}

/** What was landing came to nothing, so a tap that waited for it acts now. */
export function onNothingLanded(state: RefereeState, at: number): Ruling {
  const ready = { ...state, landing: null, early: null };
  return state.early && state.landing !== null ? tapInPlay(ready, state.early, at) : ruling(ready);
}
