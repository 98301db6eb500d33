// The two errors that are thrown on purpose. A move or command that is turned down is neither: it returns a `Refusal`.
import { inEveryLanguage, type Language, type Translated } from './language.ts';
import type { Checked } from './rules/house-rules.ts';

function inLanguage(text: string | Translated, language: Language): string {
  return typeof text === 'string' ? text : text[language];
}

/** Bad arguments or settings: the exit status is 2. The message names the cause and the next step. */
export class UsageError extends Error {}

/** A device or a file has failed: a command exits with status 1, and a running table reports it as that part's health. */
export class Fault extends Error {
  /** `texts` is the whole message, for the page. */
  readonly health: { readonly ok: false; readonly problem: string; readonly fix: string; readonly texts?: Translated };

  /** Leave out `fix` only when `problem` already gives the next step. What the page can show must be translated. */
  constructor(problem: string | Translated, fix: string | Translated = '') {
    const say = (language: Language): string => `${inLanguage(problem, language)} ${inLanguage(fix, language)}`.trim();
    super(say('en'));
    const texts = typeof problem === 'string' ? {} : { texts: inEveryLanguage(say) };
    this.health = { ok: false, problem: inLanguage(problem, 'en'), fix: inLanguage(fix, 'en'), ...texts };
  }
}

export function orUsageError<Value>(checked: Checked<Value>): Value {
  if (!checked.ok) throw new UsageError(checked.error);
  return checked.value;
}
