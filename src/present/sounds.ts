import type { SoundName } from '../api/table.ts';
import type { Happening, SoundSetting } from '../referee/types.ts';
import { MEXICO } from '../rules/rolls.ts';
import type { Action, GameEvent, Verdict } from '../rules/types.ts';

export interface Sound {
  readonly name: SoundName;
  /** Of a `loss`: one for each life. */
  readonly beats?: number;
}

/** Hertz (0 is a rest) and milliseconds. */
type Tune = readonly (readonly [number, number])[];

// biome-ignore format: one tune a line
const TUNES: Readonly<Record<SoundName, Tune>> = {
  mexico: [[1047, 90], [0, 20], [1047, 90], [0, 20], [1047, 90], [0, 20], [1397, 260], [1760, 380]],
  loss: [[392, 240], [0, 160]],
  out: [[587, 220], [554, 220], [523, 220], [494, 560]],
  win: [[1047, 140], [1319, 140], [1568, 140], [2093, 300], [0, 40], [1568, 140], [2093, 600]],
  'roll-off': [[1319, 70], [1568, 70], [1319, 70], [1568, 70], [1319, 70]],
  ask: [[1175, 110], [0, 30], [1760, 200]],
  unsure: [[1480, 110], [1245, 110], [1480, 110]],
  refused: [[262, 260]],
  fault: [[2349, 110], [587, 110], [2349, 110], [587, 110]],
  chirp: [[2093, 45], [2637, 45], [3136, 70]],
  start: [[784, 90], [1047, 90], [1319, 150]],
  undo: [[1568, 70], [1047, 110]],
  throw: [[2093, 18]],
  turn: [[1397, 18]],
};

const KEY_SOUNDS: readonly SoundName[] = ['mexico', 'loss', 'out', 'win'];

/** The most beats in a loss. A larger penalty in points would keep the table waiting. */
const MAX_BEATS = 12;

export function isAudible({ name }: Sound, setting: SoundSetting): boolean {
  return setting === 'all' || (setting === 'key' && KEY_SOUNDS.includes(name));
}

export function isTick({ name }: Sound): boolean {
  return name === 'throw' || name === 'turn';
}

export function notesOf({ name, beats = 1 }: Sound): { hz: number; ms: number }[] {
  const tune = Array.from({ length: Math.min(beats, MAX_BEATS) }, () => TUNES[name]).flat();
  return tune.map(([hz, ms]) => ({ hz, ms }));
}

export function losersIn(event: GameEvent): Verdict['losers'] {
  if (event.kind === 'forfeit') return [{ seat: event.seat, lost: 1, out: event.out }];
  return event.kind === 'verdict' ? event.verdict.losers : [];
}

function soundsOfEvent(event: GameEvent): Sound[] {
  switch (event.kind) {
    case 'threw':
      return [{ name: event.roll === MEXICO ? 'mexico' : 'throw' }];
    case 'verdict':
    case 'forfeit': {
      const losers = losersIn(event);
      const loss: Sound = { name: 'loss', beats: Math.max(...losers.map(({ lost }) => lost)) };
      return losers.some(({ out }) => out) ? [loss, { name: 'out' }] : [loss];
    }
    case 'won':
      return [{ name: 'win' }];
    default:
      return [{ name: event.kind }];
  }
}

const SOUND_OF: Readonly<Partial<Record<Happening['kind'], SoundName>>> = {
  started: 'start',
  unstarted: 'undo',
  refused: 'refused',
  asked: 'ask',
  unsure: 'unsure',
  withdrawn: 'undo',
  noted: 'turn',
  accepted: 'chirp',
  paired: 'chirp',
  fault: 'fault',
};

const GUIDING = {
  aim: 'turn',
  'empty-tray': 'turn',
  throw: 'chirp',
  confirm: 'ask',
  done: 'start',
  failed: 'refused',
  cancelled: 'undo',
} as const;

const TAKEN_BACK: readonly Action['kind'][] = ['undo', 'end'];
const MENDS: readonly Action['kind'][] = ['correct', 'delete', 'give'];
const ACKNOWLEDGED: readonly Action['kind'][] = [...MENDS, 'join', 'leave', 'away', 'back', 'last-round'];

/** Whether what was being shown or played of the game before is no longer true. */
export function rewinds(happening: Happening): boolean {
  return happening.kind === 'moved' && [...TAKEN_BACK, ...MENDS].includes(happening.action.kind);
}

/** In the order in which they are played. */
export function soundsOf(happening: Happening): Sound[] {
  if (happening.kind === 'guided') return [{ name: GUIDING[happening.step] }];
  // A tap just after a win must not spoil the fanfare.
  if (happening.kind === 'refused' && happening.refusal.code === 'locked') return [];
  if (happening.kind !== 'moved') {
    const name = SOUND_OF[happening.kind];
    return name ? [{ name }] : [];
  }
  const sounds = happening.events.flatMap(soundsOfEvent);
  const { kind } = happening.action;
  if (happening.seen === 'doubtful') return [...sounds, { name: 'ask' }];
  if (TAKEN_BACK.includes(kind)) return [{ name: 'undo' }];
  return ACKNOWLEDGED.includes(kind) ? [{ name: 'chirp' }, ...sounds] : sounds;
}
