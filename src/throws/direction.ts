// From which side a throw came: where the picture first changed after the tray had last been quiet.
import { distance, middleOf, ORIGIN, times } from '../vision/plane.ts';
import type { Track } from './tracks.ts';
import type { Direction, Sight } from './types.ts';

/** In blocks: what a quiet picture may have that moves or is foreign, and how many make a first sight of a hand. */
const BLOCKS = { stray: 3, firstSight: 25 } as const;
/** In radians: how far off the clearest entrance is, as measured on film, and the vaguest that is worth reporting. */
const SPREAD = { least: 0.15, most: 1 } as const;

export function directionOf([first]: readonly Track[]): Direction | null {
  const frames = first!.arrival.filter(({ at, spoilt }) => at <= first!.since && !spoilt);
  const fewest = Math.min(...frames.map(({ foreign }) => foreign.length));
  const isQuiet = ({ moved, foreign }: Sight): boolean =>
    moved.length <= BLOCKS.stray && foreign.length <= fewest + BLOCKS.stray;
  const quiet = frames.slice(0, -1).findLastIndex(isQuiet);
  const entering: number[] = [];
  for (const { moved } of quiet < 0 ? [] : frames.slice(quiet + 1))
    if (entering.length < BLOCKS.firstSight) entering.push(...moved);
  if (entering.length === 0) return null;
  const places = entering.map((block) => frames[0]!.blocks[block] ?? ORIGIN);
  const way = middleOf(places.map((place) => times(place, 1 / (distance(place) || 1))));
  // Blocks all round the middle, as when an onlooker moves too, point nowhere.
  const spread = Math.hypot(SPREAD.least, Math.sqrt(-2 * Math.log(Math.min(1, distance(way)))) / 2);
  return spread < SPREAD.most ? { angle: Math.atan2(way.y, way.x), spread } : null;
}
