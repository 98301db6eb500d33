// What a name may be, and how two that are alike are told apart.

export const MAX_NAME_LENGTH = 24;

/** Null if it is not one short line. */
export function cleanName(typed: string): string | null {
  const name = typed.normalize().trim();
  return [...name].length <= MAX_NAME_LENGTH && !/\p{Cc}/u.test(name) ? name : null;
}

/** The same for names that differ only in letter case, spacing or marks that do not show. */
export function nameKey(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return plain.replace(/\s+/g, ' ').trim().toUpperCase().toLowerCase();
}

export function sameName(one: string, other: string): boolean {
  return one !== '' && nameKey(one) === nameKey(other);
}
