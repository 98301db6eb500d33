import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  readonly value: string;
  /** Resolves once the table has answered. */
  onCommit(typed: string): Promise<void>;
  readonly type?: 'text' | 'number' | 'range';
  readonly id?: string;
  readonly 'aria-label'?: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly min?: number;
  readonly max?: number;
}

/** An input that shows the table's value, except while somebody is typing: the game goes on meanwhile. */
export function Field({ value, onCommit, type = 'text', ...attributes }: Props): VNode {
  const [draft, setDraft] = useState<string | null>(null);
  async function commit(typed: string): Promise<void> {
    await onCommit(typed);
    setDraft((latest) => (latest === typed ? null : latest));
  }
  return (
    <input
      {...attributes}
      type={type as 'text'}
      autocomplete="off"
      value={draft ?? value}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => commit(event.currentTarget.value)}
    />
  );
}
