// How a die came to lie where it does, as the numbers that the model is fitted to. All run from 0 to 1.
import { distance, mean, plus, times } from '../vision/plane.ts';
import type { SeenDie } from '../vision/types.ts';
import type { Story } from './story.ts';
import { isBare, type Surroundings, surroundingsOf } from './surroundings.ts';
import { TIMES } from './times.ts';
import { apart, liesAlike, type Track, type Tracks, turnBetween } from './tracks.ts';
import { type Glimpse, trailOf } from './trail.ts';

type Own = ReturnType<typeof arrivalOf> & ReturnType<typeof changeOf> & ReturnType<typeof presentOf>;
type OfBoth = 'above' | 'apart' | 'square' | 'rearranged' | 'emptied' | 'away' | 'farthest' | 'between' | 'newRoll';

/** Its own, those of the two together, and those of the other die. */
export type Measures = Readonly<Own & Record<OfBoth, number> & { other: Own }>;
export type MeasureName = keyof Own | OfBoth | `other.${keyof Own}`;

export function measureNamed(measures: Measures, name: MeasureName): number {
  return measures[name as keyof Own] ?? measures.other[name.slice('other.'.length) as keyof Own];
}

/** For one die or two. A die that came alone stands in for its own partner. */
export function measuresOf(dice: readonly Track[], story: Story, { recent }: Tracks): Measures[] {
  const [first, second = first] = dice as [Track, Track?];
  const olds = matched([first, second], story.before ?? []);
  const lately = recent.filter(({ look, spoilt }, n) => (look && !spoilt) || n === recent.length - 1).slice(-4);
  const own = dice.map((track, n): Own => {
    const other = n ? first : second;
    const arrival = arrivalOf(track, other, story);
    const present = presentOf(track, surroundingsOf(track.die.place, other.die.place, lately), arrival);
    return Object.assign(arrival, changeOf(track, olds[n], story), present);
  });
  const [a, b] = [first.die, second.die];
  const line = Math.atan2(a.place.y - b.place.y, a.place.x - b.place.x);
  const moves = [a, b].map((die, n) => plus(die.place, (olds[n]?.die ?? die).place, -1));
  const shared: Record<OfBoth, number> = {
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
  return own.map((one, n) => ({ ...one, ...shared, other: (together && own[1 - n]) || one }));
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
function arrivalOf(track: Track, other: Track, { accountedAt, before: known }: Story) {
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
  const [before, atStop, around] = [during(-250, 0), during(0, 100), during(-400, 300)];
  // The frames through which something was over its place without a break, until just before it showed.
  const earlier = during(-3000, -250);
  const covered = earlier.slice(earlier.findLastIndex(({ crowd }) => crowd < 0.25) + 1);
  const peak = Math.max(...during(-300, 100).map(({ crowd }) => crowd));
  const line = plus(die.place, other.die.place, -1);
  // Dice that a hand carries keep their places beside each other.
  const bends = during(-600, 0).flatMap(({ sight }) => {
    const [a, b] = sight.at < since ? (sight.look?.dice ?? []) : [];
    return a && b ? [Math.min(...[1, -1].map((way) => distance(times(plus(a.place, b.place, -1), way), line)))] : [];
  });
  const trail = trailOf(track, other, accountedAt);
  const most = (part: (glimpse: Glimpse) => number, count = trail.length): number =>
    Math.max(0, ...trail.slice(0, count).map(part));
  const often = (part: (glimpse: Glimpse) => number): number => soft(trail.length * mean(trail.map(part)) || 0, 1);
  const bare = all.findLast(({ sight, own }) => sight.at < since && !sight.spoilt && !own && isBare(die.place, sight));
  const isCalm = ({ sight: { at }, crowd, stir, cover }: Surroundings): boolean =>
    cover.hand < 0.5 && (at === since || stir + (at < since ? crowd : 0) < 0.05);
  const isIt = (one: SeenDie): boolean => one.value === die.value && apart(one, die) < 1;
  const wasThere =
    known?.some((old) => isIt(old.die)) || all.some(({ sight }) => sight.at < since && sight.look?.dice.some(isIt));
  const unseen = all.filter(({ sight }) => sight.at > since - 500 && sight.at <= since);
  return {
    // It came from one frame to the next, with no hand near it before and nothing moving after.
    sudden: Number(around.every(isCalm) && !wasThere),
    // What was around it as it stopped, and what moved there before and after.
    crowdAtStop: average(atStop, ({ crowd }) => crowd),
    stirBefore: average(before, ({ stir }) => stir),
    stirAtStop: atStop[0]?.stir ?? 0,
    stirLater: Math.max(0, ...during(150, 700).map(({ stir }) => stir)),
    rolledOut: time(100, during(-200, 1), ({ own, stir, cover }) => (own ? (1 - stir) ** 6 * (1 - cover.hand) : 0)),
    // A hand that lays dice down stays a moment. One that throws turns back at once.
    stood: time(150, during(-700, 700), ({ crowd }) => Number(crowd > Math.max(0.1, 0.7 * peak))),
    // What the finder took it for.
    handBefore: average(before, ({ cover }) => cover.hand),
    handAtStop: average(atStop, ({ cover }) => cover.hand),
    handAfter: time(100, during(0, 700), ({ cover }) => cover.hand),
    handTime: average(around, ({ cover }) => cover.hand),
    cupAtStop: average(during(-400, 150), ({ cover }) => cover.cup),
    cupTime: time(300, during(-1500, 150), ({ cover }) => cover.cup),
    // How long something was over its place, how long that stood still there, and whether it was a hand.
    covered: soft(bare ? since - bare.sight.at : TIMES.before, 200),
    stoodOver: time(300, covered, ({ stir }) => (1 - stir) ** 20),
    handOver: average(covered, ({ cover }) => cover.hand),
    // What was seen of it on its way.
    scattered: soft(Math.max(0, ...bends), 0.7),
    spun: most((one) => one.spun, 2),
    tumbledFree: most((one) => Math.max(one.tilted, one.otherFace) * one.unhanded),
    tilts: often((one) => one.tilted),
    cockings: often((one) => one.cocked),
    glides: often((one) => (1 - one.tilted) * (1 - one.otherFace) * (1 - one.spun)),
    unseen: soft(unseen.length * average(unseen, ({ sight, ms }) => (sight.spoilt ? ms : Math.max(0, ms - 100))), 200),
  };
}

// biome-ignore lint/nursery/useExplicitReturnType: what it returns is the one list of these measures
function presentOf({ die, since }: Track, frames: readonly Surroundings[], arrival: ReturnType<typeof arrivalOf>) {
  const { cover, crowd } = frames.at(-1)!;
  const looked = frames.filter(({ sight: { at, look, spoilt } }) => at >= since && look && !spoilt);
  return {
    doubtful: die.evidence.chances[0]!,
    crowdNow: crowd,
    handNow: cover.hand,
    cupNow: cover.cup,
    cupLately: mean(looked.map((frame) => frame.cover.cup)) || 0,
    // A cup that has not moved is still there, whatever one look makes of it.
    cupStays: arrival.cupAtStop * Math.min(1, crowd / (arrival.crowdAtStop + 0.01)),
    shade: Number(cover.shade) * (1 - crowd) ** 4,
  };
}
