// Follows each die for as long as it lies in one place, and pools what the looks say of it.
import { guessFrom, mayBeDie, pool } from '../vision/dice/evidence.ts';
import { distance, middleOf, ORIGIN, plus } from '../vision/plane.ts';
import type { Evidence, Point, SeenDie } from '../vision/types.ts';
import { TIMES } from './times.ts';
import type { FoundDie, Sight } from './types.ts';

export interface Track {
  readonly id: number;
  /** Where it came to rest, with the value and flaw of its pooled looks. */
  readonly die: SeenDie;
  readonly looks: readonly Evidence[];
  readonly since: number;
  /** When a look last found it. */
  readonly foundAt: number;
  /** `disturbed`: its pixels have changed, and no look has yet said why. */
  readonly seen: 'yes' | 'disturbed' | 'no';
  /** It may be no die, and it stayed when the tray was otherwise empty. */
  readonly litter: boolean;
  /** The frames from before it stopped until just after. */
  readonly arrival: readonly Sight[];
}

export interface Tracks {
  readonly list: readonly Track[];
  readonly nextId: number;
  readonly recent: readonly Sight[];
}

export const NO_TRACKS: Tracks = { list: [], nextId: 0, recent: [] };

/** How far two looks at a still die may disagree, in sides and radians. Twice this if it is hard to read. */
const STILL = { shift: 0.06, turn: 0.07 } as const;
/** In sides: two finds that are nearer than this cannot be two dice. */
const SAME_SPOT = 0.5;
const MOST = { looks: 24, tracks: 10 } as const;
const NO_DIE: Evidence = { chances: [1, 0, 0, 0, 0, 0, 0], cocked: 0, lifted: 0 };

export function apart(a: SeenDie, b: SeenDie): number {
  return distance(a.place, b.place);
}

/** In radians, from 0 to an eighth of a turn. */
export function turnBetween(a: number, b: number): number {
  return Math.abs(Math.asin(Math.sin(2 * (a - b)))) / 2;
}

/** Surely a die, and lying on the tray. */
export function isSolid({ flaw }: SeenDie): boolean {
  return flaw !== 'lifted' && flaw !== 'doubtful';
}

/** The tracks that are in view and may be thrown dice: those that are surely dice first. */
export function inPlay({ list }: Tracks): Track[] {
  const dice = list.filter(({ seen, litter, die }) => seen !== 'no' && !litter && mayBeDie(die.evidence, die.bounds));
  return dice.toSorted((a, b) => Number(isSolid(b.die)) - Number(isSolid(a.die)));
}

export function follow({ list, nextId, recent: earlier }: Tracks, sight: Sight): Tracks {
  const { look, at, spoilt } = sight;
  // The frame before the oldest is kept too, so that a long gap shows.
  const recent = [...earlier.filter((_, n) => at - (earlier[n + 1]?.at ?? at) <= TIMES.before), sight];
  const unclaimed = [...(look?.dice ?? [])];
  const bothFound = !spoilt && unclaimed.filter(isSolid).length >= 2;
  const jolt = joltOf(list, unclaimed);
  const kept = list.flatMap((track): Track[] => {
    const unchanged = sight.unchanged.includes(track.id);
    const index = unclaimed.findIndex((die) =>
      isSameDie(track, { ...die, place: plus(die.place, jolt, -1) }, unchanged, at),
    );
    if (index >= 0) return [refind(track, unclaimed.splice(index, 1)[0]!, unchanged, sight)];
    if (!spoilt && unclaimed.some((die) => apart(die, track.die) < SAME_SPOT)) return [];
    // A knot in the wood can pass for a die beside a finger, and its pixels then stay all evening.
    if (unchanged && look && !spoilt && !isConfirmed(track)) return [{ ...withLook(track, NO_DIE), seen: 'yes' }];
    if (unchanged) return [{ ...track, seen: 'yes' }];
    // Hidden is not gone: a die is given up only once both have been found elsewhere.
    if (look) return bothFound && !track.litter ? [] : [{ ...track, seen: 'no' }];
    return [track.seen === 'yes' && !sight.current ? { ...track, seen: 'disturbed' } : track];
  });
  // A spoilt frame is full of things that are not there, and can make a known die seem another in its place.
  const isFree = (die: SeenDie): boolean => kept.every((old) => isGlimpse(old) || apart(old.die, die) >= SAME_SPOT);
  const fresh = unclaimed.filter((die) => !spoilt || (die.flaw === null && isFree(die)));
  const all = [...kept, ...fresh.map((die, n) => begin(die, nextId + n, at))]
    .map((track) =>
      track.arrival.length === 0 || at - track.since <= TIMES.after ? { ...track, arrival: recent } : track,
    )
    .toSorted((a, b) => a.foundAt - b.foundAt)
    .slice(-MOST.tracks)
    .sort((a, b) => a.id - b.id);
  return withLitter({ list: all, nextId: nextId + fresh.length, recent }, sight);
}

/** A bumped table, or a camera that sways over a plain one, shifts both dice alike and only a little. */
function joltOf(tracks: readonly Track[], found: readonly SeenDie[]): Point {
  const shifts = found.flatMap((die) => {
    const old = tracks.find((track) => track.die.value === die.value && apart(track.die, die) < SAME_SPOT / 2);
    return old ? [plus(die.place, old.die.place, -1)] : [];
  });
  return shifts.length === 2 && distance(shifts[0]!, shifts[1]!) < STILL.shift ? middleOf(shifts) : ORIGIN;
}

/** What may be no die is litter once it has lain alone, or with its like for longer than any doubt is waited on. */
function withLitter(tracks: Tracks, { at, current, spoilt }: Sight): Tracks {
  const dice = inPlay(tracks);
  if (!current || spoilt || dice.some(({ die }) => die.flaw !== 'doubtful')) return tracks;
  const wait = dice.length > 1 ? TIMES.missing + TIMES.doubt : TIMES.away;
  const isLitter = (track: Track): boolean => dice.includes(track) && at - track.since >= wait;
  return { ...tracks, list: tracks.list.map((track) => (isLitter(track) ? { ...track, litter: true } : track)) };
}

function begin(die: FoundDie, id: number, at: number): Track {
  return { id, die, looks: [die.evidence], since: die.since, foundAt: at, seen: 'yes', litter: false, arrival: [] };
}

/** More than one look has read it surely, so a look that overlooks it proves nothing. */
function isConfirmed({ die, looks }: Track): boolean {
  return die.flaw === null && looks.filter((look) => look !== NO_DIE).length >= 2;
}

/** It was only seen in passing, and never lay there. */
function isGlimpse({ seen, looks, litter }: Track): boolean {
  return seen === 'no' && looks.length === 1 && !litter;
}

function isSameDie({ die: old, since }: Track, die: SeenDie, unchanged: boolean, at: number): boolean {
  const bothSure = old.flaw === null && die.flaw === null;
  // The pixels decide, except that they cannot show an ace turning on the spot.
  if (unchanged && !(bothSure && at - since < 2 * TIMES.rest)) return apart(old, die) < SAME_SPOT;
  return liesAlike(old, die, bothSure ? 1 : 2) && !(bothSure && die.value !== old.value);
}

/** `slack` widens how far the two may disagree. */
export function liesAlike(a: SeenDie, b: SeenDie, slack: number): boolean {
  const turned = a.flaw !== 'doubtful' && b.flaw !== 'doubtful' && turnBetween(a.angle, b.angle) > slack * STILL.turn;
  return apart(a, b) < slack * STILL.shift && !turned;
}

function refind(track: Track, die: FoundDie, unchanged: boolean, { at, spoilt }: Sight): Track {
  if (isGlimpse(track)) return begin(die, track.id, at);
  const found: Track = { ...track, seen: 'yes', foundAt: at };
  // Its first look caught it in its last moments of motion, and may have been blurred.
  if (!unchanged && !spoilt && track.looks.length === 1) return withLook({ ...found, looks: [] }, die.evidence, die);
  // A doubt that comes with a shadow, a finger or a glitch is not the die's.
  return (unchanged && !spoilt) || die.flaw === null ? withLook(found, die.evidence, die) : found;
}

function withLook(track: Track, look: Evidence, latest: SeenDie = track.die): Track {
  const looks = [...track.looks, look].slice(-MOST.looks);
  const evidence = pool(looks);
  const { value, flaw } = guessFrom(evidence, latest.bounds);
  // It keeps the place where it came to rest, so that a slow slide adds up to a move.
  const { centre, corners, place, angle } = track.die;
  const die: SeenDie = {
    ...(latest.value === value ? latest : track.die),
    ...{ centre, corners, place, angle, evidence, value },
    flaw: flaw ?? (latest.flaw === 'too-large' ? latest.flaw : null),
  };
  return { ...track, looks, die, litter: track.litter && !isSolid(die) };
}
