// Wires a table, or the board, to the broker that the settings name.
import { readFileSync } from 'node:fs';
import { realClock } from '../../hardware/drivers/clock.ts';
import type { Table } from '../api/table.ts';
import { UsageError } from '../errors.ts';
import { BOARD_LIMITS, Board } from '../mqtt/board.ts';
import { type Broker, type Connection, stayConnected } from '../mqtt/broker.ts';
import { publishTable } from '../mqtt/publisher.ts';
import { topicOf } from '../mqtt/topics.ts';
import { PACKAGE } from '../package-file.ts';
import type { Settings } from '../settings/load.ts';
import { serveBoard } from '../web/board.ts';

type Report = (sentence: string) => void;

function brokerOf({ url, user, password, caFile }: Settings['mqtt']): Broker {
  try {
    return { url, user, password, ca: caFile ? readFileSync(caFile) : undefined };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`The certificate ${caFile} cannot be read (${code}); check ca-file under [mqtt].`);
  }
}

/** Returns what stops it. */
export function publishToBroker(table: Table, { mqtt }: Settings, report: Report): () => Promise<void> {
  return publishTable(table, { broker: brokerOf(mqtt), name: mqtt.name, version: PACKAGE.version, report });
}

export async function openBoard(
  { mqtt, page }: Settings,
  report: Report,
): Promise<{ url: string; local: boolean; close(): Promise<void> }> {
  const broker = brokerOf(mqtt);
  const board = new Board();
  const server = await serveBoard({ settings: page, clock: realClock, tables: () => board.tables() });
  let toldFull = false;

  function take(topic: string, payload: Buffer): void {
    const changes = board.take(topic, payload.toString());
    if (changes !== 'full') server.show(changes);
    else if (!toldFull) report(`The board shows at most ${BOARD_LIMITS.tables} tables, and leaves out the others.`);
    toldFull ||= changes === 'full';
  }

  async function connected({ client }: Connection): Promise<void> {
    client.on('message', take);
    await client.subscribeAsync([topicOf('+', 'availability'), topicOf('+', 'state')]);
    server.showBroker(true);
  }

  function lost(): void {
    server.showBroker(false);
    server.show(board.loseSight());
  }

  const disconnect = stayConnected(broker, { connected, lost, report });
  return {
    url: server.url(),
    local: server.local,
    close(): Promise<void> {
      disconnect();
      return server.close();
    },
  };
}
