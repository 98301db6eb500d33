// From presses and releases to taps and holds.
import type { ButtonName } from '../ports/devices.ts';
import type { Fingers, Tap } from './types.ts';

const HOLD_MS = 1500;
const BOTH_HOLD_MS = 3000;

export type Gesture =
  | ({ readonly kind: 'tap' } & Tap)
  | { readonly kind: 'hold'; readonly button: ButtonName }
  | { readonly kind: 'both-tap' }
  | { readonly kind: 'both-hold' };

export interface Felt {
  readonly fingers: Fingers;
  readonly gesture?: Gesture;
}

export const NO_FINGERS: Fingers = { down: {}, bothSince: null, spent: false };

/** When the buttons that are down will have been held. */
export function holdDue({ down, bothSince, spent }: Fingers): number | null {
  const since = down.stop ?? down.reroll;
  if (spent || since === undefined) return null;
  return bothSince === null ? since + HOLD_MS : bothSince + BOTH_HOLD_MS;
}

/** A hold acts as soon as it is long enough, so that the player hears when to let go. */
export function feelHold(fingers: Fingers, at: number): Felt {
  const due = holdDue(fingers);
  if (due === null || at < due) return { fingers };
  const button = fingers.down.stop === undefined ? 'reroll' : 'stop';
  const gesture: Gesture = fingers.bothSince === null ? { kind: 'hold', button } : { kind: 'both-hold' };
  return { fingers: { ...fingers, spent: true }, gesture };
}

function press(fingers: Fingers, button: ButtonName, at: number): Felt {
  const other = button === 'stop' ? 'reroll' : 'stop';
  // This also forgets a press whose release was lost.
  if (fingers.down[other] === undefined) return { fingers: { ...NO_FINGERS, down: { [button]: at } } };
  return { fingers: { ...fingers, down: { ...fingers.down, [button]: at }, bothSince: at } };
}

function release(fingers: Fingers, button: ButtonName, at: number): Felt {
  const { [button]: pressedAt, ...down } = fingers.down;
  if (pressedAt === undefined) return { fingers };
  const after = Object.keys(down).length > 0 ? { ...fingers, down, spent: true } : NO_FINGERS;
  if (fingers.spent) return { fingers: after };
  if (fingers.bothSince === null) return { fingers: after, gesture: { kind: 'tap', button, pressedAt } };
  // Somebody who starts to end the game and thinks better of it has not asked for silence.
  return at - fingers.bothSince < HOLD_MS ? { fingers: after, gesture: { kind: 'both-tap' } } : { fingers: after };
}

/** Call `feelHold` for the same time first. */
export function feelEdge(fingers: Fingers, button: ButtonName, pressed: boolean, at: number): Felt {
  return (pressed ? press : release)(fingers, button, at);
}
