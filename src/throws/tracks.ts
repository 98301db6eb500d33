// Follows each die for as long as it lies in one place, and pools what the looks say of it.
import { guessFrom, mayBeDie, pool } from '../vision/dice/evidence.ts';
import { distance } from '../vision/plane.ts';
import type { Evidence, Point, SeenDie } from '../vision/types.ts';
import { TIMES } from './times.ts';
import type { FoundDie, Look, Sight } from './types.ts';

export interface Track {
  readonly id: number;
  /** Where it came to rest, with the value and flaw of its pooled looks. */
  readonly die: SeenDie;
  readonly looks: readonly Evidence[];
  readonly since: number;
  /** `disturbed`: its pixels have changed, and no look has yet said why. */
  readonly state: 'seen' | 'disturbed' | 'hidden';
  /** When a look last found it. */
  readonly foundAt: number;
  /** Since when the players can have seen it; null while it has only been under a hand, or is under a cup. */
  readonly openSince: number | null;
  /** It came to rest under a cup. */
  readonly cupped: boolean;
  /** It was there when the tray was otherwise empty, so it is no part of a throw. */
  readonly litter: boolean;
}

export interface Tracks {
  readonly list: readonly Track[];
  readonly nextId: number;
  /** Where litter has lain. A hand that passes behind it can end its track, and it must not come back as news. */
  readonly littered: readonly Point[];
}

export const NO_TRACKS: Tracks = { list: [], nextId: 0, littered: [] };

/** How far two looks at a still die may disagree, in sides and radians. Twice this if it is hard to read. */
const STILL = { shift: 0.06, turn: 0.07 } as const;
/** In sides: a find this near a track whose pixels are unchanged is that die, however it was measured. */
const SAME_SPOT = 0.5;
const MOST_LOOKS = 24;
const MOST_LITTER = 6;
const NO_DIE: Evidence = { chances: [1, 0, 0, 0, 0, 0, 0], cocked: 0, lifted: 0 };

export function apart(a: SeenDie, b: SeenDie): number {
  return distance(a.place, b.place);
}

/** Surely a die, and lying on the tray. */
export function isSolid({ flaw }: SeenDie): boolean {
  return flaw !== 'lifted' && flaw !== 'doubtful';
}

/** `tolerance` widens what is allowed. */
export function isSamePose(a: SeenDie, b: SeenDie, tolerance = 1): boolean {
  const slack = a.flaw || b.flaw ? 2 * tolerance : tolerance;
  const turn = Math.abs(Math.asin(Math.sin(2 * (a.angle - b.angle)))) / 2;
  const angleKnown = a.flaw !== 'doubtful' && b.flaw !== 'doubtful';
  return apart(a, b) < slack * STILL.shift && (!angleKnown || turn < slack * STILL.turn);
}

export function follow({ list, nextId, littered }: Tracks, sight: Sight): Tracks {
  const { look, at } = sight;
  const unclaimed = [...(look?.dice ?? [])];
  const kept = list.flatMap((track): Track[] => {
    const unchanged = sight.unchanged.includes(track.id);
    const index = unclaimed.findIndex((die) => isSameDie(track, die, unchanged, at));
    if (index >= 0) return [refind(track, unclaimed.splice(index, 1)[0]!, unchanged, sight)];
    if (unclaimed.some((die) => apart(die, track.die) < SAME_SPOT && !sight.spoilt)) return [];
    // A knot in the wood can pass for a die beside a finger, and its pixels then stay all evening.
    if (unchanged && look && !sight.spoilt && !isConfirmed(track)) return overlook(track);
    if (unchanged) return [{ ...track, state: 'seen' }];
    if (sight.hidden.includes(track.id)) return [{ ...track, state: 'hidden' }];
    return look ? [] : [{ ...track, state: sight.current ? track.state : 'disturbed' }];
  });
  // A spoilt frame is full of things that are not there, and can make a known die seem another in its place.
  const isFree = (die: SeenDie): boolean => kept.every((track) => apart(track.die, die) >= SAME_SPOT);
  const fresh = unclaimed.filter((die) => !sight.spoilt || (die.flaw === null && isFree(die)));
  const isLitter = (die: SeenDie): boolean =>
    die.flaw === 'doubtful' && littered.some((place) => distance(place, die.place) < SAME_SPOT);
  const begun = fresh.map((die, n) => ({ ...begin(die, nextId + n, look!, at), litter: isLitter(die) }));
  return { list: [...kept.map((track) => uncover(track, sight)), ...begun], nextId: nextId + begun.length, littered };
}

/** For a tray that is plainly empty: whatever has stayed in it is litter. */
export function markLitter(tracks: Tracks, at: number): Tracks {
  const found = tracks.list.filter(({ litter, since }) => !litter && at - since >= TIMES.away);
  return {
    ...tracks,
    list: tracks.list.map((track) => (found.includes(track) ? { ...track, litter: true } : track)),
    littered: [...tracks.littered, ...found.map(({ die }) => die.place)].slice(-MOST_LITTER),
  };
}

/** The tracks that are in view and may be thrown dice: those that are surely dice first. */
export function inPlay({ list }: Tracks): Track[] {
  const dice = list.filter(
    ({ state, litter, die }) => state !== 'hidden' && !litter && mayBeDie(die.evidence, die.bounds),
  );
  return dice.toSorted((a, b) => Number(isSolid(b.die)) - Number(isSolid(a.die)));
}

function begin(die: FoundDie, id: number, { cover }: Look, at: number): Track {
  const { since } = die;
  return {
    id,
    die,
    looks: [die.evidence],
    since,
    state: 'seen',
    foundAt: at,
    openSince: cover ? null : since,
    cupped: cover === 'cup',
    litter: false,
  };
}

/** More than one look has read it surely, so a look that overlooks it proves nothing. */
function isConfirmed({ die, looks }: Track): boolean {
  return die.flaw === null && looks.filter((look) => look !== NO_DIE).length >= 2;
}

/** Litter that is no longer found is forgotten, since every track widens the search. */
function overlook(track: Track): Track[] {
  const fainter = withLook(track, NO_DIE);
  return track.litter && !mayBeDie(fainter.die.evidence, fainter.die.bounds) ? [] : [fainter];
}

function isSameDie(track: Track, die: SeenDie, unchanged: boolean, at: number): boolean {
  const bothSure = track.die.flaw === null && die.flaw === null;
  const settling = at - track.since < TIMES.oneLook;
  // The pixels decide, except that they cannot show an ace turning on the spot.
  if (unchanged) return bothSure && settling ? isSamePose(track.die, die) : apart(track.die, die) < SAME_SPOT;
  return isSamePose(track.die, die) && !(bothSure && die.value !== track.die.value);
}

function refind(track: Track, die: SeenDie, unchanged: boolean, { at, spoilt }: Sight): Track {
  const found: Track = { ...track, state: 'seen', foundAt: at };
  // Its first look caught it in its last moments of motion, and may have been blurred.
  if (!unchanged && !spoilt && track.looks.length === 1) return withLook({ ...found, looks: [] }, die.evidence, die);
  // A doubt that comes with a shadow, a finger or a glitch is not the die's.
  return (unchanged && !spoilt) || die.flaw === null ? withLook(found, die.evidence, die) : found;
}

function withLook(track: Track, look: Evidence, latest: SeenDie = track.die): Track {
  const looks = [...track.looks, look].slice(-MOST_LOOKS);
  const evidence = pool(looks);
  const { value, flaw } = guessFrom(evidence, track.die.bounds);
  // It keeps the place where it came to rest, so that a slow slide adds up to a move.
  const { centre, corners, place, angle } = track.die;
  const die: SeenDie = {
    ...(latest.value === value ? latest : track.die),
    ...{ centre, corners, place, angle, evidence, value },
    flaw: flaw ?? (latest.flaw === 'too-large' ? latest.flaw : null),
  };
  return { ...track, looks, die, litter: track.litter && !isSolid(die) };
}

function uncover(track: Track, { look, at, spoilt }: Sight): Track {
  if (!look || look.cover === 'hand' || track.state !== 'seen') return track;
  // What comes over a die that has lain in the open hides no news, and is as often an onlooker's head as a cup.
  const cupped = track.cupped || track.openSince === null || track.looks.length <= 2;
  if (look.cover === 'cup' && cupped) return { ...track, cupped, openSince: null };
  return spoilt || track.openSince !== null ? track : { ...track, openSince: at };
}
