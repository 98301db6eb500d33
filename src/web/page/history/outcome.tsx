import type { VNode } from 'preact';
import type { PastGame } from '../../../journal/history-types.ts';
import type { Failure } from '../client/requests.ts';
import { FailureText } from '../notices.tsx';
import { language, namesOf, say } from '../words/words.ts';

export function Outcome({ game, leftOut }: { game: PastGame; leftOut: boolean }): VNode {
  const { status, names, winners, throws, startedAt, pot } = game;
  const date =
    startedAt && new Date(startedAt).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <span class="outcome">
      <b>{say(`history.${status}`, { names: namesOf(names, winners), n: winners.length })}</b>
      <small>
        {say('history.size', { players: names.length, throws })}
        {pot > 0 && status !== 'ended' && ` · ${say('history.pot', { n: pot })}`}
        {date && (
          <>
            {' · '}
            <time dateTime={startedAt}>{date}</time>
          </>
        )}
      </small>
      {leftOut && <small>{say('game.left-out')}</small>}
    </span>
  );
}

/** Stands in for what has not been loaded. */
export function Pending({ failure }: { failure: Failure | null }): VNode {
  return failure ? <FailureText failure={failure} /> : <p class="quiet">{say('loading')}</p>;
}
