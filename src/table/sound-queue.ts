import type { Buzzer, Cancel, Clock } from '../ports/devices.ts';
import { isTick, notesOf, type Sound } from '../present/sounds.ts';

const GAP_MS = 120;

/** A sound that has waited behind more than this is no longer about what the players see. */
const MAX_WAITING = 4;

export interface SoundQueue {
  play(sound: Sound): void;
  silence(): void;
}

/** Plays sounds one after another. A tick neither waits nor is waited for. */
export function soundQueue(buzzer: Buzzer, clock: Clock): SoundQueue {
  let waiting: Sound[] = [];
  let playing: Cancel | null = null;

  function playNext(): void {
    const sound = waiting.shift();
    playing = null;
    if (!sound) return;
    const notes = notesOf(sound);
    buzzer.play(notes);
    playing = clock.after(
      notes.reduce((total, { ms }) => total + ms, GAP_MS),
      playNext,
    );
  }

  return {
    play(sound): void {
      if (isTick(sound)) {
        if (!playing) buzzer.play(notesOf(sound));
        return;
      }
      waiting = [...waiting, sound].slice(-MAX_WAITING);
      if (!playing) playNext();
    },
    silence(): void {
      waiting = [];
      if (!playing) return;
      playing();
      playing = null;
      buzzer.play([]);
    },
  };
}
