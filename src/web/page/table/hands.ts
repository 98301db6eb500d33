// What fingers do to the on-screen buttons, sent to the table in the order that they did it.
import { signal } from '@preact/signals';
import type { ButtonName } from '../../../ports/devices.ts';
import { LONGEST_PRESS_MS } from '../../../ports/virtual.ts';
import { client } from '../client/client.ts';

export type Cap = ButtonName | 'both';

/** A press shorter than this goes as one request, so that a slow machine cannot stretch a tap into a hold. */
const TAP_MS = 400;

function buttonsUnder(caps: readonly Cap[]): ButtonName[] {
  return caps.flatMap((cap) => (cap === 'both' ? ['stop', 'reroll'] : cap));
}

function send(steps: readonly (readonly Cap[])[], heldMs?: () => number): void {
  void client.post('virtual/buttons', () => ({ page: client.id, steps: steps.map(buttonsUnder), heldMs: heldMs?.() }));
}

export function tap(cap: Cap): void {
  client.notice.value = null;
  send([[cap], []]);
}

function since(time: number): number {
  return Math.min(performance.now() - time, LONGEST_PRESS_MS);
}

export class Fingers {
  readonly down = signal<readonly Cap[]>([]);
  /** A press that the table has not been told of, as it may yet be a tap. */
  private untold: { readonly caps: Set<Cap>; readonly timer: number } | null = null;
  private pressedAt = 0;

  move(cap: Cap, pressed: boolean): void {
    const before = this.down.value;
    if (before.includes(cap) === pressed) return;
    const down = pressed ? [...before, cap] : before.filter((other) => other !== cap);
    this.down.value = down;
    if (before.length === 0) {
      client.notice.value = null;
      this.pressedAt = performance.now();
      this.untold = { caps: new Set(), timer: setTimeout(() => this.tell(), TAP_MS) };
    }
    if (pressed) this.untold?.caps.add(cap);
    if (!this.untold || down.length === 0) this.tell(pressed);
  }

  /** A page that closes cannot wait for its turn or for an answer. */
  letGoForGood(): void {
    if (this.down.value.length > 0 && !this.untold)
      navigator.sendBeacon('api/virtual/buttons', JSON.stringify({ page: client.id, steps: [[]] }));
  }

  /** A press that goes on is timed when its turn to be sent comes, and one that has ended is timed now. */
  private tell(goesOn = true): void {
    const { untold, pressedAt } = this;
    const heldMs = since(pressedAt);
    clearTimeout(untold?.timer);
    this.untold = null;
    if (untold) send([[...untold.caps], this.down.value], () => (goesOn ? since(pressedAt) : heldMs));
    else send([this.down.value], goesOn ? undefined : () => heldMs);
  }
}
