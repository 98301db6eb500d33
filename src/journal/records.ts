// The records of a game's file. Old files must always open, so a field is never removed or given a new meaning.
import { changedRules } from '../rules/house-rules.ts';
import { formatMove } from '../rules/notation.ts';
import { isFresh, standingOf } from '../rules/position.ts';
import type { Rules, Setup, Standing } from '../rules/types.ts';
import type { Change, KeptSighting, KeptThrow, TableNotes } from './types.ts';

export const GAME_FORMAT = 2;
export const TONIGHT_FORMAT = 1;

/** Holds only the rules that differ from the defaults. It has its own `format`, since the first record may be lost. */
export type StoredStanding = Omit<Standing, 'rules'> & { readonly rules: Partial<Rules>; readonly format?: number };

export type GameRecord =
  | ({
      readonly type: 'game';
      readonly format: number;
      readonly startedAt: string;
      readonly names: readonly string[];
    } & Setup)
  /** A move that ends a round carries the `standing`, from which the game can be picked up after damage. */
  | {
      readonly type: 'move';
      readonly n: number;
      readonly move: string;
      readonly by: string;
      readonly presumed?: true;
      readonly playedMs?: number;
      readonly wonAt?: string;
      readonly direction?: KeptSighting['direction'];
      readonly usual?: KeptSighting['usual'];
      readonly standing?: StoredStanding;
    }
  | ({ readonly type: 'notes' } & TableNotes)
  | { readonly type: 'names'; readonly names: readonly string[] }
  | { readonly type: 'question'; readonly question: KeptThrow | null }
  /** The table has learnt the true time, which is this much later than the times above. */
  | { readonly type: 'clock'; readonly shiftMs: number }
  /** The `flaws` above were reported, and play went on from move `from`, numbering the next one after `n`. */
  | { readonly type: 'recovered'; readonly flaws: number; readonly from: number; readonly n: number };

/** The time `now` groups games into evenings. No game is ordered or decided by it. */
export function recordOf(change: Exclude<Change, { kind: 'tonight' | 'unstarted' }>, now: number): GameRecord {
  switch (change.kind) {
    case 'started':
      return {
        type: 'game',
        format: GAME_FORMAT,
        startedAt: new Date(now).toISOString(),
        names: change.names,
        ...change.setup,
      };
    case 'moved': {
      const { game, count } = change.match;
      const { action, by, playedMs, sighting } = change;
      const seen = sighting && { direction: sighting.direction, usual: sighting.usual };
      const presumed = 'presumed' in action ? action.presumed : undefined;
      const wonAt = change.events.some(({ kind }) => kind === 'won') ? new Date(now).toISOString() : undefined;
      const record = {
        type: 'move',
        n: count,
        move: formatMove(action),
        by,
        presumed,
        playedMs,
        wonAt,
        ...seen,
      } as const;
      const newRound = isFresh(game) && change.events.some(({ kind }) => kind === 'verdict');
      if (!newRound) return record;
      return { ...record, standing: { ...standingOf(game), rules: changedRules(game.rules), format: GAME_FORMAT } };
    }
    case 'noted':
      return { type: 'notes', ...change.notes };
    case 'named':
      return { type: 'names', names: change.names };
    case 'question':
      return { type: 'question', question: change.question };
  }
}
