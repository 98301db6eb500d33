// Seats people who have played before, with one tap each or one for the whole party.
import type { VNode } from 'preact';
import type { TableState } from '../../../api/table.ts';
import { MAX_PLAYERS } from '../../../rules/house-rules.ts';
import { sameName } from '../../../rules/names.ts';
import type { Regulars } from '../../../standings/regulars.ts';
import { client } from '../client/client.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Action } from '../host/action.tsx';
import { namesOf, say } from '../words/words.ts';
import { standingsVersion } from './follow.ts';

function seatedIn({ tonight: { players, names } }: TableState): string[] {
  return Array.from({ length: players }, (_, index) => names[index] ?? '');
}

/** The tap may have left a field whose name is still on its way to the table, and `change` must see that name too. */
export function changeParty(change: (seated: readonly string[]) => readonly string[]): void {
  client.set(() => ({ kind: 'party', names: change(seatedIn(client.state.value!)) }));
}

function withOneMore(seated: readonly string[], name: string): string[] {
  return seated.includes('') ? seated.with(seated.indexOf(''), name) : [...seated, name];
}

export function OfferRegulars({ state }: { state: TableState }): VNode | null {
  const answer = useAnswer<Regulars>('regulars', standingsVersion(state));
  if (!answer?.ok) return null;
  const seated = seatedIn(state);
  const isSeated = (name: string): boolean => seated.some((one) => sameName(one, name));
  const party = answer.body.parties.find(
    (one) => one.length !== seated.length || one.some((name) => name && !isSeated(name)),
  );
  const regulars = answer.body.names.toSorted((one, other) => one.localeCompare(other));
  if (!party && regulars.every(isSeated)) return null;
  return (
    <fieldset class="regulars">
      <legend>{say('regulars')}</legend>
      <div class="buttons">
        {regulars.map((name) => (
          // Those who are seated stay, so that no button moves under a finger.
          <Action
            key={name}
            does={() => changeParty((now) => withOneMore(now, name))}
            disabled={isSeated(name) || withOneMore(seated, name).length > MAX_PLAYERS}
          >
            <bdi>{name}</bdi>
          </Action>
        ))}
      </div>
      {party && (
        <Action does={{ kind: 'party', names: party }}>
          {say('regulars.party', {
            names: namesOf(
              party,
              party.map((_, index) => index + 1),
            ),
          })}
        </Action>
      )}
    </fieldset>
  );
}
