import type { Expected } from '../api/table.ts';
import { afterStanding } from '../referee/presume.ts';
import type { Game } from '../rules/types.ts';

/**
 * The round as the next thrower faces it, with a presumed stand already made. A stand that would end the round is
 * only counted among its rolls, since nobody has lost yet.
 */
export function asPresumed(game: Game, expected: Expected | null): Game {
  const { turn } = game;
  if (expected?.presumed !== 'stand' || !turn?.roll) return game;
  if (expected.endsRound) return { ...game, rolls: [...game.rolls, { seat: turn.seat, roll: turn.roll }] };
  return afterStanding(game);
}
