import type { Entry, Language } from '../../../language.ts';
import { ADMIN } from './admin.ts';
import { BOARD } from './board.ts';
import { HISTORY } from './history.ts';
import { HOST } from './host.ts';
import { PROBLEMS } from './problems.ts';
import { RULES } from './rules.ts';
import { SCORE } from './score.ts';
import { STANDINGS } from './standings.ts';
import { TABLE } from './table.ts';
import { WEBCAM } from './webcam.ts';

/** Each in its own words. */
export const LANGUAGE_NAMES: Readonly<Record<Language, string>> = { en: 'English', da: 'Dansk', nl: 'Nederlands' };

export const CATALOGUE = {
  ...SCORE,
  ...HOST,
  ...ADMIN,
  ...BOARD,
  ...RULES,
  ...HISTORY,
  ...STANDINGS,
  ...TABLE,
  ...WEBCAM,
  ...PROBLEMS,
} satisfies Record<string, Entry>;

export type Phrase = keyof typeof CATALOGUE;

export function isPhrase(key: string): key is Phrase {
  return key in CATALOGUE;
}
