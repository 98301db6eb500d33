// The table's two buttons, for a mouse, a finger, a keyboard or a screen reader.
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { TableState } from '../../../api/table.ts';
import type { ButtonName } from '../../../ports/devices.ts';
import { canStop } from '../../../rules/position.ts';
import { Store, useStore } from '../store.ts';
import { say } from '../words/words.ts';
import { letGoForGood, setFingers, tap } from './hands.ts';

type Cap = ButtonName | 'both';

const BUTTONS: Readonly<Record<Cap, readonly ButtonName[]>> = {
  stop: ['stop'],
  reroll: ['reroll'],
  both: ['stop', 'reroll'],
};
const KEYS: Readonly<Record<Cap, string>> = { stop: 'S', reroll: 'R', both: 'B' };
const CAPS = Object.keys(KEYS) as readonly Cap[];

const down = new Store<readonly Cap[]>([]);

function move(cap: Cap, pressed: boolean): void {
  if (down.value.includes(cap) === pressed) return;
  down.set(pressed ? [...down.value, cap] : down.value.filter((other) => other !== cap));
  setFingers(down.value.flatMap((held) => BUTTONS[held]));
}

function releaseAll(): void {
  for (const cap of down.value) move(cap, false);
}

/** Whether a key goes down alone, and not to pick from a list. */
export function isShortcut(event: KeyboardEvent): boolean {
  return !(event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLSelectElement);
}

function onKey(event: KeyboardEvent): void {
  const pressed = event.type === 'keydown';
  const cap = CAPS.find((name) => KEYS[name] === event.key.toUpperCase());
  if (cap && (!pressed || isShortcut(event))) move(cap, pressed);
}

function useKeys(): void {
  useLayoutEffect(() => {
    addEventListener('keydown', onKey);
    addEventListener('keyup', onKey);
    addEventListener('blur', releaseAll);
    addEventListener('pagehide', letGoForGood);
    return () => {
      removeEventListener('keydown', onKey);
      removeEventListener('keyup', onKey);
      removeEventListener('blur', releaseAll);
      removeEventListener('pagehide', letGoForGood);
      releaseAll();
    };
  }, []);
}

/** It stays down for as long as the finger or the key does, so that it can be held. */
function PushButton({ cap, hint, wanted }: { cap: Cap; hint: string; wanted: boolean }): VNode {
  const pressed = useStore(down).includes(cap);
  function onOwnKey(event: KeyboardEvent): void {
    if (event.key !== ' ' && event.key !== 'Enter') return;
    event.preventDefault();
    move(cap, event.type === 'keydown');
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
          move(cap, true);
        }}
        onLostPointerCapture={() => move(cap, false)}
        onKeyDown={onOwnKey}
        onKeyUp={onOwnKey}
        onBlur={() => move(cap, false)}
        onContextMenu={(event) => event.preventDefault()}
        // A screen reader clicks with no finger and no key.
        onClick={(event) => event.detail === 0 && tap(BUTTONS[cap])}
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
  useKeys();
  const wanted = !rolling && wantsPress(state);
  const both = say(state.tonight.muted ? 'button.both.muted' : 'button.both.hold');
  return (
    <>
      <PushButton cap="stop" hint={say('button.stop.hold')} wanted={wanted} />
      <PushButton cap="reroll" hint={say('button.reroll.hold')} wanted={wanted} />
      <PushButton cap="both" hint={both} wanted={state.pairing} />
    </>
  );
}
