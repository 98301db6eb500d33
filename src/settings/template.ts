import { stringify } from 'smol-toml';
import { describeAllowed, listed, PRESET_NAMES, RULE_NAMES, RULE_VALUES } from '../rules/house-rules.ts';
import { RULE_HELP } from './rule-help.ts';
import { DEFAULT_SETTINGS, fileKey, GENERAL, type Group, SECTIONS, type Settings, settingName } from './schema.ts';

/** What nobody chose is left as a comment. */
function line(key: string, value: unknown, initial: unknown, given = false): string {
  const text = stringify({ [fileKey(key)]: value }).trim();
  return given || JSON.stringify(value) !== JSON.stringify(initial) ? text : `# ${text}`;
}

function paragraphs(
  heading: string,
  group: Group,
  values: Readonly<Record<string, unknown>>,
  given: Settings['given'],
): string[] {
  return Object.entries(group).map(([key, { help, allowed, initial }]) => {
    const setting = line(key, values[key], initial, given.includes(settingName(heading, key)));
    return `## ${help}\n## Allowed: ${allowed}.\n${setting}`;
  });
}

/** A commented settings file that gives these settings. */
export function settingsTemplate(settings: Settings = DEFAULT_SETTINGS): string {
  const sections = Object.entries(SECTIONS).flatMap(([name, group]) => [
    `[${name}]`,
    ...paragraphs(name, group, settings[name as keyof typeof SECTIONS], settings.given),
  ]);
  const rules = RULE_NAMES.map(
    (name) =>
      `## ${RULE_HELP[name]}\n## Allowed: ${describeAllowed(RULE_VALUES[name])}.\n${line(name, settings.rules[name], DEFAULT_SETTINGS.rules[name])}`,
  );
  return `${[
    '## Settings of the Mexico table. To change one, remove the # before it. Check the file with: mexico config',
    ...paragraphs('', GENERAL, settings, settings.given),
    ...sections,
    '[rules]',
    `## A preset sets every house rule, and those below then change it.\n## Allowed: ${listed(PRESET_NAMES)}.\n# preset = "danish"`,
    ...rules,
  ].join('\n\n')}\n`;
}
