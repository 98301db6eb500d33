// How soon the tray deserves another look. A look costs as much as some twenty frames of plain watching.
import { TIMES } from './times.ts';
import type { Track } from './tracks.ts';

/** What comparing this frame with earlier ones has shown. */
export interface Hints {
  /** The picture is not as it was at the last look. */
  readonly changed: boolean;
  /** Something new with detail in it has stopped. */
  readonly arrived: boolean;
  /** Nothing at all differs from the frame before. */
  readonly still: boolean;
  /** Things move, and have only just begun to, as when dice are thrown. */
  readonly stirred: boolean;
  /** The last look was only a glance. */
  readonly glanced: boolean;
  /** The frames are so far apart that a die may rest for only one or two. */
  readonly sparse: boolean;
  /** The pixels of a die that was in view have changed. */
  readonly disturbed: boolean;
  /** Both dice have had their verdict. */
  readonly settled: boolean;
  /** The last look found a hand or a cup at a die, or found no die where something had arrived. */
  readonly handled: boolean;
}

/** Milliseconds between looks. Even an idle tray gets one, in case a change was too faint or too slow to notice. */
export const PACE = { atOnce: 0, following: 60, brisk: 95, slow: 450, idle: 5000 } as const;

export function paceOfLooks(dice: readonly Track[], hints: Hints, at: number): number {
  const { changed, arrived, still, stirred, glanced, disturbed, settled, handled } = hints;
  if (settled && !disturbed) return changed && still ? 2 * PACE.slow : PACE.idle;
  const age = at - Math.max(...dice.map(({ since }) => since));
  const lying = dice.length >= 2 && !disturbed;
  const unconfirmed = dice.some(({ looks }) => looks.length < 2);
  if (!handled && (lying ? unconfirmed && age <= 2 * TIMES.rest : arrived)) return PACE.atOnce;
  const doubted = unconfirmed || dice.length !== 2 || dice.some(({ die }) => die.flaw !== null);
  if (stirred && !lying) return PACE.following;
  // A glance may have overlooked a die.
  if (changed || disturbed || (glanced && still) || (doubted && age <= TIMES.doubt)) return PACE.brisk;
  return doubted && age <= TIMES.missing ? PACE.slow : PACE.idle;
}

/** While no throw can have come to rest, it is enough to know roughly where dice are. */
export function glanceWillDo(dice: readonly Track[], { arrived, still, sparse, disturbed, handled }: Hints): boolean {
  return !still && (dice.length < 2 || disturbed) && !((arrived || sparse) && !handled);
}
