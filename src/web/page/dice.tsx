import type { VNode } from 'preact';
import { diceOf, MEXICO } from '../../rules/rolls.ts';
import type { Die, Roll } from '../../rules/types.ts';
import { say } from './words/words.ts';

export const VALUES: readonly Die[] = [1, 2, 3, 4, 5, 6];

/** Where the pips of each value are, on a grid from -1 to 1. */
// biome-ignore format: one face a line
const PIPS: readonly (readonly (readonly [number, number])[])[] = [
  [[0, 0]],
  [[-1, 1], [1, -1]],
  [[-1, 1], [0, 0], [1, -1]],
  [[-1, -1], [-1, 1], [1, -1], [1, 1]],
  [[-1, -1], [-1, 1], [0, 0], [1, -1], [1, 1]],
  [[-1, -1], [-1, 0], [-1, 1], [1, -1], [1, 0], [1, 1]],
];

/** For a face that reaches from -1 to 1. */
export function Pips({ value }: { value: Die }): VNode {
  return (
    <g class="pips">
      {PIPS[value - 1]!.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={x * 0.5} cy={y * 0.5} r="0.19" />
      ))}
    </g>
  );
}

/** Only a picture: its value is always in words beside it. */
export function DieFace({ value, marked }: { value: Die | null; marked?: boolean }): VNode {
  return (
    <svg
      class={`die ${value ? '' : 'blank'} ${marked ? 'marked' : ''}`}
      viewBox="-1.06 -1.06 2.12 2.12"
      aria-hidden="true"
    >
      <rect x="-1" y="-1" width="2" height="2" rx="0.38" />
      {value && <Pips value={value} />}
    </svg>
  );
}

export function RollShown({ roll, unconfirmed }: { roll: Roll; unconfirmed?: boolean }): VNode {
  const [high, low] = diceOf(roll);
  return (
    <span class={`roll ${roll === MEXICO ? 'mexico' : ''}`}>
      <DieFace value={high} />
      <DieFace value={low} />
      <b>{roll}</b>
      {unconfirmed && (
        <b class="unconfirmed" role="img" aria-label={say('unconfirmed')}>
          ?
        </b>
      )}
    </span>
  );
}
