// From throws, presses, cards and commands to moves. Pure: time and chance are passed in.
import { onGesture } from './buttons.ts';
import { clockDue, onClock } from './clock.ts';
import { onCommand } from './commands.ts';
import { closeIdleEntry, entryIdleDue } from './entry.ts';
import { type Felt, feelEdge, feelHold, holdDue, NO_FINGERS } from './gestures.ts';
import { onCard } from './on-card.ts';
import { standDue } from './presume.ts';
import { andThen, ruling } from './ruling.ts';
import { perform } from './scoring.ts';
import { choose, startGame } from './seating.ts';
import { takeBackHold } from './stuck.ts';
import { LANDING_MS, onNothingLanded, onRest, onSetDown } from './tray.ts';
import type { Input, Part, RefereeState, Ruling } from './types.ts';
import { presumeStand } from './whose-throw.ts';

interface Timer {
  due(state: RefereeState): number | null;
  ring(state: RefereeState, at: number): Ruling;
}

/** All that happens by itself as time passes, but for a button's hold. */
const TIMERS: readonly Timer[] = [
  { due: ({ landing }) => (landing === null ? null : landing + LANDING_MS), ring: onNothingLanded },
  { due: entryIdleDue, ring: closeIdleEntry },
  {
    due: ({ stopDue, landing }) => (landing === null ? stopDue : null),
    ring: (state, at) => perform({ ...state, stopDue: null }, { kind: 'stop' }, 'button', at),
  },
  { due: clockDue, ring: onClock },
  { due: standDue, ring: presumeStand },
  {
    due: (state) => (state.justWon ? state.tapsIgnoredUntil : null),
    ring: (state) => ruling({ ...state, justWon: false }),
  },
];

/** When the referee next needs a `tick`. */
export function nextTick(state: RefereeState): number | null {
  const times = [holdDue(state.fingers), ...TIMERS.map(({ due }) => due(state))].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}

function ringTimers(first: Ruling, at: number): Ruling {
  return TIMERS.reduce((sofar, { due, ring }) => {
    const time = due(sofar.state);
    return time !== null && at >= time ? andThen(sofar, (state) => ring(state, at)) : sofar;
  }, first);
}

function onHealth(state: RefereeState, part: Part, ok: boolean, at: number): Ruling {
  const others = state.faults.filter((faulty) => faulty !== part);
  if (ok) return ruling({ ...state, faults: others });
  if (state.faults.includes(part)) return ruling(state);
  // Buttons that drop out never report their release.
  const fingers = part === 'buttons' ? NO_FINGERS : state.fingers;
  const faulted = ruling({ ...state, fingers, faults: [...others, part] }, { kind: 'fault' });
  return part === 'camera' || part === 'view' ? andThen(faulted, (next) => onNothingLanded(next, at)) : faulted;
}

/** Somebody who moves on from what a hold did, by card or phone, has seen it. It is then no longer taken back. */
function keepingHold(before: RefereeState, ruled: Ruling): Ruling {
  const { state } = ruled;
  return state.hold && state.match !== before.match ? { ...ruled, state: { ...state, hold: null } } : ruled;
}

/** `random` gives a number from 0 up to 1, for drawing the first leader. */
export function referee(state: RefereeState, input: Input, random: () => number): Ruling {
  const { at } = input;

  function act(before: RefereeState, { fingers, gesture }: Felt): Ruling {
    const felt = { ...before, fingers };
    if (!gesture) return ruling(felt);
    const hold =
      gesture.kind === 'hold' || gesture.kind === 'both-hold'
        ? { before: { ...before, hold: null }, landed: [] }
        : null;
    return onGesture({ ...felt, hold }, gesture, at, random);
  }

  switch (input.kind) {
    case 'edge': {
      const held = act(state, feelHold(state.fingers, at));
      const felt = andThen(held, (next) => act(next, feelEdge(next.fingers, input.button, input.pressed, at)));
      return andThen(felt, (next) => {
        if (input.stuck && next.hold) return takeBackHold(next, at);
        return ruling(next.fingers.spent ? next : { ...next, hold: null });
      });
    }
    case 'tick':
      return ringTimers(act(state, feelHold(state.fingers, at)), at);
    case 'landing':
      return ruling({
        ...state,
        landing: at,
        setDown: null,
        early: state.early && state.early.pressedAt >= at ? state.early : null,
      });
    case 'cleared':
      return onNothingLanded({ ...state, setDown: null }, at);
    case 'set-down':
      return onSetDown(state, input.dice, at);
    case 'throw':
    case 'hold':
    case 'unsure':
    case 'refused':
      return onRest({ ...state, hold: state.hold && { ...state.hold, landed: [...state.hold.landed, input] } }, input);
    case 'card':
      return keepingHold(state, onCard(state, input.text, at));
    case 'command':
      return keepingHold(state, onCommand(state, input.command, at, random));
    case 'begin':
      return startGame(
        input.players === state.tonight.players ? state : choose(state, { players: input.players }).state,
        random,
        at,
      );
    case 'calibration': {
      const { step } = input.step;
      const reported = { ...state, calibration: input.step };
      // The advice on aiming changes too often to be sounded each time.
      const silent = step === 'cancelled' || (step === 'aim' && state.calibration?.step === 'aim');
      return silent ? ruling(reported) : ruling(reported, { kind: 'guided', step });
    }
    case 'pairing':
      return ruling({ ...state, pairing: input.asking });
    case 'health':
      return onHealth(state, input.part, input.ok, at);
  }
}
