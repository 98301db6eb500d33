// Which names are the table's own, and who is on this machine.
import { isIPv6 } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import type { MiddlewareHandler } from 'hono';
import { type Call, type Env, refusal } from './http.ts';

/** Without the brackets of a URL, or the prefix that an IPv6 socket gives an IPv4 peer. */
function bare(address: string): string {
  return address.replace(/^\[|\]$/g, '').replace(/^::ffff:(?=\d+\.)/, '');
}

export function isLoopback(address: string): boolean {
  return /^(localhost|::1|127(\.\d{1,3}){3})$/.test(bare(address));
}

/** The address to give out. A Pi may join its network late, so it is looked up each time. */
export function urlOf(address: string, port: number, named?: string): string {
  const everywhere = address === '0.0.0.0' || address === '::';
  const host = everywhere ? (named ?? networkAddress() ?? '127.0.0.1') : address;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
}

/** A home's Wi-Fi is nearly always 192.168, while containers and VPNs, which a phone cannot reach, seldom are. */
function networkAddress(): string | undefined {
  const found = Object.values(networkInterfaces()).flat();
  const addresses = found.flatMap((one) => (one?.family === 'IPv4' && !one.internal ? [one.address] : []));
  return addresses.find((address) => address.startsWith('192.168.')) ?? addresses[0];
}

/** The address at which a caller on the network reached this machine, as others on that network can. */
export function addressCalled(call: Call): string | undefined {
  const address = bare(call.env.incoming.socket.localAddress ?? 'localhost');
  return isLoopback(address) ? undefined : address;
}

function nameAskedFor(call: Call): string {
  const host = /^(\[[\da-f:.]+\]|[\w.-]+?)\.?(:\d+)?$/i.exec(call.req.header('host') ?? '');
  return bare(host?.[1] ?? '').toLowerCase();
}

export function peerOf(call: Call): string {
  return bare(call.env.incoming.socket.remoteAddress ?? '');
}

/** The name counts too: a proxy on this machine makes every peer look local. */
export function isLocal(call: Call): boolean {
  return isLoopback(peerOf(call)) && isLoopback(nameAskedFor(call));
}

/** Anybody else is told that there is nothing here. */
export const localOnly: MiddlewareHandler<Env> = (call, next) =>
  isLocal(call) ? next() : Promise.resolve(call.notFound());

/** Keeps out other sites, whether they call the table directly or point a name of their own at it. */
export function ownSiteOnly(otherNames: readonly string[]): MiddlewareHandler<Env> {
  const machine = hostname().toLowerCase();
  const names = [machine, `${machine.split('.')[0]}.local`, ...otherNames].filter(Boolean);
  return (call, next) => {
    const name = nameAskedFor(call);
    if (!isLoopback(name) && !names.includes(name) && name !== bare(call.env.incoming.socket.localAddress ?? '?')) {
      const error = 'The table does not answer to that name; use its address, or add the name to host-names in [page].';
      throw refusal(403, 'foreign', error);
    }
    const origin = call.req.header('origin')?.toLowerCase();
    const foreignOrigin =
      origin !== undefined && origin.replace(/^https?:\/\//, '') !== call.req.header('host')?.toLowerCase();
    // A link from elsewhere may open the page, but nothing else may be fetched from there.
    const foreignFetch = call.req.path !== '/' && /^(cross|same)-site$/.test(call.req.header('sec-fetch-site') ?? '');
    if (foreignOrigin || foreignFetch) {
      throw refusal(403, 'foreign', "Other sites may not use the table; open the table's own page.");
    }
    return next();
  };
}
