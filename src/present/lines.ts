// A line of the narration, and the means to put one together.

import { type Blanks, inEveryLanguage, type Translated, translate } from '../language.ts';
import { isolated } from '../rules/names.ts';
import { diceOf } from '../rules/rolls.ts';
import type { Roll, Seat } from '../rules/types.ts';
import { DUTCH_DOUBLES, NARRATION } from '../words/narration.ts';

export type LineKind =
  | 'game'
  | 'throw'
  | 'mexico'
  | 'stand'
  | 'loss'
  | 'out'
  | 'win'
  /** The ranking or the penalty, explained to a newcomer. */
  | 'why'
  /** Somebody comes or goes. */
  | 'company'
  /** An undo or a correction: what was said before no longer holds. */
  | 'mend'
  | 'last-round'
  /** The table has dropped a throw, or changed its ways. */
  | 'notice'
  | 'refusal'
  /** Worth a quiet word on a screen, and no more. */
  | 'aside'
  /** Who is to throw, and what they face. */
  | 'turn'
  /** The table needs an answer. */
  | 'question'
  | 'calibration';

export interface Line {
  readonly kind: LineKind;
  /** Whole sentences, for a screen. Names in it are plain text. */
  readonly texts: Translated;
  /** What the voice says, which may be shorter. Null if it keeps quiet. */
  readonly speech: Translated | null;
}

export function phrase(key: keyof typeof NARRATION, blanks?: Blanks): Translated {
  return translate(NARRATION[key], blanks);
}

/** The Dutch call a double as a hundred. */
function called(roll: Roll): Translated {
  const [high, low] = diceOf(roll);
  return translate([`${roll}`, `${roll}`, high === low ? DUTCH_DOUBLES[high] : `${roll}`]);
}

/** A line that is shown with its roll in figures, and spoken as the players call it. */
export function lineOfRoll(kind: LineKind, roll: Roll, say: (roll: Roll | Translated) => Translated): Line {
  return line(kind, say(roll), say(called(roll)));
}

export function line(kind: LineKind, texts: Translated, speech: Translated | null = texts): Line {
  return { kind, texts, speech };
}

export function joined(parts: readonly (Translated | null)[], separator = ' '): Translated {
  return inEveryLanguage((language) => parts.flatMap((part) => (part ? [part[language]] : [])).join(separator));
}

export function nameOf(names: readonly string[], seat: Seat): Translated {
  const name = names[seat - 1];
  return name ? inEveryLanguage(() => isolated(name)) : phrase('seat', { seat });
}

export function namesOf(names: readonly string[], seats: readonly Seat[]): Translated {
  const all = seats.map((seat) => nameOf(names, seat));
  return all.length < 2 ? joined(all) : phrase('and', { first: joined(all.slice(0, -1), ', '), last: all.at(-1)! });
}
