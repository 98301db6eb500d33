// What has been witnessed since the dice were last accounted for.
import type { SeenDie } from '../vision/types.ts';
import { TIMES } from './times.ts';
import { apart, isSolid } from './tracks.ts';
import type { Look, Sight } from './types.ts';

export interface Story {
  /** The dice as they were last accounted for; null until the tray has been seen to hold any. */
  readonly before: readonly SeenDie[] | null;
  /** The tray has been seen plainly empty. */
  readonly emptied: boolean;
  /** When it last looked so. */
  readonly emptyAt: number | null;
  /** The fewest dice that a look has found on the tray. The others may only have been blurred or hidden. */
  readonly fewest: number;
  /** No trace of a die has been seen for a while, and since when there has been none. It may be a long blur. */
  readonly vanished: boolean;
  readonly noneSince: number | null;
  /** A die that has lain plainly alone, and since when one has. */
  readonly alone: SeenDie | null;
  readonly loneSince: number | null;
  /** How many looks found a cup over the dice, and a hand. */
  readonly cups: number;
  readonly hands: number;
  /** Something has been close around the dice, or has hidden them. */
  readonly touched: boolean;
  /** Both dice have been hidden at once, as only a camera above finds. */
  readonly covered: boolean;
  /** How often a die has been seen with a face that neither had, as happens when they tumble but not when they slide. */
  readonly otherFaces: number;
  /** The same, counting the faces that could only be guessed at. */
  readonly glimpsedFaces: number;
  /** A die has been seen more than a nudge from where any lay, and how often one has been seen further than a turn takes it. */
  readonly strayed: boolean;
  readonly flights: number;
  /** Until when the camera was out, if nothing has been seen to move since. */
  readonly outUntil: number | null;
  /** When the last frame came that was not spoilt. */
  readonly lastGoodFrameAt: number | null;
}

/** In sides of a die: how far a finger or a bump shifts one, and how far one goes when it is turned over by hand. */
export const NUDGE = 1;
export const TURN_OVER = 2;
/** Dice further apart than this were not gathered by one hand. */
export const GATHERED = 2.5;

export function newStory(before: readonly SeenDie[] | null, lastGoodFrameAt: number | null): Story {
  return {
    before,
    emptied: false,
    emptyAt: null,
    fewest: Number.POSITIVE_INFINITY,
    vanished: false,
    noneSince: null,
    alone: null,
    loneSince: null,
    cups: 0,
    hands: 0,
    touched: false,
    covered: false,
    otherFaces: 0,
    glimpsedFaces: 0,
    strayed: false,
    flights: 0,
    outUntil: null,
    lastGoodFrameAt,
  };
}

/** How the tray stands after a frame: the dice in view, what the last look found over them, and if it is plainly empty. */
export interface TrayNow {
  readonly dice: readonly SeenDie[];
  readonly cover: Look['cover'];
  readonly empty: boolean;
}

export function witness(story: Story, sight: Sight, { dice, cover, empty }: TrayNow): Story {
  const { at, look } = sight;
  const { before, lastGoodFrameAt } = story;
  // A camera that is still finding its exposure can make dice that lay there all along seem to appear.
  const out =
    lastGoodFrameAt !== null && (at - lastGoodFrameAt > TIMES.unwatched || (sight.spoilt && !before && !story.strayed));
  const outUntil = out ? at : sight.moving ? null : story.outUntil;
  // Dice that are being carried off can leave the tray unseen.
  if (sight.spoilt) return { ...story, outUntil, fewest: story.strayed && dice.length === 0 ? 0 : story.fewest };
  if (empty) return { ...newStory(before, at), emptied: true, emptyAt: at, fewest: 0 };
  const solid = dice.filter(isSolid);
  const fewest = look ? Math.min(story.fewest, solid.length) : story.fewest;
  const lone = dice.length === 1 && solid.length === 1 && cover !== 'cup';
  const loneSince = lone ? (story.loneSince ?? at) : null;
  const plainlyAlone = loneSince !== null && at - loneSince >= TIMES.away && sight.current && sight.clear;
  const emptied = story.emptied || (plainlyAlone && isFirstOfTwo(story, solid[0]!));
  const noneSince = dice.length === 0 && sight.exposed ? (story.noneSince ?? at) : null;
  const others = (look?.dice ?? []).filter((die) => before?.every(({ value }) => value !== die.value));
  // A fingernail can pass for a doubtful die, and must not pass for one that rolls.
  const distances = (look?.dice ?? [])
    .filter(({ flaw }) => flaw !== 'doubtful')
    .map((die) => Math.min(...(before ?? []).map((old) => apart(old, die))));
  return {
    ...story,
    emptied,
    fewest: plainlyAlone && !emptied ? 1 : fewest,
    vanished: story.vanished || (sight.current && noneSince !== null && at - noneSince >= TIMES.away),
    noneSince,
    loneSince,
    alone: plainlyAlone ? solid[0]! : story.alone,
    cups: story.cups + Number(look?.cover === 'cup'),
    hands: story.hands + Number(look?.cover === 'hand'),
    touched: story.touched || sight.crowded || sight.hidden.length > 0,
    covered: story.covered || (sight.hidden.length >= 2 && dice.length === 0),
    otherFaces: story.otherFaces + others.filter(isLegible).length,
    glimpsedFaces: story.glimpsedFaces + others.filter(isSolid).length,
    strayed: story.strayed || distances.some((far) => far > NUDGE),
    flights: story.flights + distances.filter((far) => far > TURN_OVER).length,
    outUntil,
    lastGoodFrameAt: at,
  };
}

/** A lone die that came after both had gone was not kept. The tray was empty, though too briefly to be seen so. */
function isFirstOfTwo({ before, fewest, vanished, glimpsedFaces, strayed }: Story, lone: SeenDie): boolean {
  if (!before) return false;
  // A kept die keeps its face. This tells even when no look fell between the dice going and one coming.
  if (strayed && lone.flaw === null && before.every((old) => old.flaw === null && old.value !== lone.value))
    return true;
  const maySlide = !vanished && glimpsedFaces < 2;
  const mayBeKept = (old: SeenDie): boolean => apart(old, lone) < NUDGE || (old.value === lone.value && maySlide);
  return fewest === 0 && !before.some(mayBeKept);
}

/** A cup was over the dice, and was not just a fist that passed for one. */
export function wasCupped({ cups, hands }: Story): boolean {
  return cups >= 2 && cups > hands / 2;
}

/** The dice have been away or under a cup, so the next that come to rest are likely to be a throw. */
export function expectsThrow(story: Story, [a, b]: readonly SeenDie[] = []): boolean {
  const scattered = story.fewest === 0 && a !== undefined && b !== undefined && apart(a, b) > GATHERED;
  return scattered || story.emptied || story.vanished || story.alone !== null || wasCupped(story);
}

function isLegible({ evidence, bounds, value }: SeenDie): boolean {
  return evidence.chances[value]! >= bounds.sure;
}
