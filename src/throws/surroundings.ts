// What was going on around a die's place, frame by frame.
import { distance } from '../vision/plane.ts';
import type { Point } from '../vision/types.ts';
import type { Look, Sight } from './types.ts';

/** In sides from a die's middle: the die with its shadow, and the ring in which a hand or the rim of a cup shows. */
export const RING = { inner: 1.4, outer: 3.6 } as const;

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

/** The `other` die is no part of the ring. */
export function surroundingsOf(place: Point, other: Point, sights: readonly Sight[]): Surroundings[] {
  const { blocks } = sights.at(-1)!;
  const ofOwn = shareOf(blocks, (block) => isWithin(block, place, RING.inner));
  const ofRing = shareOf(
    blocks,
    (block) =>
      isWithin(block, place, RING.outer) && !isWithin(block, place, RING.inner) && !isWithin(block, other, RING.inner),
  );
  let cover: Surroundings['cover'] = NO_COVER;
  return sights.map((sight, n) => {
    if (sight.look && !sight.spoilt) cover = coverAt(sight.look, place) ?? cover;
    const ms = sight.at - (sights[n - 1] ?? sight).at;
    return { sight, ms, crowd: ofRing(sight.foreign), stir: ofRing(sight.moved), own: ofOwn(sight.moved), cover };
  });
}

export function isBare(place: Point, { blocks, foreign }: Sight): boolean {
  return !foreign.some((block) => isWithin(blocks[block]!, place, 1));
}

export function coverAt({ covers }: Look, place: Point): Surroundings['cover'] | undefined {
  const near = covers.filter((cover) => isWithin(cover.place, place, RING.inner));
  return near.sort((a, b) => distance(a.place, place) - distance(b.place, place))[0];
}

function isWithin(a: Point, b: Point, reach: number): boolean {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 <= reach ** 2;
}

function shareOf(blocks: readonly Point[], isInArea: (block: Point) => boolean): (some: readonly number[]) => number {
  const area = new Uint8Array(blocks.length);
  let size = 0;
  for (let n = 0; n < blocks.length; n++) size += area[n] = Number(isInArea(blocks[n]!));
  return (some) => {
    let count = 0;
    for (const block of some) count += area[block] ?? 0;
    return count / (size || 1);
  };
}
