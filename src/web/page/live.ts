// What the table tells the page, for any part of the page to follow.
import type { TableEvent, TableState } from '../../api/table.ts';
import type { Hello, LiveMessage, Obeyed } from '../api.ts';
import { ask, type Failure, notice, token } from './requests.ts';
import { Store } from './store.ts';
import { followStream } from './stream.ts';
import { playOut } from './virtual/scene.ts';

/** A new object with every connection. */
export const hello = new Store<Hello | null>(null);
export const tableState = new Store<TableState | null>(null);
/** Each event of `play --json` as it happens, just before the state that it leads to. None is replayed. */
export const tableEvent = new Store<TableEvent | null>(null);
/** The latest command from any phone or program. */
export const obeyed = new Store<Obeyed | null>(null);
/** Counts changes to the list of paired phones. */
export const phonesVersion = new Store(0);
/** What a phone must type in order to pair. Only a page on the table's own machine learns it. */
export const pairingCode = new Store<string | null>(null);

/** This page has shut the table down, so its silence is no trouble. */
export const shuttingDown = new Store(false);

/** The table's last refusal of a press or a throw. */
let refusal: Failure | null = null;

/** Another phone may have unpaired this one. */
async function checkPairing(): Promise<void> {
  phonesVersion.set(phonesVersion.value + 1);
  const checked = token.value;
  const answer = checked ? await ask<{ paired: boolean }>('pair') : null;
  if (!answer?.ok || answer.body.paired || token.value !== checked) return;
  token.set(null);
  notice.set({ ok: false, code: 'unpaired', error: '' });
}

/** Changes when the players do anything, and so answer a refusal. */
function situationOf(state: TableState | null): string {
  return JSON.stringify([state?.stateNumber, state?.announced, state?.entry]);
}

function takeHello(greeting: Hello): void {
  hello.set(greeting);
  shuttingDown.set(false);
  pairingCode.set(greeting.pairingCode);
  void checkPairing();
}

function takeState(state: TableState): void {
  if (notice.value === refusal && situationOf(state) !== situationOf(tableState.value)) notice.set(null);
  tableState.set(state);
}

function takeEvent(event: TableEvent): void {
  if (event.event === 'refused') {
    refusal = { ok: false, ...event };
    notice.set(refusal);
  }
  tableEvent.set(event);
}

function take(message: LiveMessage): void {
  if (message.kind === 'hello') takeHello(message);
  else if (message.kind === 'state') takeState(message.state);
  else if (message.kind === 'event') takeEvent(message.event);
  else if (message.kind === 'obeyed') obeyed.set(message);
  else if (message.kind === 'phones') void checkPairing();
  else if (message.kind === 'pairing-code') pairingCode.set(message.code);
  else if (message.kind !== 'heartbeat') playOut(message);
}

export function followTable(): void {
  followStream('api/live', take);
}
