import type { ComponentChildren, VNode } from 'preact';
import type { Command } from '../../../api/table.ts';
import type { Failure } from '../requests.ts';
import { Store, useStore } from '../store.ts';
import { sendAsSeen } from './commands.ts';
import { overtaken, tapOf } from './taps.ts';

/** The screen changes faster than a finger lifts, so the second half of a double tap would act on the new state. */
const DOUBLE_TAP_MS = 500;

/** True for a moment after an action, when another is taken for an echo. */
const ignoringEchoes = new Store(false);

interface Props {
  /** Text is a move. A function is for what stays on this page, such as opening a question. */
  readonly does: Command | string | (() => void);
  readonly disabled?: boolean;
  readonly look?: 'primary' | 'danger';
  readonly label?: string;
  readonly expanded?: boolean;
  /** A reason not to send the command after all. */
  objection?(): Failure | null;
  /** Called once the table has obeyed. */
  onDone?(): void;
  readonly children: ComponentChildren;
}

/** A button that acts once, however it is tapped and on however many phones. */
export function Action({ does, disabled, look, label, expanded, objection, onDone, children }: Props): VNode {
  const ignoring = useStore(ignoringEchoes);

  async function onClick(click: MouseEvent): Promise<void> {
    const tap = tapOf(click);
    if (ignoringEchoes.value) return;
    ignoringEchoes.set(true);
    setTimeout(() => ignoringEchoes.set(false), DOUBLE_TAP_MS);
    // Safari leaves a field focused when a button is tapped, so what was typed would not be sent first.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (typeof does === 'function') {
      if (!overtaken(tap)) does();
    } else if (await sendAsSeen(typeof does === 'string' ? { kind: 'move', move: does } : does, tap, objection)) {
      onDone?.();
    }
  }

  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-expanded={expanded}
      aria-disabled={ignoring}
      {...{ disabled, onClick }}
    >
      {children}
    </button>
  );
}
