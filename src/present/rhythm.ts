// Everything that blinks does so on one beat, so nothing can flash more than twice a second.

import type { SoundName } from '../api/table.ts';
import type { Happening } from '../referee/types.ts';
import type { Verdict } from '../rules/types.ts';
import { losersIn, rewinds, soundsOf } from './sounds.ts';

export const BEAT_MS = 250;

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export const DARK: Colour = [0, 0, 0];
export const WHITE: Colour = [255, 255, 255];
export const GREEN: Colour = [0, 255, 60];
export const RED: Colour = [255, 0, 0];
export const AMBER: Colour = [255, 150, 0];
export const BLUE: Colour = [0, 90, 255];
export const CYAN: Colour = [0, 220, 255];
export const VIOLET: Colour = [190, 0, 255];

/** One character a beat. */
export const FAST = '#.';
export const SLOW = '##..';
export const BLIP = '#...';
export const WINK = '###.';

export function beatAt(now: number): number {
  return Math.floor(now / BEAT_MS);
}

export function blink(rhythm: string, now: number, colour: Colour, between = DARK): Colour {
  return rhythm[beatAt(now) % rhythm.length] === '#' ? colour : between;
}

/** Rounds up, so that no pixel is dimmed into darkness. */
export function dimmed([red, green, blue]: Colour, percent: number): Colour {
  const dim = (level: number): number => Math.ceil((level * percent) / 100);
  return [dim(red), dim(green), dim(blue)];
}

/** Dimmed enough to tell from the full colour, and still clearly lit. */
export function faint(colour: Colour): Colour {
  return dimmed(colour, 16);
}

/** Blinks without going dark, so that it can be seen and counted at any moment. */
export function throb(now: number, colour: Colour): Colour {
  return blink(SLOW, now, colour, faint(colour));
}

/** When each sound was last due, heard or not, since every sound has a light. `draw` is the drawing of lots. */
export type Cues = Readonly<Partial<Record<SoundName | 'draw', number>>> & {
  /** Whose the `loss` is. */
  readonly losers?: Verdict['losers'];
};

export function withCues(cues: Cues, happening: Happening, now: number): Cues {
  // An undo or a mend cancels the signals of the state that it replaces.
  const rewound = rewinds(happening);
  // A new signal takes the place of one that would hide it.
  const { refused: _refused, chirp: _chirp, undo: _undo, ...lasting } = cues;
  const sounds = soundsOf(happening);
  const kept = rewound || happening.kind === 'started' ? {} : sounds.length > 0 ? lasting : cues;
  const draw = happening.kind === 'started' && happening.drawn ? { draw: now } : {};
  const losers = happening.kind === 'moved' ? happening.events.flatMap(losersIn) : [];
  return {
    ...kept,
    ...draw,
    ...(losers.length > 0 && { losers }),
    ...Object.fromEntries(sounds.map(({ name }) => [name, now])),
  };
}

/** How many beats ago the cue came, if fewer than `beats`. */
export function within(cue: number | undefined, beats: number, now: number): number | null {
  const since = cue === undefined ? beats : beatAt(now) - beatAt(cue);
  return since < beats ? since : null;
}
