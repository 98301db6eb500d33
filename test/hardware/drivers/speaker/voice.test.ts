import { execFileSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Speaker } from '../../../../hardware/drivers/speaker/speaker.ts';
import { speakerBuzzer } from '../../../../hardware/drivers/speaker/tones.ts';
import { EspeakVoice, synthesise } from '../../../../hardware/drivers/speaker/voice.ts';
import { LANGUAGES } from '../../../../src/language.ts';
import { scratch } from '../../../support/scratch.ts';
import { lacks } from '../../../support/system-packages.mjs';
import { until } from '../../../support/until.ts';
import { healthLog } from '../../health-log.ts';
import { pretendSoundCard, RATE, soundsIn, strengthOf } from '../../sound-card-stand-in.ts';

afterEach(() => vi.unstubAllEnvs());

const NEVER = new AbortController().signal;
const bytesOf = (samples: Int16Array) => Buffer.from(samples.buffer, 0, samples.byteLength);

function start(card = pretendSoundCard()) {
  vi.stubEnv('ALSA_CONFIG_PATH', card.env.ALSA_CONFIG_PATH);
  const speaker = new Speaker('default');
  const voice = new EspeakVoice(speaker);
  const log = healthLog();
  voice.start(log.hear);
  onTestFinished(() => voice.stop());
  /** Waits until all that was said has come out. */
  const quiet = () =>
    until(
      'it is quiet',
      () =>
        card.samples().some(Boolean) &&
        !card
          .samples()
          .subarray(-RATE / 2)
          .some(Boolean),
    );
  return { card, speaker, voice, quiet, ...log };
}

describe.skipIf(lacks('espeak-ng', 'alsa-utils'))('the voice', () => {
  it("puts espeak-ng's own sound on the sound card, in each language", async () => {
    const { card, voice, works, quiet } = start();
    await works();
    const line = 'Søren: 21!';
    for (const language of LANGUAGES) await voice.say(line, language);
    await quiet();

    const played = bytesOf(Int16Array.from(card.samples(), (sample) => sample * 32_768));
    const places = LANGUAGES.map((language) => {
      const wav = execFileSync('espeak-ng', ['-v', language, '--stdout', line], {
        env: { ...process.env, LC_ALL: 'C.UTF-8' },
      });
      expect([wav.readUInt32LE(24), wav.length > RATE]).toEqual([RATE, true]);
      return played.indexOf(wav.subarray(44, 44 + RATE));
    });
    expect(places[0]).toBeGreaterThanOrEqual(0);
    expect(places[1]).toBeGreaterThan(places[0]);
    expect(places[2]).toBeGreaterThan(places[1]);
  });

  it('reads names out, and never obeys them', async () => {
    const said = async (text: string) => bytesOf(await synthesise(text, 'en', NEVER));
    const seconds = async (text: string) => (await said(text)).length / 2 / RATE;
    const file = join(scratch(), 'x.wav');
    expect(await seconds(`-w${file}`)).toBeGreaterThan(1);
    expect(existsSync(file)).toBe(false);
    expect((await said("[[h@l'oU]] leads")).equals(await said("  h@l'oU   leads"))).toBe(true);
    expect((await said('\u00010A Ann leads')).equals(await said(' 0A Ann leads'))).toBe(true);
    expect(await seconds('<break time="60s"/>')).toSatisfy((length: number) => length > 1 && length < 10);
  });

  it('sounds together with a tone, and is cut short by silence, by the next line and by a stop', async () => {
    const { card, speaker, voice, works, quiet } = start();
    const buzzer = speakerBuzzer(speaker);
    buzzer.start(() => {});
    onTestFinished(() => buzzer.stop());
    await works();
    const endless = 'a very long name '.repeat(40);

    buzzer.play([{ hz: 3000, ms: 60_000 }]);
    const first = voice.say(endless, 'en');
    const loudest = () => card.samples().findIndex((sample) => sample > 0.5);
    await until('the voice is heard over the tone', () => loudest() > 0 && card.samples().length > loudest() + 2000);
    expect(strengthOf(3000, card.samples().subarray(loudest(), loudest() + 2000))).toBeCloseTo(0.3, 1);
    buzzer.play([]);
    const second = voice.say(endless, 'en');
    await first;
    voice.silence();
    await second;
    await quiet();
    const third = voice.say(endless, 'en');
    await voice.stop();
    await third;
    expect(soundsIn(card.samples()).reduce((total, { ms }) => total + ms, 0)).toBeLessThan(30_000);
  });

  it('names a missing card, aplay and espeak-ng, drops what is said meanwhile, and comes back', async () => {
    const path = process.env.PATH!;
    const bin = scratch();
    const provide = (program: string) => {
      const folder = path.split(delimiter).find((candidate) => existsSync(join(candidate, program)))!;
      symlinkSync(join(folder, program), join(bin, program));
    };
    vi.stubEnv('PATH', bin);
    const card = pretendSoundCard();
    card.unplug();
    const { voice, says, works, quiet, hear, healths } = start(card);
    await says(/espeak-ng is not installed.*apt install espeak-ng/);
    await voice.say('Lost', 'en');
    provide('espeak-ng');
    await says(/aplay is not installed.*alsa-utils/);
    provide('aplay');
    await says(/The speaker does not play \(audio open error.*aplay -L/);
    await voice.say('Lost', 'en');
    provide('cat');
    card.plug();
    await works();
    expect(card.samples().some(Boolean)).toBe(false);

    await voice.stop();
    healths.length = 0;
    voice.start(hear);
    await works();
    await voice.say('Back', 'en');
    await quiet();
  });
});
