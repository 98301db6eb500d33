import type { Buzzer, Note } from '../../../src/ports/devices.ts';
import { type Playing, SAMPLE_RATE } from './mixer.ts';
import type { Speaker } from './speaker.ts';

/** Of full scale, which leaves room for the voice on top. */
const LOUDNESS = 0.3;
/** A note that starts or ends abruptly clicks. */
const FADE_SAMPLES = 0.004 * SAMPLE_RATE;

/** The first two partials of a square wave: enough of the piezo's edge to carry on a small speaker. */
function wave(hz: number, seconds: number): number {
  const angle = 2 * Math.PI * hz * seconds;
  return Math.sin(angle) + (3 * hz < SAMPLE_RATE / 2 ? Math.sin(3 * angle) / 3 : 0);
}

function samplesOf(notes: readonly Note[]): Int16Array {
  const lengths = notes.map(({ ms }) => Math.round((ms * SAMPLE_RATE) / 1000));
  const samples = new Int16Array(lengths.reduce((sum, length) => sum + length, 0));
  let next = 0;
  for (const [index, length] of lengths.entries()) {
    for (let i = 0; i < length; i++) {
      const fade = Math.min(1, i / FADE_SAMPLES, (length - i) / FADE_SAMPLES);
      samples[next++] = 32_767 * LOUDNESS * fade * wave(notes[index]!.hz, i / SAMPLE_RATE);
    }
  }
  return samples;
}

/** Plays the buzzer's tunes on a speaker. */
export function speakerBuzzer(speaker: Speaker): Buzzer {
  let leave: (() => Promise<void>) | undefined;
  let playing: Playing | undefined;
  return {
    start(health): void {
      leave = speaker.join(health);
    },
    play(notes): void {
      playing?.cut();
      if (notes.length > 0) playing = speaker.play(samplesOf(notes));
    },
    async stop(): Promise<void> {
      playing?.cut();
      await leave?.();
    },
  };
}
