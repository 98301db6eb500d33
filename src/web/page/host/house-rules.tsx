import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Command } from '../../../api/table.ts';
import { PRESET_NAMES, PRESETS, RULE_NAMES, RULE_VALUES } from '../../../rules/house-rules.ts';
import type { RuleName, Rules } from '../../../rules/types.ts';
import { client } from '../client/client.ts';
import type { Phrase } from '../words/catalogue.ts';
import { say } from '../words/words.ts';
import { Field } from './field.tsx';
import { Choice } from './setting.tsx';

/** These matter only beside another rule, and are hidden otherwise. */
const MATTERS: Readonly<Partial<Record<RuleName, (rules: Rules) => boolean>>> = {
  lives: (rules) => rules.scoring === 'lives',
  rounds: (rules) => rules.scoring === 'points',
  chips: (rules) => rules.stakes !== 'none',
  'hold-cost': (rules) => rules.hold !== 'none',
  'hold-limit': (rules) => rules.hold !== 'none',
  'leader-mexico': (rules) => rules.limit === 'leader',
};

function Rule({ name, value }: { name: RuleName; value: string }): VNode {
  const allowed = RULE_VALUES[name];
  const label = say(`rule.${name}`);
  const command = (typed: string): Command => ({ kind: 'rules', rules: { [name]: typed } });
  if (!('min' in allowed)) {
    const options = allowed.map((choice) => [choice, say(`rule.${name}.${choice}` as Phrase)] as const);
    return <Choice {...{ label, value, options, command }} />;
  }
  const id = `rule-${name}`;
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <Field type="number" {...{ id, value, command }} {...allowed} />
    </div>
  );
}

export function HouseRules({ rules, fixed }: { rules: Rules; fixed: boolean }): VNode {
  // A preset draws the fields afresh, so that a value which was refused goes too.
  const [presetsChosen, setPresetsChosen] = useState(0);
  if (fixed) {
    return (
      <section class="card">
        <h2>{say('host.rules')}</h2>
        <p class="quiet">
          {say('host.rules-fixed')} <a href="#rules">{say('host.rules-read')}</a>
        </p>
      </section>
    );
  }
  return (
    <section class="card">
      <h2>{say('host.rules')}</h2>
      <div class="buttons">
        {PRESET_NAMES.map((preset) => (
          <button
            type="button"
            key={preset}
            aria-pressed={RULE_NAMES.every((name) => rules[name] === PRESETS[preset][name])}
            onClick={() => client.set({ kind: 'rules', preset }, () => setPresetsChosen((count) => count + 1))}
          >
            {say(`preset.${preset}`)}
          </button>
        ))}
      </div>
      {RULE_NAMES.filter((name) => MATTERS[name]?.(rules) ?? true).map((name) => (
        <Rule key={`${name} ${presetsChosen}`} name={name} value={String(rules[name])} />
      ))}
    </section>
  );
}
