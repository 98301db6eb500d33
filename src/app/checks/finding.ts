import { type Blanks, type Translated, translate } from '../../language.ts';
import type { Health } from '../../ports/devices.ts';
import { NOTES } from '../../words/devices/checks.ts';

/** `note` says what a pass does and does not prove, and `noteTexts` is the same in every language. */
export type Finding = Health & { readonly note?: string; readonly noteTexts?: Translated };

export function failed(problem: string, fix: string): Finding {
  return { ok: false, problem, fix };
}

export function passed(note: keyof typeof NOTES, blanks?: Blanks): Finding {
  const noteTexts = translate(NOTES[note], blanks);
  return { ok: true, note: noteTexts.en, noteTexts };
}

/** A fault as it is, and otherwise the pass. A driver's warning matters more than the pass's note. */
export function findingOf(health: Health, pass: Finding): Finding {
  if (!health.ok) return health;
  return health.warning ? { ok: true, note: health.warning.en, noteTexts: health.warning } : pass;
}
