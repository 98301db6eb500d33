// Which of the finder's spots to look at in a calibrated tray, and where else those looks say that a die must be.
import { axesAt, flatFarOffset, placeOf, sideAt } from '../lens.ts';
import { distance, plus, times } from '../plane.ts';
import type { Lens, Point, TrayCalibration } from '../types.ts';
import { type Candidate, coincide, examine, faceChances, sidesApart } from './examine.ts';
import type { FaceLook } from './face.ts';
import type { Spot } from './finder.ts';
import { newDetailIn } from './new-detail.ts';
import type { Pyramid } from './pyramid.ts';
import { inPixels } from './square.ts';
import { stainingAt } from './stains.ts';

/** The finder barely sees a die of the ceiling's own colour, so weaker spots are tried when one die lies alone. */
export const LEAST_SPOT = { usual: 0.04, partner: 0.005 } as const;
/** A stain costs little to rule out, so it does not use up a look. */
const MOST = { spots: 40, examined: 14, glancedAt: 4, newPlaces: 3 } as const;
/** What is like a stain needs no look, unless the rest of its detail is this strong, as that of a die under a glint is. */
const MORE_THAN_A_STAIN = 0.06;
/** A look so sure, at a die so plainly flat, needs no others. */
const PLAIN = { chance: 0.99, lean: 0.17, size: 0.08 } as const;
const MORE_LOOKS = 3;
/** In sides: how far a look may stray from its spot, and how far a die's near face is from the middle of its side. */
const STRAY = 0.35;
const SIDE_TO_FACE = 0.75;
/** In sides: any nearer, and it is the same die or its side. */
const APART = 0.9;
/** With no word from the finder, only this chance of a die by the face network counts. */
const BEYOND_DOUBT = 0.95;
/** From this lean up, a face seems to stand on its edge, as a die's side does. */
const ON_EDGE = 0.7;

/** `spots` has the likeliest first. */
export function searchTray(
  pyramid: Pyramid,
  tray: TrayCalibration,
  spots: readonly Spot[],
  glance: boolean,
): Candidate[] {
  const { lens } = tray;
  const found: Candidate[] = [];
  let examined = 0;
  const tryAt = (spot: Spot): Candidate | null => {
    if (found.some((face) => sidesApart(face, spot) < 0.5 && isPlain(lens, face))) return null;
    const { likeness, rest } = stainingAt(pyramid, tray, spot.centre);
    if (rest < MORE_THAN_A_STAIN * likeness) return null;
    examined++;
    // The lens knows a die's size better than the finder does, unless the dice have been changed.
    const aim = { ...spot, side: Math.sqrt(spot.side * sideAt(lens, spot.centre)) };
    const face = examine(pyramid, axesAt(lens, spot.centre), aim, (look) =>
      glance || isPlain(lens, look) ? 0 : MORE_LOOKS,
    );
    if (face && !found.some((other) => coincide(other, face))) found.push(face);
    return face;
  };
  for (const spot of spots.slice(0, MOST.spots)) {
    const alone = !glance && found.filter(({ presence }) => presence > 0.9).length === 1;
    if ((spot.chance < LEAST_SPOT.usual && !alone) || examined >= (glance ? MOST.glancedAt : MOST.examined)) break;
    const face = tryAt(spot);
    const centre = !glance && face && face.presence > 0.5 ? leadFrom(lens, spot, face) : null;
    if (centre) tryAt({ ...spot, centre });
  }
  return found;
}

/** Looks for what the `known` dice lack of a pair where the picture is new, whatever the finder made of it. */
export function searchForMissed(
  pyramid: Pyramid,
  tray: TrayCalibration,
  known: readonly Point[],
  wanted: (pixel: Point) => boolean,
): Candidate[] {
  const { lens } = tray;
  const found: Candidate[] = [];
  const spotAt = (centre: Point): Spot => ({ centre, side: sideAt(lens, centre), chance: LEAST_SPOT.partner });
  const isElsewhere = (centre: Point): boolean =>
    wanted(centre) && [...known.map(spotAt), ...found].every((die) => sidesApart(spotAt(centre), die) > APART);
  const missing = 2 - known.length;
  for (const centre of newDetailIn(pyramid, tray, missing * MOST.newPlaces, isElsewhere)) {
    if (found.length === missing) break;
    if (!isElsewhere(centre)) continue;
    const face = examine(pyramid, axesAt(lens, centre), spotAt(centre), (look) =>
      look.presence > 0.5 ? MORE_LOOKS : 0,
    );
    if (face && face.presence > BEYOND_DOUBT && isElsewhere(face.centre)) found.push({ ...face, spot: null });
  }
  return found;
}

function leanAt(lens: Lens, { centre, farOffset }: FaceLook): number {
  return distance(farOffset, flatFarOffset(lens, placeOf(lens, centre)));
}

function isPlain(lens: Lens, look: FaceLook): boolean {
  const flat = leanAt(lens, look) < PLAIN.lean && Math.abs(look.size - 1) < PLAIN.size;
  return flat && Math.max(...faceChances(look)) > PLAIN.chance;
}

/** The finder gives one spot for two faces that adjoin: a die's side and its near face, or two dice that touch. */
function leadFrom(lens: Lens, spot: Spot, face: Candidate): Point | null {
  if (leanAt(lens, face) > ON_EDGE) {
    const away = flatFarOffset(lens, placeOf(lens, face.centre));
    return plus(face.centre, inPixels(face.axes, away), -SIDE_TO_FACE / (distance(away) || 1));
  }
  return sidesApart(spot, face) > STRAY ? plus(times(spot.centre, 2), face.centre, -1) : null;
}
