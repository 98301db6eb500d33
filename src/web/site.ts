// A guarded HTTP server that gives out one bundled page. The table's page and the board each add their own routes.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { except } from 'hono/combine';
import { HTTPException } from 'hono/http-exception';
import { Fault } from '../errors.ts';
import { printable } from '../text.ts';
import { isLoopback, ownSiteOnly, urlOf } from './addresses.ts';
import type { ApiRefusal } from './api.ts';
import { type Env, refusal, smallBody } from './http.ts';
import { LIMITS } from './limits.ts';
import { assetRoutes } from './routes/assets.ts';

export interface SiteAddress {
  readonly host: string;
  readonly port: number;
  /** Further names that the site answers to. */
  readonly hostNames: readonly string[];
}

export interface SiteOptions {
  /** The page is this script and style sheet in dist/page. */
  readonly bundle: string;
  /** Paths whose routes set their own limit on a body. */
  readonly largeBodies?: readonly string[];
  readonly tls?: Tls;
}

/** In PEM. */
export interface Tls {
  readonly key: string;
  readonly cert: string;
}

export interface Site {
  /** Add every route before awaiting anything else: Hono takes none after its first request. */
  readonly app: Hono<Env>;
  /** For a site that listens everywhere, `address` says which of the machine's to name. */
  url(address?: string): string;
  /** It listens on loopback alone. */
  readonly local: boolean;
  close(): Promise<void>;
}

const HEADERS = new Map([
  ['content-security-policy', "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'"],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['cache-control', 'no-store'],
]);

function guardedApp({ host, hostNames }: SiteAddress, largeBodies: readonly string[]): Hono<Env> {
  return new Hono<Env>()
    .use(ownSiteOnly([host.toLowerCase(), ...hostNames]))
    .use(except([...largeBodies], smallBody))
    .notFound(() =>
      refusal(404, 'not-found', "There is nothing at this address; the table's page is at /.").getResponse(),
    )
    .onError((error) => {
      if (error instanceof HTTPException) return error.getResponse();
      if (error instanceof Fault) {
        const failure: ApiRefusal = { ok: false, code: 'failed', error: error.message, texts: error.health.texts };
        return Response.json(failure, { status: 500 });
      }
      return refusal(500, 'failed', `The table could not answer (${error.message}); try again.`).getResponse();
    });
}

function whyNot({ host, port }: SiteAddress, { code, message }: NodeJS.ErrnoException): string {
  if (code === 'EADDRINUSE') return `Port ${port} is taken; pick another with --port, or any free one with --port 0.`;
  if (code === 'EACCES') return `Port ${port} is not open to this user; pick one above 1023 with --port.`;
  const cause = ['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(code ?? '')
    ? 'this machine has no such address'
    : message;
  return printable(`The page cannot listen on ${host} (${cause}); use --host 127.0.0.1, or 0.0.0.0 to let phones in.`);
}

/** Rejects with a `Fault` that says what to do if it cannot listen. */
export async function openSite(where: SiteAddress, { bundle, largeBodies = [], tls }: SiteOptions): Promise<Site> {
  const limits = {
    requestTimeout: LIMITS.requestMs,
    headersTimeout: LIMITS.requestMs,
    connectionsCheckingInterval: 1000,
  };
  const server = tls
    ? createSecureServer({ ...limits, ...tls, handshakeTimeout: LIMITS.requestMs })
    : createServer(limits);
  // `closeAllConnections` would miss those that are still shaking hands.
  const sockets = new Set<Socket>();
  server.on('connection', (socket: Socket) => sockets.add(socket.on('close', () => sockets.delete(socket))));
  server.maxConnections = LIMITS.connections;
  await once(server.listen(where.port, where.host), 'listening').catch((error) => {
    throw new Fault(whyNot(where, error));
  });
  // A connection that cannot be accepted is that phone's trouble, and must not stop the game.
  server.on('error', () => {});

  const { address, port } = server.address() as AddressInfo;
  const url = (named?: string): string => urlOf(address, port, named).replace('http', tls ? 'https' : 'http');
  const app = guardedApp(where, largeBodies).route('/', assetRoutes(bundle, url));
  const answer = getRequestListener(app.fetch);
  server.on('request', (request, response) => answer(request, response.setHeaders(HEADERS)));

  async function close(): Promise<void> {
    const closed = new Promise((resolve) => server.close(resolve));
    for (const socket of sockets) socket.destroy();
    await closed;
  }
  return { app, url, local: isLoopback(address), close };
}
