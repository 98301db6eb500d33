// A strip behind a WLED controller, driven over DDP: each frame is one UDP packet, and nothing is ever acknowledged.
import { createSocket, type Socket } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HealthListener, Lights, Pixel } from '../../../src/ports/devices.ts';
import { changesOnly } from '../../../src/ports/health.ts';
import * as faults from '../../../src/words/devices/wled.ts';
import { type PoweredStrip, withinBudget } from '../current-budget.ts';
import { retryForEver, unlessStopped } from '../retry.ts';
import type { WledAddress } from './address.ts';

/** WLED goes back to its own effects after 2.5 s of silence, so several of these may be lost in a row. */
const KEEP_ALIVE_MS = 400;
/** A controller that comes back may have been given another address. */
const LOOK_UP_AGAIN_MS = 10_000;

const DDP = { version1AndPush: 0x41, rgb8: 0x0b, display: 1, headerBytes: 10, sequences: 15 } as const;

function ddpPacket(count: number, rgb: Uint8Array): Buffer {
  const header = Buffer.alloc(DDP.headerBytes);
  // A sequence number of 0 would mean that there are none.
  header.set([DDP.version1AndPush, (count % DDP.sequences) + 1, DDP.rgb8, DDP.display]);
  header.writeUInt16BE(rgb.length, 8);
  return Buffer.concat([header, rgb]);
}

/** It sends plain RGB, since WLED has its own setting for the strip's colour order. */
export class WledLights implements Lights {
  private frame: Uint8Array;
  private socket: Socket | undefined;
  private sent = 0;
  private halt: (() => Promise<void>) | undefined;

  constructor(private readonly options: WledAddress & PoweredStrip) {
    this.frame = withinBudget([], this.options);
  }

  start(listener: HealthListener): void {
    const health = changesOnly(listener);
    const { host, port } = this.options;
    this.halt = retryForEver(
      (stop) => this.keepAlive(health, stop),
      (error) => {
        const { code, syscall } = error as NodeJS.ErrnoException;
        const explain = syscall === 'getaddrinfo' ? faults.nameNotFound : faults.unreachable;
        health(explain({ host, port, reason: code ?? String(error) }).health);
      },
    );
  }

  show(pixels: readonly Pixel[]): void {
    this.frame = withinBudget(pixels, this.options);
    void this.send();
  }

  async stop(): Promise<void> {
    this.frame = withinBudget([], this.options);
    await this.halt?.();
  }

  private send(): Promise<void> {
    const socket = this.socket;
    if (!socket) return Promise.resolve();
    return new Promise((resolve) =>
      socket.send(ddpPacket(this.sent++, this.frame), (error) => {
        if (error) socket.emit('error', error);
        resolve();
      }),
    );
  }

  /** Repeats the frame until it is stopped or the host has moved. Throws when the network turns a packet away. */
  private async keepAlive(health: HealthListener, stop: AbortSignal): Promise<void> {
    const { host, port } = this.options;
    // A look-up cannot be cancelled, and can take many seconds.
    const found = await unlessStopped(lookup(host), stop);
    if (!found) return;

    let failure: unknown;
    let moved = false;
    const fail = (error: unknown): void => {
      failure ??= error;
    };
    const socket = createSocket(found.family === 6 ? 'udp6' : 'udp4').on('error', fail);
    // A name that no longer resolves is no reason to leave an address that may still work.
    const lookUpAgain = setInterval(async () => {
      const { address } = await lookup(host).catch(() => found);
      moved ||= address !== found.address;
    }, LOOK_UP_AGAIN_MS);
    try {
      // Only a connected socket hears that a packet was refused.
      socket.connect(port, found.address);
      await once(socket, 'connect');
      this.socket = socket;
      while (!stop.aborted && !moved) {
        await this.send();
        await sleep(KEEP_ALIVE_MS, undefined, { signal: stop }).catch(() => {});
        if (failure) throw failure;
        if (!stop.aborted) health({ ok: true });
      }
      await this.send();
    } finally {
      clearInterval(lookUpAgain);
      this.socket = undefined;
      socket.close();
    }
  }
}
