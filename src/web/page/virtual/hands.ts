import type { ButtonName } from '../../../ports.ts';
import { ask, inOrder, notice } from '../requests.ts';
import { wakeBuzzer } from './buzzer.ts';
import { busy } from './scene.ts';

const enqueue = inOrder();

function send(path: string, body: object): void {
  wakeBuzzer();
  void enqueue(async () => {
    const answer = await ask(`virtual/${path}`, { method: 'POST', body });
    if (!answer.ok && answer.code !== 'busy') notice.set(answer);
  });
}

export function throwDice(keep?: 0 | 1): void {
  if (busy.value) return;
  notice.set(null);
  send('throw', { keep });
}

export function setButtons(buttons: readonly ButtonName[], pressed: boolean): void {
  send('buttons', { buttons, pressed });
}

export function tap(buttons: readonly ButtonName[]): void {
  setButtons(buttons, true);
  setButtons(buttons, false);
}
