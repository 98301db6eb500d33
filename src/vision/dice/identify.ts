// From candidates to dice, in a calibrated tray and in a photograph alike.
import { flatFarOffset, placeOf } from '../lens.ts';
import { distance, plus, rotate, times } from '../plane.ts';
import type { Evidence, Lens, SeenDie, View } from '../types.ts';
import { cluesOf, leanOf, type Surroundings } from './clues.ts';
import { BOUNDS, type DecisionKind, decide } from './decision.ts';
import { guessFrom, mayBeDie } from './evidence.ts';
import { type Candidate, sidesApart } from './examine.ts';
import { pixelOn } from './square.ts';
import { faceSeen } from './view.ts';

/** Two faces on a tray are a side apart. Nearer than this, they are one die seen twice. */
const OVERLAPPING = 0.72;
/** No die can be nearer than the glass, so one that is a little large only shows the calibration's error there. */
const LARGEST = 1.2;
/** In sides: how near a find must be to where a die's side shows, to be taken for it. */
const AT_ITS_SIDE = 0.25;
const CORNERS = [-0.5, 0.5].flatMap((y) => [y, -y].map((x) => ({ x, y })));

/** Everything that may be a die, the likeliest first. */
export async function identifyDice(surroundings: Surroundings, view: View): Promise<SeenDie[]> {
  const kind = kindOf(surroundings);
  const judged: { candidate: Candidate; evidence: Evidence }[] = [];
  for (const candidate of surroundings.candidates) {
    const evidence = decide(kind, await cluesOf(surroundings, candidate), view);
    if (mayBeDie(evidence, BOUNDS[kind])) judged.push({ candidate, evidence });
  }
  const kept: typeof judged = [];
  for (const next of judged.sort((a, b) => a.evidence.chances[0]! - b.evidence.chances[0]!)) {
    if (kept.every(({ candidate }) => sidesApart(candidate, next.candidate) > OVERLAPPING)) kept.push(next);
  }
  const dice = kept.map(({ candidate, evidence }) => describe(surroundings, view, candidate, evidence));
  const lens = view === 'above' && surroundings.tray?.lens;
  // A second die may lie just there too, so a find that is surely a die goes only if it is one too many.
  const isSpare = (die: SeenDie): boolean => dice.length > 2 || die.flaw === 'doubtful';
  return lens ? dice.filter((die) => !(isSpare(die) && dice.some((top) => isSideOf(top, die, lens)))) : dice;
}

/** At a steep slant, a die's side looks much like its top. */
function isSideOf(top: SeenDie, face: SeenDie, lens: Lens): boolean {
  const down = flatFarOffset(lens, top.place);
  return [0, 1, 2, 3].some((quarter) => {
    const out = rotate({ x: 1, y: 0 }, top.angle + (quarter * Math.PI) / 2);
    const shows = out.x * down.x + out.y * down.y > 0;
    return shows && distance(face.place, plus(top.place, plus(out, down), 0.5)) < AT_ITS_SIDE;
  });
}

function kindOf({ tray }: Surroundings): DecisionKind {
  return tray ? 'tray' : 'photo';
}

function describe(surroundings: Surroundings, view: View, candidate: Candidate, evidence: Evidence): SeenDie {
  const { axes, centre, angle, marks, size, stretch, contrast, farOffset, farOffsetError } = candidate;
  const bounds = BOUNDS[kindOf(surroundings)];
  const { value, flaw } = guessFrom(evidence, bounds);
  return {
    centre,
    corners: CORNERS.map((corner) => pixelOn(axes, candidate, corner)),
    place: surroundings.tray ? placeOf(surroundings.tray.lens, centre) : times(centre, 1 / size),
    angle,
    evidence,
    bounds,
    face: faceSeen(value, view),
    value,
    marks,
    size,
    stretch,
    contrast,
    farOffset,
    farOffsetError,
    lean: (Math.atan(distance(leanOf(surroundings, candidate))) * 180) / Math.PI,
    flaw: surroundings.tray && size > LARGEST && flaw !== 'doubtful' ? 'too-large' : flaw,
  };
}
