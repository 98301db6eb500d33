import type { VNode } from 'preact';
import type { TableState } from '../../../table/types.ts';
import { say } from '../words/words.ts';
import { Coach } from './coach.tsx';
import { Players } from './players.tsx';
import { CurrentDice, Figures, Headline, LastVerdict } from './turn.tsx';

export function ScorePage({ state, invitation }: { state: TableState; invitation: string | null }): VNode {
  return (
    <div class="score-page">
      <section class="card now">
        <CurrentDice state={state} />
        <Headline state={state} />
        <Figures state={state} />
      </section>
      <LastVerdict state={state} />
      <Players state={state} />
      <div class="aside">
        <Coach state={state} />
        {invitation && state.phase !== 'playing' && (
          <p class="invitation">
            <img src="invitation.svg" alt="" />
            <span>
              {say('invitation')} <b>{invitation}</b>
            </span>
          </p>
        )}
      </div>
    </div>
  );
}
