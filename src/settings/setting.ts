// The kinds of setting: how each is checked, and how its bounds are told.
import { type Checked, checkValue, describeAllowed } from '../rules/house-rules.ts';

export interface Setting<Value> {
  readonly initial: Value;
  readonly help: string;
  /** What it may be, in words. */
  readonly allowed: string;
  check(name: string, typed: unknown): Checked<Value>;
}

export function number(initial: number, min: number, max: number, help: string): Setting<number> {
  const range = { min, max };
  return { initial, help, allowed: describeAllowed(range), check: (name, typed) => checkValue(name, range, typed) };
}

/** The first is the default. */
export function choice<const Word extends string>(words: readonly Word[], help: string): Setting<Word> {
  const allowed = describeAllowed(words);
  return { initial: words[0]!, help, allowed, check: (name, typed) => checkValue(name, words, typed) };
}

export function custom<Value>(
  initial: Value,
  allowed: string,
  help: string,
  read: (typed: unknown) => Value | undefined,
): Setting<Value> {
  function check(name: string, typed: unknown): Checked<Value> {
    const value = read(typed);
    if (value !== undefined) return { ok: true, value };
    return { ok: false, error: `${name} must be ${allowed}, not ${JSON.stringify(typed)}.` };
  }
  return { initial, help, allowed, check };
}

/** Free text, in which `words` are recognised in any letter case. */
export function text(initial: string, allowed: string, help: string, words: readonly string[] = []): Setting<string> {
  return custom(initial, allowed, help, (typed) => {
    if (typeof typed !== 'string' || (typed.trim() === '' && initial !== '')) return undefined;
    return words.find((word) => word === typed.trim().toLowerCase()) ?? typed.trim();
  });
}

const SWITCH_WORDS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export function toggle(initial: boolean, help: string): Setting<boolean> {
  return custom(initial, 'true or false', help, (typed) => SWITCH_WORDS.get(String(typed).trim().toLowerCase()));
}

/** Adds the likely cause to the error for a bad value. */
export function withAdvice<Value>(setting: Setting<Value>, advice: string): Setting<Value> {
  function check(name: string, typed: unknown): Checked<Value> {
    const checked = setting.check(name, typed);
    return checked.ok ? checked : { ok: false, error: `${checked.error} ${advice}` };
  }
  return { ...setting, check };
}

/** Its error does not repeat what was typed, which may hold a password. */
export function secret<Value>(setting: Setting<Value>): Setting<Value> {
  function check(name: string, typed: unknown): Checked<Value> {
    const checked = setting.check(name, typed);
    return checked.ok ? checked : { ok: false, error: `${name} must be ${setting.allowed}.` };
  }
  return { ...setting, check };
}
