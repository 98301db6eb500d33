import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableState } from '../../../api/table.ts';
import { canStop, holdable } from '../../../rules/position.ts';
import { rollOf } from '../../../rules/rolls.ts';
import type { Game } from '../../../rules/types.ts';
import { Headline, LastVerdict } from '../score/turn.tsx';
import { say } from '../words/words.ts';
import { Action } from './action.tsx';
import { DicePicker, type Pair } from './dice-picker.tsx';
import { refusedField } from './field.tsx';
import { Undo } from './undo.tsx';

function ThrowEntry({ game }: { game: Game }): VNode {
  const [dice, setDice] = useState<Pair>([6, 5]);
  const roll = rollOf(...dice);
  return (
    <details>
      <summary>{say('host.enter')}</summary>
      <DicePicker dice={dice} onPick={setDice} />
      <div class="buttons">
        <Action look="primary" does={String(roll)}>
          {say('host.score', { roll })}
        </Action>
        {holdable(game)
          .filter((die) => dice.includes(die))
          .map((die) => (
            <Action key={die} does={`hold ${die} ${dice[0] + dice[1] - die}`}>
              {say('host.score-hold', { roll, die })}
            </Action>
          ))}
      </div>
    </details>
  );
}

function Ending({ game, minutesLeft }: { game: Game; minutesLeft: number | null }): VNode {
  return (
    <div class="ending">
      <div class="buttons">
        <Action does="last-round" disabled={game.lastRound}>
          {say('host.last-round')}
        </Action>
        <Action does="end">{say('host.end')}</Action>
      </div>
      {game.lastRound && <p class="quiet">{say('host.is-last-round')}</p>}
      {minutesLeft !== null && <p class="quiet">{say('host.minutes-left', { n: minutesLeft })}</p>}
    </div>
  );
}

export function GameControls({ state }: { state: TableState }): VNode {
  const game = state.phase === 'playing' ? state.game : null;
  return (
    <section class={game ? 'card controls playing' : 'card controls'} aria-label={say('host.game')}>
      {(game || !state.calibrating) && <Headline state={state} />}
      <div class="buttons even">
        {game ? (
          <>
            <Action look="primary" does="stop" disabled={!canStop(game)}>
              {say('button.stop')}
            </Action>
            <Action does="reroll" disabled={!canStop(game) || state.announced}>
              {say('button.reroll')}
            </Action>
          </>
        ) : (
          <Action look="primary" does={{ kind: 'start' }} objection={refusedField}>
            {say('host.start')}
          </Action>
        )}
      </div>
      <Undo state={state} />
      {game && <ThrowEntry game={game} />}
      {game && <Ending game={game} minutesLeft={state.minutesLeft} />}
      <LastVerdict state={state} />
    </section>
  );
}
