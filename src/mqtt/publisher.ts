// Publishes one table under its name. It takes no commands.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { IPublishPacket } from 'mqtt';
import type { Table } from '../api/table.ts';
import { type Broker, type Connection, stayConnected } from './broker.ts';
import { BIRTH_TOPIC, discoveryMessages } from './home-assistant.ts';
import { Outbox } from './outbox.ts';
import { topicOf } from './topics.ts';

export interface PublisherOptions {
  readonly broker: Broker;
  readonly name: string;
  readonly version: string;
  report(sentence: string): void;
  /** How long a table that finds its name in use waits before it looks again. */
  readonly nameTakenMs?: number;
}

/** How long a table that seems to hold the name is given to answer. One that crashed never does. */
const CLAIM_MS = 1000;
const GOODBYE_MS = 1000;

/** Returns what stops it, which takes at most a second. */
export function publishTable(
  table: Pick<Table, 'state' | 'onState' | 'onEvent'>,
  options: PublisherOptions,
): () => Promise<void> {
  const { broker, name, version, report, nameTakenMs = 30_000 } = options;
  const availability = topicOf(name, 'availability');
  /** Travels with `online`. Of two tables with one name, the one that started first keeps it. */
  const claim = `${new Date().toISOString()} ${randomBytes(4).toString('hex')}`;
  const outbox = new Outbox(table, name);
  let lastRival = '';
  let sayGoodbye: (() => Promise<unknown>) | undefined;

  function reportRival(rival: string, outcome: string): void {
    if (rival !== lastRival)
      report(
        `Another table on the MQTT broker is also called ${name}, and ${outcome}; give one of them another --name.`,
      );
    lastRival = rival;
  }

  async function connected({ client, fail, leaveFor }: Connection): Promise<void> {
    let standing: 'claiming' | 'holding' | 'leaving' = 'claiming';
    let contested = false;

    const sayOnline = (): Promise<unknown> =>
      client.publishAsync(availability, 'online', { qos: 1, retain: true, properties: { userProperties: { claim } } });

    function introduce(): void {
      for (const [topic, payload] of discoveryMessages(name, version)) client.publish(topic, payload, { retain: true });
      outbox.noteChange();
    }

    function onAvailability({ retain, properties }: IPublishPacket): void {
      const rival = properties?.userProperties?.claim?.toString();
      if (retain) contested = rival !== undefined && rival !== claim;
      else if (rival !== undefined && rival < claim) {
        reportRival(rival, 'this one publishes nothing while that one does');
        standing = 'leaving';
        lost();
        leaveFor(nameTakenMs);
      } else {
        if (rival !== undefined) reportRival(rival, 'this one keeps the name');
        // Any other `offline` is the late will of a cut connection. Unanswered, it would show the table offline for good.
        sayOnline().catch(fail);
        outbox.noteChange();
      }
    }

    client.on('message', (topic, payload, packet) => {
      if (standing === 'leaving') return;
      if (topic === availability) onAvailability(packet);
      else if (standing === 'holding' && payload.toString() === 'online') introduce();
    });
    // With `nl`, its own messages do not come back.
    await client.subscribeAsync([availability, BIRTH_TOPIC], { qos: 0, nl: true });
    await sayOnline();
    if (contested) await sleep(CLAIM_MS, undefined, { ref: false });
    if (standing !== 'claiming' || !client.connected) return;

    standing = 'holding';
    introduce();
    outbox.open(client, fail);
    sayGoodbye = async (): Promise<unknown> => {
      standing = 'leaving';
      await outbox.sent();
      return client.publishAsync(availability, 'offline', { qos: 1, retain: true });
    };
  }

  function lost(): void {
    outbox.close();
    sayGoodbye = undefined;
  }

  const subscriptions = [table.onState(() => outbox.noteChange()), table.onEvent((event) => outbox.noteEvent(event))];
  const will = { topic: availability, payload: Buffer.from('offline'), qos: 1, retain: true } as const;
  const disconnect = stayConnected(broker, { connected, lost, report }, will);

  return async () => {
    for (const cancel of subscriptions) cancel();
    await Promise.race([sayGoodbye?.().catch(() => {}), sleep(GOODBYE_MS, undefined, { ref: false })]);
    disconnect();
  };
}
