import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Command } from '../../../api/table.ts';
import { client } from '../client/client.ts';
import type { Failure } from '../client/requests.ts';
import { describeFailure } from '../notices.tsx';

/** The fields that hold a value which the table has refused. */
const refusedFields = new Set<HTMLInputElement>();

/** Takes the host to such a field, if there is one: a game must not start on values other than those on the screen. */
export function refusedField(): Failure | null {
  const [field] = refusedFields;
  if (!field) return null;
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: 'center' });
  return { ok: false, code: 'refused-field' };
}

interface Props {
  readonly value: string;
  command(typed: string): Command;
  readonly type?: 'text' | 'number' | 'range';
  readonly id?: string;
  readonly 'aria-label'?: string;
  readonly placeholder?: string;
  readonly maxLength?: number;
  readonly min?: number;
  readonly max?: number;
}

/** Shows the table's value, except while somebody is typing. A refused value stays, with the reason, until mended. */
export function Field({ value, command, type = 'text', ...attributes }: Props): VNode {
  const [draft, setDraft] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<Failure | null>(null);
  const input = useRef<HTMLInputElement>(null);
  const unanswered = useRef(0);
  const reasonId = useId();

  function settle(field: HTMLInputElement, typed: string, refused: Failure | null): void {
    if (refused && field.isConnected) refusedFields.add(field);
    else refusedFields.delete(field);
    setRefusal(refused);
    if (!refused) setDraft((latest) => (latest === typed ? null : latest));
  }

  function send(field: HTMLInputElement): void {
    const typed = field.value;
    unanswered.current++;
    client.set(command(typed), (refused) => {
      unanswered.current--;
      settle(field, typed, refused);
    });
  }

  /** Typing and deleting again sends nothing, and must not go on hiding the table's value. */
  function dropUnchanged(): void {
    if (unanswered.current === 0 && !refusedFields.has(input.current!)) setDraft(null);
  }

  // A refused value gives way when the table's own changes, as by a preset.
  useEffect(() => {
    const field = input.current!;
    if (refusal) settle(field, field.value, null);
    return () => refusedFields.delete(field);
  }, [value]);

  return (
    <>
      <input
        {...attributes}
        ref={input}
        type={type as 'text'}
        autocomplete="off"
        value={draft ?? value}
        aria-invalid={refusal !== null}
        aria-describedby={refusal ? reasonId : undefined}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => send(event.currentTarget)}
        onBlur={dropUnchanged}
      />
      {refusal && (
        <p class="reason" id={reasonId} role="alert">
          {describeFailure(refusal)}
        </p>
      )}
    </>
  );
}
