import { buffer } from 'node:stream/consumers';
import type { Language } from '../../../src/language.ts';
import type { Health, HealthListener, Voice } from '../../../src/ports/devices.ts';
import { changesOnly, healthAfter } from '../../../src/ports/health.ts';
import * as faults from '../../../src/words/devices/speaker.ts';
import { lastWords, startChild } from '../child-process.ts';
import { retryForEver, unlessStopped, whenStopped } from '../retry.ts';
import type { Speaker } from './speaker.ts';

const WAV_HEADER_BYTES = 44;
const HUNG_MS = 10_000;

/**
 * A player's name must be read out and never obeyed. The text goes to standard input, so it cannot be an option, and
 * SSML is off unless asked for. That leaves `[[phonemes]]`, and the commands that begin with a control character.
 */
function asPlainText(text: string): string {
  return text.replace(/[[\]\p{Cc}]/gu, ' ');
}

/** espeak-ng names its voices by the same codes as the table names its languages. Rejects with a `Fault`. */
export async function synthesise(text: string, language: Language, stop: AbortSignal): Promise<Int16Array> {
  const utf8 = ['-b', '1'];
  const espeak = startChild('espeak-ng', ['-v', language, ...utf8, '--stdin', '--stdout']);
  const forget = whenStopped(stop, espeak.stop);
  const hung = setTimeout(espeak.stop, HUNG_MS);
  espeak.stdin.end(`${asPlainText(text)}\n`);
  const [wav, { missing, status, stderr }] = await Promise.all([buffer(espeak.stdout).catch(() => null), espeak.ended]);
  clearTimeout(hung);
  forget();
  if (missing) throw faults.noEspeak();
  if (status !== 0 || !wav) throw faults.espeakFailed({ reason: lastWords(stderr) });
  const bytes = new Uint8Array(wav.subarray(WAV_HEADER_BYTES));
  return new Int16Array(bytes.buffer, 0, bytes.length >> 1);
}

/** The caller's voice: espeak-ng makes the sound, and the speaker plays it. It can be started again after a stop. */
export class EspeakVoice implements Voice {
  private line = new AbortController();
  private lineFailed = (_error: unknown): void => {};
  private putAway: (() => Promise<unknown>) | undefined;

  constructor(private readonly speaker: Speaker) {}

  start(listener: HealthListener): void {
    const tell = changesOnly(listener);
    const parts: { espeak?: Health; speaker?: Health } = {};
    function report(part: keyof typeof parts, health: Health): void {
      parts[part] = health;
      if (parts.espeak && parts.speaker) tell(parts.espeak.ok ? parts.speaker : parts.espeak);
    }

    const leave = this.speaker.join((health) => report('speaker', health));
    const halt = retryForEver(
      async (stop) => {
        await synthesise('Mexico', 'en', stop);
        report('espeak', { ok: true });
        const failure = new Promise((_, reject) => {
          this.lineFailed = reject;
        });
        await unlessStopped(failure, stop);
      },
      (error) => report('espeak', healthAfter(error, faults.espeakFailed)),
    );
    this.putAway = () => Promise.all([halt(), leave()]);
  }

  async say(text: string, language: Language): Promise<void> {
    this.silence();
    if (!this.putAway) return;
    const { signal } = this.line;
    try {
      const playing = this.speaker.play(await synthesise(text, language, signal));
      whenStopped(signal, playing.cut);
      await playing.done;
    } catch (error) {
      if (!signal.aborted) this.lineFailed(error);
    }
  }

  silence(): void {
    this.line.abort();
    this.line = new AbortController();
  }

  async stop(): Promise<void> {
    const putAway = this.putAway;
    this.putAway = undefined;
    this.silence();
    await putAway?.();
  }
}
