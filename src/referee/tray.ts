// What the game makes of the dice in the tray.
import { canStop, isWaiting } from '../rules/position.ts';
import { refuse } from '../rules/refusals.ts';
import { rollOf } from '../rules/rolls.ts';
import type { Die } from '../rules/types.ts';
import { followsRest, tapInPlay } from './buttons.ts';
import { openOnGuess, settleGuess } from './guess.ts';
import { offerWithHindsight } from './hindsight.ts';
import { isPresumedStop } from './presume.ts';
import { andThen, ruling, runningGame, tableRefusal } from './ruling.ts';
import { notCounted } from './scoring.ts';
import type { Offer, RefereeState, Rested, Ruling } from './types.ts';
import { afterTheGame, offerThrow, settleQuestion } from './whose-throw.ts';

/** Taps wait no longer than this for dice to be read, so that a camera in trouble cannot jam the buttons. */
export const LANDING_MS = 5000;

function offerOf(dice: Exclude<Rested, { kind: 'refused' }>): Offer {
  const { evidence, direction } = dice;
  const read = { by: 'camera', evidence, direction } as const;
  if (dice.kind === 'unsure')
    return { ...read, roll: rollOf(...dice.guess), kept: dice.kept, unlikely: dice.unlikely, by: 'guess' };
  if (dice.kind === 'hold') return { ...read, roll: rollOf(dice.kept, dice.thrown), kept: dice.kept };
  return { ...read, roll: rollOf(...dice.dice) };
}

/** What was still open about the throw before is settled first. */
function takeRested(state: RefereeState, dice: Rested): Ruling {
  const { at } = dice;
  const again = (next: RefereeState): Ruling => takeRested(next, dice);
  const game = runningGame(state);
  if (!game) return dice.kind === 'refused' ? afterTheGame(state, null) : offerThrow(state, offerOf(dice), at);
  if (isWaiting(game)) return notCounted(state, refuse('game-waits'));
  if (state.entry?.guess) {
    const { state: settled, happenings } = settleGuess(state, at);
    // There is no point in asking whose the guess was, with the next throw there to settle that.
    const told = happenings.filter(({ kind }) => kind !== 'asked' || dice.kind === 'refused');
    return andThen(ruling(settled, ...told), again);
  }
  if (dice.kind === 'refused') return notCounted(state, tableRefusal(dice.why));
  if (state.question) return andThen(settleQuestion(state, at), again);
  // The throw takes the place of an entry that was begun too soon.
  return (dice.kind === 'unsure' ? openOnGuess : offerWithHindsight)({ ...state, entry: null }, offerOf(dice), at);
}

/** Puts a tap that was made while the dice were being read on its own side of their coming to rest. */
export function onRest(state: RefereeState, dice: Rested): Ruling {
  const { early } = state;
  const game = runningGame(state);
  const ready = { ...state, landing: null, early: null, stopDue: null, setDown: null };
  const rest = (next: RefereeState): Ruling => takeRested({ ...next, restedAt: dice.restedAt }, dice);
  if (!early || !game) return rest(ready);

  if (followsRest(early, dice.restedAt)) {
    const taken = rest(ready);
    return taken.state.match === state.match ? taken : andThen(taken, (next) => tapInPlay(next, early, dice.at));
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

/** They are never scored, but hand entry opens on them, in case they were thrown after all. */
export function onSetDown(state: RefereeState, dice: readonly [Die, Die], at: number): Ruling {
  return andThen(onNothingLanded(state, at), (next) =>
    ruling({ ...next, setDown: dice }, { kind: 'set-down', roll: rollOf(...dice) }),
  );
}
