import type { Language } from '../../api.ts';
import { HISTORY } from './history.ts';
import { HOST } from './host.ts';
import { PROBLEMS } from './problems.ts';
import { RULES } from './rules.ts';
import { SCORE } from './score.ts';
import { VIRTUAL } from './virtual.ts';

/** The order of the texts in each entry. */
export const LANGUAGES: readonly Language[] = ['en', 'da', 'nl'];

/** Each in its own words. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', da: 'Dansk', nl: 'Nederlands' };

type Entry = readonly [english: string, danish: string, dutch: string];

export const CATALOGUE = { ...SCORE, ...HOST, ...RULES, ...HISTORY, ...VIRTUAL, ...PROBLEMS } satisfies Record<
  string,
  Entry
>;

export type Phrase = keyof typeof CATALOGUE;
