// Throws the virtual dice: both, or one while the other is kept.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { TableState } from '../../../api/table.ts';
import { holdable } from '../../../rules/position.ts';
import { useStore } from '../store.ts';
import { say } from '../words/words.ts';
import { valueOnTop } from './geometry.ts';
import { throwDice } from './hands.ts';
import { isShortcut, wantsPress } from './push-buttons.tsx';
import { busy, poses } from './scene.ts';

/** The second click of a double click is not meant for whichever button has come to lie under it. */
export function throwOnClick(event: MouseEvent, keep?: 0 | 1): void {
  if (event.detail < 2) throwDice(keep);
}

function onKey(event: KeyboardEvent): void {
  if (event.key.toUpperCase() === 'T' && !event.repeat && isShortcut(event)) throwDice();
}

function KeepButtons({ state: { game, question, entry } }: { state: TableState }): VNode {
  const values = useStore(poses).map((pose) => pose && valueOnTop(pose));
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
  const rolling = useStore(busy);
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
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
