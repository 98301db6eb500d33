// The standings, the list of games and the fairness of the dice.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { PastGame } from '../../../journal/history-types.ts';
import type { Statistics } from '../../statistics.ts';
import { useAnswer } from '../client/use-answer.ts';
import { useStandings } from '../standings/follow.ts';
import { Season } from '../standings/season.tsx';
import { say } from '../words/words.ts';
import { Faces } from './faces.tsx';
import { Outcome, Pending } from './outcome.tsx';
import { gameAddress, gamesAddress, useKeptPlace } from './place.ts';

interface Listed {
  readonly games: readonly PastGame[];
  readonly more: boolean;
}

interface Where {
  readonly before: number | null;
  readonly period: string;
}

function Games({ games, more, before, period, leftOut }: Listed & Where & { leftOut: readonly number[] }): VNode {
  return (
    <>
      {games.length === 0 && <p class="quiet">{say(before ? 'history.no-older' : 'history.none')}</p>}
      <ul class="games">
        {games.map((game) => (
          <li key={game.game}>
            <a href={gameAddress(game.game)}>
              <span>{say('history.game', { game: game.game })}</span>{' '}
              <Outcome game={game} leftOut={leftOut.includes(game.game)} />
            </a>
          </li>
        ))}
      </ul>
      <p class="links">
        {before && <a href={gamesAddress(period)}>{say('history.newest')}</a>}
        {more && <a href={gamesAddress(period, games.at(-1)!.game)}>{say('history.older')}</a>}
        {games.length > 0 && (
          <a href="api/games.csv" download>
            {say('history.export')}
          </a>
        )}
      </p>
    </>
  );
}

/** Changes with each round, name, undo and mend. Every throw would be too often to have the table read its games. */
function versionOf({ gameNumber, phase, round, names, latest }: TableState): string {
  const mend = latest.find((event) => event.event === 'move' && /^(undo|correct|delete|give)/.test(event.move));
  return JSON.stringify([gameNumber, phase, round, names, mend]);
}

export function Overview({ state, before, period }: Where & { state: TableState }): VNode {
  const version = versionOf(state);
  const listed = useAnswer<Listed>(before ? `games?before=${before}` : 'games', version);
  const statistics = useAnswer<Statistics>('statistics', version);
  const standings = useStandings(period, state);
  const leftOut = standings?.ok ? standings.body.leftOut : [];
  useKeptPlace(Boolean(listed?.ok && statistics?.ok && standings), before ? 'games' : undefined);
  return (
    <div class="columns overview">
      <div>
        <Season period={period} answer={standings} />
      </div>
      <div>
        <section class="card" id="games">
          <h2>{say('history.games')}</h2>
          {listed?.ok ? <Games {...listed.body} {...{ before, period, leftOut }} /> : <Pending failure={listed} />}
        </section>
        {statistics?.ok ? <Faces statistics={statistics.body} /> : <Pending failure={statistics} />}
      </div>
    </div>
  );
}
