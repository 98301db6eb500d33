// Follows the table, and finds it again after a lost connection or a sleep.
import type { TableState } from '../../table/types.ts';
import type { Hello, LiveMessage } from '../api.ts';
import { HEARTBEAT_MS } from '../limits.ts';
import { ask, notice, token } from './requests.ts';
import { Store } from './store.ts';
import { playOut } from './virtual/scene.ts';

export const hello = new Store<Hello | null>(null);
export const tableState = new Store<TableState | null>(null);
export const link = new Store<'connecting' | 'live' | 'lost' | 'full'>('connecting');

const RETRY_MS = 2000;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

let stream: EventSource | undefined;
let nextTry: number | undefined;

/** A table that has restarted has forgotten its phones. */
async function checkPairing(): Promise<void> {
  const checked = token.value;
  const answer = checked ? await ask<{ paired: boolean }>('pair') : null;
  if (answer?.ok && !answer.body.paired && token.value === checked) token.set(null);
}

function take(message: LiveMessage): void {
  if (message.kind === 'hello') {
    hello.set(message);
    void checkPairing();
  } else if (message.kind === 'state') {
    tableState.set(message.state);
    link.set('live');
  } else if (message.kind === 'refused') {
    notice.set({ ok: false, code: message.code, error: message.error });
  } else if (message.kind !== 'heartbeat') {
    playOut(message);
  }
}

function after(ms: number, run: () => void): void {
  clearTimeout(nextTry);
  nextTry = setTimeout(run, ms);
}

function lose(): void {
  stream?.close();
  if (link.value !== 'full') link.set('lost');
  after(RETRY_MS, connect);
  // A stream does not say why it failed.
  fetch('api/live', { method: 'HEAD' }).then(
    ({ status }) => link.value !== 'live' && link.set(status === 503 ? 'full' : 'lost'),
    () => {},
  );
}

function connect(): void {
  stream?.close();
  clearTimeout(nextTry);
  // A browser allows one site few connections, and a hidden tab needs none.
  if (document.hidden) return;
  stream = new EventSource('api/live');
  after(SILENCE_MS, lose);
  stream.onerror = lose;
  stream.onmessage = ({ data }): void => {
    after(SILENCE_MS, lose);
    take(JSON.parse(data));
  };
}

/** Every connection begins with the whole state, so nothing that was missed matters. */
export function followTable(): void {
  document.addEventListener('visibilitychange', connect);
  addEventListener('online', connect);
  connect();
}
