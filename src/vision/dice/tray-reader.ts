// Reads one frame of a calibrated tray.
import { isBlank } from '../blank.ts';
import { clipped, wholeOf } from '../frames.ts';
import { sideAt } from '../lens.ts';
import { mean } from '../plane.ts';
import type { Cover, Frame, Point, Reading, Region, SeenDie, TrayCalibration } from '../types.ts';
import type { Surroundings } from './clues.ts';
import { type Candidate, sidesApart } from './examine.ts';
import { coverAt, findSpots, KNOWN_SIZE_SHRINK, likeliestFirst, type Search, type Spot } from './finder.ts';
import { identifyDice } from './identify.ts';
import { Pyramid } from './pyramid.ts';
import { LEAST_SPOT, searchForMissed, searchTray } from './search.ts';
import { isUnderShade } from './stains.ts';

export interface TraySearch {
  readonly pyramid: Pyramid;
  readonly tray: TrayCalibration;
  readonly regions: readonly Region[];
  readonly glance: boolean;
}

/** In sides: what the finder must see round a place to tell a cup over it. */
const MARGIN = 2.6;
/** A lower chance is as often somebody's head. */
const SURELY_A_CUP = 0.75;

/** A `glance` is for frames in which things still move. It takes few looks, and nothing should be scored on it alone. */
export async function readTray(
  frame: Frame,
  tray: TrayCalibration,
  regions: readonly Region[] = [wholeOf(frame)],
  glance = false,
): Promise<Reading> {
  const pyramid = new Pyramid(frame);
  const { spots, covers } = searchRegions(pyramid, tray, regions);
  const { dice } = await diceAt(spots, { pyramid, tray, regions, glance });
  return {
    dice,
    underCup: isUnderCup(dice, covers, tray),
    covers: covers.map((cover) => ({ ...cover, shade: isUnderShade(tray, cover.centre) })),
    blind: dice.length === 0 && isBlank(tray, pyramid.levelAt(0.005), pyramid.levelAt(0.995)),
  };
}

/** The dice at the finder's spots, and those that it missed. Training learns from the `surroundings`. */
export async function diceAt(
  spots: readonly Spot[],
  { pyramid, tray, regions, glance }: TraySearch,
): Promise<{ dice: SeenDie[]; surroundings: Surroundings }> {
  const identified = async (candidates: readonly Candidate[]): ReturnType<typeof diceAt> => {
    const surroundings = { pyramid, tray, glance, candidates };
    return { dice: await identifyDice(surroundings, tray.view), surroundings };
  };
  const spotted = searchTray(pyramid, tray, spots, glance);
  const first = await identified(spotted);
  const sure = first.dice.filter(({ flaw }) => flaw !== 'doubtful').map(({ centre }) => centre);
  if (glance || sure.length >= 2) return first;
  const missed = searchForMissed(pyramid, tray, sure, (pixel) => isWithin(regions, pixel));
  if (missed.length === 0) return first;
  return identified([...spotted.filter((other) => missed.every((die) => sidesApart(other, die) > 0.5)), ...missed]);
}

function isUnderCup(dice: readonly SeenDie[], covers: readonly Cover[], tray: TrayCalibration): boolean {
  // From above, a cup hides the dice, and a round tray or a bowl looks like one.
  if (tray.view === 'above' || dice.some(({ centre }) => isUnderShade(tray, centre))) return false;
  return mean(dice.map(({ centre }) => coverAt(covers, centre).cup)) > SURELY_A_CUP;
}

export function searchRegions(pyramid: Pyramid, { lens }: TrayCalibration, regions: readonly Region[]): Search {
  // Dice are smaller towards the corners, so the search is sized for a die some way out.
  const side =
    (sideAt(lens, { x: lens.width / 4, y: lens.height / 2 }) +
      sideAt(lens, { x: 0.75 * lens.width, y: lens.height / 2 })) /
    2;
  const windows = merged(regions.map((region) => clipped(pyramid.frame, region, MARGIN * side)));
  const searches = windows.map((window) => findSpots(pyramid, KNOWN_SIZE_SHRINK * side, LEAST_SPOT.partner, window));
  return {
    spots: likeliestFirst(searches.flatMap(({ spots }) => spots).filter(({ centre }) => isWithin(regions, centre))),
    covers: searches.flatMap(({ covers }) => covers),
  };
}

function isWithin(regions: readonly Region[], { x, y }: Point): boolean {
  return regions.some(
    ({ left, top, width, height }) => x >= left && x <= left + width && y >= top && y <= top + height,
  );
}

/** Joins any two regions that take fewer pixels as one. */
function merged(regions: readonly Region[]): readonly Region[] {
  for (const [n, a] of regions.entries()) {
    for (const b of regions.slice(n + 1)) {
      const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
      const width = Math.max(a.left + a.width, b.left + b.width) - left;
      const height = Math.max(a.top + a.height, b.top + b.height) - top;
      if (width * height > a.width * a.height + b.width * b.height) continue;
      return merged([{ left, top, width, height }, ...regions.filter((other) => other !== a && other !== b)]);
    }
  }
  return regions;
}
