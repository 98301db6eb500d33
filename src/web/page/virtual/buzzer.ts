import type { Note } from '../../../ports/devices.ts';

const LOUDNESS = 0.06;

let audio: AudioContext | undefined;
let sounding: OscillatorNode | undefined;

/** Browsers allow sound only after a click or a key, so call this from one. */
export function wakeBuzzer(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

/** A square wave, as a piezo gives. Replaces whatever is playing. */
export function buzz(notes: readonly Note[]): void {
  sounding?.stop();
  sounding = undefined;
  if (audio?.state !== 'running' || notes.length === 0) return;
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
  sounding = tone;
}
