import { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { SerialPort } from 'serialport';
import type { Fault } from '../src/errors.ts';
import { noFirmware } from '../src/words/devices/arduino.ts';
import { cannotOpen } from './faults.ts';
import { BAUD, TABLE_SYSEX } from './protocol.ts';

/** The part of firmata-io and johnny-five that is used; neither has types. */
interface Io extends EventEmitter {
  readonly firmware: { readonly name: string; readonly version: { readonly major: number; readonly minor: number } };
  readonly buffer: number[];
  readonly reportVersionTimeoutId: NodeJS.Timeout;
  clearSysexResponse(command: number): void;
}

interface Board extends EventEmitter {
  readonly timer: NodeJS.Timeout | null;
  sysexCommand(bytes: readonly number[]): void;
  sysexResponse(command: number, handler: (this: Io, data: number[]) => void): void;
}

const require = createRequire(import.meta.url);
const { Firmata } = require('firmata-io') as { Firmata: new (transport: EventEmitter, options: object) => Io };
const five = require('johnny-five') as { Board: { new (options: object): Board; readonly cache: Board[] } };

/** Opening the port resets the board, and its bootloader is best left in peace for this long. */
const BOOT_MS = 2000;
const ASK_EVERY_MS = 500;
const ASKS = 6;
const WHO_ARE_YOU = Buffer.from([0xf9, 0xf0, 0x79, 0xf7]);

export interface FirmataListener {
  sysex(data: readonly number[]): void;
  unplugged(): void;
}

export interface FirmataBoard {
  readonly firmware: Io['firmware'];
  sysex(data: readonly number[]): void;
  close(): Promise<void>;
}

/** Stands between the port and firmata-io, whose parser throws on some line noise, and would end the process. */
function guardedIo(port: SerialPort): Io {
  const transport = Object.assign(new EventEmitter(), { write: port.write.bind(port) });
  const io = new Firmata(transport, { skipCapabilities: true, pinCount: 20 });
  clearTimeout(io.reportVersionTimeoutId);
  port.on('open', () => transport.emit('open'));
  port.on('data', (data: Buffer) => {
    try {
      transport.emit('data', data);
    } catch {
      io.buffer.length = 0;
    }
  });
  return io;
}

/** Opens a port and waits for whatever Firmata is on it. Rejects with a `Fault`, leaving the port closed. */
export function openFirmata(path: string, listener: FirmataListener, signal?: AbortSignal): Promise<FirmataBoard> {
  // All in one tick: johnny-five is never ready if it misses the port's `open`.
  const port = new SerialPort({ path, baudRate: BAUD, autoOpen: false });
  const io = guardedIo(port);
  const board = new five.Board({ io, repl: false, sigint: false, debug: false, timeout: 2 ** 31 - 1 });

  // firmata-io keeps one handler for the whole process, so that one passes each message on to its own board.
  io.clearSysexResponse(TABLE_SYSEX);
  board.sysexResponse(TABLE_SYSEX, function (data) {
    this.emit('table', data);
  });
  io.on('table', listener.sysex);

  const opened = new Promise<Error | null>((resolve) => port.open(resolve));
  let asking: NodeJS.Timeout | undefined;
  let closing: Promise<void> | undefined;

  function close(): Promise<void> {
    closing ??= opened.then(async () => {
      clearTimeout(asking);
      clearTimeout(board.timer ?? undefined);
      // johnny-five would keep every dead board for ever.
      five.Board.cache.splice(five.Board.cache.indexOf(board), 1);
      if (port.isOpen) await new Promise((resolve) => port.close(resolve));
    });
    return closing;
  }

  return new Promise((resolve, reject) => {
    function fail(fault: Fault): void {
      signal?.removeEventListener('abort', giveUp);
      void close().then(() => reject(fault));
    }
    function giveUp(): void {
      fail(noFirmware({ path }));
    }
    function lose(): void {
      if (closing) return;
      fail(cannotOpen(path, 'no such device'));
      listener.unplugged();
    }
    function ask(left: number): void {
      port.write(WHO_ARE_YOU);
      asking = setTimeout(left > 1 ? () => ask(left - 1) : giveUp, ASK_EVERY_MS);
    }

    signal?.addEventListener('abort', giveUp);
    port.on('error', lose).on('close', lose);
    void opened.then((error) => {
      if (error) fail(cannotOpen(path, error.message.replace(/^Error:? /, '')));
      else if (!closing) asking = setTimeout(ask, BOOT_MS, ASKS);
    });
    board.once('ready', () => {
      if (closing) return;
      clearTimeout(asking);
      signal?.removeEventListener('abort', giveUp);
      resolve({ firmware: io.firmware, sysex: (data) => board.sysexCommand([TABLE_SYSEX, ...data]), close });
    });
  });
}
