import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../rules/house-rules.ts';
import { seatsThatAre } from '../../../rules/position.ts';
import type { First, Seat } from '../../../rules/types.ts';
import type { TableState } from '../../../table/types.ts';
import { nameOf, say } from '../words/words.ts';
import { Action } from './action.tsx';
import { set } from './commands.ts';
import { Field } from './field.tsx';

/** The referee refuses a longer one. */
const NAME_LENGTH = 24;

function FirstLeader({ first, names }: { first: First; names: readonly string[] }): VNode {
  function choose(value: string): void {
    void set({ kind: 'first', first: value === 'lot' || value === 'highest' ? value : Number(value) });
  }
  const shown = typeof first === 'number' && first > names.length ? 'lot' : String(first);
  return (
    <div class="setting">
      <label for="first">{say('host.first')}</label>
      <select id="first" value={shown} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="lot">{say('host.first.lot')}</option>
        <option value="highest">{say('host.first.highest')}</option>
        {names.map((_, index) => (
          <option key={index} value={index + 1}>
            {nameOf(names, index + 1)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The running game's seats, or between games those of the next. */
export function Seats({ state }: { state: TableState }): VNode {
  const { tonight } = state;
  const game = state.phase === 'playing' ? state.game : null;
  const names = game ? state.names : Array.from({ length: tonight.players }, (_, index) => tonight.names[index] ?? '');

  // A second edit may come before the table has answered the first, and must build on it.
  const unanswered = useRef<readonly string[] | null>(null);
  async function edit(change: (names: string[]) => void): Promise<void> {
    const edited = [...(unanswered.current ?? names)];
    change(edited);
    unanswered.current = edited;
    await set({ kind: 'names', names: edited });
    if (unanswered.current === edited) unanswered.current = null;
  }
  const rename = (seat: Seat, name: string): Promise<void> => edit((all) => all.splice(seat - 1, 1, name));
  const moveBack = (seat: Seat): Promise<void> =>
    edit((all) => all.splice(seat - 2, 2, all[seat - 1]!, all[seat - 2]!));
  function remove(seat: Seat): void {
    void edit((all) => all.splice(seat - 1, 1));
    void set({ kind: 'players', players: names.length - 1 });
  }

  function buttons(seat: Seat): VNode {
    const name = nameOf(names, seat);
    if (game) {
      const seated = seatsThatAre(game.players, 'playing', 'waiting').includes(seat);
      return (
        <Action does={`leave ${seat}`} label={say('host.leave', { name })} disabled={!seated}>
          ×
        </Action>
      );
    }
    return (
      <>
        <Action does={() => moveBack(seat)} label={say('host.move-up', { name })} disabled={seat === 1}>
          ↑
        </Action>
        <Action does={() => remove(seat)} label={say('host.remove', { name })} disabled={names.length <= MIN_PLAYERS}>
          ×
        </Action>
      </>
    );
  }

  return (
    <section class="card">
      <h2>{say('players')}</h2>
      <ol class="seats">
        {names.map((name, index) => (
          <li key={index}>
            <span class="seat" aria-hidden="true">
              {index + 1}
            </span>
            <Field
              value={name}
              aria-label={say('host.name', { seat: index + 1 })}
              placeholder={say('seat', { seat: index + 1 })}
              maxLength={NAME_LENGTH}
              onCommit={(typed) => rename(index + 1, typed)}
            />
            {buttons(index + 1)}
          </li>
        ))}
      </ol>
      <div class="buttons">
        <Action
          does={game ? 'join' : { kind: 'players', players: names.length + 1 }}
          disabled={names.length >= MAX_PLAYERS}
        >
          {say('host.add')}
        </Action>
      </div>
      {!game && <FirstLeader first={tonight.first} names={names} />}
    </section>
  );
}
