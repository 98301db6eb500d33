import type { VNode } from 'preact';
import type { BoardTable } from '../../../mqtt/types.ts';
import { nameFor, say } from '../words/words.ts';

const MOST_SHOWN = 10;

/** One name at two tables may be two people, so each keeps its table. */
export function WinsList({ tables }: { tables: readonly BoardTable[] }): VNode {
  const best = tables
    .flatMap((table) => table.wins.map((player) => ({ ...player, table: table.name })))
    .sort((a, b) => b.wins - a.wins)
    .slice(0, MOST_SHOWN);
  return (
    <section class="wins" aria-labelledby="wins" style={{ '--winners': best.length }}>
      <h2 id="wins">{say('board.wins')}</h2>
      {best.length === 0 && <p class="quiet">{say('board.no-wins')}</p>}
      <ol>
        {best.map(({ table, name, seat, wins }) => (
          <li key={`${table}/${name}/${seat}`}>
            <bdi>{nameFor({ name, seat })}</bdi>
            <small>{table}</small>
            <b>{wins}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
