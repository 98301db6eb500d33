// The board: every table at a glance, on a screen that nobody touches.

import { signal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BoardTable } from '../../../mqtt/types.ts';
import type { BoardMessage } from '../../board-api.ts';
import { followStream, type Link } from '../client/stream.ts';
import { chooseLanguage, language, say } from '../words/words.ts';
import { TableCard } from './table-card.tsx';
import { WinsList } from './wins-list.tsx';
import '../styles/base.css';
import './board.css';

/** More would be too small to read across a room, so they take turns. */
const TABLES_A_SCREEN = 30;
const SCREEN_MS = 10_000;

const link = signal<Link>('connecting');
const tables = signal<readonly BoardTable[]>([]);
const brokerConnected = signal(true);

function take(message: BoardMessage): void {
  if (message.kind === 'hello') {
    language.value = chooseLanguage([message.language, ...navigator.languages]);
    document.documentElement.lang = language.value;
    tables.value = message.tables;
  } else if (message.kind === 'broker') brokerConnected.value = message.connected;
  else if (message.kind === 'change') {
    const changed = 'table' in message ? [message.table] : [];
    const name = 'table' in message ? message.table.name : message.gone;
    tables.value = [...tables.value.filter((table) => table.name !== name), ...changed];
  }
}

const byName = new Intl.Collator('en', { numeric: true });

function BoardPage(): VNode {
  const all = [...tables.value].sort((a, b) => byName.compare(a.name, b.name));
  const status = link.value;
  const connected = brokerConnected.value;
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((turn) => turn + 1), SCREEN_MS);
    return () => clearInterval(timer);
  }, []);

  const screens = Math.max(1, Math.ceil(all.length / TABLES_A_SCREEN));
  const each = Math.ceil(all.length / screens);
  const screen = turns % screens;
  const columns = Math.ceil(Math.sqrt(each));
  const problem = status === 'lost' || status === 'full' ? say('board.lost') : !connected && say('board.no-broker');
  return (
    <>
      <header>
        <h1>Mexico</h1>
        <p role="status" class={problem ? 'problem' : 'quiet'}>
          {problem || (screens > 1 && say('board.screen', { screen: screen + 1, screens }))}
        </p>
      </header>
      <main class="board">
        {all.length === 0 && <p class="empty">{say('board.empty')}</p>}
        <div class="tables" style={{ '--columns': columns || 1 }}>
          {all.slice(screen * each, (screen + 1) * each).map((table) => (
            <TableCard key={table.name} table={table} />
          ))}
        </div>
        <WinsList tables={all} />
      </main>
    </>
  );
}

render(<BoardPage />, document.body);
followStream('api/live', link, take);
