import type { VNode } from 'preact';
import type { TableState } from '../../../table/types.ts';
import type { Hello } from '../../api.ts';
import { Camera } from '../camera.tsx';
import { Coach } from '../score/coach.tsx';
import { Players } from '../score/players.tsx';
import { CurrentDice, Figures, Headline, LastVerdict } from '../score/turn.tsx';
import { useStore } from '../store.ts';
import { say } from '../words/words.ts';
import { Cabinet, viewBoxOf } from './cabinet.tsx';
import { throwDice } from './hands.ts';
import { Panel } from './panel.tsx';
import { busy } from './scene.ts';
import { Strip, StripLabels } from './strip.tsx';
import { TumblingDice } from './tumbling-dice.tsx';

const VIEW_EVERY_MS = { rolling: 80, still: 1000 };

export function TablePage({ state, size, layout }: { state: TableState } & NonNullable<Hello['virtual']>): VNode {
  const rolling = useStore(busy);
  return (
    <div class="table-page">
      <div class="play">
        <div class="call">
          <CurrentDice state={state} />
          <Headline state={state} />
        </div>
        <div class="cabinet">
          <Cabinet size={size} />
          {/* biome-ignore lint/a11y/useKeyWithClickEvents: the Throw button and its key do the same */}
          <svg viewBox={viewBoxOf(size)} role="img" aria-label={say('table.picture')} onClick={() => throwDice()}>
            <StripLabels {...{ state, size, layout }} />
            <Strip {...{ size, layout }} />
            <TumblingDice size={size} />
          </svg>
        </div>
        <Panel state={state} />
      </div>
      <div class="beside">
        <section class="card">
          <Figures state={state} />
          <Players state={state} />
          <LastVerdict state={state} />
          <Coach state={state} />
        </section>
        <Camera path="virtual/view" moving={rolling} everyMs={rolling ? VIEW_EVERY_MS.rolling : VIEW_EVERY_MS.still} />
      </div>
    </div>
  );
}
