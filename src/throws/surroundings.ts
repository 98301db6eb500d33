// What was going on around a die's place, frame by frame.
import { distance, mean } from '../vision/plane.ts';
import type { Point } from '../vision/types.ts';
import type { Look, Sight } from './types.ts';

/** In sides from a die's middle: the die with its shadow, and how far off fingers and the rim of a cup show. */
export const RING = { inner: 1.4, fingers: 2.6, outer: 3.6 } as const;

export interface Surroundings {
  readonly sight: Sight;
  /** How long it is since the frame before. */
  readonly ms: number;
  /** The shares of the ring that hold something foreign and that moved, and the share of the die's own place that moved. */
  readonly crowd: number;
  readonly stir: number;
  readonly own: number;
  /** By the last look that took in this place. */
  readonly cover: Omit<Look['covers'][number], 'place'>;
}

const NO_COVER = { cup: 0, hand: 0, shade: false };
const ZONE = { outside: 0, own: 1, ring: 2 } as const;

/** The `other` die is no part of the ring. */
export function surroundingsOf(place: Point, other: Point, sights: readonly Sight[]): Surroundings[] {
  const { blocks } = sights.at(-1)!;
  const zones = blocks.map((block) => {
    if (distance(block, place) <= RING.inner) return ZONE.own;
    return distance(block, place) <= RING.outer && distance(block, other) > RING.inner ? ZONE.ring : ZONE.outside;
  });
  const own = zones.filter((zone) => zone === ZONE.own).length || 1;
  const ring = zones.filter((zone) => zone === ZONE.ring).length || 1;
  const count = (some: readonly number[], zone: number): number =>
    some.reduce((sum, block) => (zones[block] === zone ? sum + 1 : sum), 0);
  let cover: Surroundings['cover'] = NO_COVER;
  return sights.map((sight, n) => {
    const { at, look, spoilt, foreign, moved } = sight;
    if (look && !spoilt) cover = coverAt(look, place) ?? cover;
    const [crowd, stir] = [count(foreign, ZONE.ring) / ring, count(moved, ZONE.ring) / ring];
    return { sight, ms: at - (sights[n - 1] ?? sight).at, crowd, stir, own: count(moved, ZONE.own) / own, cover };
  });
}

export function isBare(place: Point, { blocks, foreign }: Sight): boolean {
  return !foreign.some((block) => distance(blocks[block]!, place) <= 1);
}

/** One cell of the finder's map is often wrong, so a cup counts anywhere on the die, and a hand by how near it is. */
export function coverAt({ covers }: Look, place: Point): Surroundings['cover'] | undefined {
  const near = covers.filter((cover) => distance(cover.place, place) < RING.fingers);
  const over = near.filter((cover) => distance(cover.place, place) <= RING.inner);
  if (over.length === 0) return undefined;
  const weights = near.map((cover) => RING.fingers - distance(cover.place, place));
  return {
    cup: Math.max(...over.map(({ cup }) => cup)),
    hand: mean(near.map(({ hand }, n) => hand * weights[n]!)) / mean(weights),
    shade: over.some(({ shade }) => shade),
  };
}
