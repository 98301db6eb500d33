import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import { say } from '../words/words.ts';
import { Action, type ActionProps } from './action.tsx';

interface Props {
  readonly asks: string;
  onCancel(): void;
  /** The buttons other than Cancel. */
  readonly answers?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Asks before something that is hard to take back. It opens in place, so the game stays in sight. */
export function Question({ asks, answers, onCancel, children }: Props): VNode {
  const panel = useRef<HTMLDivElement>(null);
  const id = useId();
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    panel.current!.focus({ preventScroll: true });
    panel.current!.scrollIntoView({ block: 'nearest' });
    return () => opener?.focus({ preventScroll: true });
  }, []);
  return (
    <div
      class="question"
      role="alertdialog"
      aria-labelledby={id}
      tabIndex={-1}
      ref={panel}
      onKeyDown={({ key }) => key === 'Escape' && onCancel()}
    >
      <p id={id}>{asks}</p>
      {children}
      <div class="buttons">
        {answers}
        <button type="button" onClick={onCancel}>
          {say('cancel')}
        </button>
      </div>
    </div>
  );
}

/** A button that asks before it acts, for an action after which it is no longer shown. */
export function Confirmed({ asks, yes, does, ...button }: ActionProps & { asks: string; yes: string }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Action {...button} does={() => setAsking(!asking)} expanded={asking} />
      {asking && (
        <Question
          asks={asks}
          onCancel={() => setAsking(false)}
          answers={
            <Action look="danger" does={does}>
              {yes}
            </Action>
          }
        />
      )}
    </>
  );
}
