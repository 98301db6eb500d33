import type { VNode } from 'preact';
import { ranking } from '../../odds/ranking.ts';
import { changedRules } from '../../rules/house-rules.ts';
import type { RuleName, Rules } from '../../rules/types.ts';
import { RollShown } from './dice.tsx';
import type { Phrase } from './words/catalogue.ts';
import { percent, say } from './words/words.ts';

interface Clause {
  readonly phrases: readonly Phrase[];
  /** The rules that it puts into words. */
  readonly about: readonly RuleName[];
}

/** Rules that have no effect tonight are left out. */
function clausesOf(rules: Rules): Clause[] {
  const passes = rules.limit === 'leader' && rules['leader-mexico'] === 'passes-lead';
  const clauses: (Clause | false)[] = [
    { phrases: ['card.rolls'], about: [] },
    { phrases: ['card.turn'], about: [] },
    { phrases: [`card.limit.${rules.limit}`], about: ['limit'] },
    passes && { phrases: ['card.passes-lead'], about: ['leader-mexico'] },
    rules.hold === 'none'
      ? { phrases: ['card.hold.none'], about: [] }
      : { phrases: [`card.hold.${rules.hold}`, `card.hold-cost.${rules['hold-cost']}`], about: ['hold'] },
    rules['thirty-one'] === 'free' && { phrases: ['card.thirty-one'], about: ['thirty-one'] },
    { phrases: [`card.scoring.${rules.scoring}`], about: ['scoring', 'lives'] },
    { phrases: [`card.mexico.${rules.mexico}`], about: ['mexico'] },
    { phrases: [`card.ties.${rules.ties}`], about: ['ties'] },
    { phrases: [`card.next-leader.${rules['next-leader']}`], about: ['next-leader'] },
    rules.stakes !== 'none' && { phrases: [`card.stakes.${rules.stakes}`, 'card.pot'], about: ['stakes'] },
  ];
  return clauses.filter((clause) => clause !== false);
}

function Ranking({ rules }: { rules: Rules }): VNode {
  return (
    <table class="ranking">
      <caption>{say('card.ranking')}</caption>
      <thead>
        <tr>
          <th scope="col">{say('card.roll')}</th>
          <th scope="col">{say('card.chance')}</th>
          {[1, 2, 3].map((n) => (
            <th scope="col" key={n}>
              {say('card.beaten', { n })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ranking(rules).map(({ roll, chance, beaten }) => (
          <tr key={roll}>
            <th scope="row">
              <RollShown roll={roll} />
            </th>
            {[chance, ...beaten].map((share, column) => (
              <td key={column}>{percent(share)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RulesCard({ rules }: { rules: Rules }): VNode {
  const changed = changedRules(rules);
  const numbers = { lives: rules.lives, rounds: rules.rounds, chips: rules.chips };
  return (
    <article class="rules-card">
      <div>
        <h2>{say('card.title')}</h2>
        <ol>
          {clausesOf(rules).map(({ phrases, about }) => (
            <li key={phrases[0]}>
              {phrases.map((phrase) => say(phrase, numbers)).join(' ')}{' '}
              {about.some((name) => name in changed) && <span class="mark">{say('card.house-rule')}</span>}
            </li>
          ))}
        </ol>
        <button type="button" class="primary" onClick={() => print()}>
          {say('card.print')}
        </button>
      </div>
      <div>
        <Ranking rules={rules} />
        <p class="quiet">{say('card.odds-note')}</p>
      </div>
    </article>
  );
}
