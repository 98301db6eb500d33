// Every word on the page comes from here, in English, Danish and Dutch.

import { signal } from '@preact/signals';
import { type Blanks, fill, LANGUAGES, type Language, type Translated } from '../../../language.ts';
import { isolated } from '../../../rules/names.ts';
import type { Seat } from '../../../rules/types.ts';
import { CATALOGUE, type Phrase } from './catalogue.ts';

export const language = signal<Language>('en');

/** The first of `wishes` that the page speaks. */
export function chooseLanguage(wishes: readonly (string | null | undefined)[]): Language {
  const bases = wishes.map((wish) => wish?.toLowerCase().split('-')[0]);
  return bases.find((base): base is Language => LANGUAGES.includes(base as Language)) ?? 'en';
}

export function say(phrase: Phrase, blanks: Blanks = {}): string {
  return fill(CATALOGUE[phrase], language.value, blanks);
}

/** A message from the table, in the page's language. */
export function inPageLanguage(texts: Translated): string {
  return texts[language.value];
}

export function nameOf(names: readonly string[], seat: Seat): string {
  return isolated(names[seat - 1] ?? '') || say('seat', { seat });
}

/** For somebody whom a record knows by name, or else by `seat`. */
export function nameFor({ name, seat }: { name: string; seat?: Seat | null | undefined }): string {
  return seat ? say('seat', { seat }) : isolated(name);
}

export function namesOf(names: readonly string[], seats: readonly Seat[]): string {
  const all = seats.map((seat) => nameOf(names, seat));
  return all.length < 2 ? all.join('') : say('and', { first: all.slice(0, -1).join(', '), last: all.at(-1)! });
}

export function decimal(value: number, digits = 1): string {
  return value.toLocaleString(language.value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** What is merely unlikely never reads as 0 or 100. */
export function percent(chance: number): string {
  const shown = (value: number): string =>
    value.toLocaleString(language.value, { style: 'percent', minimumFractionDigits: 1 });
  if (chance > 1e-12 && chance < 0.0005) return `<${shown(0.001)}`;
  return chance < 1 - 1e-12 && chance >= 0.9995 ? `>${shown(0.999)}` : shown(chance);
}
