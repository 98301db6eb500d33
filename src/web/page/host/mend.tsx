// Corrects, deletes or gives away one throw, showing first what would change.
import type { VNode } from 'preact';
import { useEffect, useId, useRef, useState } from 'preact/hooks';
import type { Command, Preview, RecentThrow, TableState } from '../../../api/table.ts';
import { describeChanges } from '../../../present/changes.ts';
import { diceOf, rollOf } from '../../../rules/rolls.ts';
import type { Seat } from '../../../rules/types.ts';
import { client } from '../client/client.ts';
import type { Answer } from '../client/requests.ts';
import { describeFailure } from '../notices.tsx';
import { inPageLanguage, nameOf, say } from '../words/words.ts';
import { Action } from './action.tsx';
import { DicePicker, type Pair } from './dice-picker.tsx';

const WAYS = ['correct', 'give', 'delete'] as const;

/** Null until the table has answered about this very command and state. */
function usePreview(command: Command | null, stateNumber: number): Answer<Preview> | null {
  const asked = JSON.stringify([command, stateNumber]);
  const [latest, setLatest] = useState<{ asked: string; answer: Answer<Preview> } | null>(null);
  useEffect(() => {
    let wanted = true;
    if (command) {
      const request = client.ask<Preview>('previews', { method: 'POST', body: { command } });
      void request.then((answer) => wanted && setLatest({ asked, answer }));
    }
    return () => {
      wanted = false;
    };
  }, [asked]);
  return latest?.asked === asked ? latest.answer : null;
}

function Changes({ state, preview }: { state: TableState; preview: Answer<Preview> }): VNode {
  if (!preview.ok) return <p class="reason">{describeFailure(preview)}</p>;
  return (
    <>
      <h3>{say('mend.changes')}</h3>
      <ul>
        {describeChanges(state.game, preview.body)
          .map(inPageLanguage)
          .map((change) => (
            <li key={change}>{change}</li>
          ))}
      </ul>
    </>
  );
}

export function MendThrow({
  thrown,
  state,
  onClose,
}: {
  thrown: RecentThrow;
  state: TableState;
  onClose(): void;
}): VNode {
  const { number } = thrown;
  const { names } = state;
  const [way, setWay] = useState<(typeof WAYS)[number]>('correct');
  const [dice, setDice] = useState<Pair>(diceOf(thrown.roll));
  const [seat, setSeat] = useState<Seat>(thrown.seat);
  const roll = rollOf(...dice);
  const command = {
    correct: roll === thrown.roll ? null : ({ kind: 'correct', number, roll: String(roll) } as const),
    give: seat === thrown.seat ? null : ({ kind: 'give', number, seat } as const),
    delete: { kind: 'delete', number } as const,
  }[way];
  const preview = usePreview(command, state.stateNumber);
  const id = useId();
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => panel.current!.scrollIntoView({ block: 'nearest' }), []);

  return (
    <div class="question" ref={panel}>
      <fieldset class="ways">
        <legend class="unseen">{say('mend.what')}</legend>
        {WAYS.map((option) => (
          <label class="switch" key={option}>
            <input type="radio" name={id} checked={option === way} onChange={() => setWay(option)} />
            {say(`mend.${option}`)}
          </label>
        ))}
      </fieldset>
      {way === 'correct' && <DicePicker dice={dice} onPick={setDice} />}
      {way === 'give' && (
        <select
          aria-label={say('mend.whose')}
          value={seat}
          onChange={(event) => setSeat(Number(event.currentTarget.value))}
        >
          {names.map((_, index) => (
            <option key={index} value={index + 1}>
              {nameOf(names, index + 1)}
            </option>
          ))}
        </select>
      )}
      <div class="changes" aria-live="polite">
        {preview && <Changes state={state} preview={preview} />}
      </div>
      <div class="buttons">
        <Action look="primary" does={command ?? onClose} disabled={!preview?.ok} onDone={onClose}>
          {say(`mend.${way}.do`, { roll, name: nameOf(names, seat) })}
        </Action>
        <button type="button" onClick={onClose}>
          {say('cancel')}
        </button>
      </div>
    </div>
  );
}
