import type { ComponentChildren, VNode } from 'preact';
import type { Command } from '../../../table/types.ts';
import { Store, useStore } from '../store.ts';
import { act } from './commands.ts';

/** The screen changes faster than a finger lifts, so the second half of a double tap would carry the new number. */
const DOUBLE_TAP_MS = 500;

/** True for a moment after an action, when another is taken for an echo. */
const settling = new Store(false);

interface Props {
  /** Text is a move. */
  readonly does: Command | string | (() => void);
  readonly disabled?: boolean;
  readonly primary?: boolean;
  readonly label?: string;
  readonly onDone?: () => void;
  readonly children: ComponentChildren;
}

/** A button that acts once, however it is tapped. */
export function Action({ does, disabled, primary, label, onDone, children }: Props): VNode {
  const deaf = useStore(settling);
  function onClick(): void {
    if (settling.value) return;
    settling.set(true);
    setTimeout(() => settling.set(false), DOUBLE_TAP_MS);
    if (typeof does === 'function') does();
    else act(typeof does === 'string' ? { kind: 'move', move: does } : does);
    onDone?.();
  }
  return (
    <button
      type="button"
      class={primary ? 'primary' : ''}
      aria-label={label}
      aria-disabled={deaf}
      {...{ disabled, onClick }}
    >
      {children}
    </button>
  );
}
