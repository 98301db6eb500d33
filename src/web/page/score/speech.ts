// The caller, through this screen's own speech.

import type { TableEvent, TableState } from '../../../api/table.ts';
import type { Language } from '../../../language.ts';
import { Caller, type Speech } from '../../../present/caller.ts';
import { remembered, Store } from '../store.ts';
import { language } from '../words/words.ts';

/** Some browsers never say that a line has ended, and the caller must not wait for ever. */
const LONGEST_LINE_MS = 10_000;

export const canSpeak = 'speechSynthesis' in globalThis;

/** 'on' where this screen has been asked to speak. */
export const speechWish = remembered('speech');

/** Why the last line was not heard: a page must be touched before it may speak, and a system may lack the voice. */
export const speechTrouble = new Store<'untouched' | 'no-voice' | null>(null);

/** A voice on the device answers sooner than a remote one, works offline, and sends nobody's name anywhere. */
function localVoice(spoken: Language): SpeechSynthesisVoice | null {
  const voices = speechSynthesis
    .getVoices()
    .filter(({ lang, localService }) => localService && lang.startsWith(spoken));
  return voices.find((voice) => voice.default) ?? voices[0] ?? null;
}

const browserSpeech: Speech = {
  say: (text, spoken) =>
    new Promise((resolve) => {
      // Some systems read angle brackets as markup, and names stay text.
      const utterance = new SpeechSynthesisUtterance(text.replace(/[<>]/g, ' '));
      utterance.lang = spoken;
      utterance.voice = localVoice(spoken);
      utterance.onstart = (): void => speechTrouble.set(null);
      utterance.onend = (): void => resolve();
      utterance.onerror = ({ error }): void => {
        if (error === 'not-allowed') speechTrouble.set('untouched');
        else if (error !== 'interrupted' && error !== 'canceled') speechTrouble.set('no-voice');
        resolve();
      };
      setTimeout(resolve, LONGEST_LINE_MS);
      speechSynthesis.speak(utterance);
    }),
  silence: () => speechSynthesis.cancel(),
};

/** Calls the game on whichever tab is open, while this screen's switch is on. */
export function speakCalls(states: Store<TableState | null>, events: Store<TableEvent | null>): void {
  if (!canSpeak) return;
  const caller = new Caller(browserSpeech, () => performance.now());
  function settle(): void {
    caller.speakIn(speechWish.value === 'on' ? language.value : null);
    if (states.value) caller.follow(states.value);
  }
  events.follow((event) => event && states.value && caller.hear(event, states.value));
  for (const store of [states, speechWish, language]) store.follow(settle);
  addEventListener('pointerdown', () => speechTrouble.value === 'untouched' && speechTrouble.set(null));
  settle();
}
