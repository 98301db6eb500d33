import { emitKeypressEvents, type Key } from 'node:readline';
import type { ButtonName, Buttons, Clock } from '../../../src/ports/devices.ts';
import { noKeyboard } from '../../../src/words/devices/buttons.ts';

export const KEYS_HELP =
  's or space: Stop   r: Reroll   h: enter a throw by hand   u: undo\n' +
  'm: tap both (mute, or pair a phone)   e: end the game   q: quit';

/** A terminal reports no releases, so a hold is a press that began this long ago. */
const HELD_MS = 4000;

const KEYS = new Map<string, { readonly buttons: readonly ButtonName[]; readonly ms: number }>([
  ['s', { buttons: ['stop'], ms: 0 }],
  ['space', { buttons: ['stop'], ms: 0 }],
  ['r', { buttons: ['reroll'], ms: 0 }],
  ['h', { buttons: ['stop'], ms: HELD_MS }],
  ['u', { buttons: ['reroll'], ms: HELD_MS }],
  ['m', { buttons: ['stop', 'reroll'], ms: 0 }],
  ['e', { buttons: ['stop', 'reroll'], ms: HELD_MS }],
]);

type Input = NodeJS.ReadableStream & Partial<Pick<NodeJS.ReadStream, 'setRawMode' | 'unref'>>;

/** The input may be a terminal or a pipe. When it ends there are no more presses, and the table plays on. */
export function keyboardButtons(input: Input, clock: Clock, quit: () => void): Buttons {
  let listener: Parameters<Buttons['start']>[0] | undefined;

  function onKey(_text: string | undefined, { name = '', ctrl, meta }: Key): void {
    if (ctrl ? name === 'c' || name === 'd' : name === 'q') quit();
    const key = ctrl || meta ? undefined : KEYS.get(name);
    if (!key) return;
    const now = clock.now();
    for (const button of key.buttons) listener?.edge({ button, pressed: true, at: now - key.ms });
    for (const button of key.buttons) listener?.edge({ button, pressed: false, at: now });
  }

  return {
    start(started): void {
      listener = started;
      started.health({ ok: true });
      input.on('error', (error: Error) => listener?.health(noKeyboard({ reason: error.message }).health));
      emitKeypressEvents(input);
      input.setRawMode?.(true);
      // The table before this one, with another camera, has paused it.
      input.on('keypress', onKey).resume();
    },
    async stop(): Promise<void> {
      if (!listener) return;
      listener = undefined;
      input.off('keypress', onKey);
      input.setRawMode?.(false);
      input.pause();
      input.unref?.();
    },
  };
}
