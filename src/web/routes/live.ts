// The state, and the two streams: `/events` for programs and `/live` for the page.
import { Hono } from 'hono';
import type { Table } from '../../api/table.ts';
import type { Clock } from '../../ports/devices.ts';
import type { PanelControls } from '../../ports/virtual.ts';
import { isLocal } from '../addresses.ts';
import type { Hello, LiveMessage } from '../api.ts';
import { EventStreams } from '../event-streams.ts';
import type { Call, Env } from '../http.ts';

interface Sources {
  readonly table: Table;
  readonly clock: Clock;
  /** The on-screen table, which only local pages follow. */
  readonly panel?: PanelControls;
  /** `local` says that the page is on the table's own machine. */
  hello(local: boolean): Hello;
}

export interface Live {
  readonly routes: Hono<Env>;
  tellPages(message: LiveMessage): void;
  tellLocalPages(message: LiveMessage): void;
  close(): void;
}

/** Where the dice lie and what the lights show, which `watch` tells at once. */
function sceneOf(panel: PanelControls | undefined): LiveMessage[] {
  const scene: LiveMessage[] = [];
  panel?.watch((event) => scene.push(event))();
  return scene;
}

export function liveRoutes({ table, clock, panel, hello }: Sources): Live {
  const programs = new EventStreams<object>(clock);
  const remotePages = new EventStreams<LiveMessage>(clock, { kind: 'heartbeat' });
  const localPages = new EventStreams<LiveMessage>(clock, { kind: 'heartbeat' });
  const allStreams = [programs, remotePages, localPages];

  function tellPages(message: LiveMessage): void {
    // A page must know who caused a state before it draws it, or a tap in between would seem to be meant for it.
    const place = message.kind === 'obeyed' ? 'unshift' : 'push';
    remotePages.tell(message, place);
    localPages.tell(message, place);
  }
  const subscriptions = [
    table.onState((state) => tellPages({ kind: 'state', state })),
    table.onEvent((event) => {
      programs.tell(event);
      // A page shows a refusal until the state changes, so it must first have the state that was refused in.
      if (event.event === 'refused') tellPages({ kind: 'state', state: table.state() });
      tellPages({ kind: 'event', event });
    }),
    panel?.watch((event) => localPages.tell(event)),
  ];

  function admit<Message extends object>(call: Call, streams: EventStreams<Message>, greeting: Message[]): Response {
    return streams.answer(call, greeting, allStreams.reduce((sum, { size }) => sum + size, 0) - streams.size);
  }

  const routes = new Hono<Env>()
    .get('/state', (call) => call.json({ ok: true, ...table.state() }))
    .get('/events', (call) => admit(call, programs, [{ event: 'state', ok: true, ...table.state() }]))
    .get('/live', (call) => {
      const local = isLocal(call);
      const greeting: LiveMessage[] = [
        { kind: 'hello', ...hello(local) },
        { kind: 'state', state: table.state() },
      ];
      if (!local) return admit(call, remotePages, greeting);
      return admit(call, localPages, [...greeting, ...sceneOf(panel)]);
    });

  return {
    routes,
    tellPages,
    tellLocalPages: (message) => localPages.tell(message),
    close(): void {
      for (const cancel of subscriptions) cancel?.();
      for (const streams of allStreams) streams.dismiss();
    },
  };
}
