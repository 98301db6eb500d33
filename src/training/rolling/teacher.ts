// Stands in for the model with what the simulator knows.
import type { RollingModel } from '../../throws/model.ts';
import { distance } from '../../vision/plane.ts';
import type { Point } from '../../vision/types.ts';

export interface Truth {
  readonly cupped: boolean;
  /** `rolledUntil` is when it stops rolling, or null if a hand was the last to move it. */
  readonly dice: readonly { readonly pixel: Point; readonly rolledUntil: number | null }[];
}

/** A die that rolled is given the chance `ifRolled`. At a half, every verdict waits as long as any doubt would. */
export function teacherOf(truth: Truth, ifRolled: number): RollingModel {
  return {
    bound: 0.99,
    weigh: (dice, { accountedAt }) =>
      dice.map((track) => {
        const { centre, corners } = track.die;
        const [nearest] = truth.dice.toSorted((a, b) => distance(a.pixel, centre) - distance(b.pixel, centre));
        const isThere = nearest && distance(nearest.pixel, centre) < distance(corners[0]!, corners[2]!);
        const rolled = isThere && nearest.rolledUntil !== null && nearest.rolledUntil > accountedAt;
        return { track, rolled: rolled ? ifRolled : 0, cupped: Number(truth.cupped), inHand: false };
      }),
  };
}
