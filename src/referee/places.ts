// Where each seat throws from, and how far that can be trusted. Several theories compete to foretell each direction.
import type { Seat } from '../rules/types.ts';
import type { Direction } from '../throws/types.ts';

/** A throw, and whose it turned out to be. */
export interface Sighting {
  /** That of its move. */
  readonly number: number;
  readonly seat: Seat;
  readonly direction: Direction;
  /** Whom the rule of thumb named, if it could have been either of two and nobody pressed. */
  readonly usual?: Seat | null;
}

/** A side that somebody may be throwing from. The weight that a person's spots leave over is for "anywhere". */
interface Spot {
  readonly angle: number;
  readonly variance: number;
  readonly weight: number;
}

interface Theory {
  /** Each seat has a side of its own. Otherwise all share one. */
  readonly seated: boolean;
  /** How much a thrower varies, beyond the tray's own error. */
  readonly sway: number;
  readonly prior: number;
  /** How well it has foretold this game. */
  readonly weight: number;
  /** By seat, or at 0 if they are shared. The likeliest first. */
  readonly spots: readonly (readonly Spot[] | undefined)[];
}

export interface Places {
  readonly theories: readonly Theory[];
  /** The choices that nobody pressed for, and how many of them went against the rule of thumb. */
  readonly choices: number;
  readonly whims: number;
  /** The tray's error of late. */
  readonly spread: number;
  /** The logarithm of how likely all the throws so far were, given their seats. */
  readonly fit: number;
}

const TURN = 2 * Math.PI;
const DEGREE = TURN / 360;
const ANYWHERE = 1 / TURN;
const SPOTS_KEPT = 3;

/** At each throw: that its direction is nonsense, that its player has moved, and that the party has changed its ways. */
const CHANCE = { wild: 0.06, moved: 0.02, changed: 0.005 };

function theory(seated: boolean, degrees: number, prior: number): Theory {
  return { seated, sway: degrees * DEGREE, prior, weight: prior, spots: [] };
}

export const NO_PLACES: Places = {
  theories: [
    // Each seated theory has a twin with one side for all, so that it wins only by telling the seats apart.
    ...[3, 10, 22].flatMap((degrees) => [theory(true, degrees, 0.2), theory(false, degrees, 0.05)]),
    theory(false, 50, 0.05),
    theory(false, 180, 0.2),
  ],
  // A party is taken to have whims until it has shown otherwise.
  choices: 4,
  whims: 1.5,
  spread: 10 * DEGREE,
  fit: 0,
};

function total(weighted: readonly { readonly weight: number }[]): number {
  return weighted.reduce((sum, { weight }) => sum + weight, 0);
}

/** A bell curve, wrapped round the circle. */
function density(turn: number, variance: number): number {
  const bell = (off: number): number => Math.exp((-off * off) / (2 * variance));
  return (bell(turn - TURN) + bell(turn) + bell(turn + TURN)) / Math.sqrt(TURN * variance);
}

/** How likely this direction is for `seat`, and the spot that each way of explaining it would leave. */
function explain(
  theory: Theory,
  seat: Seat | null,
  { angle, spread }: Direction,
): { likelihood: number; spots: Spot[] } {
  const noise = spread ** 2 + theory.sway ** 2;
  const known = (seat !== null && theory.spots[theory.seated ? seat : 0]) || [];
  const elsewhere = (1 - (1 - CHANCE.moved) * total(known)) * ANYWHERE;
  const spots = [{ angle, variance: noise, weight: elsewhere * (1 - CHANCE.wild) }];
  for (const { angle: at, variance, weight } of known) {
    const stayed = weight * (1 - CHANCE.moved);
    const turn = angle - at - TURN * Math.round((angle - at) / TURN);
    const gain = variance / (variance + noise);
    spots.push(
      {
        angle: at + gain * turn,
        variance: gain * noise,
        weight: stayed * (1 - CHANCE.wild) * density(turn, variance + noise),
      },
      { angle: at, variance, weight: stayed * CHANCE.wild * ANYWHERE },
    );
  }
  return { likelihood: total(spots) + elsewhere * CHANCE.wild, spots };
}

function weighed(theories: readonly Theory[], seat: Seat, direction: Direction): Theory[] {
  const tried = theories.map((theory) => {
    const { likelihood, spots } = explain(theory, seat, direction);
    const likeliest = spots.sort((one, other) => other.weight - one.weight).slice(0, SPOTS_KEPT);
    const all = [...theory.spots];
    all[theory.seated ? seat : 0] = likeliest.map((spot) => ({ ...spot, weight: spot.weight / likelihood }));
    return { ...theory, weight: theory.weight * likelihood, spots: all };
  });
  const scale = (1 - CHANCE.changed) / total(tried);
  return tried.map((theory) => ({ ...theory, weight: scale * theory.weight + CHANCE.changed * theory.prior }));
}

function chanceOfWhim({ whims, choices }: Places): number {
  return Math.min(0.5, whims / choices);
}

function likelihoodOf({ theories }: Places, seat: Seat | null, direction: Direction): number {
  return theories.reduce((sum, theory) => sum + theory.weight * explain(theory, seat, direction).likelihood, 0);
}

export function learn(places: Places, { seat, direction, usual }: Sighting): Places {
  const { theories, choices, whims, spread, fit } = places;
  const chanceOfChoice = usual === undefined ? 1 : usual === seat ? 1 - chanceOfWhim(places) : chanceOfWhim(places);
  return {
    theories: weighed(theories, seat, direction),
    choices: choices + (usual === undefined ? 0 : 1),
    whims: whims + (usual === undefined || usual === seat ? 0 : 1),
    spread: spread + (direction.spread - spread) / 5,
    fit: fit + Math.log(chanceOfChoice * likelihoodOf(places, seat, direction)),
  };
}

/** The chance that a throw is by `other`, and not by the `usual` player, which is null for anybody at all. */
export function chanceOfOther(
  places: Places,
  direction: Direction | undefined,
  usual: Seat | null,
  other: Seat,
): number {
  const whim = chanceOfWhim(places);
  if (!direction) return whim;
  const inFavour = whim * likelihoodOf(places, other, direction);
  return inFavour / (inFavour + (1 - whim) * likelihoodOf(places, usual, direction));
}

/** The chance that each seat has a side of its own. */
export function trustIn({ theories }: Places): number {
  return total(theories.filter(({ seated }) => seated));
}

/** How surely a typical throw from each of these seats is told from one by the seat before, on average. */
export function clarityOf(places: Places, seats: readonly Seat[]): number {
  const [best] = places.theories.filter(({ seated }) => seated).sort((one, other) => other.weight - one.weight);
  const even = { ...places, choices: 2, whims: 1 };
  const chances = seats.map((seat, index) => {
    const spot = best!.spots[seat]?.[0];
    return chanceOfOther(even, spot && { angle: spot.angle, spread: places.spread }, seats.at(index - 1)!, seat);
  });
  return chances.reduce((sum, chance) => sum + chance, 0) / seats.length;
}
