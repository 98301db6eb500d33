// The benchmark `webcam`, with the page as a phone that sends its frames over TLS and a poor Wi-Fi.
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PHONE } from '../web/browser.ts';
import { compareWithStraight } from './webcam.ts';

/** Each way. */
const WIFI = { bitsPerMs: 8000, delayMs: 30, stallMs: 500, stallEveryMs: 10_000 };

/** One direction of the link, which all connections share. */
function slowWay(): (from: Socket, to: Socket) => void {
  let freeAt = 0;
  return (from, to) => {
    let delivered = Promise.resolve();
    function carry(bytes: number, deliver: () => void): void {
      const ready = Math.max(freeAt, performance.now());
      freeAt = ready + Math.max(0, WIFI.stallMs - (ready % WIFI.stallEveryMs)) + (8 * bytes) / WIFI.bitsPerMs;
      delivered = Promise.all([delivered, sleep(freeAt + WIFI.delayMs - performance.now())]).then(deliver);
    }
    from.on('data', (chunk) => carry(chunk.length, () => to.write(chunk)));
    from.on('close', () => carry(0, () => to.end()));
    from.on('error', () => {});
  };
}

/** Gives the port of a proxy on loopback. */
async function behindWifi(port: number): Promise<number> {
  const [up, down] = [slowWay(), slowWay()];
  const proxy = createServer({ noDelay: true }, (phone) => {
    const table = connect({ host: '127.0.0.1', port, noDelay: true });
    up(phone, table);
    down(table, phone);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return proxy.address().port;
}

/** The address in the code that the host's page shows. */
async function invitationAt(url: string): Promise<URL> {
  let greeting = '';
  for await (const chunk of (await fetch(`${url}api/live`)).body) {
    greeting += Buffer.from(chunk);
    if (greeting.includes('"kind":"state"')) break;
  }
  const headers = { authorization: `Bearer ${/"hostToken":"(.+?)"/.exec(greeting)[1]}` };
  return new URL((await (await fetch(`${url}api/camera/phone`, { headers })).json()).invitation.url);
}

export async function run(): Promise<void> {
  await compareWithStraight({
    lender: 'phone',
    size: [960, 540],
    device: { ...PHONE, ignoreHTTPSErrors: true },
    async addressFor(url: string): Promise<string> {
      const { port, hash } = await invitationAt(url);
      return `https://127.0.0.1:${await behindWifi(Number(port))}/${hash}`;
    },
    wanted: 'at most 150 ms, with 98% right, and none wrong or a phantom',
  });
}
