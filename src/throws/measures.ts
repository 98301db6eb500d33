// How a die came to lie where it does, as the numbers that the model is fitted to. All run from 0 to 1.
import { distance, mean, plus, times } from '../vision/plane.ts';
import type { SeenDie } from '../vision/types.ts';
import type { Story } from './story.ts';
import { type Surroundings, surroundingsOf } from './surroundings.ts';
import { TIMES } from './times.ts';
import { apart, liesAlike, type Track, type Tracks, turnBetween } from './tracks.ts';
import { type Glimpse, trailOf } from './trail.ts';

type Own = Record<
  | keyof ReturnType<typeof arrivalOf>
  | keyof ReturnType<typeof changeOf>
  | keyof ReturnType<typeof presentOf>
  | 'cupStays',
  number
>;
type Shared = Record<
  'above' | 'apart' | 'square' | 'rearranged' | 'emptied' | 'away' | 'farthest' | 'between' | 'newRoll',
  number
>;

/** Its own, those of the other die, and those of the two together. */
export type Measures = Readonly<Own & Shared & { [Name in keyof Own as `other.${Name}`]: number }>;

/** For one die or two. A die that came alone stands in for its own partner. */
export function measuresOf(dice: readonly Track[], story: Story, { recent }: Tracks): Measures[] {
  const [first, second = first] = dice as [Track, Track?];
  const olds = matched([first, second], story.before ?? []);
  const lastLooks = recent.slice(0, -1).filter(({ look }) => look);
  const lately = [...lastLooks.slice(-3), recent.at(-1)!];
  const own = [first, second].map((track, n): Own => {
    const other = n ? first : second;
    const now = surroundingsOf(track.die.place, other.die.place, lately);
    const [arrival, present] = [arrivalOf(track, other, story), presentOf(track, now)];
    const cupStays = Math.min(arrival.cupAtStop, present.crowdNow);
    return { ...arrival, ...changeOf(track, olds[n], story), ...present, cupStays };
  });
  const [a, b] = [first.die, second.die];
  const line = Math.atan2(a.place.y - b.place.y, a.place.x - b.place.x);
  const moves = [a, b].map((die, n) => plus(die.place, (olds[n]?.die ?? die).place, -1));
  const shared: Shared = {
    above: Number(recent.at(-1)!.view === 'above'),
    apart: soft(apart(a, b), 2),
    // Dice that one hand lays down lie side by side.
    square: 1 - soft(turnBetween(a.angle, line) + turnBetween(b.angle, line), 0.5),
    newRoll: Math.max(...own.map(({ newFace }) => newFace)),
    rearranged: soft(distance(moves[0]!, moves[1]!), 1),
    emptied: soft(story.emptyMs, 200),
    away: soft(story.awayMs, 300),
    farthest: soft(story.farthest, 2),
    between: soft(Math.abs(first.since - second.since), 500),
  };
  const together = Math.abs(first.since - second.since) < TIMES.after;
  return dice.map((_, n) => {
    const others = Object.entries(own[together ? 1 - n : n]!).map(([name, value]) => [`other.${name}`, value]);
    return { ...own[n]!, ...shared, ...Object.fromEntries(others) };
  });
}

/** Squeezes any amount into 0 to 1, so that an unheard-of one cannot outweigh all else. It is a half at `usual`. */
function soft(amount: number, usual: number): number {
  return amount / (amount + usual);
}

/** Which of the dice last accounted for each most likely is: by its track, then its face, then its place. */
function matched([first, second]: readonly [Track, Track], before: readonly Track[]): (Track | undefined)[] {
  const cost = (track: Track, old: Track): number =>
    track.id === old.id ? -100 : 100 * Number(track.die.value !== old.die.value) + apart(track.die, old.die);
  const ways = before.flatMap((a) =>
    before.filter((b) => (b === a) === (first === second)).map((b) => [a, b] as const),
  );
  const total = ([a, b]: readonly [Track, Track]): number => cost(first, a) + cost(second, b);
  return [...(ways.sort((x, y) => total(x) - total(y))[0] ?? [])];
}

/** Against the die as it last lay. With no such die, all is new. */
function changeOf(
  { id, die, since }: Track,
  last: Track | undefined,
  { farthest, accountedAt, emptyMs }: Story,
): Record<'stayed' | 'newFace' | 'shift' | 'turn', number> {
  // Once the tray has been seen empty, a face or a place that comes again is chance.
  const old = emptyMs >= TIMES.away && id !== last?.id ? undefined : last;
  const faces = ({ evidence: { chances } }: SeenDie): number[] =>
    chances.slice(1).map((chance) => chance / (1 - chances[0]!));
  const sameFace = old ? 6 * mean(faces(die).map((chance, n) => chance * faces(old.die)[n]!)) : 0;
  // A shadow can end a die's track. It is the same die in the same place, unless both have been seen elsewhere.
  const stayed =
    since < accountedAt ||
    id === old?.id ||
    (old !== undefined && farthest < 1 && sameFace > 0.5 && liesAlike(die, old.die, 2));
  return {
    stayed: Number(stayed),
    newFace: stayed ? 0 : 1 - sameFace,
    shift: old ? soft(apart(die, old.die), 1.5) : 1,
    turn: old ? soft(turnBetween(die.angle, old.die.angle), 0.15) : 1,
  };
}

/** Windows of time are in milliseconds from when it stopped. */
// biome-ignore lint/nursery/useExplicitReturnType: what it returns is the one list of these measures
function arrivalOf(track: Track, other: Track, { accountedAt }: Story) {
  const { die, since, arrival } = track;
  const all =
    since < accountedAt
      ? []
      : surroundingsOf(die.place, other.die.place, arrival).filter(({ sight }) => sight.at >= accountedAt);
  const during = (from: number, to: number): Surroundings[] =>
    all.filter(({ sight: { at, spoilt }, ms }) => !spoilt && at >= since + from && at - ms < since + to);
  const average = (frames: readonly Surroundings[], part: (frame: Surroundings) => number): number =>
    mean(frames.map(part)) || 0;
  const time = (usual: number, frames: readonly Surroundings[], part: (frame: Surroundings) => number): number =>
    soft(frames.length * average(frames, (frame) => Math.min(frame.ms, 200) * part(frame)), usual);
  const [before, atStop, rolling, around] = [during(-250, 0), during(0, 100), during(-500, 1), during(-400, 300)];
  // The frames through which something was over its place without a break, until just before it showed.
  const earlier = during(-3000, -250);
  const covered = earlier.slice(earlier.findLastIndex(({ crowd }) => crowd < 0.25) + 1);
  const line = plus(die.place, other.die.place, -1);
  // Dice that a hand carries keep their places beside each other.
  const bends = during(-600, 0).flatMap(({ sight }) => {
    const [a, b] = sight.at < since ? (sight.look?.dice ?? []) : [];
    return a && b ? [Math.min(...[1, -1].map((way) => distance(times(plus(a.place, b.place, -1), way), line)))] : [];
  });
  const trail = trailOf(track, other, accountedAt);
  const most = (part: (glimpse: Glimpse) => number, count = trail.length): number =>
    Math.max(0, ...trail.slice(0, count).map(part));
  const standing = ({ crowd, stir }: Surroundings): number => crowd * (1 - stir) ** 10;
  const unseen = all.filter(({ sight }) => sight.at > since - 500 && sight.at <= since);
  return {
    // It came from one frame to the next, with nothing near it before and nothing moving after.
    sudden: Number(
      around.every(
        ({ sight: { at }, crowd, stir, cover }) =>
          cover.hand + cover.cup < 0.5 && (at === since || stir + (at < since ? crowd : 0) < 0.05),
      ),
    ),
    // What was around it as it stopped, and what moved there before and after.
    crowdAtStop: average(atStop, ({ crowd }) => crowd),
    // A lamp that is switched changes the whole picture, and a hand only a part of it.
    crowdAllOver: average(atStop, ({ sight }) => sight.foreign.length / sight.blocks.length),
    stirBefore: average(before, ({ stir }) => stir),
    stirLater: Math.max(0, ...during(150, 700).map(({ stir }) => stir)),
    stoodBefore: average(during(-400, -50), standing),
    handAtStop: average(atStop, ({ cover }) => cover.hand),
    // The same over a longer time, for a hand that is slow to leave.
    crowdMost: Math.max(0, ...around.map(({ crowd }) => crowd)),
    handTime: average(around, ({ cover }) => cover.hand),
    stoodTime: average(around, standing),
    paused: time(150, during(-700, 300), ({ crowd, stir }) => Number(crowd > 0.25 && stir < 0.1 * crowd)),
    cupAtStop: average(during(-400, 150), ({ cover }) => cover.cup),
    // How long it moved with nothing on it.
    flight: time(150, rolling, ({ own, stir, crowd }) => Number(own + stir > 0) * (1 - crowd) ** 6),
    rolledOut: time(
      100,
      during(-200, 1),
      ({ own, stir, cover }) => Number(own > 0) * (1 - stir) ** 6 * (1 - cover.hand),
    ),
    // How long something was over its place, how long that stood or shook there, and what it was like.
    covered: time(400, covered, () => 1),
    stoodOver: time(300, covered, ({ stir }) => (1 - stir) ** 20),
    shaken: time(300, covered, ({ stir }) => stir),
    handOver: average(covered, ({ cover }) => cover.hand),
    cupOver: average(covered, ({ cover }) => cover.cup),
    // What was seen of it on its way.
    scattered: soft(Math.max(0, ...bends), 0.7),
    tilted: most((one) => one.tilted * (1 - one.lifted), 2),
    tumbled: most((one) => one.otherFace),
    spun: most((one) => one.spun, 2),
    travelled: most((one) => one.away),
    lastStep: most((one) => one.away, 1),
    tumbledFree: most((one) => Math.max(one.tilted, one.otherFace) * one.unhanded),
    glided: most((one) => (1 - one.tilted) * (1 - one.otherFace) * (1 - one.spun)),
    unseen: soft(unseen.length * average(unseen, ({ sight, ms }) => (sight.spoilt ? ms : Math.max(0, ms - 100))), 200),
  };
}

// biome-ignore lint/nursery/useExplicitReturnType: what it returns is the one list of these measures
function presentOf({ die, since }: Track, frames: readonly Surroundings[]) {
  const { cover, crowd, sight } = frames.at(-1)!;
  const looked = frames.filter(({ sight: { at, look, spoilt } }) => at >= since && look && !spoilt);
  return {
    doubtful: die.evidence.chances[0]!,
    age: soft(sight.at - since, 200),
    aloft: soft(Math.abs(Math.log(die.size)), 0.05),
    crowdNow: crowd,
    handNow: cover.hand,
    cupNow: cover.cup,
    cupLately: mean(looked.map((frame) => frame.cover.cup)) || 0,
    shade: Number(cover.shade) * (1 - crowd) ** 4,
  };
}
