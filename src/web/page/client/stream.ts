// Follows a stream of server-sent events, and finds it again after a lost connection or a sleep.
import type { Signal } from '@preact/signals';
import { HEARTBEAT_MS } from '../../limits.ts';

export type Link = 'connecting' | 'live' | 'lost' | 'full';

const RETRY_MS = 2000;
const SILENCE_MS = 2.5 * HEARTBEAT_MS;

/** The server must send heartbeats, and begin every connection with the whole state. */
export function followStream<Message>(path: string, link: Signal<Link>, take: (message: Message) => void): void {
  let stream: EventSource | undefined;
  let nextTry: number | undefined;

  function after(ms: number, run: () => void): void {
    clearTimeout(nextTry);
    nextTry = setTimeout(run, ms);
  }

  function lose(): void {
    stream?.close();
    if (link.value !== 'full') link.value = 'lost';
    after(RETRY_MS, connect);
    // A stream does not say why it failed.
    fetch(path, { method: 'HEAD' }).then(
      ({ status }) => {
        if (link.value !== 'live') link.value = status === 503 ? 'full' : 'lost';
      },
      () => {},
    );
  }

  function connect(): void {
    stream?.close();
    clearTimeout(nextTry);
    // A browser allows one site few connections, and a hidden tab needs none.
    if (document.hidden) return;
    stream = new EventSource(path);
    after(SILENCE_MS, lose);
    stream.onerror = lose;
    stream.onmessage = ({ data }): void => {
      after(SILENCE_MS, lose);
      take(JSON.parse(data));
      link.value = 'live';
    };
  }

  document.addEventListener('visibilitychange', connect);
  addEventListener('online', connect);
  connect();
}
