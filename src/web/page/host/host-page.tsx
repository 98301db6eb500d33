import type { VNode } from 'preact';
import type { TableState, Tonight } from '../../../table/types.ts';
import { token } from '../requests.ts';
import { useStore } from '../store.ts';
import { say } from '../words/words.ts';
import { Calibration } from './calibration.tsx';
import { set } from './commands.ts';
import { Corrections } from './corrections.tsx';
import { Field } from './field.tsx';
import { GameControls } from './game-controls.tsx';
import { HouseRules } from './house-rules.tsx';
import { Pairing, Unpair } from './pairing.tsx';
import { Seats } from './seats.tsx';

function SoundAndLight({ tonight: { muted, brightness } }: { tonight: Tonight }): VNode {
  return (
    <section class="card">
      <h2>{say('host.table')}</h2>
      <label class="switch">
        <input type="checkbox" checked={muted} onChange={() => set({ kind: 'mute', muted: !muted })} />
        {say('host.mute')}
      </label>
      <div class="setting">
        <label for="brightness">{say('host.brightness')}</label>
        <Field
          id="brightness"
          type="range"
          min={1}
          max={100}
          value={String(brightness)}
          onCommit={(typed) => set({ kind: 'brightness', brightness: Number(typed) })}
        />
      </div>
    </section>
  );
}

export function HostPage({ state }: { state: TableState }): VNode {
  if (!useStore(token)) return <Pairing heard={state.pairing} />;
  const playing = state.phase === 'playing';
  return (
    <div class="columns">
      <div>
        <GameControls state={state} />
        {playing ? <Corrections state={state} /> : <Seats state={state} />}
        {!playing && <Corrections state={state} />}
      </div>
      <div>
        {playing && <Seats state={state} />}
        <HouseRules rules={state.tonight.rules} fixed={playing} />
        <SoundAndLight tonight={state.tonight} />
        <Calibration state={state} />
        <Unpair />
      </div>
    </div>
  );
}
