// Controls that show the table's value. What the host chose is shown only until the table has answered.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Command } from '../../../api/table.ts';
import { client } from '../client/client.ts';
import { useLanding } from '../client/use-landing.ts';

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly options: readonly (readonly [value: string, label: string])[];
  command(chosen: string): Command;
}

export function Choice({ label, value, options, command }: ChoiceProps): VNode {
  const id = useId();
  const [unanswered, setUnanswered] = useState<{ chosen: string } | null>(null);
  function choose(chosen: string): void {
    const choice = { chosen };
    setUnanswered(choice);
    client.set(command(chosen), (refusal) => {
      if (refusal) client.notice.value = refusal;
      setUnanswered((latest) => (latest === choice ? null : latest));
    });
  }
  return (
    <div class={options.every(([, text]) => text.length <= 2) ? 'setting brief' : 'setting'}>
      <label for={id}>{label}</label>
      <select id={id} value={unanswered?.chosen ?? value} onChange={(event) => choose(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A tap means "the other way from what I saw", so unlike a choice it is bound to the state that the finger saw. */
export function Switch({ label, on, command }: { label: string; on: boolean; command(on: boolean): Command }): VNode {
  const [unanswered, setUnanswered] = useState<{ on: boolean } | null>(null);
  const { handlers, landedAt } = useLanding();
  const shown = unanswered?.on ?? on;
  async function flip(click: MouseEvent): Promise<void> {
    const wish = { on: !shown };
    setUnanswered(wish);
    await client.tap(command(wish.on), landedAt(click));
    setUnanswered((latest) => (latest === wish ? null : latest));
  }
  return (
    <label class="switch" {...handlers}>
      <input type="checkbox" checked={shown} onClick={flip} />
      {label}
    </label>
  );
}
