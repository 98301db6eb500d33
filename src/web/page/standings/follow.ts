// Keeps the standings on the page up to date, and tells the table the time.
import { effect, signal } from '@preact/signals';
import type { TableState } from '../../../api/table.ts';
import type { Order } from '../../../standings/orders.ts';
import type { StandingsAnswer } from '../../standings-api.ts';
import { client } from '../client/client.ts';
import type { Answer } from '../client/requests.ts';
import { useAnswer } from '../client/use-answer.ts';

/** An evening ends by itself, and a television may be left on. */
const REFRESH_MS = 10 * 60_000;

const changes = signal(0);

export function followStandings(): void {
  client.listen(({ kind }) => {
    if (kind === 'standings' || kind === 'hello') changes.value++;
  });
  setInterval(() => changes.value++, REFRESH_MS);
  // Each connection may be to a table that has just been switched on.
  effect(() => {
    if (client.token.value && client.hello.value)
      void client.ask('time', { method: 'POST', body: { time: new Date().toISOString() } });
  });
}

/** For `useAnswer`. A game changes nothing until it is over. */
export function standingsVersion({ phase, stateNumber }: TableState): string {
  return `${changes.value} ${phase === 'playing' || stateNumber}`;
}

/** `period` is the route's query, such as `tonight` or `evening=3`. */
export function useStandings(period: string, state: TableState): Answer<StandingsAnswer> | null {
  return useAnswer(`standings?${period}`, standingsVersion(state));
}

export function order(period: string, what: Order): Promise<boolean> {
  return client.post(`standings?${period}`, () => what);
}
