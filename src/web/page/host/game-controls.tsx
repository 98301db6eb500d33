import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { TableState } from '../../../api/table.ts';
import { canStop, holdable } from '../../../rules/position.ts';
import { rollOf } from '../../../rules/rolls.ts';
import type { Game } from '../../../rules/types.ts';
import { Headline, LastVerdict } from '../score/turn.tsx';
import { nameOf, say } from '../words/words.ts';
import { Action } from './action.tsx';
import { DicePicker, type Pair } from './dice-picker.tsx';
import { refusedField } from './field.tsx';
import { Confirmed } from './question.tsx';
import { Undo } from './undo.tsx';

function ThrowEntry({ game, state: { entry, setDown, expected, names } }: { game: Game; state: TableState }): VNode {
  const [dice, setDice] = useState<Pair>([6, 5]);
  // Dice that the table saw and did not score are most likely the ones to be entered.
  const seen = entry?.unsure ? entry.dice : setDown;
  useLayoutEffect(() => setDice(seen ?? dice), [String(seen)]);
  const name = expected?.seat && nameOf(names, expected.seat);
  const roll = rollOf(...dice);
  return (
    <details>
      <summary>{name ? say('host.enter.for', { name }) : say('host.enter')}</summary>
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
        <Confirmed does="end" asks={say('host.end.ask')} yes={say('host.end.yes')}>
          {say('host.end')}
        </Confirmed>
      </div>
      {game.lastRound && <p class="quiet">{say('host.is-last-round')}</p>}
      {minutesLeft !== null && <p class="quiet">{say('host.minutes-left', { n: minutesLeft })}</p>}
    </div>
  );
}

export function GameControls({ state }: { state: TableState }): VNode {
  const game = state.phase === 'playing' ? state.game : null;
  // Stop counts a roll that the table is unsure of, and Reroll frees the next throw.
  const guessing = state.entry?.unsure === true;
  return (
    <section class={game ? 'card controls playing' : 'card controls'} aria-label={say('host.game')}>
      {(game || !state.calibrating) && <Headline state={state} startButton />}
      <div class="buttons even">
        {game ? (
          <>
            <Action look="primary" does="stop" disabled={!guessing && !canStop(game)}>
              {say('button.stop')}
            </Action>
            <Action does="reroll" disabled={!guessing && (!canStop(game) || state.announced)}>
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
      {game && <ThrowEntry game={game} state={state} />}
      {game && <Ending game={game} minutesLeft={state.minutesLeft} />}
      <LastVerdict state={state} />
    </section>
  );
}
