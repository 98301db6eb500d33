// What a paired phone may do to the standings. Each can be taken back, so none asks first.
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../rules/names.ts';
import type { StandingsAnswer } from '../../standings-api.ts';
import { Action } from '../host/action.tsx';
import { nameFor, say } from '../words/words.ts';
import { order } from './follow.ts';

interface Props {
  readonly period: string;
  readonly standings: StandingsAnswer;
}

export function Settle({ period, standings }: Props): VNode | null {
  const chips = standings.payments.reduce((sum, payment) => sum + payment.chips, 0);
  return chips > 0 ? <Action does={() => order(period, { kind: 'settle', chips })}>{say('pay.settle')}</Action> : null;
}

export function LeaveOut({ game, standings }: { game: number; standings: StandingsAnswer }): VNode {
  const kind = standings.leftOut.includes(game) ? 'bring-back' : 'leave-out';
  return <Action does={() => order('', { kind, game })}>{say(`game.${kind}`, { game })}</Action>;
}

export function Rename({ period, standings: { players, seats } }: Props): VNode | null {
  const id = useId();
  const [chosen, setChosen] = useState('');
  const [to, setTo] = useState('');
  const people = [...players.toSorted((one, other) => one.name.localeCompare(other.name)), ...seats];
  const keyOf = ({ name, seat }: (typeof people)[number]): string => `${seat} ${name}`;
  const who = people.find((one) => keyOf(one) === chosen) ?? people[0];
  if (!who) return null;

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    const { name, seat } = who!;
    if (await order(seat ? period : '', { kind: 'rename', from: seat ?? name, to })) setTo('');
  }

  return (
    <details class="amend">
      <summary>{say('rename.title')}</summary>
      <form onSubmit={rename}>
        <p class="quiet">{say('rename.explained')}</p>
        <label for={`${id}-who`}>{say('rename.who')}</label>
        <select id={`${id}-who`} value={keyOf(who)} onChange={(event) => setChosen(event.currentTarget.value)}>
          {people.map((one) => (
            <option key={keyOf(one)} value={keyOf(one)}>
              {nameFor(one)}
            </option>
          ))}
        </select>
        <label for={`${id}-to`}>{say('rename.to')}</label>
        <input
          id={`${id}-to`}
          type="text"
          list={id}
          autocomplete="off"
          maxLength={MAX_NAME_LENGTH}
          value={to}
          onInput={(event) => setTo(event.currentTarget.value)}
        />
        <datalist id={id}>
          {players.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <button type="submit" disabled={to.trim() === ''}>
          {say('rename.do')}
        </button>
      </form>
    </details>
  );
}

function describe(deed: StandingsAnswer['deeds'][number]): string {
  if (deed.kind === 'undo') return '';
  if (deed.kind !== 'rename') return say(`deed.${deed.kind}`, deed);
  const from = typeof deed.from === 'number' ? { name: '', seat: deed.from } : { name: deed.from };
  return say('deed.rename', { from: nameFor(from), to: nameFor({ name: deed.to }) });
}

export function TakeBack({ period, standings: { deeds } }: Props): VNode | null {
  if (deeds.length === 0) return null;
  return (
    <details class="amend">
      <summary>{say('deeds.title')}</summary>
      <ul>
        {deeds.toReversed().map((deed) => (
          <li key={deed.number}>
            <span>{describe(deed)}</span>
            <Action does={() => order(period, { kind: 'undo', entry: deed.number })}>{say('deeds.undo')}</Action>
          </li>
        ))}
      </ul>
    </details>
  );
}
