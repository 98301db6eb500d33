import type { First, PresetName, RuleName, Rules, Seat } from './types.ts';

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 12;
export const PLAYER_COUNTS = Array.from({ length: MAX_PLAYERS - MIN_PLAYERS + 1 }, (_, index) => MIN_PLAYERS + index);
export const MAX_THROWS = 3;

export const DEFAULT_RULES: Rules = {
  lives: 6,
  limit: 'leader',
  mexico: 'double',
  ties: 'roll-off',
  hold: 'none',
  'hold-cost': 'roll',
  'hold-limit': 'none',
  'next-leader': 'loser',
  scoring: 'lives',
  rounds: 10,
  minutes: 0,
  stakes: 'none',
  chips: 1,
  'leader-mexico': 'sets-limit',
  'thirty-one': 'counts',
};

export const PRESETS: Readonly<Record<PresetName, Rules>> = {
  danish: DEFAULT_RULES,
  party: { ...DEFAULT_RULES, scoring: 'points', mexico: 'none', ties: 'all-lose' },
  dutch: {
    ...DEFAULT_RULES,
    lives: 12,
    mexico: 'two-each',
    hold: 'one-or-two',
    'hold-limit': 'once',
    'thirty-one': 'free',
  },
};

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** What each rule may be. */
export const RULE_VALUES: { readonly [Name in RuleName]: Rules[Name] extends number ? Range : readonly Rules[Name][] } =
  {
    lives: { min: 1, max: 12 },
    limit: ['leader', 'fixed'],
    mexico: ['double', 'double-each', 'two-each', 'none'],
    ties: ['roll-off', 'all-lose'],
    hold: ['none', 'any', 'one-or-two'],
    'hold-cost': ['roll', 'free'],
    'hold-limit': ['none', 'once'],
    'next-leader': ['loser', 'clockwise'],
    scoring: ['lives', 'points'],
    rounds: { min: 1, max: 99 },
    minutes: { min: 0, max: 600 },
    stakes: ['none', 'ante', 'per-life'],
    chips: { min: 1, max: 1000 },
    'leader-mexico': ['sets-limit', 'passes-lead'],
    'thirty-one': ['counts', 'free'],
  };

export const RULE_NAMES = Object.keys(RULE_VALUES) as readonly RuleName[];
export const PRESET_NAMES = Object.keys(PRESETS) as readonly PresetName[];

/** `range` is set where a number was wanted, so that the error can be put in other languages. */
export type Checked<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: string; readonly range?: Range };

/** "a, b or c". */
export function listed(words: readonly (string | number)[], last = 'or'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${last} ${words.at(-1)}`;
}

function spelling(typed: unknown): string {
  if (typeof typed !== 'string' && typeof typed !== 'number') return '';
  return String(typed).trim().toLowerCase().replace(/[_ ]/g, '-');
}

export function describeAllowed(allowed: Range | readonly string[]): string {
  return 'min' in allowed ? `a whole number from ${allowed.min} to ${allowed.max}` : listed(allowed);
}

/** Takes a value as people type it: in any letter case, and a number as text. `what` names it in the error. */
export function checkValue(what: string, allowed: Range, typed: unknown): Checked<number>;
export function checkValue<Word extends string>(what: string, allowed: readonly Word[], typed: unknown): Checked<Word>;
export function checkValue(what: string, allowed: Range | readonly string[], typed: unknown): Checked<number | string>;
export function checkValue(what: string, allowed: Range | readonly string[], typed: unknown): Checked<number | string> {
  const text = spelling(typed);
  if ('min' in allowed) {
    const value = /^\d+(\.0+)?$/.test(text) ? Number(text) : Number.NaN;
    if (value >= allowed.min && value <= allowed.max) return { ok: true, value };
  } else {
    const value = allowed.find((word) => word.toLowerCase() === text);
    if (value !== undefined) return { ok: true, value };
  }
  const error = `${what} must be ${describeAllowed(allowed)}, not ${JSON.stringify(typed)}.`;
  return 'min' in allowed ? { ok: false, error, range: allowed } : { ok: false, error };
}

function checkRule(typedName: string, typed: unknown): Checked<Partial<Rules>> {
  const name = RULE_NAMES.find((known) => known === spelling(typedName));
  if (!name) {
    return { ok: false, error: `There is no house rule ${JSON.stringify(typedName)}; use ${listed(RULE_NAMES)}.` };
  }
  const checked = checkValue(`The house rule ${name}`, RULE_VALUES[name], typed);
  return checked.ok ? { ok: true, value: { [name]: checked.value } } : checked;
}

/** A preset resets every rule; the changes then apply in order. */
export function changeRules(
  rules: Rules,
  preset: unknown,
  changes: Iterable<readonly [string, unknown]>,
): Checked<Rules> {
  let value = rules;
  if (preset !== undefined) {
    const name = checkValue('The preset', PRESET_NAMES, preset);
    if (!name.ok) return name;
    value = PRESETS[name.value];
  }
  for (const [name, typed] of changes) {
    const change = checkRule(name, typed);
    if (!change.ok) return change;
    value = { ...value, ...change.value };
  }
  return { ok: true, value };
}

export function checkPlayers(typed: unknown): Checked<number> {
  return checkValue('The number of players', { min: MIN_PLAYERS, max: MAX_PLAYERS }, typed);
}

export function checkFirst(typed: unknown, players: number): Checked<First> {
  const way = checkValue('', ['lot', 'highest'], typed);
  if (way.ok) return way;
  const seat = checkValue('', { min: 1, max: players }, typed);
  if (seat.ok) return seat;
  const error = `The first leader must be a seat from 1 to ${players}, lot or highest, not ${JSON.stringify(typed)}.`;
  return { ok: false, error };
}

/** Draws the lot, also when the chosen seat is no longer at the table. `random` gives a number from 0 up to 1. */
export function drawFirst(first: First, players: number, random: () => number): Seat | 'highest' {
  if (first === 'highest' || (first !== 'lot' && first <= players)) return first;
  return 1 + Math.floor(random() * players);
}

/** The rules that differ from the defaults. */
export function changedRules(rules: Rules): Partial<Rules> {
  return Object.fromEntries(
    RULE_NAMES.filter((name) => rules[name] !== DEFAULT_RULES[name]).map((name) => [name, rules[name]]),
  );
}

export function penaltyFor(rules: Rules, mexicos: number): number {
  if (mexicos === 0) return 1;
  return { double: 2, 'double-each': 2 ** mexicos, 'two-each': 2 * mexicos, none: 1 }[rules.mexico];
}
