// Chooses how sure the model must be before the table speaks without asking.
import { type Outcome, summaryOf } from '../../simulator/evenings/grading.ts';

/** How many needless questions each kind of mistake is worth. A missed throw shows as dice that were set down. */
const COSTS = { wrong: 10, phantom: 10, missed: 6 } as const;
const TRIED = [0.8, 0.9, 0.95, 0.98];

function costOf({ grade, phantoms, alarms }: Outcome): number {
  const own = grade === 'wrong' || grade === 'missed' ? COSTS[grade] : Number(grade === 'asked');
  return own + COSTS.phantom * phantoms + alarms;
}

/** `play` grades evenings that the model was not fitted to. */
export function chooseBound(play: (bound: number) => readonly Outcome[]): number {
  const costs = TRIED.map((bound) => {
    const outcomes = play(bound);
    console.log(`With the bound ${bound}: ${summaryOf(outcomes)}`);
    return outcomes.reduce((sum, one) => sum + costOf(one), 0);
  });
  return TRIED[costs.lastIndexOf(Math.min(...costs))]!;
}
