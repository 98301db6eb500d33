// The evening so far, between games.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { StandingsAnswer } from '../../standings-api.ts';
import { gamesAddress } from '../history/place.ts';
import { Action } from '../host/action.tsx';
import { useFit } from '../score/fit.ts';
import { say } from '../words/words.ts';
import { order, useStandings } from './follow.ts';
import { LeaveOut, Rename, Settle, TakeBack } from './host-actions.tsx';
import { Results, WorstChoice } from './table.tsx';

const period = 'tonight';

function Heading({ games }: { games: number }): VNode {
  return (
    <h2>
      {say('standings.tonight')} <small>{say('standings.games', { n: games })}</small>
    </h2>
  );
}

function Fitted({ standings }: { standings: StandingsAnswer }): VNode {
  return (
    <section class="card standings tonight" ref={useFit()}>
      <Heading games={standings.games} />
      <Results standings={standings} />
      <WorstChoice {...standings} />
    </section>
  );
}

export function Tonight({ state }: { state: TableState }): VNode | null {
  const answer = useStandings(period, state);
  return answer?.ok && answer.body.games > 0 ? <Fitted standings={answer.body} /> : null;
}

export function TonightForHost({ state }: { state: TableState }): VNode | null {
  const answer = useStandings(period, state);
  if (!answer?.ok || answer.body.evenings.length === 0) return null;
  const standings = answer.body;
  const lastGame = standings.steps.at(-1) as number | undefined;
  return (
    <section class="card standings">
      <Heading games={standings.games} />
      {standings.games + standings.payments.length > 0 && <Results standings={standings} />}
      {lastGame && (
        <div class="buttons">
          <Settle {...{ period, standings }} />
          <Action does={() => order(period, { kind: 'end-evening' })}>{say('evening.end')}</Action>
          <LeaveOut game={lastGame} standings={standings} />
        </div>
      )}
      <Rename {...{ period, standings }} />
      <TakeBack {...{ period, standings }} />
      <a href={gamesAddress(`evening=${standings.evenings.at(-1)!.evening}`)}>{say('standings.more')}</a>
    </section>
  );
}
