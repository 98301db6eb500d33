// Reroll, pressed before the throw.
import { canStop } from '../rules/position.ts';
import { isPresumedStop } from './presume.ts';
import { ruling, runningGame, turnDown } from './ruling.ts';
import type { RefereeState, Ruling, Source } from './types.ts';
import { undo } from './undo.ts';

export function announce(state: RefereeState, by: Source, at: number): Ruling {
  const game = runningGame(state);
  if (!game) return turnDown(state, 'no-game');
  if (state.announced) return ruling({ ...state, stopDue: null });
  if (canStop(game)) return ruling({ ...state, announced: true }, { kind: 'noted' });
  const { action, last } = state.match!;
  // Until the next throw lands, a press has the last word.
  if (isPresumedStop(action)) return undo(state, by, at);
  // After a free 31 the player must throw again, and may well say so.
  const mustRethrow = last?.move.kind === 'roll' && last.before.rolls === game.rolls && !game.rollOff;
  return mustRethrow ? ruling(state, { kind: 'noted' }) : turnDown(state, 'no-reroll');
}
