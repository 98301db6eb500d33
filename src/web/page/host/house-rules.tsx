import type { VNode } from 'preact';
import { PRESET_NAMES, PRESETS, RULE_NAMES, RULE_VALUES } from '../../../rules/house-rules.ts';
import type { RuleName, Rules } from '../../../rules/types.ts';
import type { Phrase } from '../words/catalogue.ts';
import { say } from '../words/words.ts';
import { set } from './commands.ts';
import { Field } from './field.tsx';

/** These matter only beside another rule, and are hidden otherwise. */
const MATTERS: Readonly<Partial<Record<RuleName, (rules: Rules) => boolean>>> = {
  lives: (rules) => rules.scoring === 'lives',
  rounds: (rules) => rules.scoring === 'points',
  chips: (rules) => rules.stakes !== 'none',
  'hold-cost': (rules) => rules.hold !== 'none',
  'leader-mexico': (rules) => rules.limit === 'leader',
};

function Rule({ name, value }: { name: RuleName; value: string }): VNode {
  const allowed = RULE_VALUES[name];
  const id = `rule-${name}`;
  const change = (typed: string): Promise<void> => set({ kind: 'rules', rules: { [name]: typed } });
  return (
    <div class="setting">
      <label for={id}>{say(`rule.${name}`)}</label>
      {'min' in allowed ? (
        <Field type="number" {...{ id, value }} {...allowed} onCommit={change} />
      ) : (
        <select {...{ id, value }} onChange={(event) => change(event.currentTarget.value)}>
          {allowed.map((choice) => (
            <option key={choice} value={choice}>
              {say(`rule.${name}.${choice}` as Phrase)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export function HouseRules({ rules, fixed }: { rules: Rules; fixed: boolean }): VNode {
  if (fixed) {
    return (
      <section class="card">
        <h2>{say('host.rules')}</h2>
        <p class="quiet">
          {say('host.rules-fixed')} <a href="#rules">{say('card.title')}</a>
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
            onClick={() => set({ kind: 'rules', preset })}
          >
            {say(`preset.${preset}`)}
          </button>
        ))}
      </div>
      {RULE_NAMES.filter((name) => MATTERS[name]?.(rules) ?? true).map((name) => (
        <Rule key={name} name={name} value={String(rules[name])} />
      ))}
    </section>
  );
}
