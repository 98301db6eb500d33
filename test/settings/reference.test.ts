// The manual's tables of settings and house rules are written from the schema. To write them again:
//   npx vitest run test/settings/reference.test.ts --update
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { expect, test } from 'vitest';
import { table } from '../../hardware/enclosure/markdown.ts';
import {
  changedRules,
  DEFAULT_RULES,
  describeAllowed,
  PRESETS,
  RULE_NAMES,
  RULE_VALUES,
} from '../../src/rules/house-rules.ts';
import { RULE_HELP } from '../../src/settings/rule-help.ts';
import { fileKey, GENERAL, SECTIONS } from '../../src/settings/schema.ts';
import { ROOT } from '../support/cli.ts';

const code = (text) => `\`${text}\``;
const asInFile = (value) => code(stringify({ value }).trim().replace('value = ', ''));
const brief = (allowed) => allowed.replace('a whole number from ', '').replace(/^1 to 1$/, '1');

function settingsTable(group) {
  return table(
    ['Setting', 'Default', 'Values', 'Meaning'],
    Object.entries(group).map(([key, { initial, allowed, help }]) => [
      code(fileKey(key)),
      asInFile(initial),
      brief(allowed),
      help,
    ]),
  );
}

const settings = () => [
  '## Before the first heading',
  settingsTable(GENERAL),
  ...Object.entries(SECTIONS).flatMap(([name, group]) => [`## [${name}]`, settingsTable(group)]),
];

const houseRules = () => [
  table(
    ['Rule', 'Default', 'Values', 'Meaning'],
    RULE_NAMES.map((name) => [
      code(name),
      code(DEFAULT_RULES[name]),
      brief(describeAllowed(RULE_VALUES[name])),
      RULE_HELP[name],
    ]),
  ),
  table(
    ['Preset', 'Rules that differ from the defaults'],
    Object.entries(PRESETS).map(([name, rules]) => {
      const changes = Object.entries(changedRules(rules)).map((change) => code(change.join('=')));
      return [code(name), changes.join(' ') || 'None'];
    }),
  ),
];

test.each([
  ['settings.md', settings],
  ['house-rules.md', houseRules],
])('the tables in %s are current; --update writes them again', async (name, blocks) => {
  const file = join(ROOT, 'docs/reference', name);
  const [, before, after] = readFileSync(file, 'utf8').match(/^(.*<!-- From here .*? -->).*(<!-- To here\. -->.*)$/s);
  await expect([before, ...blocks(), after].join('\n\n')).toMatchFileSnapshot(file);
});
