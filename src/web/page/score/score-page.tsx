import type { VNode } from 'preact';
import type { TableState } from '../../../table/types.ts';
import { say } from '../words/words.ts';
import { Coach } from './coach.tsx';
import { Players } from './players.tsx';
import { CurrentDice, Figures, Headline, LastVerdict } from './turn.tsx';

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
  const inviting = invitation !== null && state.phase !== 'playing';
  return (
    <div class="score-page">
      <section class="card now">
        {!inviting && <CurrentDice state={state} />}
        <Headline state={state} />
        {inviting ? <Invitation url={invitation} /> : <Figures state={state} />}
      </section>
      <LastVerdict state={state} />
      <Players state={state} />
      <Coach state={state} />
    </div>
  );
}
