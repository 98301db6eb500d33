// The table's two buttons, for a mouse, a finger, a keyboard or a screen reader.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableState } from '../../../api/table.ts';
import { canStop } from '../../../rules/position.ts';
import { say } from '../words/words.ts';
import { type Cap, Fingers, tap } from './hands.ts';
import { takeShortcut, useWindow } from './keys.ts';

const KEYS: Readonly<Record<Cap, string>> = { stop: 'S', reroll: 'R', both: 'B' };
const CAPS = Object.keys(KEYS) as readonly Cap[];

function useFingers(): Fingers {
  const [fingers] = useState(() => new Fingers());
  function releaseAll(): void {
    for (const cap of CAPS) fingers.move(cap, false);
  }
  useWindow({
    keydown(event) {
      for (const cap of CAPS) if (takeShortcut(event, KEYS[cap])) fingers.move(cap, true);
    },
    keyup({ key }) {
      for (const cap of CAPS) if (key.toUpperCase() === KEYS[cap]) fingers.move(cap, false);
    },
    blur: releaseAll,
    pagehide: () => fingers.letGoForGood(),
  });
  useEffect(() => releaseAll, []);
  return fingers;
}

/** It stays down for as long as the finger or the key does, so that it can be held. */
function PushButton({
  cap,
  fingers,
  hint,
  wanted,
}: {
  cap: Cap;
  fingers: Fingers;
  hint: string;
  wanted: boolean;
}): VNode {
  const pressed = fingers.down.value.includes(cap);
  function onOwnKey(event: KeyboardEvent): void {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    fingers.move(cap, event.type === 'keydown');
  }
  return (
    <div class={`push ${cap}`}>
      <button
        type="button"
        class={`${pressed ? 'down' : ''} ${wanted ? 'wanted' : ''}`}
        aria-describedby={`hint-${cap}`}
        aria-keyshortcuts={KEYS[cap]}
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          fingers.move(cap, true);
        }}
        onLostPointerCapture={() => fingers.move(cap, false)}
        onKeyDown={onOwnKey}
        onKeyUp={onOwnKey}
        onBlur={() => fingers.move(cap, false)}
        onContextMenu={(event) => event.preventDefault()}
        // A screen reader clicks with no finger and no key.
        onClick={(event) => event.detail === 0 && tap(cap)}
      >
        {say(`button.${cap}`)}
      </button>
      <small id={`hint-${cap}`}>{hint}</small>
    </div>
  );
}

/** Whether the table waits for Stop or Reroll, and not for a throw. */
export function wantsPress({ game, question, entry, announced, expected }: TableState): boolean {
  if (question || entry) return true;
  return game !== null && canStop(game) && !announced && !expected?.presumed;
}

/** The ones that the table waits for glow, unless the dice are `rolling`. */
export function PushButtons({ state, rolling }: { state: TableState; rolling: boolean }): VNode {
  const fingers = useFingers();
  const wanted = !rolling && wantsPress(state);
  const both = say(state.tonight.muted ? 'button.both.muted' : 'button.both.hold');
  return (
    <>
      <PushButton fingers={fingers} cap="stop" hint={say('button.stop.hold')} wanted={wanted} />
      <PushButton fingers={fingers} cap="reroll" hint={say('button.reroll.hold')} wanted={wanted} />
      <PushButton fingers={fingers} cap="both" hint={both} wanted={state.pairing} />
    </>
  );
}
