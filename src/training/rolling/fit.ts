// Fits a sum of small decision trees by gradient boosting.
import type { Chance } from '../../simulator/chance.ts';
import { measureNamed } from '../../throws/measures.ts';
import { type Chances, type Forest, plainly, type Tree } from '../../throws/model.ts';
import { clamp, sigmoid } from '../../vision/plane.ts';
import type { Example } from './examples.ts';
import { usesOf } from './uses.ts';

/** Each tree sees a `share` of the examples and of the measures, and `caution` holds back a leaf that few examples reach. */
const BOOSTING = {
  trees: { rolled: 400, cupped: 40 },
  depth: { rolled: 5, cupped: 3 },
  rate: { rolled: 0.06, cupped: 0.25 },
  share: 0.35,
  caution: 3,
};
/** What a yes counts for. To give a roll away under its cup is far worse than to tell it a moment late. */
const WEIGHT = { rolled: 1, cupped: 8 } as const;
/** A measure is cut at multiples of one in so many. */
const LEVELS = 32;

export function fitForest(target: keyof Chances, all: readonly Example[], chance: Chance): Forest {
  const examples = all.filter(({ measures }) => target !== 'rolled' || plainly(measures) === null);
  const { share, caution } = BOOSTING;
  const uses = usesOf(target, all[0]!.measures);
  const columns = [uses.against, uses.either, uses.for].flatMap((names, kind) =>
    names.map((name) => {
      const levels = Uint8Array.from(examples, ({ measures }) =>
        Math.min(LEVELS - 1, measureNamed(measures, name) * LEVELS),
      );
      return { name, sign: kind - 1, levels };
    }),
  );
  const [logits, slopes, curves] = [0, 1, 2].map(() => new Float64Array(examples.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];

  /** Leaves stay between `least` and `most`, which keeps each measure pushing its own way. Every row gets its leaf. */
  function grow(sample: number[], rows: number[], left: number, least: number, most: number): Tree {
    let [slope, curve] = [0, 0];
    for (const row of sample) {
      slope += slopes[row]!;
      curve += curves[row]!;
    }
    const leafOf = (g: number, h: number): number => clamp(-g / (h + caution), least, most);
    const gainOf = (g: number, h: number): number => -leafOf(g, h) * (2 * g + (h + caution) * leafOf(g, h));
    let best: { column: (typeof columns)[number]; level: number; middle: number } | null = null;
    let bestGain = gainOf(slope, curve) + 0.1;
    for (const column of columns.filter(() => left > 0 && chance.maybe(target === 'rolled' ? share : 1))) {
      const sums = new Float64Array(2 * LEVELS);
      for (const row of sample) {
        sums[2 * column.levels[row]!]! += slopes[row]!;
        sums[2 * column.levels[row]! + 1]! += curves[row]!;
      }
      for (let level = 1, g = 0, h = 0; level < LEVELS; level++) {
        g += sums[2 * level - 2]!;
        h += sums[2 * level - 1]!;
        const [low, high] = [leafOf(g, h), leafOf(slope - g, curve - h)];
        const gain = gainOf(g, h) + gainOf(slope - g, curve - h);
        if (gain <= bestGain || (high - low) * column.sign < 0) continue;
        [best, bestGain] = [{ column, level, middle: (low + high) / 2 }, gain];
      }
    }
    if (!best) {
      const leaf = Number((BOOSTING.rate[target] * leafOf(slope, curve)).toFixed(3));
      for (const row of rows) logits[row]! += leaf;
      return leaf;
    }
    const { column, level, middle } = best;
    const [low, high] = [-1, 1].map((side) => {
      const isOnSide = (row: number): boolean => column.levels[row]! >= level === side > 0;
      const push = side * column.sign;
      return grow(
        sample.filter(isOnSide),
        rows.filter(isOnSide),
        left - 1,
        push > 0 ? middle : least,
        push < 0 ? middle : most,
      );
    });
    return [columns.indexOf(column), level / LEVELS, low!, high!];
  }

  const rows = [...examples.keys()];
  const trees = Array.from({ length: BOOSTING.trees[target] }, () => {
    const sample = rows.filter(() => chance.maybe(share));
    for (const row of sample) {
      const [truth, guess] = [examples[row]![target], sigmoid(logits[row]!)];
      const weight = truth ? WEIGHT[target] : 1;
      slopes[row] = weight * (guess - truth);
      curves[row] = weight * guess * (1 - guess);
    }
    return grow(sample, rows, BOOSTING.depth[target], -4, 4);
  });
  return { measures: columns.map(({ name }) => name), trees };
}
