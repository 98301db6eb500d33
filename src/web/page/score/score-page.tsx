import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { Tonight } from '../standings/tonight.tsx';
import { say } from '../words/words.ts';
import { useFit } from './fit.ts';
import { Players } from './players.tsx';
import { Switches } from './switches.tsx';
import { CurrentDice, Figures, Headline, LastVerdict } from './turn.tsx';
import { useWakeLock } from './wake-lock.ts';

function Invitation({ url }: { url: string }): VNode {
  return (
    <p class="invitation">
      <img src="invitation.svg" alt="" />
      <span>
        {say('invitation')} <b>{url}</b>
      </span>
    </p>
  );
}

export function ScorePage({ state, invitation }: { state: TableState; invitation: string | null }): VNode {
  useWakeLock();
  const inviting = invitation !== null && state.phase !== 'playing';
  return (
    <div class="score-page" ref={useFit()}>
      <div class="told" ref={useFit()}>
        <section class="card now">
          {!inviting && <CurrentDice state={state} />}
          <Headline state={state} />
          {inviting ? <Invitation url={invitation} /> : <Figures state={state} />}
        </section>
        <LastVerdict state={state} />
        <Switches state={state} />
      </div>
      {state.phase !== 'playing' && <Tonight state={state} />}
      <div class="seated">
        <Players state={state} />
      </div>
    </div>
  );
}
