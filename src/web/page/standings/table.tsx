// The figures of the standings, as anybody sees them.
import type { VNode } from 'preact';
import type { Standing, Standings } from '../../../standings/standings.ts';
import { gameAddress } from '../history/place.ts';
import { decimal, nameFor, percent, say } from '../words/words.ts';

const CELLS = {
  games: String,
  wins: String,
  livesLost: String,
  mexicos: String,
  chips: signed,
  byChance: (wins: number): string => decimal(wins),
  choices: String,
  cost: (rounds: number): string => decimal(rounds, 2),
} satisfies Partial<Record<keyof Standing, (value: number) => string>>;

export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace('-', '−');
}

export function hasChips({ players, seats, payments }: Standings): boolean {
  return payments.length > 0 || [...players, ...seats].some(({ chips }) => chips !== 0);
}

export function Figures({
  rows,
  columns,
}: {
  rows: readonly Standing[];
  columns: readonly (keyof typeof CELLS)[];
}): VNode {
  return (
    <table class="records">
      <thead>
        <tr>
          {(['player', ...columns] as const).map((column) => (
            <th scope="col" key={column}>
              {say(`column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={`${row.seat} ${row.name}`} class={row.seat ? 'unnamed' : undefined}>
            <th scope="row">
              <bdi>{nameFor(row)}</bdi>
            </th>
            {columns.map((column) => (
              <td
                key={column}
                class={column === 'chips' && row.chips !== 0 ? (row.chips > 0 ? 'up' : 'down') : undefined}
              >
                {CELLS[column](row[column])}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Payments({ payments }: Standings): VNode {
  if (payments.length === 0) return <p class="settled">{say('pay.nothing')}</p>;
  return (
    <ul class="payments" aria-label={say('pay.title')}>
      {payments.map(({ from, fromSeat, to, toSeat, chips }, index) => (
        <li key={index}>
          <span>
            {say('pay.line', {
              from: nameFor({ name: from, seat: fromSeat }),
              to: nameFor({ name: to, seat: toSeat }),
            })}
          </span>{' '}
          <b>{say('chips', { n: chips })}</b>
        </li>
      ))}
    </ul>
  );
}

export function Results({ standings }: { standings: Standings }): VNode {
  const chips = hasChips(standings);
  return (
    <>
      <Figures
        rows={[...standings.players, ...standings.seats]}
        columns={['games', 'wins', 'livesLost', 'mexicos', ...(chips ? (['chips'] as const) : [])]}
      />
      {chips && <Payments {...standings} />}
    </>
  );
}

export function WorstChoice({ worstChoice: worst }: Pick<Standings, 'worstChoice'>): VNode | null {
  if (!worst) return null;
  const { game, round, roll, toBeat, chose, best } = worst;
  return (
    <p class="worst">
      <b>{say('worst.title')}</b>{' '}
      {say(`worst.${chose.kind}`, { name: nameFor(worst), roll, die: 'keep' in chose ? chose.keep : '' })}{' '}
      {toBeat && `${say('worst.to-beat', { roll: toBeat })} `}
      {say('worst.price', { best: percent(best.loses), chose: percent(chose.loses) })}{' '}
      <a href={gameAddress(game, round)}>{say('worst.where', { game, round })}</a>
    </p>
  );
}
