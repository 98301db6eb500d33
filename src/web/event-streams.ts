import type { ServerResponse } from 'node:http';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Cancel, Clock } from '../ports/devices.ts';
import { type Call, refusal } from './http.ts';
import { HEARTBEAT_MS, LIMITS } from './limits.ts';

function framed(message: object): string {
  return `data: ${JSON.stringify(message)}\n\n`;
}

/** Those who follow one stream of server-sent events. The table never waits for any of them. */
export class EventStreams<Message extends object> {
  private readonly viewers = new Set<ServerResponse>();
  private readonly heartbeat: string;
  private readonly clock: Clock;
  private waiting: Message[] = [];
  private stopHeartbeat: Cancel | undefined;

  /** With no `heartbeat` message, a comment keeps the connection open. */
  constructor(clock: Clock, heartbeat?: Message) {
    this.clock = clock;
    this.heartbeat = heartbeat ? framed(heartbeat) : ':\n\n';
  }

  get size(): number {
    return this.viewers.size;
  }

  /** A route's answer: the stream, or a refusal once there are too many viewers, counting those `elsewhere`. */
  answer(call: Call, greeting: readonly Message[], elsewhere = 0): Response {
    if (this.size + elsewhere >= LIMITS.viewers) {
      const error = `The table already has ${LIMITS.viewers} viewers; close the page somewhere else.`;
      throw refusal(503, 'too-many-viewers', error, { 'retry-after': '10' });
    }
    if (call.req.method === 'HEAD') return call.body(null, 200, { 'content-type': 'text/event-stream' });
    this.admit(call.env.outgoing, greeting);
    return RESPONSE_ALREADY_SENT;
  }

  /** `greeting` brings the newcomer up to date. */
  admit(viewer: ServerResponse, greeting: readonly Message[]): void {
    this.flush();
    viewer.writeHead(200, { 'content-type': 'text/event-stream; charset=utf-8', 'cache-control': 'no-store' });
    viewer.write(`retry: 1000\n\n${greeting.map(framed).join('')}`);
    this.viewers.add(viewer);
    if (this.size === 1) this.beat();
    viewer.on('close', () => {
      this.viewers.delete(viewer);
      if (this.size === 0) this.stopHeartbeat?.();
    });
  }

  /** Only notes the message. All that one move gives rise to is written together, once the table is done with it. */
  tell(message: Message, place: 'push' | 'unshift' = 'push'): void {
    if (this.size > 0 && this.waiting[place](message) === 1) setImmediate(() => this.flush());
  }

  /** Sends what is waiting, and ends every stream. */
  dismiss(): void {
    this.flush();
    this.stopHeartbeat?.();
    for (const viewer of this.viewers) viewer.end();
    this.viewers.clear();
  }

  private flush(): void {
    if (this.waiting.length > 0) this.write(this.waiting.map(framed).join(''));
    this.waiting = [];
  }

  private write(text: string): void {
    const bytes = Buffer.from(text);
    for (const viewer of this.viewers) {
      if (viewer.writableLength > LIMITS.backlogBytes) viewer.destroy();
      else viewer.write(bytes);
    }
  }

  private beat(): void {
    this.stopHeartbeat = this.clock.after(HEARTBEAT_MS, () => {
      this.write(this.heartbeat);
      this.beat();
    });
  }
}
