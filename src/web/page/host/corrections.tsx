import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { diceOf, rollOf } from '../../../rules/rolls.ts';
import type { RecentThrow, TableState } from '../../../table/types.ts';
import { RollShown } from '../dice.tsx';
import { Evidence } from '../evidence.tsx';
import { nameOf, say } from '../words/words.ts';
import { Action } from './action.tsx';
import { DicePicker, type Pair } from './dice-picker.tsx';

function Correctable({ thrown, game, name }: { thrown: RecentThrow; game: number; name: string }): VNode {
  const { number, round, roll } = thrown;
  const [dice, setDice] = useState<Pair | null>(null);
  const right = dice ? rollOf(...dice) : roll;
  return (
    <li class={`throw ${dice ? 'open' : ''}`}>
      <Evidence game={game} move={number} roll={roll} />
      <span class="by">
        <bdi>{name}</bdi> <small>{say('round.number', { round })}</small>
        <RollShown roll={roll} />
      </span>
      <button
        type="button"
        aria-label={dice ? undefined : say('host.correct-which', { roll, name })}
        aria-expanded={dice !== null}
        onClick={() => setDice(dice ? null : diceOf(roll))}
      >
        {say(dice ? 'cancel' : 'host.correct')}
      </button>
      {dice && (
        <div class="correction">
          <DicePicker dice={dice} onPick={setDice} />
          <Action
            primary
            does={{ kind: 'correct', number, roll: String(right) }}
            disabled={right === roll}
            onDone={() => setDice(null)}
          >
            {say('host.correct-to', { roll: right })}
          </Action>
        </div>
      )}
    </li>
  );
}

export function Corrections({ state: { recent, gameNumber, names } }: { state: TableState }): VNode | null {
  if (recent.length === 0 || gameNumber === null) return null;
  return (
    <section class="card">
      <h2>{say('host.throws')}</h2>
      <p class="quiet">{say('picture.below')}</p>
      <ol class="throws recent">
        {recent.map((thrown) => (
          <Correctable
            key={`${gameNumber} ${thrown.number}`}
            thrown={thrown}
            game={gameNumber}
            name={nameOf(names, thrown.seat)}
          />
        ))}
      </ol>
    </section>
  );
}
