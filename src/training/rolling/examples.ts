// Replays recorded evenings through the judge, to gather what the model is fitted to and to grade a fitted one.
import type { Chance } from '../../simulator/chance.ts';
import { gradeTurn, type Outcome } from '../../simulator/evenings/grading.ts';
import { judgeFrame, NEW_JUDGE, stateOf } from '../../throws/judge.ts';
import { type Measures, measuresOf } from '../../throws/measures.ts';
import type { RollingModel, Weighed } from '../../throws/model.ts';
import type { Story } from '../../throws/story.ts';
import { follow, NO_TRACKS, type Track, type Tracks } from '../../throws/tracks.ts';
import type { Sight, ThrowEvent } from '../../throws/types.ts';
import type { RecordedTurn } from './record.ts';
import { type Truth, teacherOf } from './teacher.ts';

export interface Example {
  readonly measures: Measures;
  readonly rolled: number;
  readonly cupped: number;
}

/** Of the frames in which the same dice lie still. The first matter most, since the table wants to speak then. */
const KEPT_FRAMES = [0, 1, 3, 7, 14];
/** The share of looks at a faint cup that all but miss it. */
const LAPSES = 0.25;
/** A real face or ceiling can seem up to this much like a hand. */
const HAZE = 0.25;

/** `modelAt` is asked in each frame. Answers with the events of each turn. */
function replay(evening: readonly RecordedTurn[], modelAt: (truth: Truth) => RollingModel): ThrowEvent[][] {
  let [tracks, judge] = [NO_TRACKS, NEW_JUDGE];
  return evening.map(({ frames }) =>
    frames.flatMap(({ sight, truth }) => {
      tracks = follow(tracks, sight);
      const step = judgeFrame(judge, tracks, modelAt(truth));
      judge = step.judge;
      return step.events;
    }),
  );
}

function examplesAsFilmed(evening: readonly RecordedTurn[]): Example[] {
  const [examples, counts] = [[] as Example[], new Map<string, number>()];
  // A die that rolled here still did so when a hand begins to take it.
  const rolledHere = new Set<number>();
  function note(weighed: readonly Weighed[], story: Story, tracks: Tracks): void {
    const { at, current } = tracks.recent.at(-1)!;
    for (const { track, rolled } of weighed) if (rolled > 0) rolledHere.add(track.id);
    // The teacher may have had its verdict, and then no look has been taken at what changed.
    if (!current) return;
    const dice = weighed.map(({ track }) => track);
    const rested = dice.every((track) => stateOf(track, undefined, at) === 'resting');
    const key = `${weighed.map(({ track, cupped }) => `${track.id} ${cupped}`)} ${rested}`;
    const count = counts.get(key) ?? 0;
    counts.set(key, count + 1);
    // A blurred glimpse is never spoken of.
    const tells = ({ die }: Track): boolean => rested || (die.flaw === null && count === 0);
    if (!KEPT_FRAMES.includes(count) || !dice.some(tells)) return;
    for (const [n, measures] of measuresOf(dice, story, tracks).entries()) {
      const { track, cupped } = weighed[n]!;
      if (tells(track)) examples.push({ measures, rolled: Number(rolledHere.has(track.id)), cupped });
    }
  }
  replay(evening, (truth) => {
    const teacher = teacherOf(truth, 0.5);
    return {
      ...teacher,
      weigh(dice, story, tracks): Weighed[] {
        const weighed = teacher.weigh(dice, story, tracks);
        note(weighed, story, tracks);
        return weighed;
      },
    };
  });
  return examples;
}

export function outcomesOf(evening: readonly RecordedTurn[], model: RollingModel): Outcome[] {
  return replay(evening, () => model).map((events, n) => gradeTurn(evening[n]!.turn, evening[n]!.from, events));
}

/**
 * Real hands and cups can be as plain as the ceiling or the table, and the finder is less sure of them than of the
 * simulator's. So each evening is also learnt with fainter ones, and with ones that hardly show. Dice that those lay in an
 * empty tray would simply appear, and are left out.
 */
export function examplesOf(evening: readonly RecordedTurn[], chance: Chance): Example[] {
  const hardlySeen = examplesAsFilmed(fainter(evening, chance, 0.1, 0.4));
  return [
    ...[evening, fainter(evening, chance, 0.55, 1)].flatMap(examplesAsFilmed),
    ...hardlySeen.filter(({ measures }) => measures.emptied < 0.3),
  ];
}

function fainter(evening: readonly RecordedTurn[], chance: Chance, least: number, most: number): RecordedTurn[] {
  return evening.map((turn) => {
    const [share, hand, cup] = [chance.between(least, most), chance.between(least / 2, most), chance.between(0.6, 1)];
    const haze = chance.between(0, HAZE);
    const shows = turn.frames[0]?.sight.blocks.map(() => chance.maybe(share)) ?? [];
    function faint({ look, foreign, ...sight }: Sight): Sight {
      const now = cup * (chance.maybe(LAPSES) ? chance.between(0.2, 0.7) : 1);
      const covers =
        look?.covers.map((one) => ({ ...one, hand: Math.max(haze, hand * one.hand), cup: now * one.cup })) ?? [];
      return { ...sight, look: look && { ...look, covers }, foreign: foreign.filter((block) => shows[block]) };
    }
    return { ...turn, frames: turn.frames.map(({ sight, truth }) => ({ sight: faint(sight), truth })) };
  });
}
