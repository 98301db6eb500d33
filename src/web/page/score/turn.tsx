import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { asPresumed } from '../../../present/presumed.ts';
import { isWaiting, penalty, rollToBeat, throwsLeft } from '../../../rules/position.ts';
import { diceOf, MEXICO } from '../../../rules/rolls.ts';
import type { Roll } from '../../../rules/types.ts';
import { DieFace } from '../dice.tsx';
import { say } from '../words/words.ts';
import { headlineNews, setDownNote, storyOf, storyOfVerdict } from './story.ts';

/** What happened, why, and what comes next. A screen reader hears each change. */
export function Headline({ state, startButton }: { state: TableState; startButton?: boolean }): VNode {
  const { headline, why, next } = storyOf(state, startButton);
  return (
    <div class="headline" aria-live="polite" aria-atomic="true">
      <h2>{headline}</h2>
      {why && <p class="why">{why}</p>}
      {next && <p class="next">{next}</p>}
      {state.setDown && !state.entry && <p class="why">{setDownNote(state)}</p>}
    </div>
  );
}

/** The roll that the headline speaks of. */
function rollInTheNews({ question, latest, game }: TableState): Roll | null {
  if (!game) return null;
  const moves = latest.filter((event) => event.event === 'move');
  const thrown = moves.flatMap(({ events }) => events).findLast((event) => event.kind === 'threw');
  return question?.roll ?? game.turn?.roll ?? thrown?.roll ?? moves.at(-1)?.verdict?.roll ?? null;
}

export function CurrentDice({ state }: { state: TableState }): VNode {
  const { entry } = state;
  const roll = entry ? null : rollInTheNews(state);
  const [first, second] = entry?.dice ?? (roll ? diceOf(roll) : [null, null]);
  return (
    <div class={roll === MEXICO ? 'current-dice mexico' : 'current-dice'}>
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

export function Figures({ state }: { state: TableState }): VNode | null {
  const { game, minutesLeft } = state;
  if (!game?.turn) return null;
  const { rules, round } = game;
  const running = isWaiting(game) ? null : asPresumed(game, state.expected);
  const counted = rules.scoring === 'points' && !game.lastRound;
  const last = game.lastRound || (counted && round === rules.rounds);
  const cost = running && penalty(running);
  return (
    <dl class="figures">
      <Figure
        label={say(last ? 'round.last' : 'round')}
        value={counted ? `${round}/${rules.rounds}` : round}
        raised={last}
      />
      <Figure label={say('to-beat')} value={(running && rollToBeat(running)) ?? '–'} />
      <Figure label={say('throws-left')} value={running ? throwsLeft(running) : '–'} />
      <Figure label={say('penalty')} value={cost ?? '–'} raised={cost !== null && cost > 1} />
      {rules.stakes !== 'none' && <Figure label={say('pot')} value={state.pot} />}
      {minutesLeft !== null && <Figure label={say('minutes-left')} value={minutesLeft} raised={minutesLeft <= 1} />}
    </dl>
  );
}

/** How the last round ended, once the headline has moved on from it. */
export function LastVerdict({ state }: { state: TableState }): VNode | null {
  const { game, names } = state;
  if (!game?.verdict || headlineNews(state).some(({ kind }) => kind === 'loss')) return null;
  const { headline, why } = storyOfVerdict(game.verdict, names, game.rules);
  return (
    <p class="verdict">
      <small>{say('round.number', { round: game.verdict.round })}</small> {headline} <small>{why}</small>
    </p>
  );
}
