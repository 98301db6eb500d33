// What a name may be, and how two that are alike are told apart.

export const MAX_NAME_LENGTH = 24;

/** Without the hidden characters that set the direction of writing: one of them draws a 53 after it as 35. */
export function plainName(name: string): string {
  return name.replace(/\p{Bidi_Control}/gu, '').replace(/[\u2028\u2029]/g, ' ');
}

/** Null if it is not one short line. */
export function cleanName(typed: string): string | null {
  const name = plainName(typed).normalize().trim();
  return [...name].length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name) ? name : null;
}

/** Hebrew, Arabic and the other scripts that run from right to left. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** A name for a sentence. One that runs from right to left is set apart, or it would take the roll beside it along. */
export function isolated(name: string): string {
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

/** The same for names that differ only in letter case, spacing or marks that do not show. */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return plain.replace(/\s+/g, ' ').trim().toUpperCase().toLowerCase();
}

export function sameName(one: string, other: string): boolean {
  return one !== '' && nameKey(one) === nameKey(other);
}
