// Saves the film of a misread throw, for whoever improves the reader.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { FilmedThrow } from '../../../ports/tray.ts';
import { rollOf } from '../../../rules/rolls.ts';
import type { Die } from '../../../rules/types.ts';
import { useAnswer } from '../client/use-answer.ts';
import { FailureText } from '../notices.tsx';
import { say } from '../words/words.ts';
import { DicePicker, type Pair } from './dice-picker.tsx';
import { download, useDownload } from './download.tsx';
import { Question } from './question.tsx';

function describeReading({ read }: FilmedThrow): string {
  const [first, second] = (read.match(/\d/g) ?? []).map(Number) as Die[];
  if (!first || !second) return say(read.startsWith('refused') ? 'misread.refused' : 'misread.nothing');
  return say(read.startsWith('unsure') ? 'misread.unsure' : 'misread.read', { roll: rollOf(first, second) });
}

function Report({ kept, onClose }: { kept: readonly FilmedThrow[]; onClose(): void }): VNode {
  const [id, setId] = useState(kept[0]!.id);
  // Nothing is chosen at first: a wrong label would teach the reader the wrong thing.
  const [dice, setDice] = useState<Pair<Die | null>>([null, null]);
  const [noThrow, setNoThrow] = useState(false);
  const roll = dice[0] && dice[1] && String(rollOf(dice[0], dice[1]));
  const { busy, start, progress } = useDownload(() =>
    download('misreads', { method: 'POST', body: { id, thrown: noThrow ? null : roll } }),
  );
  const name = useId();
  const answers = (
    <button type="button" class="primary" disabled={busy || !(noThrow || roll)} onClick={start}>
      {say('misread.save')}
    </button>
  );
  return (
    <Question asks={say('misread.warning')} answers={answers} onCancel={onClose}>
      <fieldset>
        <legend>{say('misread.which')}</legend>
        {kept.map((thrown, index) => (
          <label class="switch" key={thrown.id}>
            <input type="radio" name={name} checked={thrown.id === id} onChange={() => setId(thrown.id)} />
            {say('misread.age', { n: index + 1, read: describeReading(thrown) })}
          </label>
        ))}
      </fieldset>
      <fieldset>
        <legend>{say('misread.thrown')}</legend>
        {!noThrow && <DicePicker dice={dice} onPick={setDice} />}
        <label class="switch">
          <input type="checkbox" checked={noThrow} onChange={() => setNoThrow(!noThrow)} />
          {say('misread.no-throw')}
        </label>
      </fieldset>
      <p class="quiet">{say('misread.score')}</p>
      {progress}
    </Question>
  );
}

/** The list is fetched once, so that it keeps still while the game goes on. */
function KeptThrows({ onClose }: { onClose(): void }): VNode | null {
  const answer = useAnswer<{ throws: readonly FilmedThrow[] }>('misreads', null);
  if (!answer) return null;
  if (!answer.ok) return <FailureText failure={answer} />;
  if (answer.body.throws.length === 0) return <Question asks={say('misread.none')} onCancel={onClose} />;
  return <Report kept={answer.body.throws} onClose={onClose} />;
}

export function Misread(): VNode {
  const [open, setOpen] = useState(false);
  return (
    <div class="task">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {say('misread')}
      </button>
      {open && <KeptThrows onClose={() => setOpen(false)} />}
    </div>
  );
}
