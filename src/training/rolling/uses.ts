import type { Measures } from '../../throws/measures.ts';
import type { Chances } from '../../throws/model.ts';

type Names = readonly (keyof Measures)[];

/**
 * Which way each measure may push the answer. Holding the trees to that keeps the model sensible about what the
 * simulator never drew. List a new measure here to have it used.
 */
export const USES: Readonly<Record<keyof Chances, Readonly<Record<'for' | 'against' | 'either', Names>>>> = {
  rolled: {
    for: [
      'newFace',
      'newRoll',
      'other.tumbled',
      'other.spun',
      'tilted',
      'tumbled',
      'spun',
      'tumbledFree',
      'other.tumbledFree',
      'shift',
      'turn',
      'flight',
      'rolledOut',
      'cupAtStop',
      'cupOver',
      'apart',
      'away',
      'scattered',
      'rearranged',
      'other.cupAtStop',
    ],
    against: [
      'crowdAtStop',
      'handAtStop',
      'glided',
      'other.glided',
      'handTime',
      'handOver',
      'other.handOver',
      'square',
      'stirLater',
      'aloft',
      'doubtful',
    ],
    either: [
      'above',
      'travelled',
      'lastStep',
      'crowdMost',
      'stoodTime',
      'other.crowdMost',
      'other.stoodTime',
      'other.handTime',
      'age',
      'emptied',
      'farthest',
      'between',
      'unseen',
      'crowdAllOver',
      'stoodBefore',
      'stirBefore',
      'covered',
      'stoodOver',
      'shaken',
      'paused',
      'other.paused',
      'other.newFace',
      'other.shift',
      'other.flight',
      'other.rolledOut',
      'other.crowdAtStop',
      'other.handAtStop',
      'other.covered',
      'other.stoodOver',
    ],
  },
  cupped: {
    for: ['cupNow', 'cupLately', 'cupAtStop', 'cupStays', 'other.cupNow', 'other.cupLately'],
    against: ['above', 'shade', 'handNow', 'stirLater'],
    either: ['apart'],
  },
};
