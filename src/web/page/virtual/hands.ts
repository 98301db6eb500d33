// What the player's hands do on the Table tab, sent to the table in the order that they did it.
import type { ButtonName } from '../../../ports/devices.ts';
import { LONGEST_PRESS_MS } from '../../../ports/virtual.ts';
import { ask, inOrder, notice, PAGE_ID } from '../requests.ts';
import { wakeBuzzer } from './buzzer.ts';
import { busy } from './scene.ts';

/** A press shorter than this goes as one request, so that a slow machine cannot stretch a tap into a hold. */
const TAP_MS = 400;

const enqueue = inOrder();

/** A press that the table has not been told of, as it may yet be a tap. */
let untold: { readonly buttons: Set<ButtonName>; readonly timer: number } | null = null;
let down: readonly ButtonName[] = [];
let pressedAt = 0;

/** The body is made when its turn comes. */
function send(path: string, body: () => object): void {
  wakeBuzzer();
  notice.set(null);
  void enqueue(async () => {
    const answer = await ask(`virtual/${path}`, { method: 'POST', body: body() });
    if (!answer.ok && answer.code !== 'busy') notice.set(answer);
  });
}

export function throwDice(keep?: 0 | 1): void {
  if (!busy.value) send('throw', () => ({ keep }));
}

export function setPlayers(players: number): void {
  send('players', () => ({ players }));
}

export function tap(buttons: readonly ButtonName[]): void {
  send('buttons', () => ({ page: PAGE_ID, steps: [buttons, []] }));
}

function since(time: number): number {
  return Math.min(performance.now() - time, LONGEST_PRESS_MS);
}

function beginHold(): void {
  const [steps, began] = [[[...untold!.buttons], down], pressedAt];
  send('buttons', () => ({ page: PAGE_ID, steps, heldMs: since(began) }));
  untold = null;
}

/** Takes all the buttons that have a finger on them now. */
export function setFingers(buttons: readonly ButtonName[]): void {
  if (down.length === 0) {
    pressedAt = performance.now();
    untold = { buttons: new Set(), timer: setTimeout(beginHold, TAP_MS) };
  }
  const heldMs = buttons.length < down.length ? since(pressedAt) : undefined;
  down = buttons;
  if (!untold) {
    send('buttons', () => ({ page: PAGE_ID, steps: [buttons], heldMs }));
    return;
  }
  for (const button of down) untold.buttons.add(button);
  if (down.length > 0) return;
  clearTimeout(untold.timer);
  // On a busy machine the timer may not have had its turn, however long the press was.
  const steps = [[...untold.buttons], []];
  send('buttons', () => ({ page: PAGE_ID, steps, heldMs }));
  untold = null;
}

/** A page that closes cannot wait for its turn or for an answer. */
export function letGoForGood(): void {
  if (down.length > 0 && !untold)
    navigator.sendBeacon('api/virtual/buttons', JSON.stringify({ page: PAGE_ID, steps: [[]] }));
}
