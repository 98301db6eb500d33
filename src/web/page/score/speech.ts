// The caller, through this screen's own speech.
import { computed, effect, signal } from '@preact/signals';
import { Caller, type Speech } from '../../../present/caller.ts';
import { client } from '../client/client.ts';
import { remembered } from '../client/remembered.ts';
import { language } from '../words/words.ts';

/** Some browsers never say that a line has ended, and the caller must not wait for ever. */
const LONGEST_LINE_MS = 10_000;

export const canSpeak = 'speechSynthesis' in globalThis;

/** 'on' where this screen has been asked to speak. */
export const speechWish = remembered('speech');

const voices = signal<readonly SpeechSynthesisVoice[]>([]);
const failure = signal<'untouched' | 'no-voice' | null>(null);

/** Only a voice on the device will do, since an online one is sent the players' names. Undefined if there is none. */
const voice = computed(() => {
  const local = voices.value.filter(
    ({ lang, localService }) => localService && lang.split(/[-_]/)[0] === language.value,
  );
  // Apple's voices all claim to be the default, the joke ones too. Given none, the system picks its usual one.
  if (local.length > 0 && voices.value.every((one) => one.localService && one.default)) return null;
  return local.find((one) => one.default) ?? local[0];
});

/** Why the caller is not heard: a page must be touched before it may speak, and the device may lack the voice. */
export const speechTrouble = computed(() => (voice.value === undefined ? 'no-voice' : failure.value));

const browserSpeech: Speech = {
  say: (text, lang) =>
    new Promise((resolve) => {
      // Some systems read angle brackets as markup, and names stay text.
      const utterance = new SpeechSynthesisUtterance(text.replace(/[<>]/g, ' '));
      Object.assign(utterance, { lang, voice: voice.peek(), onend: () => resolve() });
      utterance.onstart = (): void => {
        failure.value = null;
      };
      utterance.onerror = ({ error }): void => {
        if (error === 'not-allowed') failure.value = 'untouched';
        else if (error !== 'interrupted' && error !== 'canceled') failure.value = 'no-voice';
        resolve();
      };
      setTimeout(resolve, LONGEST_LINE_MS);
      speechSynthesis.speak(utterance);
    }),
  silence: () => speechSynthesis.cancel(),
};

/** Calls the game on whichever tab is open, while this screen's switch is on. */
export function speakCalls(): void {
  if (!canSpeak) return;
  const caller = new Caller(browserSpeech, () => performance.now());
  // A browser begins to find its voices when it is first asked.
  function listVoices(): void {
    voices.value = speechSynthesis.getVoices();
  }
  speechSynthesis.onvoiceschanged = listVoices;
  speechWish.subscribe((wish) => wish === 'on' && listVoices());
  effect(() => {
    caller.speakIn(speechWish.value === 'on' && voice.value !== undefined ? language.value : null);
    if (client.state.value) caller.follow(client.state.value);
  });
  client.listen((message) => message.kind === 'event' && caller.hear(message.event, client.state.value!));
  addEventListener('pointerdown', () => {
    if (failure.value === 'untouched') failure.value = null;
  });
}
