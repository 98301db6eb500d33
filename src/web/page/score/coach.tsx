// The advice is computed here on the phone, so it costs the table nothing.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { advise, type Choice } from '../../../odds/coach.ts';
import { ruleOfThumb } from '../../../odds/leader.ts';
import { isWaiting } from '../../../rules/position.ts';
import type { Game } from '../../../rules/types.ts';
import { nameOf, percent, say } from '../words/words.ts';

function labelOf(choice: Choice, game: Game): string {
  if (choice.kind === 'hold') return say('coach.hold', { die: choice.keep });
  return say(choice.kind === 'throw' && game.turn?.roll ? 'coach.reroll' : `coach.${choice.kind}`);
}

export function Coach({ state: { game, names, question, entry } }: { state: TableState }): VNode {
  // While the table asks a question, odds beside Stop and Reroll would be taken for advice on the answer.
  if (question || entry) return <p class="coach quiet">{say('coach.asking')}</p>;
  const advice = game && !isWaiting(game) && advise(game);
  if (!advice) return <p class="coach quiet">{say('coach.idle')}</p>;
  const thumb = ruleOfThumb(game);
  return (
    <div class="coach">
      <h3>{say(game.lastRound ? 'coach.title.last' : 'coach.title', { name: nameOf(names, advice.seat) })}</h3>
      <ul>
        {advice.options.map((option) => (
          <li key={labelOf(option, game)} style={{ '--share': `${option.loses * 100}%` }}>
            {labelOf(option, game)}{' '}
            {option === advice.best && advice.options.length > 1 && <span class="mark turn">{say('coach.best')}</span>}{' '}
            {option.kind === thumb?.kind && <span class="mark">{say('coach.thumb')}</span>}{' '}
            <b>{percent(option.loses)}</b>
          </li>
        ))}
      </ul>
      <p class="quiet">{say('coach.model')}</p>
    </div>
  );
}
