// All that the lights are drawn from.

import type { Expected } from '../api/table.ts';
import type { RefereeState, Tonight } from '../referee/types.ts';
import type { Cues } from './rhythm.ts';

type Shown = 'match' | 'seating' | 'announced' | 'question' | 'entry' | 'calibration' | 'pairing' | 'faults';

export interface LitState extends Pick<RefereeState, Shown> {
  readonly tonight: Pick<Tonight, 'players' | 'rules' | 'brightness'>;
  readonly expected: Expected | null;
}

export interface Moment {
  readonly state: LitState;
  readonly cues: Cues;
  readonly now: number;
}
