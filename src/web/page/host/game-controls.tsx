import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { canStop, holdable } from '../../../rules/position.ts';
import { rollOf } from '../../../rules/rolls.ts';
import type { Game } from '../../../rules/types.ts';
import type { TableState } from '../../../table/types.ts';
import { Headline, LastVerdict } from '../score/turn.tsx';
import { say } from '../words/words.ts';
import { Action } from './action.tsx';
import { DicePicker, type Pair } from './dice-picker.tsx';

function ThrowEntry({ game }: { game: Game }): VNode {
  const [dice, setDice] = useState<Pair>([6, 5]);
  const roll = rollOf(...dice);
  return (
    <details>
      <summary>{say('host.enter')}</summary>
      <DicePicker dice={dice} onPick={setDice} />
      <div class="buttons">
        <Action primary does={String(roll)}>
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

export function GameControls({ state }: { state: TableState }): VNode {
  const game = state.phase === 'playing' ? state.game : null;
  return (
    <section class="card" aria-label={say('host.game')}>
      <Headline state={state} />
      <div class="buttons">
        <Action primary does={game ? 'stop' : { kind: 'start' }} disabled={game !== null && !canStop(game)}>
          {say(game ? 'button.stop' : 'host.start')}
        </Action>
        {game && (
          <Action does="reroll" disabled={!canStop(game) || state.announced}>
            {say('button.reroll')}
          </Action>
        )}
        <Action does="undo" disabled={!state.canUndo}>
          {say('host.undo')}
        </Action>
        {game && <Action does="end">{say('host.end')}</Action>}
      </div>
      {game && <ThrowEntry game={game} />}
      <LastVerdict state={state} />
    </section>
  );
}
