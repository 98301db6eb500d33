import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { TableState, UndoTarget } from '../../../api/table.ts';
import { parseMove } from '../../../rules/notation.ts';
import { rollOf } from '../../../rules/rolls.ts';
import { nameFor, nameOf, say } from '../words/words.ts';
import { Action } from './action.tsx';
import { Question } from './question.tsx';

/** The move as the object of a sentence: "Ann's 64". */
function describeMove(target: UndoTarget & { kind: 'move' }, names: readonly string[]): string {
  if (target.move === 'start') return say('undo.start');
  const parsed = parseMove(target.move);
  if (!parsed.ok) return target.move;
  const { move } = parsed;
  const name = nameFor({ name: target.name, seat: target.name ? null : target.seat });
  switch (move.kind) {
    case 'roll':
      return say('undo.throw', { name, roll: move.roll });
    case 'hold':
      return say('undo.throw', { name, roll: rollOf(move.kept, move.thrown) });
    case 'leave':
    case 'away':
    case 'back':
    case 'forfeit':
      return say(`undo.${move.kind}`, { name: nameOf(names, move.seat) });
    case 'stop':
    case 'join':
    case 'end':
    case 'last-round':
      return say(`undo.${move.kind}`, { name });
    default:
      return say('undo.mend');
  }
}

function describeUndo({ undo, names, phase }: TableState): string {
  if (!undo) return '';
  if (undo.kind === 'question') return say('undo.drops', { roll: undo.roll });
  // Between games the names on show are the next game's, and say nothing of the last one's seats.
  const move = describeMove(undo, phase === 'seating' ? [] : names);
  return say(undo.reopens ? 'undo.reopens' : undo.asks ? 'undo.asks' : 'undo.takes-back', { move });
}

/** Says what it will undo, and asks before it reopens a finished game. */
export function Undo({ state }: { state: TableState }): VNode {
  const reopens = state.undo?.kind === 'move' && state.undo.reopens;
  const [asking, setAsking] = useState(false);
  useEffect(() => setAsking(false), [reopens]);
  const effect = describeUndo(state);
  return (
    <div class="undo">
      <Action does={reopens ? () => setAsking(!asking) : 'undo'} disabled={!state.undo}>
        {say('host.undo')}
      </Action>
      <p class="quiet">{effect}</p>
      {asking && (
        <Question
          asks={say('undo.reopen.ask')}
          onCancel={() => setAsking(false)}
          answers={
            <Action look="danger" does="undo">
              {say('undo.reopen')}
            </Action>
          }
        />
      )}
    </div>
  );
}
