import type { VNode } from 'preact';
import { penalty, rollToBeat, throwsLeft } from '../../../rules/position.ts';
import { diceOf } from '../../../rules/rolls.ts';
import type { TableState } from '../../../table/types.ts';
import { DieFace } from '../dice.tsx';
import { say } from '../words/words.ts';
import { describeVerdict, narrate } from './narration.ts';

/** Whose turn it is and what to do. A screen reader hears each change. */
export function Headline({ state }: { state: TableState }): VNode {
  const { headline, prompt } = narrate(state);
  return (
    <div class="headline" aria-live="polite" aria-atomic="true">
      <h2>{headline}</h2>
      <p>{state.pairing ? say('prompt.pairing') : prompt}</p>
      {state.entry && <p class="unseen">{state.entry.dice.join(', ')}</p>}
    </div>
  );
}

export function CurrentDice({ state: { entry, question, game } }: { state: TableState }): VNode {
  const roll = question?.roll ?? game?.turn?.roll;
  const [first, second] = entry?.dice ?? (roll ? diceOf(roll) : [null, null]);
  return (
    <div class="current-dice">
      <DieFace value={first} marked={entry?.index === 0} />
      <DieFace value={second} marked={entry?.index === 1} />
    </div>
  );
}

function Figure({ label, value, raised }: { label: string; value: string | number; raised?: boolean }): VNode {
  return (
    <div class={raised ? 'raised' : ''}>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function Figures({ state }: { state: TableState }): VNode {
  const { rules } = state.game ?? state.tonight;
  const running = state.game?.turn ? state.game : null;
  const round = state.round || '–';
  return (
    <dl class="figures">
      <Figure label={say('round')} value={rules.scoring === 'points' ? `${round}/${rules.rounds}` : round} />
      <Figure label={say('to-beat')} value={(running && rollToBeat(running)) ?? '–'} />
      <Figure label={say('throws-left')} value={running ? throwsLeft(running) : '–'} />
      <Figure
        label={say('penalty')}
        value={running ? penalty(running) : '–'}
        raised={!!running && penalty(running) > 1}
      />
      {rules.stakes !== 'none' && <Figure label={say('pot')} value={state.pot} />}
    </dl>
  );
}

export function LastVerdict({ state: { game, names } }: { state: TableState }): VNode {
  const verdict = game?.verdict;
  return (
    <div class="last-verdict" aria-live="polite">
      {verdict && (
        <p class="verdict" key={verdict.round}>
          <small>{say('round.number', { round: verdict.round })}</small> {describeVerdict(verdict, names)}
        </p>
      )}
    </div>
  );
}
