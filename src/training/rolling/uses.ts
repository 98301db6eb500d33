import type { MeasureName, Measures } from '../../throws/measures.ts';
import type { Chances } from '../../throws/model.ts';

type Uses = Readonly<Record<'for' | 'against' | 'either', readonly MeasureName[]>>;

/** Holding these to pushing the answer one way keeps the model sensible about what the simulator never drew. */
const ROLLED: Omit<Uses, 'either'> = {
  for: [
    'newFace',
    'newRoll',
    'shift',
    'turn',
    'rearranged',
    'apart',
    'away',
    'scattered',
    'tilts',
    'cockings',
    'spun',
    'tumbledFree',
    'rolledOut',
    'cupAtStop',
    'cupTime',
    'other.tilts',
    'other.cockings',
    'other.spun',
    'other.tumbledFree',
  ],
  against: [
    'crowdAtStop',
    'stirLater',
    'handBefore',
    'handAtStop',
    'handAfter',
    'handTime',
    'handOver',
    'glides',
    'square',
    'doubtful',
    'other.handAfter',
    'other.handOver',
    'other.glides',
  ],
};

const CUPPED: Uses = {
  for: ['cupNow', 'cupLately', 'cupAtStop', 'cupStays', 'other.cupNow', 'other.cupLately', 'other.cupStays'],
  against: ['above', 'shade', 'stirLater'],
  either: ['apart'],
};

/** Whether a die rolled may depend on any measure, so a new one needs no entry here. */
export function usesOf(target: keyof Chances, { other, ...own }: Measures): Uses {
  if (target === 'cupped') return CUPPED;
  const all = [...Object.keys(own), ...Object.keys(other).map((name) => `other.${name}`)] as MeasureName[];
  return { ...ROLLED, either: all.filter((name) => !ROLLED.for.includes(name) && !ROLLED.against.includes(name)) };
}
