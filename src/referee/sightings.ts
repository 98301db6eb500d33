// Keeps the model of the seats in step with the throws that count, and says what it makes of a new one.
import { movesBack } from '../rules/match.ts';
import { seatsThatAre } from '../rules/position.ts';
import type { Game, Match, Seat } from '../rules/types.ts';
import type { Direction } from '../throws/types.ts';
import { chanceOfOther, clarityOf, learn, NO_PLACES, type Places, type Sighting, trustIn } from './places.ts';

export interface Sightings {
  readonly places: Places;
  /** The throws that an undo or a mend may still change, each with the model as it was before it. */
  readonly recent: readonly (Sighting & { readonly before: Places })[];
  /** The players have been told that they need not press. */
  readonly sees: boolean;
}

/** `clear`: the direction overruled the rule of thumb. `doubtful`: it left real doubt, whoever got the throw. */
export type Seen = 'clear' | 'doubtful';

export const NO_SIGHTINGS: Sightings = { places: NO_PLACES, recent: [], sees: false };

const RECENT = 60;

/** The bar for telling the players that they need not press is higher than the one for taking that back, so it does not flicker. */
const NEEDED = { toBegin: { trust: 0.95, clarity: 0.85 }, toGoOn: { trust: 0.5, clarity: 0.7 } };

/** Until the table sees who throws, the players go by the lights, so it takes this chance to overrule those. */
const TO_OVERRULE = 0.7;
/** With a lower chance that it has chosen the right player, the table voices its doubt. */
const SURE = 0.85;

export function withSighting(sightings: Sightings, sighting: Sighting): Sightings {
  const { places, recent } = sightings;
  return {
    ...sightings,
    places: learn(places, sighting),
    recent: [...recent.slice(-RECENT), { ...sighting, before: places }],
  };
}

/** Learns again from the first throw that an undo or a mend has taken away, or given to somebody else. */
export function inStepWith(sightings: Sightings, match: Match): Sightings {
  const { recent } = sightings;
  const seats = new Map<number, Seat | undefined>();
  for (const { number, before } of movesBack(match)) seats.set(number, before.turn?.seat);
  const first = recent.findIndex(({ number, seat }) => seats.get(number) !== seat);
  if (first < 0) return sightings;
  const counting = recent.slice(first).filter(({ number }) => seats.has(number));
  return counting.reduce<Sightings>(
    (sofar, sighting) => withSighting(sofar, { ...sighting, seat: seats.get(sighting.number)! }),
    {
      ...sightings,
      places: recent[first]!.before,
      recent: recent.slice(0, first),
    },
  );
}

export function seesWhoThrows({ places, sees }: Sightings, game: Game): boolean {
  const { trust, clarity } = sees ? NEEDED.toGoOn : NEEDED.toBegin;
  return trustIn(places) > trust && clarityOf(places, seatsThatAre(game.players, 'playing')) > clarity;
}

/** Whether a throw that nobody pressed for goes to `other`, and not to the `usual` player. */
export function weigh(
  { places, sees }: Sightings,
  direction: Direction | undefined,
  usual: Seat | null,
  other: Seat,
): { readonly overrules: boolean; readonly seen?: Seen } {
  const chance = chanceOfOther(places, direction, usual, other);
  if (chance > (sees ? 0.5 : TO_OVERRULE)) return { overrules: true, seen: chance < SURE ? 'doubtful' : 'clear' };
  return { overrules: false, ...(sees && chance > 1 - SURE && { seen: 'doubtful' }) };
}
