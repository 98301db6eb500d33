// What the players are told of dice that lie still. Both rolled is a throw, one is a hold, and neither is nothing.
import type { SeenDie, Value } from '../vision/types.ts';
import { directionOf } from './direction.ts';
import type { RollingModel } from './model.ts';
import type { Story } from './story.ts';
import { TIMES } from './times.ts';
import { isSolid, type Track } from './tracks.ts';
import type { NoRollReason, ThrowEvent } from './types.ts';

/** Two dice that lie still, with the chance that each rolled. */
export interface Pair {
  readonly dice: readonly [Track, Track];
  readonly rolled: readonly [number, number];
  /** Whatever else came with them and may be a die. */
  readonly others: readonly SeenDie[];
  /** Since when the players can have seen them. */
  readonly restedAt: number;
  /** For how long they have, and whether they were seen to keep still and not only glimpsed. */
  readonly lain: number;
  readonly rested: boolean;
  /** A cup has been seen over them. */
  readonly wasCupped: boolean;
}

export interface Answer {
  /** The die that stayed, if a hold is likelier than a throw. */
  readonly kept: Track | null;
  readonly how: 'thrown' | 'unclear' | 'unlikely' | 'not-thrown';
}

/** How much rarer a hold is that nobody would play: under the cup, or of a die that did not lie there with that face. */
const ODD_HOLD = 0.05;

export function answerOn(pair: Pair, story: Story, { bound }: RollingModel): Answer {
  const { dice, rested, lain, wasCupped } = pair;
  const [less, more] = pair.rolled.toSorted((a, b) => a - b) as [number, number];
  const still = dice[pair.rolled.indexOf(less)]!;
  const lay = ({ id, die }: Track): boolean =>
    id === still.id || (die.value === still.die.value && story.emptyMs < TIMES.away);
  const mayHold = !wasCupped && story.before!.some(lay);
  const [both, one, neither] = [less * more, (1 - less) * more * (mayHold ? 1 : ODD_HOLD), (1 - less) * (1 - more)];
  const all = both + one + neither;
  const kept = mayHold && one > both ? still : null;
  if (dice.some(isUnwatched)) return { kept, how: isNewRoll(dice, story) ? 'unclear' : 'not-thrown' };
  // Dice that lie only for a moment, or never left the tray, are mostly on their way somewhere in a hand.
  if (neither / all >= (Math.min(lain, story.awayMs) >= TIMES.away ? bound : 0.5)) return { kept, how: 'not-thrown' };
  if (neither / all >= 0.5) return { kept, how: 'unlikely' };
  return { kept, how: (kept ? one : both) / all >= bound && rested ? 'thrown' : 'unclear' };
}

/** It came while the camera was out for long, or was only just starting, so no measure of its arrival means anything. */
function isUnwatched({ since, arrival }: Track): boolean {
  const sound = arrival.filter(({ at, spoilt }) => at < since && !spoilt);
  const gap = since - (sound.at(-1)?.at ?? since);
  const starting = arrival.some(({ spoilt }) => spoilt) && sound.every(({ moved }) => moved.length === 0);
  return gap >= TIMES.unwatched || (starting && gap > TIMES.away);
}

function valuesOf(dice: readonly Track[]): [Value, Value] {
  return dice.map(({ die }) => die.value).sort((a, b) => b - a) as [Value, Value];
}

function isNewRoll(dice: readonly Track[], { before }: Story): boolean {
  return `${valuesOf(dice)}` !== `${valuesOf(before!.slice(0, 2))}`;
}

export function isSure({ dice, others }: Pair): boolean {
  return others.length === 0 && dice.every(({ die }) => die.flaw === null);
}

/** `refused` is why the throw before was refused, if both dice must therefore be thrown again. */
export function verdictOn(
  pair: Pair,
  { kept, how }: Answer,
  story: Story,
  refused: NoRollReason | null,
  at: number,
): ThrowEvent | null {
  const { dice, restedAt } = pair;
  const values = valuesOf(dice);
  if (how === 'not-thrown') {
    const news = isNewRoll(dice, story) || story.emptyMs >= TIMES.away;
    const lying =
      dice.every(({ die }) => isSolid(die)) && dice.some(({ id }) => story.before!.every((old) => old.id !== id));
    return news && lying ? { kind: 'set-down', at, dice: values } : null;
  }
  const why = refusalOf([...dice.map(({ die }) => die), ...pair.others]) ?? (kept && refused);
  if (why) return { kind: 'refused', why, at, restedAt };
  const thrown = dice.filter((track) => track !== kept);
  const direction = directionOf(thrown);
  const landed = { at, restedAt, ...(direction && { direction }) };
  const doubts = { ...(kept && { kept: kept.die.value }), ...(how === 'unlikely' && { unlikely: true as const }) };
  if (how !== 'thrown' || !isSure(pair)) return { kind: 'unsure', guess: values, ...landed, ...doubts };
  if (!kept) return { kind: 'throw', dice: values, ...landed };
  return { kind: 'hold', kept: kept.die.value, thrown: thrown[0]!.die.value, ...landed };
}

function refusalOf(dice: readonly SeenDie[]): NoRollReason | null {
  const solid = dice.filter(isSolid);
  if (solid.length > 2) return 'extra';
  if (solid.length === 1 && dice[1]!.flaw === 'lifted') return 'missing';
  return solid.some(({ flaw }) => flaw === 'cocked') ? 'cocked' : null;
}
