// The list of games, the players' records and the fairness of the dice.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { PastGame } from '../../../journal/types.ts';
import type { Statistics } from '../../statistics.ts';
import { useAnswer } from '../client/use-answer.ts';
import { say } from '../words/words.ts';
import { Faces } from './faces.tsx';
import { Outcome, Pending } from './outcome.tsx';
import { gameAddress, gamesAddress, useKeptPlace } from './place.ts';

interface Listed {
  readonly games: readonly PastGame[];
  readonly more: boolean;
}

function Games({ games, more, before }: Listed & { before: number | null }): VNode {
  return (
    <>
      {games.length === 0 && <p class="quiet">{say('history.none')}</p>}
      <ul class="games">
        {games.map((game) => (
          <li key={game.game}>
            <a href={gameAddress(game.game)}>
              <span>{say('history.game', { game: game.game })}</span> <Outcome game={game} />
            </a>
          </li>
        ))}
      </ul>
      <p class="links">
        {before && <a href={gamesAddress()}>{say('history.newest')}</a>}
        {more && <a href={gamesAddress(games.at(-1)!.game)}>{say('history.older')}</a>}
        {games.length > 0 && (
          <a href="api/games.csv" download>
            {say('history.export')}
          </a>
        )}
      </p>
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

/** Changes with each round, name, undo and mend. Every throw would be too often to have the table read its games. */
function versionOf({ gameNumber, phase, round, names, latest }: TableState): string {
  const mend = latest.find((event) => event.event === 'move' && /^(undo|correct|delete|give)/.test(event.move));
  return JSON.stringify([gameNumber, phase, round, names, mend]);
}

export function Overview({ state, before }: { state: TableState; before: number | null }): VNode {
  const version = versionOf(state);
  const listed = useAnswer<Listed>(before ? `games?before=${before}` : 'games', version);
  const statistics = useAnswer<Statistics>('statistics', version);
  useKeptPlace(Boolean(listed?.ok && statistics?.ok));
  return (
    <div class="columns overview">
      <div>
        <section class="card">
          <h2>{say('history.games')}</h2>
          {listed?.ok ? <Games {...listed.body} before={before} /> : <Pending failure={listed} />}
        </section>
      </div>
      <div>
        {!statistics?.ok && <Pending failure={statistics} />}
        {statistics?.ok && statistics.body.games > 0 && <Records statistics={statistics.body} />}
        {statistics?.ok && <Faces statistics={statistics.body} />}
      </div>
    </div>
  );
}
