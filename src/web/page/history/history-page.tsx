import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PastGame } from '../../../journal/types.ts';
import type { TableState } from '../../../table/types.ts';
import type { Statistics } from '../../api.ts';
import { useAnswer } from '../requests.ts';
import { say } from '../words/words.ts';
import { Faces } from './faces.tsx';
import { Outcome, Pending } from './outcome.tsx';

function Games({ version }: { version: string }): VNode {
  const [before, setBefore] = useState<number | null>(null);
  const answer = useAnswer<{ games: PastGame[]; more: boolean }>(before ? `games?before=${before}` : 'games', version);
  if (!answer?.ok) return <Pending failure={answer} />;
  const { games, more } = answer.body;
  return (
    <>
      {games.length === 0 && <p class="quiet">{say('history.none')}</p>}
      <ul class="games">
        {games.map((game) => (
          <li key={game.game}>
            <a href={`#history/${game.game}`}>
              <span>{say('history.game', { game: game.game })}</span> <Outcome game={game} />
            </a>
          </li>
        ))}
      </ul>
      <div class="buttons">
        {before && (
          <button type="button" onClick={() => setBefore(null)}>
            {say('history.newest')}
          </button>
        )}
        {more && (
          <button type="button" onClick={() => setBefore(games.at(-1)!.game)}>
            {say('history.older')}
          </button>
        )}
      </div>
    </>
  );
}

function Records({ statistics: { players, games } }: { statistics: Statistics }): VNode {
  return (
    <section class="card">
      <h2>{say('players')}</h2>
      <table class="records">
        <thead>
          <tr>
            {(['player', 'games', 'wins', 'mexicos'] as const).map((column) => (
              <th scope="col" key={column}>
                {say(`history.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr key={`${player.seat} ${player.name}`}>
              <th scope="row">{player.seat ? say('seat', { seat: player.seat }) : player.name}</th>
              <td>{player.games}</td>
              <td>{player.wins}</td>
              <td>{player.mexicos}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="quiet">{say('history.counted', { n: games })}</p>
    </section>
  );
}

export function HistoryPage({ state }: { state: TableState }): VNode {
  // Once a round is often enough to have the table read its games.
  const version = `${state.gameNumber} ${state.phase} ${state.round}`;
  const statistics = useAnswer<Statistics>('statistics', version);
  return (
    <div class="columns">
      <div>
        {!statistics?.ok && <Pending failure={statistics} />}
        {statistics?.ok && statistics.body.games > 0 && <Records statistics={statistics.body} />}
        {statistics?.ok && <Faces faces={statistics.body.faces} />}
      </div>
      <div>
        <section class="card">
          <h2>{say('history.games')}</h2>
          <Games version={version} />
        </section>
      </div>
    </div>
  );
}
