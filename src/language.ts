// The table's languages, and how a catalogue's entry becomes a sentence in each.

/** The order of the texts in an entry. */
export const LANGUAGES = ['en', 'da', 'nl'] as const;

export type Language = (typeof LANGUAGES)[number];

export type Entry = readonly [english: string, danish: string, dutch: string];

/** One message in every language, so that each screen can show its own. */
export type Translated = Readonly<Record<Language, string>>;

export type Blanks = Readonly<Record<string, string | number | Translated>>;

/** Fills each `{blank}`. In `{n:life/lives}` the number `n` picks the singular or the plural. */
export function fill(entry: Entry, language: Language, blanks: Blanks = {}): string {
  const text = entry[LANGUAGES.indexOf(language)]!;
  return text.replace(/\{(\w+)(?::([^/}]*)\/([^}]*))?\}/g, (_, name: string, one?: string, many?: string) => {
    const value = blanks[name];
    if (one !== undefined) return value === 1 ? one : many!;
    return typeof value === 'object' ? value[language] : String(value);
  });
}

export function inEveryLanguage(say: (language: Language) => string): Translated {
  return Object.fromEntries(LANGUAGES.map((language) => [language, say(language)])) as Translated;
}

export function translate(entry: Entry, blanks: Blanks = {}): Translated {
  return inEveryLanguage((language) => fill(entry, language, blanks));
}
