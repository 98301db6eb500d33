// Keeps the strip and the buzzer in step with the referee.

import type { Buzzer, Cancel, Clock, Lights, Pixel } from '../ports/devices.ts';
import type { StripLayout } from '../present/layout.ts';
import { lightsFor } from '../present/lights.ts';
import { BEAT_MS, type Cues, withCues } from '../present/rhythm.ts';
import { isAudible, rewinds, type Sound, soundsOf } from '../present/sounds.ts';
import { expectedNext } from '../referee/presume.ts';
import type { Happening, RefereeState } from '../referee/types.ts';
import { soundQueue } from './sound-queue.ts';

export interface Signals {
  /** Gives the sounds that were to be heard, for each happening. */
  show(state: RefereeState, happenings: readonly Happening[]): Sound[][];
  stop(): void;
}

function same(one: readonly Pixel[], other: readonly Pixel[]): boolean {
  return one.every((pixel, index) => pixel.every((level, channel) => level === other[index]?.[channel]));
}

export function signals(
  { clock, lights, buzzer }: { clock: Clock; lights: Lights; buzzer: Buzzer },
  { layout }: { layout: StripLayout },
): Signals {
  const queue = soundQueue(buzzer, clock);
  let cues: Cues = {};
  let shown: readonly Pixel[] = [];
  let cancelBeat: Cancel | undefined;

  function draw(state: RefereeState): void {
    const now = clock.now();
    cancelBeat?.();
    cancelBeat = clock.after(BEAT_MS - (now % BEAT_MS), () => draw(state));
    const pixels = lightsFor({ state: { ...state, expected: expectedNext(state) }, cues, now }, layout);
    if (same(pixels, shown)) return;
    shown = pixels;
    lights.show(pixels);
  }

  return {
    show(state, happenings): Sound[][] {
      for (const happening of happenings) cues = withCues(cues, happening, clock.now());
      draw(state);
      const setting = state.tonight.muted ? 'off' : state.tonight.sound;
      const sounds = happenings.map((happening) => soundsOf(happening).filter((one) => isAudible(one, setting)));
      if (setting === 'off' || happenings.some(rewinds)) queue.silence();
      for (const one of sounds.flat()) queue.play(one);
      return sounds;
    },
    stop(): void {
      cancelBeat?.();
      queue.silence();
    },
  };
}
