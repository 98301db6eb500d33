// Throws the virtual dice: both, or one while the other is kept.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { holdable } from '../../../rules/position.ts';
import { client } from '../client/client.ts';
import { valueOnTop } from '../table/geometry.ts';
import { takeShortcut, useWindow } from '../table/keys.ts';
import { wantsPress } from '../table/push-buttons.tsx';
import { say } from '../words/words.ts';

export function throwDice(keep?: 0 | 1): void {
  if (client.rolling.value) return;
  client.notice.value = null;
  void client.post('virtual/throw', () => ({ keep }));
}

/** The second click of a double click is not meant for whichever button has come to lie under it. */
export function throwOnClick(event: MouseEvent, keep?: 0 | 1): void {
  if (event.detail < 2) throwDice(keep);
}

function KeepButtons({ state: { game, question, entry } }: { state: TableState }): VNode {
  const values = client.tumble.value.steps.at(-1)!.map((pose) => pose && valueOnTop(pose));
  const keepable = game && !question && !entry ? holdable(game).filter((die) => values.includes(die)) : [];
  return (
    <>
      {keepable.map((die) => (
        <button
          type="button"
          key={die}
          class="keep"
          title={say('table.keep', { die })}
          onClick={(event) => throwOnClick(event, values[0] === die ? 0 : 1)}
        >
          {say('coach.hold', { die })}
        </button>
      ))}
    </>
  );
}

export function ThrowingHand({ state }: { state: TableState }): VNode {
  const rolling = client.rolling.value;
  useWindow({ keydown: (event) => takeShortcut(event, 'T') && !event.repeat && throwDice() });
  return (
    <>
      <button
        type="button"
        class={wantsPress(state) ? '' : 'primary'}
        aria-disabled={rolling}
        aria-keyshortcuts="T"
        onClick={(event) => throwOnClick(event)}
      >
        {say('table.throw')}
      </button>
      {!rolling && <KeepButtons state={state} />}
    </>
  );
}
