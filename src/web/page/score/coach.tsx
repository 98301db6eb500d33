// The advice is computed here on the phone, so it costs the table nothing.
import type { VNode } from 'preact';
import { advise, type Choice } from '../../../odds/coach.ts';
import { ruleOfThumb } from '../../../odds/leader.ts';
import type { Game } from '../../../rules/types.ts';
import type { TableState } from '../../../table/types.ts';
import { hello } from '../live.ts';
import { remembered, useStore } from '../store.ts';
import { nameOf, percent, say } from '../words/words.ts';

const wish = remembered('coach');

function labelOf(choice: Choice, game: Game): string {
  if (choice.kind === 'hold') return say('coach.hold', { die: choice.keep });
  return say(choice.kind === 'throw' && game.turn?.roll ? 'coach.reroll' : `coach.${choice.kind}`);
}

function Options({ state: { game, names } }: { state: TableState }): VNode {
  const advice = game && advise(game);
  if (!game || !advice) return <p class="quiet">{say('coach.idle')}</p>;
  const thumb = ruleOfThumb(game);
  return (
    <>
      <h3>{say('coach.title', { name: nameOf(names, advice.seat) })}</h3>
      <ul>
        {advice.options.map((option) => {
          const best = option === advice.best && advice.options.length > 1;
          return (
            <li key={labelOf(option, game)} class={best ? 'best' : ''} style={{ '--share': `${option.loses * 100}%` }}>
              {labelOf(option, game)}
              {best && <span class="mark turn">{say('coach.best')}</span>}
              {option.kind === thumb?.kind && <span class="mark">{say('coach.thumb')}</span>}
              <b>{percent(option.loses)}</b>
            </li>
          );
        })}
      </ul>
      <p class="quiet">{say('coach.model')}</p>
    </>
  );
}

export function Coach({ state }: { state: TableState }): VNode {
  const wished = useStore(wish);
  const shown = wished ? wished === 'on' : hello.value?.coach === true;
  return (
    <div class="coach">
      <label class="switch">
        <input type="checkbox" checked={shown} onChange={() => wish.set(shown ? 'off' : 'on')} />
        {say('coach')}
      </label>
      {shown && <Options state={state} />}
    </div>
  );
}
