import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Roll } from '../../rules/types.ts';
import { say } from './words/words.ts';

/** A picture is written just after its move is shown, so the first look may come too soon. */
const TRIES = 2;
const RETRY_MS = 700;

/** The stored picture of a throw. `exists` is false where it is known that there is none. */
export function Evidence(props: { game: number; move: number; roll: Roll; exists?: boolean }): VNode {
  const { game, move, roll, exists = true } = props;
  const [failures, setFailures] = useState(0);
  if (!exists || failures >= TRIES) return <span class="evidence none">{say('picture.none')}</span>;
  return (
    <img
      key={failures}
      class="evidence"
      loading="lazy"
      src={`api/games/${game}/pictures/${move}`}
      alt={say('picture', { roll })}
      onError={() => setTimeout(() => setFailures(failures + 1), failures === 0 ? RETRY_MS : 0)}
    />
  );
}
