import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RecentThrow, TableState } from '../../../api/table.ts';
import type { Hello } from '../../api.ts';
import { RollShown } from '../dice.tsx';
import { Evidence } from '../evidence.tsx';
import { nameOf, say } from '../words/words.ts';
import { Action } from './action.tsx';
import { MendThrow } from './mend.tsx';
import { Misread } from './misread.tsx';

/** Two rounds of twelve players are a long list, and it is nearly always one of the last few that is wrong. */
const SHOWN_AT_FIRST = 4;

function Thrown(props: { thrown: RecentThrow; state: TableState; open: boolean; setOpen(open: boolean): void }): VNode {
  const { thrown, state, open, setOpen } = props;
  const { number, roll, unconfirmed, voided } = thrown;
  const name = nameOf(state.names, thrown.seat);
  return (
    <li class={voided ? 'mendable voided' : 'mendable'}>
      <span class="by">
        <bdi>{name}</bdi>
        <RollShown {...{ roll, unconfirmed }} />
        {voided && <small>{say('host.voided')}</small>}
      </span>
      {thrown.evidence && <Evidence game={state.gameNumber!} move={number} roll={roll} />}
      <Action does={() => setOpen(!open)} label={say('host.correct-which', { roll, name })} expanded={open}>
        {say('host.correct')}
      </Action>
      {unconfirmed && !voided && (
        <Action look="primary" does={{ kind: 'correct', number, roll: String(roll) }}>
          {say('host.confirm', { roll })}
        </Action>
      )}
      {open && <MendThrow key={roll} thrown={thrown} state={state} onClose={() => setOpen(false)} />}
    </li>
  );
}

/** The throws of this round and the last. Key it by the game, whose moves are numbered afresh. */
export function Throws({ state, setup }: { state: TableState; setup: Hello }): VNode | null {
  const [all, setAll] = useState(false);
  const [opened, setOpened] = useState<number | null>(null);
  const { mendable, phase } = state;
  if (phase === 'seating') return null;
  const shown = mendable.filter(
    ({ number, unconfirmed }, index) => all || index < SHOWN_AT_FIRST || unconfirmed || number === opened,
  );
  const rounds = [...new Set(shown.map(({ round }) => round))];
  return (
    <section class="card">
      <h2>{say('host.throws')}</h2>
      {mendable.length === 0 && <p class="quiet">{say('host.no-throws')}</p>}
      {rounds.map((round) => (
        <div key={round}>
          <h3 class="quiet">{say('round.number', { round })}</h3>
          <ol>
            {shown
              .filter((thrown) => thrown.round === round)
              .map((thrown) => (
                <Thrown
                  key={thrown.number}
                  {...{ thrown, state }}
                  open={thrown.number === opened}
                  setOpen={(open) => setOpened(open ? thrown.number : null)}
                />
              ))}
          </ol>
        </div>
      ))}
      {setup.seenFrom === 'below' && shown.some(({ evidence }) => evidence) && (
        <p class="quiet">{say('picture.below')}</p>
      )}
      {mendable.length > SHOWN_AT_FIRST && (
        <button type="button" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? say('host.fewer') : say('host.all-throws', { n: mendable.length })}
        </button>
      )}
      {setup.offers.misread && <Misread />}
    </section>
  );
}
