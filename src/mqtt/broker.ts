// Stays connected to a broker, and says in one sentence what is wrong while it cannot.
import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import { unescape as unescapeUrl } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type IClientOptions, type MqttClient } from 'mqtt';

export interface Broker {
  readonly url: string;
  /** Empty for none, or for those in `url`. */
  readonly user: string;
  readonly password: string;
  /** The certificate authority to trust in place of the system's, as PEM. */
  readonly ca?: Buffer;
}

export interface Connection {
  /** Each connection has its own, so nothing that was queued for one is sent on the next. */
  readonly client: MqttClient;
  /** Drops the connection, to try again in a moment. */
  fail(error: unknown): void;
  /** Says goodbye, so that no will is sent, and stays away for a time. */
  leaveFor(ms: number): void;
}

export interface BrokerListener {
  /** Subscribes and announces. If it rejects, the connection has failed. */
  connected(connection: Connection): Promise<void>;
  /** Called once for each new problem, and once when it is over. */
  report(sentence: string): void;
  lost(): void;
}

/** The broker drops a larger message rather than send it to us. */
const MAX_MESSAGE_BYTES = 16 * 1024;
const RETRY_MS = 2000;
/** The broker tells others that we have gone after one and a half times this. */
const KEEPALIVE_SECONDS = 10;

/** MQTT 5's reason codes, and those that an older broker answers with. */
const BAD_LOGIN = [4, 5, 134, 135];
const BAD_VERSION = [1, 132];

function explain(host: string, error: Error & { code?: string | number }): string {
  const broker = `The MQTT broker at ${host}`;
  if (BAD_LOGIN.includes(error.code as number)) {
    return `${broker} does not accept this user and password; check them, and what that user may do.`;
  }
  if (BAD_VERSION.includes(error.code as number)) return `${broker} does not speak MQTT 5; use Mosquitto 1.6 or later.`;
  if (/CERT|SIGNATURE/.test(String(error.code))) {
    return `${broker} has a certificate that is not trusted (${error.code}); check its name, and ca-file under [mqtt].`;
  }
  return `${broker} cannot be reached; check that it runs, and whether it wants mqtt:// or mqtts://. It will be tried again.`;
}

/** Returns what disconnects, without a goodbye, so that the broker sends the will. */
export function stayConnected(broker: Broker, listener: BrokerListener, will?: IClientOptions['will']): () => void {
  const { protocol, host, hostname, port, username, password } = new URL(broker.url);
  const options: IClientOptions = {
    protocol: protocol === 'mqtts:' ? 'mqtts' : 'mqtt',
    host: hostname.replace(/^\[|\]$/g, ''),
    port: Number(port || (protocol === 'mqtts:' ? 8883 : 1883)),
    username: unescapeUrl(username) || broker.user || undefined,
    password: unescapeUrl(password) || broker.password || undefined,
    ca: broker.ca,
    // The client id is not the table's name, or two tables with one name would disconnect each other.
    clientId: `mexico-${randomBytes(8).toString('hex')}`,
    protocolVersion: 5,
    keepalive: KEEPALIVE_SECONDS,
    connectTimeout: KEEPALIVE_SECONDS * 1000,
    reconnectPeriod: 0,
    will,
  };
  const stopping = new AbortController();
  let client: MqttClient;
  let problem = '';

  function report(next: string): void {
    if (next === problem || stopping.signal.aborted) return;
    problem = next;
    listener.report(next || `The MQTT broker at ${host} answers again.`);
  }

  /** Resolves with how long to wait before the next. */
  function connection(): Promise<number> {
    return new Promise((resolve, fail) => {
      client = connect({ ...options, properties: { maximumPacketSize: MAX_MESSAGE_BYTES } });
      const leaveFor = (ms: number): void => {
        client.stream.once('close', () => resolve(ms));
        leaving = true;
        client.end();
      };
      let leaving = false;
      client.on('error', fail).on('close', () => leaving || fail(new Error('The connection closed.')));
      client.on('connect', () => {
        (client.stream as Socket).setNoDelay();
        listener.connected({ client, fail, leaveFor }).then(
          () => report(''),
          (error) => leaving || fail(error),
        );
      });
    });
  }

  async function loop(): Promise<void> {
    while (!stopping.signal.aborted) {
      const awayMs = await connection().catch((error) => {
        report(explain(host, error));
        return RETRY_MS;
      });
      client.end(true);
      listener.lost();
      await sleep(awayMs, undefined, { signal: stopping.signal }).catch(() => {});
    }
  }

  void loop();
  return () => {
    stopping.abort();
    client.end(true);
  };
}
