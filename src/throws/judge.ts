// Gives each die its state, asks the model whether it rolled, and decides when to speak. It knows nothing of the game.
import type { RollingModel, Weighed } from './model.ts';
import { newStory, type Story, witness } from './story.ts';
import { isBare, RING } from './surroundings.ts';
import { TIMES } from './times.ts';
import { apart, inPlay, isSolid, type Track, type Tracks } from './tracks.ts';
import type { NoRollReason, ThrowEvent } from './types.ts';
import { answerOn, isSure, type Pair, verdictOn } from './verdict.ts';

export type DieState = 'out-of-sight' | 'moving' | 'under-a-cup' | 'in-a-hand' | 'resting';

export interface Judge {
  readonly story: Story;
  /** The dice that are owed a word if they are taken away before their verdict. */
  readonly waiting: Pair | null;
  /** When two dice were last in view, and when a cup was last over them. */
  readonly pairAt: number;
  readonly cuppedAt: number;
  /** Why the last throw was refused, if both dice must be thrown again. */
  readonly refused: NoRollReason | null;
  /** What the players have been told of the dice in the tray, and may have to be taken back. */
  readonly told: 'nothing' | 'landing' | 'missing' | 'set-down';
}

interface Said {
  readonly judge: Judge;
  readonly events: readonly ThrowEvent[];
  /** The dice that a verdict among the events is about. */
  readonly about?: Pair;
}

export interface Step extends Said {
  readonly weighed: readonly Weighed[];
}

const NEVER = Number.NEGATIVE_INFINITY;
export const NEW_JUDGE: Judge = {
  story: newStory(null, NEVER),
  waiting: null,
  pairAt: NEVER,
  cuppedAt: NEVER,
  refused: null,
  told: 'nothing',
};

export function stateOf(track: Track, weighed: Weighed | undefined, at: number): DieState {
  if (track.seen === 'no') return 'out-of-sight';
  if (weighed && weighed.cupped > 0.5) return 'under-a-cup';
  if (!isAtRest(track, at)) return 'moving';
  return weighed?.inHand ? 'in-a-hand' : 'resting';
}

function isAtRest({ seen, since, looks }: Track, at: number): boolean {
  return seen === 'yes' && at - since >= (looks.length < 2 ? 2 : 1) * TIMES.rest;
}

/** Whether the two dice in view have had their verdict, and lie as they did. */
export function isSettled({ story }: Judge, tracks: Tracks): boolean {
  const dice = inPlay(tracks).slice(0, 2);
  return (
    dice.length === 2 && dice.every(({ id, seen }) => seen === 'yes' && story.before?.some((old) => old.id === id))
  );
}

/** Call it after each frame that `follow` has taken in. */
export function judgeFrame(earlier: Judge, tracks: Tracks, model: RollingModel): Step {
  const { at, current, spoilt } = tracks.recent.at(-1)!;
  const all = inPlay(tracks);
  const dice = all.slice(0, 2);
  const story = witness(earlier.story, tracks);
  const judge = { ...earlier, story, pairAt: dice.length === 2 || spoilt ? at : earlier.pairAt };
  if (!story.before) return { judge, events: [], weighed: [] };
  if (isSettled(judge, tracks))
    return { ...tell({ ...judge, story: newStory(dice, at), waiting: null }, noNews(judge), at), weighed: [] };

  const gone = current && at - judge.pairAt >= TIMES.away;
  const calm = gone && isQuiet(tracks);
  const { waiting } = judge;
  const wanted = dice.length === 2 || (dice.length === 1 && (waiting || calm));
  const weighed = wanted && dice.every(({ seen }) => seen === 'yes') ? model.weigh(dice, story, tracks) : [];
  if (waiting && isTakenAway(waiting, weighed, tracks, gone))
    return { ...close(judge, waiting, model, at), weighed: [] };
  if (weighed.length === 2) return { ...judgePair(judge, weighed, all.slice(2), model, tracks), weighed };
  return { ...(calm ? judgeLone(judge, weighed[0], at) : { judge, events: [] }), weighed };
}

/** Whether dice that await a verdict have been moved by a hand. One that topples, or rolls on, has not. */
function isTakenAway(pair: Pair, weighed: readonly Weighed[], tracks: Tracks, gone: boolean): boolean {
  const { dice, rested, lain, wasCupped } = pair;
  const lost = dice.filter(({ id }) => !tracks.list.some((track) => track.id === id && track.seen !== 'no'));
  if (!lost.some(({ die }) => isSolid(die) || !isSolid(dice[0].die))) return false;
  const inTheOpen = wasCupped && weighed.length > 0 && weighed.every(({ cupped }) => cupped < 0.5);
  if (inTheOpen && (gone || (weighed.length === 2 && weighed.every(({ rolled }) => rolled < 0.5)))) return true;
  // Under a cup a look often misses a die.
  if (!rested) return gone && isQuiet(tracks) && lost.every(({ die }) => isBare(die.place, tracks.recent.at(-1)!));
  const byHand = weighed.some(({ track, rolled }) => rolled < 0.5 && dice.every(({ id }) => id !== track.id));
  return gone || byHand || (lain >= TIMES.away && lost.every(({ die }) => die.flaw !== 'cocked'));
}

function isQuiet({ recent }: Tracks): boolean {
  return recent.slice(-2).every(({ moved, spoilt }) => moved.length === 0 && !spoilt);
}

function judgePair(
  earlier: Judge,
  weighed: readonly Weighed[],
  rest: readonly Track[],
  model: RollingModel,
  { recent }: Tracks,
): Said {
  const { at, spoilt } = recent.at(-1)!;
  const [first, second] = weighed as [Weighed, Weighed];
  const dice = [first.track, second.track] as const;
  const states = weighed.map((one) => stateOf(one.track, one, at));
  const cupped = first.cupped + second.cupped > 1;
  const cuppedAt = cupped ? at : earlier.cuppedAt;
  const since = Math.max(first.track.since, second.track.since);
  // What comes later is no part of the throw. Nor is a doubtful thing that lay there before, or is a die's own side.
  const isOneTooMany = ({ die, since: came }: Track): boolean =>
    came - since < TIMES.away &&
    (isSolid(die) || (since - came < TIMES.away && dice.every((one) => apart(one.die, die) > RING.inner)));
  const pair: Pair = {
    dice,
    rolled: [first.rolled, second.rolled],
    others: rest.filter(isOneTooMany).map(({ die }) => die),
    restedAt: Math.max(since, cuppedAt),
    lain: at - Math.max(since, cuppedAt),
    wasCupped: cuppedAt > Math.max(earlier.story.accountedAt, since - TIMES.doubt),
    rested: !cupped && dice.every((track) => isAtRest(track, at)),
  };
  const { how } = answerOn(pair, earlier.story, model);
  const { lain } = pair;
  const patience = isSolid(second.track.die) ? TIMES.doubt * (states.includes('in-a-hand') ? 2 : 1) : TIMES.missing;
  const ripe = how === 'thrown' && isSure(pair) ? lain >= TIMES.rest : lain >= patience && !spoilt;
  if (pair.rested && ripe) return close(earlier, pair, model, at);
  // A fingertip passes for a die for a moment.
  const real = isSolid(first.track.die) && (isSolid(second.track.die) || lain >= TIMES.away);
  const owed = how !== 'not-thrown' && real && (pair.rested || cupped || isSure(pair));
  // A mere glimpse does not outweigh dice that rested, and a head that passed for a cup must not cost a throw.
  const stands = earlier.waiting?.rested ? !pair.rested && !cupped : earlier.waiting?.wasCupped && !owed;
  const waiting = stands ? earlier.waiting : owed ? pair : null;
  return tell(
    { ...earlier, waiting, cuppedAt },
    Math.max(...pair.rolled) > 0.5 ? 'landing' : pair.rested ? noNews(earlier) : earlier.told,
    at,
  );
}

/** Says once that a die is missing, when one was thrown and no other has come. */
function judgeLone(judge: Judge, lone: Weighed | undefined, at: number): Said {
  if (lone && judge.told === 'missing') return { judge, events: [] };
  const thrown = lone && lone.rolled > 0.5 && lone.cupped < 0.5 && lone.track.die.flaw !== 'doubtful';
  if (!thrown || at - lone.track.since < TIMES.missing) return tell(judge, 'nothing', at);
  const events = [{ kind: 'refused', why: 'missing', at, restedAt: lone.track.since } as const];
  return { judge: { ...judge, told: 'missing' }, events };
}

/** Dice that were set down stay so until they leave or roll. */
function noNews({ told }: Judge): Judge['told'] {
  return told === 'set-down' ? told : 'nothing';
}

/** Says that dice are landing, or takes back what was said. */
function tell(judge: Judge, told: Judge['told'], at: number): Said {
  const changed = told !== judge.told && (told === 'landing' || judge.told !== 'missing');
  return { judge: { ...judge, told }, events: changed ? [{ kind: told === 'landing' ? told : 'cleared', at }] : [] };
}

/** Accounts for these dice, and starts the next story from them. */
function close(judge: Judge, pair: Pair, model: RollingModel, at: number): Said {
  const answer = answerOn(pair, judge.story, model);
  const event = verdictOn(pair, answer, judge.story, judge.refused, at);
  const next = { ...judge, waiting: null, story: newStory(pair.dice, at) };
  if (!event) return tell(next, noNews(judge), at);
  const refused = event.kind === 'refused' && (!answer.kept || judge.refused) ? event.why : null;
  const after: Judge =
    event.kind === 'set-down' ? { ...next, told: event.kind } : { ...next, refused, told: 'nothing' };
  return { judge: after, events: [event], about: pair };
}
