// A finger is slower than a screen. This keeps what changed when, and so can tell whether a tap was meant for it.
import type { Command } from '../../../api/table.ts';

/** A finger that lands this soon after the screen changed was on its way before anybody could read the change. */
const REACTION_MS = 1200;
const MOST_KEPT = 64;

export interface Cause {
  /** The `table` is its buttons, its camera and any program. */
  readonly by: 'this-page' | 'another-page' | 'table';
  readonly command?: Command;
}

export function isSame(one: Command | undefined, other: Command | undefined): boolean {
  return one !== undefined && JSON.stringify(one) === JSON.stringify(other);
}

export class Changes {
  /** By state number: when it was first drawn, and what led to it. */
  private readonly drawn = new Map<number, Cause & { readonly at: number }>();

  has(stateNumber: number): boolean {
    return this.drawn.has(stateNumber);
  }

  /** Only the first word of a state counts. */
  note(stateNumber: number, at: number, cause: Cause = { by: 'table' }): void {
    if (!this.has(stateNumber)) this.drawn.set(stateNumber, { at, ...cause });
    if (this.drawn.size > MOST_KEPT) this.drawn.delete(this.drawn.keys().next().value!);
  }

  /** Whether a finger that landed at that time may have missed a change that matters to its `command`. */
  overtook(landedAt: number, command?: Command): boolean {
    return [...this.drawn.values()].some(({ at, by, command: done }) => {
      // Leaving a name field to press Start sends the name first.
      if (by === 'this-page') return done?.kind === 'move' && at > landedAt;
      // Another page moves rows and flips switches under the finger. Play goes on all the time, and is not waited for.
      return at > landedAt - (by === 'another-page' || isSame(done, command) ? REACTION_MS : 0);
    });
  }
}
