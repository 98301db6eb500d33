import { setTimeout as sleep } from 'node:timers/promises';
import type { Fault } from '../../../src/errors.ts';
import type { HealthListener } from '../../../src/ports/devices.ts';
import { healthAfter } from '../../../src/ports/health.ts';
import * as faults from '../../../src/words/devices/speaker.ts';
import { type Child, type Ending, lastWords, startChild } from '../child-process.ts';
import { unlessStopped, whenStopped } from '../retry.ts';
import { SharedDevice } from '../shared-device.ts';
import { Mixer, type Playing, SAMPLE_RATE } from './mixer.ts';

const FEED_EVERY_MS = 20;
/** How far the stream is written ahead of the speaker. It is also how long a sound takes to start or to be cut short. */
const AHEAD_MS = 120;
const CARD_BUFFER_MS = 80;
/** Many speakers swallow the start of a new stream, so it is kept open between sounds that are this close. */
const LINGER_MS = 10_000;
const HUNG_MS = 5000;

function samplesIn(ms: number): number {
  return Math.round((ms * SAMPLE_RATE) / 1000);
}

function explain({ missing, stderr }: Ending): Fault {
  if (missing) return faults.noAplay();
  if (/permission denied/i.test(stderr)) return faults.notAllowed();
  return faults.doesNotPlay({ reason: lastWords(stderr).replace(/^aplay: \w+:\d+: /, '') });
}

/** A sound card, played through ALSA's aplay. The tones and the voice share it, and can sound together. */
export class Speaker {
  private readonly mixer = new Mixer();
  private wake = (): void => {};
  private readonly card = new SharedDevice(
    (stop) => this.serve(stop),
    (error) => {
      this.mixer.clear();
      return healthAfter(error, faults.doesNotPlay);
    },
  );

  /** `device` is a name from `aplay -L`. */
  constructor(private readonly device: string) {}

  /** Returns what leaves it again. It is open for as long as anybody has joined. */
  join(listener: HealthListener): () => Promise<void> {
    return this.card.join(listener);
  }

  /** A sound made while the speaker is faulty is dropped, since it would only mislead by the time that is mended. */
  play(samples: Int16Array): Playing {
    const playing = this.mixer.add(samples);
    if (this.card.health?.ok === false) playing.cut();
    this.wake();
    return playing;
  }

  private async serve(stop: AbortSignal): Promise<void> {
    // A moment of silence, played to its end, shows that the card works.
    await this.withAplay(stop, async ({ stdin }) => void stdin.write(Buffer.alloc(2 * samplesIn(CARD_BUFFER_MS))));
    this.card.report({ ok: true });
    while (!stop.aborted) {
      const sound = new Promise<void>((resolve) => {
        this.wake = resolve;
      });
      if (this.mixer.isSilent) await unlessStopped(sound, stop);
      else await this.withAplay(stop, (aplay) => this.feed(aplay));
    }
  }

  /** Runs aplay until `write` is done and all that it wrote has been played. */
  private async withAplay(stop: AbortSignal, write: (aplay: Child) => Promise<void>): Promise<void> {
    const format = ['--file-type=raw', '--format=S16_LE', '--channels=1', `--rate=${SAMPLE_RATE}`];
    const card = [`--device=${this.device}`, `--buffer-time=${CARD_BUFFER_MS * 1000}`];
    const aplay = startChild('aplay', ['--quiet', ...card, ...format, '-']);
    aplay.stdout.resume();
    const forget = whenStopped(stop, aplay.stop);
    try {
      await write(aplay);
      aplay.stdin.end();
      const ending = await unlessStopped(aplay.ended, AbortSignal.timeout(HUNG_MS));
      if (!ending) throw faults.hangs();
      if (ending.status !== 0) throw explain(ending);
    } finally {
      forget();
      await aplay.stop();
    }
  }

  /** Writes the mix as time passes, so that a new sound joins it at once. Returns when aplay is not needed, or gone. */
  private async feed({ stdin }: Child): Promise<void> {
    let writtenUpTo = performance.now();
    let lastSound = writtenUpTo;
    for (let now = writtenUpTo; stdin.writable && now - lastSound < LINGER_MS; now = performance.now()) {
      if (stdin.writableLength > 2 * samplesIn(HUNG_MS)) throw faults.hangs();
      if (!this.mixer.isSilent) lastSound = now;
      // After a stall the card has run dry, and the sound goes on from where it was.
      writtenUpTo = Math.max(writtenUpTo, now);
      const block = this.mixer.take(samplesIn(Math.max(0, now + AHEAD_MS - writtenUpTo)));
      stdin.write(Buffer.from(block.buffer));
      writtenUpTo += (block.length * 1000) / SAMPLE_RATE;
      await sleep(FEED_EVERY_MS);
    }
  }
}
