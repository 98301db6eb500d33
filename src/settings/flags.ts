// Lays flags over the settings that they stand for.
import { orUsageError } from '../errors.ts';
import { GENERAL, type Group, SECTIONS, type Settings, settingName } from './schema.ts';

type Heading = keyof typeof SECTIONS;

/** A setting's heading and key. */
type Place =
  readonly ['', keyof typeof GENERAL] | { [Name in Heading]: readonly [Name, keyof Settings[Name] & string] }[Heading];

/** Throws a `UsageError` that names the flag. */
export function withFlags<Flag extends string>(
  settings: Settings,
  flags: Readonly<Partial<Record<NoInfer<Flag>, string>>>,
  places: Readonly<Record<Flag, Place>>,
): Settings {
  let result = settings;
  for (const flag of (Object.keys(places) as Flag[]).filter((name) => flags[name] !== undefined)) {
    const [heading, key]: Place = places[flag];
    const group: Group = heading ? SECTIONS[heading] : GENERAL;
    const change = { [key]: orUsageError(group[key]!.check(`--${flag}`, flags[flag])) };
    const given = [...result.given, settingName(heading, key)];
    result = { ...result, ...(heading ? { [heading]: { ...result[heading], ...change } } : change), given };
  }
  return result;
}
