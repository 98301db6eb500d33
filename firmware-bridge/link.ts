import { otherFirmware } from '../src/words/devices/arduino.ts';
import { noBoard } from './faults.ts';
import { findBoards } from './find-board.ts';
import { openFirmata } from './firmata.ts';
import { decode, encode, FIRMWARE, KIND, type Message, STATUS } from './protocol.ts';

const ACK_MS = 200;

export interface Link {
  readonly path: string;
  readonly version: string;
  /** Resolves when the cable is pulled. */
  readonly unplugged: Promise<void>;
  /** One try, and one at a time: the board is deaf while it writes to the strip. True if the board obeyed. */
  send(message: Message): Promise<boolean>;
  close(): Promise<void>;
}

async function openLink(path: string, signal?: AbortSignal): Promise<Link> {
  let awaited: { readonly number: number; settle(obeyed: boolean): void } | undefined;
  let pull = (): void => {};
  const unplugged = new Promise<void>((resolve) => {
    pull = resolve;
  });

  function hear(data: readonly number[]): void {
    const ack = decode(data);
    if (ack?.kind !== KIND.ack) return;
    // The number of a damaged message cannot be trusted.
    if (ack.number === awaited?.number || ack.payload[0] === STATUS.damaged) {
      awaited?.settle(ack.payload[0] === STATUS.done);
    }
  }

  const board = await openFirmata(path, { sysex: hear, unplugged: pull }, signal);
  const { major, minor } = board.firmware.version;
  if (board.firmware.name !== FIRMWARE.name || major !== FIRMWARE.major) {
    await board.close();
    const name = board.firmware.name.replace(/[^ -~]/g, '?');
    throw otherFirmware({ path, found: `${name} ${major}.${minor}`, wanted: `${FIRMWARE.name} ${FIRMWARE.major}` });
  }

  function send(message: Message): Promise<boolean> {
    return new Promise((resolve) => {
      // After a busy spell timers run before input is read, and the acknowledgement may be waiting there.
      const timer = setTimeout(() => setImmediate(resolve, false), ACK_MS);
      awaited = {
        number: message.number,
        settle(obeyed): void {
          clearTimeout(timer);
          resolve(obeyed);
        },
      };
      board.sysex(encode(message));
    });
  }

  return { path, version: `${major}.${minor}`, unplugged, send, close: board.close };
}

/** `port` is a path, or `auto` to try each likely one. Rejects with a `Fault` unless it finds our firmware. */
export async function connect(port: string, root = '/', signal?: AbortSignal): Promise<Link> {
  let firstFault: unknown;
  for (const path of port === 'auto' ? findBoards(root) : [port]) {
    if (signal?.aborted) break;
    try {
      return await openLink(path, signal);
    } catch (fault) {
      firstFault ??= fault;
    }
  }
  throw firstFault ?? noBoard(port);
}
