// Serves the board: one page of many tables, for a television.

import type { Language } from '../language.ts';
import type { BoardChange, BoardTable } from '../mqtt/types.ts';
import type { Clock } from '../ports/devices.ts';
import type { BoardMessage } from './board-api.ts';
import { EventStreams } from './event-streams.ts';
import { openSite, type Site, type SiteAddress } from './site.ts';

export interface BoardParts {
  readonly settings: SiteAddress & { readonly language: Language | 'auto' };
  readonly clock: Clock;
  tables(): readonly BoardTable[];
}

export interface BoardServer extends Omit<Site, 'app'> {
  show(changes: readonly BoardChange[]): void;
  showBroker(connected: boolean): void;
}

export async function serveBoard({ settings, clock, tables }: BoardParts): Promise<BoardServer> {
  const { app, ...site } = await openSite(settings, { bundle: 'board' });
  const viewers = new EventStreams<BoardMessage>(clock, { kind: 'heartbeat' });
  let connected = false;
  app.get('/api/tables', (call) => call.json({ ok: true, connected, tables: tables() }));
  app.get('/api/live', (call) =>
    viewers.answer(call, [
      { kind: 'hello', language: settings.language, tables: tables() },
      { kind: 'broker', connected },
    ]),
  );
  return {
    ...site,
    show(changes): void {
      for (const change of changes) viewers.tell({ kind: 'change', ...change });
    },
    showBroker(now): void {
      if (now !== connected) viewers.tell({ kind: 'broker', connected: now });
      connected = now;
    },
    close(): Promise<void> {
      viewers.dismiss();
      return site.close();
    },
  };
}
