// A real table, journal and server on loopback. Only the tray, the buttons and the time are scripted.
import { type IncomingHttpHeaders, request } from 'node:http';
import { join } from 'node:path';
import { realClock } from '../../hardware/drivers/clock.ts';
import { openHistory } from '../../src/journal/history.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/schema.ts';
import { type PageParts, servePage } from '../../src/web/server.ts';
import { type Choices, scriptedTable } from '../support/scripted-table.ts';
import { until } from '../support/until.ts';

interface Sent {
  method?: string;
  headers?: Record<string, string>;
  /** Text goes as it is, and anything else as JSON. */
  body?: unknown;
  token?: string;
  signal?: AbortSignal;
}

interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  bytes: Buffer;
  json: ReturnType<typeof JSON.parse>;
}

/** Unlike fetch, it sends whatever Host and Origin it is given. */
export function call(url: string, path: string, { method, headers, body, token, signal }: Sent = {}): Promise<Reply> {
  return new Promise((resolve, reject) => {
    const all = { ...(token && { authorization: `Bearer ${token}` }), ...headers };
    const options = { method: method ?? (body === undefined ? 'GET' : 'POST'), headers: all, signal, agent: false };
    request(new URL(path, url), options, async (response) => {
      const bytes = Buffer.concat(await response.toArray());
      const isJson = response.headers['content-type']?.includes('json') && bytes.length > 0;
      resolve({
        status: response.statusCode!,
        headers: response.headers,
        bytes,
        json: isJson && JSON.parse(`${bytes}`),
      });
    })
      .on('error', reject)
      .end(typeof body === 'string' ? body : JSON.stringify(body));
  });
}

/** Follows a stream of server-sent events. */
export function follow(url: string, path: string, headers = {}) {
  return new Promise<{ status: number; messages: () => Reply['json'][]; pause(): void; close(): void }>(
    (resolve, reject) => {
      const asking = request(new URL(path, url), { agent: false, headers }, (response) => {
        let text = '';
        response.setEncoding('utf8').on('data', (chunk) => {
          text += chunk;
        });
        response.on('error', () => {});
        resolve({
          status: response.statusCode!,
          messages: () => [...text.matchAll(/^data: (.*)\n\n/gm)].map(([, data]) => JSON.parse(data!)),
          pause: () => response.pause(),
          close: () => asking.destroy(),
        });
      });
      asking.on('error', reject).end();
    },
  );
}

type Extras = Partial<Omit<PageParts, 'settings'>> & { settings?: Partial<PageParts['settings']> };

export async function served(data: string, choices: Choices = {}, extras: Extras = {}) {
  const night = scriptedTable(data, choices);
  const open = (port: number) =>
    servePage({
      table: night.table,
      history: openHistory(data),
      calendar: { now: Date.now, offer: async () => false },
      clock: realClock,
      layout: DEFAULT_SETTINGS.strip,
      pairingsFile: join(data, 'pairings.json'),
      ...extras,
      settings: { ...DEFAULT_SETTINGS.page, ...extras.settings, port },
    });
  let server = await open(0);
  const { url } = server;

  async function tapToPair() {
    await until('a phone asks to pair', () => night.state().pairing);
    night.tap('both');
  }

  return {
    ...night,
    url,
    phone: server.phone,
    call: (path: string, sent?: Sent) => call(url, path, sent),
    tapToPair,
    async pair(): Promise<string> {
      const [reply] = await Promise.all([call(url, '/api/pair', { method: 'POST' }), tapToPair()]);
      return reply.json.token;
    },
    /** Moves as they are typed, made without the page. */
    play(...moves: string[]) {
      for (const move of moves) {
        const outcome = night.table.command({ kind: 'move', move });
        if (!outcome.ok) throw new Error(`${move}: ${outcome.error}`);
      }
    },
    unplug: () => server.close(),
    async replug() {
      server = await open(Number(new URL(url).port));
    },
    async close() {
      await server.close();
      await night.stop();
    },
  };
}

export type Served = Awaited<ReturnType<typeof served>>;
