// Chooses how sure the model must be before the table speaks without asking.
import type { Outcome } from '../../simulator/evenings/grading.ts';
import type { RollingFile } from '../../throws/model.ts';

/** How many needless questions each kind of mistake is worth. A missed throw shows as dice that were set down. */
const COSTS = { wrong: 10, phantom: 10, missed: 6 } as const;
const TRIED = [0.6, 0.7, 0.8, 0.9, 0.95];

function costOf({ grade, phantoms, alarms }: Outcome): number {
  const own = grade === 'wrong' || grade === 'missed' ? COSTS[grade] : Number(grade === 'asked');
  return own + COSTS.phantom * phantoms + alarms;
}

/** `play` grades held-out evenings under some bounds. The two hardly affect each other, so they are chosen in turn. */
export function chooseBounds(play: (bounds: RollingFile['bounds']) => readonly Outcome[]): RollingFile['bounds'] {
  let best = { thrown: 0.8, notThrown: 0.8 };
  for (const name of ['thrown', 'notThrown'] as const) {
    const costs = TRIED.map((bound) => play({ ...best, [name]: bound }).reduce((sum, one) => sum + costOf(one), 0));
    best = { ...best, [name]: TRIED[costs.lastIndexOf(Math.min(...costs))]! };
  }
  return best;
}
