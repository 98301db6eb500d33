// Replays recorded evenings through the judge, to gather what the model is fitted to and to grade a fitted one.
import type { Chance } from '../../simulator/chance.ts';
import { gradeTurn, type Outcome } from '../../simulator/evenings/grading.ts';
import { type Judge, judgeFrame, NEW_JUDGE, type Step, stateOf } from '../../throws/judge.ts';
import type { Measures } from '../../throws/measures.ts';
import type { RollingModel } from '../../throws/model.ts';
import { follow, NO_TRACKS } from '../../throws/tracks.ts';
import type { Sight } from '../../throws/types.ts';
import type { RecordedTurn } from './record.ts';
import { type Truth, teacherOf } from './teacher.ts';

export interface Example {
  readonly measures: Measures;
  readonly rolled: number;
  readonly cupped: number;
}

/** Of the frames in which the same dice lie still. The first matter most, since the table wants to speak then. */
const KEPT_FRAMES = [0, 1, 3, 7, 14];

function replay(evening: readonly RecordedTurn[], modelAt: (truth: Truth, judge: Judge) => RollingModel): Step[][] {
  let [tracks, judge] = [NO_TRACKS, NEW_JUDGE];
  return evening.map(({ frames }) =>
    frames.map(({ sight, truth }) => {
      tracks = follow(tracks, sight);
      const step = judgeFrame(judge, tracks, modelAt(truth, judge));
      judge = step.judge;
      return step;
    }),
  );
}

function examplesAsFilmed(evening: readonly RecordedTurn[]): Example[] {
  const counts = new Map<string, number>();
  // A die that rolled here still did so when a hand begins to take it.
  const rolledHere = new Set<number>();
  const sights = evening.flatMap(({ frames }) => frames.map(({ sight }) => sight));
  return replay(evening, (truth, judge) => teacherOf(truth, judge, 0.5))
    .flat()
    .flatMap(({ weighed }, frame) => {
      for (const { track, rolled } of weighed) if (rolled > 0) rolledHere.add(track.id);
      // The teacher may have had its verdict, and then no look has been taken at what changed.
      if (!sights[frame]!.current) return [];
      const rested = weighed.every(({ track }) => stateOf(track, undefined, sights[frame]!.at) === 'resting');
      const key = `${weighed.map(({ track, cupped }) => `${track.id} ${cupped}`)} ${rested}`;
      const count = counts.get(key) ?? 0;
      counts.set(key, count + 1);
      // A blurred glimpse is never spoken of.
      const telling = weighed.filter(({ track: { die } }) => rested || (die.flaw === null && count === 0));
      return KEPT_FRAMES.includes(count)
        ? telling.map(({ track, measures, cupped }) => ({ measures, rolled: Number(rolledHere.has(track.id)), cupped }))
        : [];
    });
}

export function outcomesOf(evening: readonly RecordedTurn[], model: RollingModel): Outcome[] {
  return replay(evening, () => model).map((steps, n) =>
    gradeTurn(
      evening[n]!.turn,
      evening[n]!.from,
      steps.flatMap(({ events }) => events),
    ),
  );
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
    const shows = turn.frames[0]?.sight.blocks.map(() => chance.maybe(share)) ?? [];
    const faint = ({ look, foreign, ...sight }: Sight): Sight => ({
      ...sight,
      look: look && {
        ...look,
        covers: look.covers.map((one) => ({ ...one, hand: hand * one.hand, cup: cup * one.cup })),
      },
      foreign: foreign.filter((block) => shows[block]),
    });
    return { ...turn, frames: turn.frames.map(({ sight, truth }) => ({ sight: faint(sight), truth })) };
  });
}
