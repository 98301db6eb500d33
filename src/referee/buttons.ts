// What each gesture means at each moment.
import { canStop } from '../rules/position.ts';
import { announce } from './announce.ts';
import { cancelEntry, confirmDie, keepDie, openEntry, stepDie } from './entry.ts';
import type { Gesture } from './gestures.ts';
import { isPresumedStop } from './presume.ts';
import { ignoreTaps, ruling, runningGame, turnDown } from './ruling.ts';
import { perform } from './scoring.ts';
import { startGame, stepPlayers } from './seating.ts';
import type { RefereeState, Ruling, Tap } from './types.ts';
import { undo } from './undo.ts';
import { answer, QUESTION_DEAF_MS } from './whose-throw.ts';

/** A second tap this soon after one that scored a throw or started a game would act for the next player. */
const DOUBLE_TAP_MS = 500;

/** To the eye, dice have stopped a little before they have to the camera. */
const REST_MARGIN_MS = 200;

/** Dice that land this soon after Reroll and then Stop were already in the air, so the reroll counts. */
const IN_THE_AIR_MS = 1200;

export function followsRest(tap: Tap, restedAt: number): boolean {
  return tap.pressedAt >= restedAt - REST_MARGIN_MS;
}

function withoutEcho({ state, happenings }: Ruling, at: number): Ruling {
  return { state: ignoreTaps(state, at + DOUBLE_TAP_MS), happenings };
}

export function confirmCalibration(state: RefereeState, right: boolean, at: number): Ruling {
  return withoutEcho(ruling(state, { kind: 'confirm', right }), at);
}

/** A tap during a game, with nothing being asked or entered. */
export function tapInPlay(state: RefereeState, tap: Tap, at: number): Ruling {
  const game = runningGame(state);
  if (!game || state.question || state.entry || !followsRest(tap, state.restedAt)) return ruling(state);
  if (tap.button === 'stop' && tap.pressedAt < state.lateStopUntil) return ruling(state);
  if (state.landing !== null) return ruling({ ...state, early: tap });
  // With no roll yet, a throw may be lying there that the camera has still to report.
  const noted = canStop(game) ? state : { ...state, early: tap };
  if (tap.button === 'reroll') return announce(noted, 'button', at);
  if (!canStop(game)) return ruling({ ...noted, standConfirmed: true });
  if (state.announced) return ruling({ ...state, stopDue: state.stopDue ?? at + IN_THE_AIR_MS }, { kind: 'noted' });
  return perform(state, { kind: 'stop' }, 'button', at);
}

function onTap(state: RefereeState, tap: Tap, at: number, random: () => number): Ruling {
  const { entry, question } = state;
  const stop = tap.button === 'stop';
  if (entry) {
    if (tap.pressedAt < entry.since) return ruling(state);
    return stop ? withoutEcho(confirmDie(state, at), at) : stepDie(state, at);
  }
  if (question) {
    if (tap.pressedAt < question.since + QUESTION_DEAF_MS) return ruling(state);
    return withoutEcho(answer(state, tap.button, 'button', at), at);
  }
  // Reroll has the last word over a stand that nobody pressed, even one that won the game.
  if (!stop && state.justWon && isPresumedStop(state.match?.action)) return undo(state, 'button', at);
  if (tap.pressedAt < state.tapsIgnoredUntil) return state.justWon ? turnDown(state, 'locked') : ruling(state);
  if (state.calibration?.step === 'confirm') return confirmCalibration(state, stop, at);
  if (runningGame(state)) return tapInPlay(state, tap, at);
  return stop ? withoutEcho(startGame(state, random, at), at) : stepPlayers(state);
}

export function onGesture(state: RefereeState, gesture: Gesture, at: number, random: () => number): Ruling {
  switch (gesture.kind) {
    case 'tap':
      return onTap(state, gesture, at, random);
    case 'hold':
      if (gesture.button === 'stop') return state.entry ? keepDie(state, at) : openEntry(state, at);
      return state.entry ? cancelEntry(state) : undo(state, 'button', at);
    case 'both-tap':
      if (state.pairing) return ruling({ ...state, pairing: false }, { kind: 'paired' });
      return ruling({ ...state, tonight: { ...state.tonight, muted: !state.tonight.muted } }, { kind: 'accepted' });
    case 'both-hold':
      return runningGame(state) ? perform(state, { kind: 'end' }, 'button', at) : ruling(state);
  }
}
