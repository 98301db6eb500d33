import type { Note } from '../../../ports/devices.ts';
import { client } from '../client/client.ts';

const LOUDNESS = 0.06;

/** A square wave, as a piezo gives. */
function play(audio: AudioContext, notes: readonly Note[]): OscillatorNode {
  const tone = new OscillatorNode(audio, { type: 'square' });
  const volume = new GainNode(audio, { gain: 0 });
  let at = audio.currentTime;
  for (const note of notes) {
    if (note.hz > 0) tone.frequency.setValueAtTime(note.hz, at);
    volume.gain.setValueAtTime(note.hz > 0 ? LOUDNESS : 0, at);
    at += note.ms / 1000;
  }
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(at);
  return tone;
}

/** Sounds the on-screen table's tones. Browsers allow that only after a click or a key. */
export function soundBuzzer(): void {
  let audio: AudioContext | undefined;
  let sounding: OscillatorNode | undefined;
  function wake(): void {
    if (client.hello.value?.virtual || client.hello.value?.webcam) audio ??= new AudioContext();
    void audio?.resume();
  }
  for (const gesture of ['pointerdown', 'click', 'keydown']) addEventListener(gesture, wake, true);
  client.listen((message) => {
    if (message.kind !== 'notes') return;
    sounding?.stop();
    sounding = audio?.state === 'running' && message.notes.length > 0 ? play(audio, message.notes) : undefined;
  });
}
