// What the settings and a phone may choose between. The first of each is the default.
import { LANGUAGES } from '../language.ts';

export const SOUNDS = ['all', 'key', 'off'] as const;
export const UNANNOUNCED = ['presume', 'ask', 'reroll'] as const;
export const LANGUAGE_CHOICES = ['auto', ...LANGUAGES] as const;
