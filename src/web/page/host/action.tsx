import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { Command } from '../../../api/table.ts';
import { client } from '../client/client.ts';
import type { Failure } from '../client/requests.ts';
import { useLanding } from '../client/use-landing.ts';

/** The screen changes faster than a finger lifts, so the second half of a double tap would act on the new state. */
const DOUBLE_TAP_MS = 500;

/** True for a moment after an action, when another is taken for an echo. */
const ignoringEchoes = signal(false);

export interface ActionProps {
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
export function Action({ does, disabled, look, label, expanded, objection, onDone, children }: ActionProps): VNode {
  const { handlers, landedAt } = useLanding();

  async function onClick(click: MouseEvent): Promise<void> {
    const at = landedAt(click);
    if (ignoringEchoes.value) return;
    ignoringEchoes.value = true;
    setTimeout(() => {
      ignoringEchoes.value = false;
    }, DOUBLE_TAP_MS);
    // Safari leaves a field focused when a button is tapped, so what was typed would not be sent first.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (typeof does === 'function') {
      if (!client.overtaken(at)) does();
    } else if (await client.tap(typeof does === 'string' ? { kind: 'move', move: does } : does, at, objection)) {
      onDone?.();
    }
  }

  return (
    <button
      type="button"
      class={look}
      aria-label={label}
      aria-expanded={expanded}
      aria-disabled={ignoringEchoes.value}
      {...{ disabled, onClick }}
      {...handlers}
    >
      {children}
    </button>
  );
}
