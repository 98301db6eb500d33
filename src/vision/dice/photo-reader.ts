// Reads any number of dice, of any size, from a photograph of which nothing is known.
import type { Frame, Reading, View } from '../types.ts';
import type { Surroundings } from './clues.ts';
import { type Candidate, coincide, examine } from './examine.ts';
import { FINDER_SIDE, findSpots, likeliestFirst, type Spot } from './finder.ts';
import { identifyDice } from './identify.ts';
import { Pyramid } from './pyramid.ts';
import { PIXEL_AXES } from './square.ts';

/** The widths of the dice to look for, as shares of the picture's long side and of its short one. */
export interface Widths {
  readonly least: number;
  readonly most: number;
}

const ANY_WIDTH: Widths = { least: 1 / 70, most: 1 };
const LEAST_SPOT = 0.05;
/** These bound the time that a cluttered picture takes. The looks are enough for some sixty dice. */
const MOST = { spots: 250, looks: 600 } as const;
const LIKELY = 0.6;
const SMALLER = 0.75;
/** There is only this one picture, so a likely die gets all the looks there are. */
const MORE_LOOKS = { likely: 7, unlikely: 2 } as const;

export async function readPhoto(frame: Frame, view: View, widths = ANY_WIDTH): Promise<Reading> {
  const { crowded, ...surroundings } = examinePhoto(frame, widths);
  return { dice: await identifyDice(surroundings, view), underCup: false, covers: [], blind: false, crowded };
}

/** All that `readPhoto` does before it decides anything. It is `crowded` if likely dice had to go without a look. */
export function examinePhoto(frame: Frame, widths = ANY_WIDTH): Surroundings & { crowded: boolean } {
  const pyramid = new Pyramid(frame);
  const candidates: Candidate[] = [];
  const spots = spotsAtEveryScale(pyramid, widths);
  const isKnown = (place: Spot | Candidate): boolean =>
    candidates.some((known) => known.presence > LIKELY && coincide(known, place));
  let looks = 0;
  const tryAt = (spot: Spot): Candidate | null => {
    if (isKnown(spot)) return null;
    const found = examine(
      pyramid,
      PIXEL_AXES,
      spot,
      ({ presence }) => MORE_LOOKS[presence > LIKELY ? 'likely' : 'unlikely'],
    );
    // The first look only aims the others.
    looks += 1 + (found?.looks.length ?? 0);
    if (!found || isKnown(found)) return null;
    const rival = candidates.findIndex((known) => coincide(known, found));
    if (rival < 0) candidates.push(found);
    else if (found.presence > candidates[rival]!.presence)
      candidates[rival] = { ...found, spot: Math.max(spot.chance, candidates[rival]!.spot!) };
    return found;
  };
  let tried = 0;
  while (tried < Math.min(spots.length, MOST.spots) && looks < MOST.looks) {
    const spot = spots[tried++]!;
    const found = tryAt(spot);
    // The finder may have measured a die together with its shadow, or with the cup round it.
    if (found && found.presence < LIKELY && spot.chance > LIKELY) tryAt({ ...spot, side: SMALLER * spot.side });
  }
  const crowded = spots.slice(tried).some((spot) => spot.chance > LIKELY && !isKnown(spot));
  return { pyramid, tray: null, candidates, crowded };
}

function spotsAtEveryScale(pyramid: Pyramid, widths: Widths): Spot[] {
  const { width, height } = pyramid.frame;
  const spots: Spot[] = [];
  const smallest = Math.max(FINDER_SIDE, Math.max(width, height) * widths.least);
  for (let side = smallest; side < widths.most * Math.min(width, height); side *= Math.SQRT2) {
    spots.push(...findSpots(pyramid, side, LEAST_SPOT).spots);
  }
  return likeliestFirst(spots.filter(({ centre: { x, y } }) => x >= 0 && y >= 0 && x < width && y < height));
}
