// What each screen chooses for itself: the coach, and the caller's voice.

import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { client } from '../client/client.ts';
import { remembered } from '../client/remembered.ts';
import { say } from '../words/words.ts';
import { Coach } from './coach.tsx';
import { canSpeak, speechTrouble, speechWish } from './speech.ts';

const coachWish = remembered('coach');

function Switch({ label, on, wish }: { label: string; on: boolean; wish: Signal<string | null> }): VNode {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={on}
        onChange={() => {
          wish.value = on ? 'off' : 'on';
        }}
      />
      {label}
    </label>
  );
}

export function Switches({ state }: { state: TableState }): VNode {
  const wished = coachWish.value;
  const coaching = wished ? wished === 'on' : client.hello.value?.coach === true;
  const speaking = speechWish.value === 'on';
  const trouble = speechTrouble.value;
  return (
    <div class="extras">
      <div class="switches">
        <Switch label={say('coach')} on={coaching} wish={coachWish} />
        {canSpeak && <Switch label={say('speech')} on={speaking} wish={speechWish} />}
      </div>
      {speaking && trouble && <p class="quiet">{say(`speech.${trouble}`)}</p>}
      {coaching && <Coach state={state} />}
    </div>
  );
}
