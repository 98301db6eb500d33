import { Fragment, type VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import type { Blanks } from '../../../language.ts';
import { changedRules, penaltyFor } from '../../../rules/house-rules.ts';
import type { Rules } from '../../../rules/types.ts';
import { nameOf, say } from '../words/words.ts';
import { answersOf, type Clause, clausesOf, usageOf } from './clauses.ts';
import { Ranking } from './ranking.tsx';

interface Wording {
  readonly rules: Rules;
  readonly blanks: Blanks;
}

function Sentences({ clause: { phrases, about }, rules, blanks }: Wording & { clause: Clause }): VNode {
  const changed = changedRules(rules);
  return (
    <>
      {phrases.flatMap((phrase) => (phrase ? [say(phrase, blanks)] : [])).join(' ')}{' '}
      {about.some((name) => name in changed) && <span class="mark">{say('card.house-rule')}</span>}
    </>
  );
}

function Answers({ title, clauses, ...wording }: Wording & { title: string; clauses: readonly Clause[] }): VNode {
  return (
    <>
      <h3>{title}</h3>
      <dl>
        {clauses.map((clause) => (
          <Fragment key={clause.question}>
            <dt>{say(clause.question!)}</dt>
            <dd>
              <Sentences clause={clause} {...wording} />
            </dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

export function RulesCard({ state: { game, tonight, unannounced, seesWhoThrows } }: { state: TableState }): VNode {
  const { rules } = game?.turn ? game : tonight;
  const { first } = tonight;
  const costOf = (mexicos: number): string => say(rules.scoring, { n: penaltyFor(rules, mexicos) });
  const name = typeof first === 'number' ? nameOf(tonight.names, first) : '';
  const wording = { rules, blanks: { ...rules, name, raised: costOf(1), two: costOf(2) } };
  return (
    <article class="rules-card">
      <div>
        <h2>{say('card.title')}</h2>
        <ol>
          {clausesOf(rules).map((clause) => (
            <li key={clause.phrases[0]}>
              <Sentences clause={clause} {...wording} />
            </li>
          ))}
        </ol>
        <Answers title={say('ask')} clauses={answersOf(rules, first)} {...wording} />
      </div>
      <div>
        <Answers title={say('use')} clauses={usageOf(rules, seesWhoThrows ? 'seeing' : unannounced)} {...wording} />
        <Ranking rules={rules} />
        <p class="quiet">{say('card.odds-note')}</p>
        <button type="button" class="primary" onClick={() => print()}>
          {say('card.print')}
        </button>
      </div>
    </article>
  );
}
