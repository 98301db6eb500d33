// The page's one link with the table: the connection, all that the table has told, and the sending of commands.
import { batch, signal } from '@preact/signals';
import type { Command, TableEvent, TableState } from '../../../api/table.ts';
import type { Pixel } from '../../../ports/devices.ts';
import type { DicePoses } from '../../../ports/virtual.ts';
import type { CommandAnswer, Hello, LiveMessage } from '../../api.ts';
import { type Cause, Changes, isSame } from './changes.ts';
import { remembered } from './remembered.ts';
import { type Answer, type Failure, type Request, request } from './requests.ts';
import { followStream, type Link } from './stream.ts';

/** For this long after a command got no answer, the same command is taken for another try at it. */
const RETRY_MS = 60_000;

class Client {
  /** Tells this page from other pages, even on the same phone. */
  readonly id = Math.random().toString(36).slice(2);
  readonly link = signal<Link>('connecting');
  /** A new object with every connection. */
  readonly hello = signal<Hello | null>(null);
  readonly state = signal<TableState | null>(null);
  /** Set while this phone is paired. */
  readonly token = remembered('token');
  /** Counts changes to the list of paired phones. */
  readonly phonesVersion = signal(0);
  /** What a phone must type in order to pair. Only a page on the table's own machine learns it. */
  readonly pairingCode = signal<string | null>(null);
  /** The last thing that went wrong, for a few seconds. */
  readonly notice = signal<Failure | null>(null);
  /** This page has shut the table down, so its silence is no trouble. */
  readonly shuttingDown = signal(false);

  /** The on-screen strip. */
  readonly pixels = signal<readonly Pixel[]>([]);
  /** How the virtual dice move from the time `at`, and whether they are still to be read. */
  readonly tumble = signal({ at: 0, stepMs: 1, steps: [[null, null]] as readonly DicePoses[] });
  readonly rolling = signal(true);

  private readonly listeners = new Set<(message: LiveMessage) => void>();
  private readonly changes = new Changes();
  private queue: Promise<unknown> = Promise.resolve();
  /** The move whose state has yet to come. */
  private moved: Cause | undefined;
  /** The table may or may not have obeyed this. */
  private unanswered: { command: Command; stateNumber: number; at: number } | null = null;
  private lostSettingAt = Number.NEGATIVE_INFINITY;

  connect(): void {
    followStream('api/live', this.link, (message: LiveMessage) => {
      batch(() => this.take(message));
      for (const listener of this.listeners) listener(message);
    });
  }

  /** For what happens once and leaves no state, such as an event or a tone. An event comes before its state. */
  listen(listener: (message: LiveMessage) => void): void {
    this.listeners.add(listener);
  }

  async ask<Body>(path: string, asked: Request<Body> = {}): Promise<Answer<Body>> {
    const token = this.token.peek();
    const answer = await request(path, token, asked);
    // A table that has just restarted may have sent a new one meanwhile.
    if (!answer.ok && answer.code === 'unpaired' && this.token.peek() === token) this.token.value = null;
    return answer;
  }

  /** Posts once all that was sent before is answered; the body is made then. A failure becomes the notice. */
  post(path: string, body: () => object = () => ({})): Promise<boolean> {
    return this.inTurn(async () => {
      const answer = await this.ask(path, { method: 'POST', body: body() });
      if (!answer.ok && answer.code !== 'busy') this.notice.value = answer;
      return answer.ok;
    });
  }

  /** Whether somebody got there before a finger that landed at that time, in which case the notice says so. */
  overtaken(landedAt: number, command?: Command): boolean {
    const beaten = this.changes.overtook(landedAt, command);
    if (beaten) this.notice.value = { ok: false, code: 'overtaken' };
    return beaten;
  }

  /**
   * For a command that depends on what the finger saw. `objection` is asked last, once earlier commands are answered.
   * Resolves to whether the table obeyed.
   */
  tap(command: Command, landedAt: number, objection?: () => Failure | null): Promise<boolean> {
    return this.inTurn(async () => {
      // The tap relied on a setting that never reached the table, and the notice about that is still on show.
      if (this.lostSettingAt >= landedAt || this.overtaken(landedAt, command)) return false;
      this.notice.value = objection?.() ?? (await this.sendOnce(command));
      return this.notice.value === null;
    });
  }

  /**
   * For a setting that means the same whatever has happened meanwhile. `answered` runs before the next command is sent,
   * and is given the refusal if the value itself is at fault; any other failure becomes the notice. A function
   * makes the command once all that was sent before is answered.
   */
  set(command: Command | (() => Command), answered: (refusal: Failure | null) => void = () => {}): void {
    void this.inTurn(async () => {
      const failure = await this.send(typeof command === 'function' ? command() : command, null);
      if (!failure || failure.code === 'bad-value' || failure.code === 'name-taken') return answered(failure);
      this.lostSettingAt = performance.now();
      this.notice.value = failure;
      answered(null);
    });
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.queue.then(job);
    this.queue = done;
    return done;
  }

  /** Another try carries the first one's state number, so the table obeys only one of them. */
  private async sendOnce(command: Command): Promise<Failure | null> {
    const first = this.unanswered;
    const again = first && isSame(first.command, command) && performance.now() - first.at < RETRY_MS;
    const { stateNumber } = again ? first : this.state.value!;
    const failure = await this.send(command, stateNumber);
    this.unanswered = failure?.code === 'offline' ? { command, stateNumber, at: performance.now() } : null;
    return again && failure?.code === 'stale' ? { ok: false, code: 'repeated' } : failure;
  }

  private async send(command: Command, stateNumber: number | null): Promise<Failure | null> {
    const body = { command, stateNumber, page: this.id };
    const answer = await this.ask<CommandAnswer>('commands', { method: 'POST', body });
    if (!answer.ok) return answer;
    // The answer may overtake the stream, and the screen must not go back to the old value meanwhile.
    if (this.changes.has(answer.body.previousStateNumber)) this.takeState(answer.body, { by: 'this-page', command });
    return null;
  }

  private take(message: LiveMessage): void {
    if (message.kind === 'state') {
      this.takeState(message.state, this.moved);
      this.moved = undefined;
    } else if (message.kind === 'obeyed') {
      const { command, page, stateNumber } = message;
      const by = page === null ? 'table' : page === this.id ? 'this-page' : 'another-page';
      this.changes.note(stateNumber, performance.now(), { by, command });
    } else if (message.kind === 'hello') this.takeHello(message);
    else if (message.kind === 'event') this.takeEvent(message.event);
    else if (message.kind === 'phones') void this.checkPairing();
    else if (message.kind === 'pairing-code') this.pairingCode.value = message.code;
    else if (message.kind === 'lights') this.pixels.value = message.pixels;
    else if (message.kind === 'dice') this.tumble.value = { ...message, at: performance.now() };
    else if (message.kind === 'busy') this.rolling.value = message.busy;
  }

  private takeHello(hello: Hello): void {
    this.hello.value = hello;
    if (hello.hostToken) this.token.value = hello.hostToken;
    this.shuttingDown.value = false;
    this.pairingCode.value = hello.pairingCode;
    void this.checkPairing();
  }

  private takeEvent(event: TableEvent): void {
    if (event.event === 'refused') this.notice.value = { ok: false, ...event };
    if (event.event === 'move' && event.by !== 'phone')
      this.moved = { by: 'table', command: { kind: 'move', move: event.move } };
  }

  private takeState(state: TableState, cause?: Cause): void {
    const shown = this.state.value;
    const outdated = this.changes.has(state.stateNumber) && state.stateNumber < shown!.stateNumber;
    this.changes.note(state.stateNumber, performance.now(), cause);
    if (outdated) return;
    // The table's refusal of a press or a throw is answered by whatever the players do next.
    const situation = (of: TableState | null): string =>
      JSON.stringify([of?.stateNumber, of?.announced, of?.entry, of?.setDown]);
    if ('event' in (this.notice.value ?? {}) && situation(state) !== situation(shown)) this.notice.value = null;
    this.state.value = state;
  }

  /** Another phone may have unpaired this one. */
  private async checkPairing(): Promise<void> {
    this.phonesVersion.value++;
    const checked = this.token.value;
    const answer = checked ? await this.ask<{ paired: boolean }>('pair') : null;
    if (!answer?.ok || answer.body.paired || this.token.value !== checked) return;
    this.token.value = null;
    this.notice.value = { ok: false, code: 'unpaired', error: '' };
  }
}

/** It does nothing until it is told to `connect`. A component that reads one of its signals follows it. */
export const client = new Client();
