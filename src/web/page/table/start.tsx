import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { PLAYER_COUNTS } from '../../../rules/house-rules.ts';
import { client } from '../client/client.ts';
import { say } from '../words/words.ts';
import { tap } from './hands.ts';

function setPlayers(players: number): void {
  void client.post('virtual/players', () => ({ players }));
}

/** Between games: how many play, and the start. */
export function Start({ state: { tonight, locked } }: { state: TableState }): VNode {
  return (
    <>
      <button
        type="button"
        class="primary"
        aria-disabled={locked}
        onClick={(event) => event.detail < 2 && !locked && tap('stop')}
      >
        {say(locked ? 'table.locked' : 'table.start')}
      </button>
      <label class="how-many">
        {say('table.players')}
        <select value={tonight.players} onChange={(event) => setPlayers(Number(event.currentTarget.value))}>
          {PLAYER_COUNTS.map((count) => (
            <option key={count} value={count}>
              {count}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
