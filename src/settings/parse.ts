import { parse, TomlError } from 'smol-toml';
import { pixelsNeeded } from '../present/layout.ts';
import { changeRules, DEFAULT_RULES, listed, RULE_NAMES } from '../rules/house-rules.ts';
import { DEFAULT_SETTINGS, fileKey, GENERAL, type Group, SECTIONS, type Settings, settingName } from './schema.ts';

type Table = Record<string, unknown>;

const GROUPS: Readonly<Record<string, Group>> = SECTIONS;
const HEADINGS = [...Object.keys(SECTIONS), 'rules'];

/** Letter case, dashes and the spelling of colour do not matter. */
function loosely(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, '').replace('color', 'colour');
}

function findKey(keys: readonly string[], typed: string): string | undefined {
  return keys.find((key) => loosely(key) === loosely(typed));
}

function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

function place(heading: string): string {
  return heading ? `under [${heading}]` : 'before the first heading';
}

function keysUnder(heading: string): readonly string[] {
  return heading === 'rules' ? ['preset', ...RULE_NAMES] : Object.keys(GROUPS[heading] ?? GENERAL);
}

function unknownKey(heading: string, typed: string): string {
  const homes = ['', ...HEADINGS].filter((other) => findKey(keysUnder(other), typed));
  const advice =
    homes.length > 0 ? `it belongs ${listed(homes.map(place))}` : `use ${listed(keysUnder(heading).map(fileKey))}`;
  return `There is no setting ${JSON.stringify(typed)} ${place(heading)}; ${advice}.`;
}

/** The entries of a table under their proper keys. */
function recognise(heading: string, table: Table, problems: string[]): Map<string, unknown> {
  const entries = new Map<string, unknown>();
  for (const [typed, value] of Object.entries(table)) {
    const key = findKey(keysUnder(heading), typed);
    if (!key) problems.push(unknownKey(heading, typed));
    else if (entries.has(key)) problems.push(`${fileKey(key)} is set twice ${place(heading)}; remove one.`);
    else entries.set(key, value);
  }
  return entries;
}

function readGroup(heading: string, table: Table, problems: string[], given: string[]): Table {
  const values: Table = {};
  for (const [key, typed] of recognise(heading, table, problems)) {
    const name = settingName(heading, key);
    given.push(name);
    const checked = (GROUPS[heading] ?? (GENERAL as Group))[key]!.check(name, typed);
    if (checked.ok) values[key] = checked.value;
    else problems.push(checked.error);
  }
  return values;
}

function readRules(table: Table, problems: string[]): Table {
  const { preset, ...changes } = Object.fromEntries(recognise('rules', table, problems));
  const rules = changeRules(DEFAULT_RULES, preset, Object.entries(changes));
  if (!rules.ok) problems.push(rules.error);
  return rules.ok ? { ...rules.value } : {};
}

function conflicts({ buttons, strip, camera, first, players }: Settings): string[] {
  const needed = pixelsNeeded(strip.lifePixels);
  return [
    buttons.stopPin === buttons.rerollPin &&
      `Pin ${buttons.stopPin} is both buttons.stop-pin and buttons.reroll-pin; give each its own, from 2 to 27.`,
    strip.pixels < needed &&
      `strip.pixels is ${strip.pixels}, too short for life-pixels = ${strip.lifePixels}, which needs ${needed}; ` +
        `use a longer strip or fewer life-pixels (3 need ${pixelsNeeded(3)}).`,
    strip.rollAt >= strip.pixels && `strip.roll-at must be from 0 to ${strip.pixels - 1}, not ${strip.rollAt}.`,
    (camera.width % 2 > 0 || camera.height % 2 > 0) &&
      `camera.width and camera.height must be even, not ${camera.width} and ${camera.height}.`,
    typeof first === 'number' &&
      first > players &&
      `first is seat ${first}, but players is ${players}; choose a seat from 1 to ${players}.`,
  ].filter((problem) => problem !== false);
}

function syntaxProblem(error: unknown, text: string): string {
  if (!(error instanceof TomlError)) throw error;
  const cause = error.message.split('\n')[0]!.replace('Invalid TOML document: ', '');
  const lines = text.split('\n').slice(0, error.line);
  // From here on a line may hold a password, or a broken-off piece of one.
  const mayBeSecret = lines.some((line) => /^[^#]*(pass|mqtt)/i.test(line));
  const quoted = mayBeSecret ? '' : `, ${JSON.stringify(lines[error.line - 1]?.trim().slice(0, 60) ?? '')},`;
  return `Line ${error.line}${quoted} is not TOML (${cause}); write each setting once, as name = 12 or name = "text".`;
}

/** The settings are good only if there are no problems. Each problem is a sentence. */
export function parseSettings(typed: string): { settings: Settings; problems: string[] } {
  // Text copied from a web page brings no-break spaces, which nobody could find from an error.
  const text = typed
    .replace(/^\uFEFF/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^[^"'\n]+/gm, (unquoted) => unquoted.replaceAll('\u00A0', ' '));
  let document: Table;
  try {
    document = parse(text);
  } catch (error) {
    return { settings: DEFAULT_SETTINGS, problems: [syntaxProblem(error, text)] };
  }

  const problems: string[] = [];
  const given: string[] = [];
  const general = Object.fromEntries(Object.entries(document).filter(([, value]) => !isTable(value)));
  const values: Table = { ...DEFAULT_SETTINGS, ...readGroup('', general, problems, given) };
  for (const [typedHeading, table] of Object.entries(document)) {
    if (!isTable(table)) continue;
    const heading = findKey(HEADINGS, typedHeading);
    if (heading) {
      const read = heading === 'rules' ? readRules(table, problems) : readGroup(heading, table, problems, given);
      values[heading] = { ...(values[heading] as Table), ...read };
    } else {
      problems.push(`There is no heading [${typedHeading}]; use ${listed(HEADINGS.map((name) => `[${name}]`))}.`);
    }
  }
  const settings = { ...values, given: given.sort() as Settings['given'] } as Settings;
  return { settings, problems: problems.length > 0 ? problems : conflicts(settings) };
}
