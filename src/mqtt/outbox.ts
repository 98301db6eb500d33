// What waits to be published. Noting something costs the table nothing, however dead or slow the broker is.
import type { MqttClient } from 'mqtt';
import type { Table, TableEvent, TableState } from '../api/table.ts';
import { callFor, narrate } from '../present/narration.ts';
import { HIGHLIGHTS } from './home-assistant.ts';
import { publishedState } from './state.ts';
import { topicOf } from './topics.ts';

/** An older event is no longer news, and is dropped. */
const FRESH_MS = 2000;
const MOST_EVENTS = 256;

interface Noted {
  readonly event: TableEvent;
  readonly state: TableState;
  readonly at: number;
}

export class Outbox {
  private events: Noted[] = [];
  private due = false;
  private link: { readonly client: MqttClient; fail(error: unknown): void; sending?: Promise<void> } | null = null;

  constructor(
    private readonly table: Pick<Table, 'state'>,
    private readonly name: string,
  ) {}

  noteEvent(event: TableEvent): void {
    if (this.events.push({ event, state: this.table.state(), at: performance.now() }) > MOST_EVENTS)
      this.events.shift();
    this.noteChange();
  }

  noteChange(): void {
    this.due = true;
    const { link } = this;
    if (link) link.sending ??= this.send(link).catch(link.fail);
  }

  open(client: MqttClient, fail: (error: unknown) => void): void {
    this.link = { client, fail };
    this.noteChange();
  }

  close(): void {
    this.link = null;
  }

  /** Resolves once the broker has the newest state, or has been lost. */
  async sent(): Promise<void> {
    await this.link?.sending;
  }

  /** Events follow the broker's receipt for the state. So a stalled broker is never handed one to deliver late. */
  private async send(link: NonNullable<Outbox['link']>): Promise<void> {
    await new Promise(setImmediate);
    while (this.due && this.link === link) {
      this.due = false;
      const events = this.events.splice(0);
      const state = JSON.stringify(publishedState(this.table.state()));
      await link.client.publishAsync(topicOf(this.name, 'state'), state, { qos: 1, retain: true });
      for (const noted of events) if (performance.now() - noted.at < FRESH_MS) this.publish(link.client, noted);
    }
    link.sending = undefined;
  }

  private publish(client: MqttClient, { event, state }: Noted): void {
    const language = state.tonight.language === 'auto' ? 'en' : state.tonight.language;
    const line = callFor(event, state)?.[language] ?? null;
    client.publish(topicOf(this.name, 'event'), JSON.stringify({ ...event, line }));
    // One move can be a Mexico, a loss and a win, and Home Assistant takes one event from a message.
    for (const { kind, texts } of narrate(event, state)) {
      if (!HIGHLIGHTS.some((highlight) => highlight === kind)) continue;
      client.publish(topicOf(this.name, 'highlight'), JSON.stringify({ event_type: kind, line: texts[language] }));
    }
  }
}
