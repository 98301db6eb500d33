// What the looks caught of a die on its way to where it stopped.
import { distance } from '../vision/plane.ts';
import type { SeenDie } from '../vision/types.ts';
import { coverAt } from './surroundings.ts';
import { apart, type Track, turnBetween } from './tracks.ts';

/** How far back the trail goes, and how far a die gets between two looks: some sides, and more for each millisecond. */
const TRAIL = { ms: 600, sides: 1, speed: 0.03 } as const;

/** All run from 0 to 1. Most count for less where the glimpse may be of no die. */
export type Glimpse = Readonly<Record<'cocked' | 'tilted' | 'otherFace' | 'spun' | 'unhanded', number>>;

/** The last glimpse first. Each is of the die that was nearest to the one after it. */
export function trailOf({ id, die, since, arrival }: Track, other: Track, from: number): Glimpse[] {
  const trail: Glimpse[] = [];
  let later = { place: die.place, at: since };
  for (const { at, look, spoilt } of arrival.toReversed()) {
    if (!look || spoilt || at >= since || at < Math.max(from, since - TRAIL.ms)) continue;
    const far = ({ place }: SeenDie): number => distance(place, later.place);
    const [seen] = look.dice
      .filter((one) => other.id === id || apart(one, other.die) > 0.4)
      .sort((a, b) => far(a) - far(b));
    if (!seen || far(seen) > TRAIL.sides + TRAIL.speed * (later.at - at)) continue;
    later = { place: seen.place, at };
    const { chances, cocked, lifted } = seen.evidence;
    const there = 1 - chances[0]!;
    trail.push({
      cocked,
      tilted: there * cocked * (1 - lifted),
      otherFace: there - chances[die.value]!,
      spun: there * Math.sin(2 * turnBetween(seen.angle, die.angle)),
      unhanded: there * Math.min(1, 2 * apart(seen, die)) * (1 - (coverAt(look, seen.place)?.hand ?? 0)),
    });
  }
  return trail;
}
