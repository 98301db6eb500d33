// What has been witnessed since the dice were last accounted for.
import { isBare } from './surroundings.ts';
import { apart, inPlay, isSolid, type Track, type Tracks } from './tracks.ts';

export interface Story {
  /** The dice as they were last accounted for; null until the tray has had a sound look. */
  readonly before: readonly Track[] | null;
  readonly accountedAt: number;
  /** For how long no die was in view, and their old places were bare. */
  readonly emptyMs: number;
  /** For how long fewer than two were in view. */
  readonly awayMs: number;
  /** In sides: how far from their old places both dice have been seen. */
  readonly farthest: number;
}

export function newStory(before: Story['before'], accountedAt: number): Story {
  return { before, accountedAt, emptyMs: 0, awayMs: 0, farthest: 0 };
}

export function witness(story: Story, tracks: Tracks): Story {
  const sight = tracks.recent.at(-1)!;
  const { at, look, spoilt } = sight;
  const dice = inPlay(tracks);
  if (spoilt) return story;
  // Dice that lie there at the start are not a throw.
  if (!story.before) return look ? newStory(dice, at) : story;
  const { before } = story;
  const ms = at - (tracks.recent.at(-2)?.at ?? at);
  const empty = dice.length === 0 && before.every(({ die }) => isBare(die.place, sight));
  const aways = (look?.dice ?? [])
    .filter(isSolid)
    .map((die) => Math.min(10, ...before.map((old) => apart(old.die, die))));
  return {
    ...story,
    emptyMs: story.emptyMs + (empty ? ms : 0),
    awayMs: story.awayMs + (dice.length < 2 ? ms : 0),
    farthest: aways.length < 2 ? story.farthest : Math.max(story.farthest, Math.min(...aways)),
  };
}
