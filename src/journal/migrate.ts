// Brings what an earlier release stored into today's form as it is loaded, so that nothing else knows the old ones.
import { MAX_NAME_LENGTH, nameKey, plainName } from '../rules/names.ts';
import type { GameRecord } from './records.ts';

/** Format 1 may have hidden marks in a name, and one name in two seats. The second gets a number: Ann, ann 2. */
function distinct(stored: readonly string[]): string[] {
  const names = stored.map(plainName);
  const keys = names.map(nameKey);
  return names.map((name, index) => {
    if (name === '' || keys.indexOf(keys[index]!) === index) return name;
    const numbered = (number: number): string => `${[...name].slice(0, MAX_NAME_LENGTH - 3).join('')} ${number}`;
    let number = 2;
    while (keys.includes(nameKey(numbered(number)))) number++;
    keys.push(nameKey(numbered(number)));
    return numbered(number);
  });
}

/** A game of format 1 is played by the rules of its time, from its start or from any round that it is picked up at. */
function withEdition(record: GameRecord): GameRecord {
  if (record.type === 'game' && record.format === 1) return { ...record, edition: 1 };
  const standing = record.type === 'move' && record.standing;
  return standing && !standing.format ? { ...record, standing: { ...standing, edition: 1 } } : record;
}

export function migrateRecord(stored: GameRecord): GameRecord {
  const record = withEdition(stored);
  return 'names' in record ? { ...record, names: distinct(record.names) } : record;
}

export function migrateTonight(tonight: { readonly chosen?: { readonly names?: readonly string[] } }): object {
  const { chosen } = tonight;
  return chosen?.names ? { ...tonight, chosen: { ...chosen, names: distinct(chosen.names) } } : tonight;
}
