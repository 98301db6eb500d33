// Each person's standing over time, as a line.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Trend } from '../../../standings/standings.ts';
import type { StandingsAnswer } from '../../standings-api.ts';
import { language, say } from '../words/words.ts';
import { hasChips, signed } from './table.tsx';

/** Beyond these, the lines are dashed and then dotted. */
const COLOURS = ['#ffb627', '#4fd8b4', '#ff7b9c', '#7db7ff', '#c79bff', '#f8efe2'];
const DASHES = ['none', '7 4', '1 4'];

const BOX = { width: 320, height: 180, left: 34, right: 314, top: 8, bottom: 158 };

function strokeOf(index: number): { stroke: string; 'stroke-dasharray': string } {
  const dash = DASHES[Math.floor(index / COLOURS.length) % DASHES.length]!;
  return { stroke: COLOURS[index % COLOURS.length]!, 'stroke-dasharray': dash };
}

/** An evening's date has no time of day, and so no time zone. */
export function dateShown(date: string): string {
  return date
    ? new Date(date).toLocaleDateString(language.value, { dateStyle: 'medium', timeZone: 'UTC' })
    : say('period.undated');
}

function stepShown(step: number | string): string {
  return typeof step === 'number' ? say('history.game', { game: step }) : dateShown(step);
}

/** Everybody begins at nothing, and stays where they are while they do not play. */
function pointsOf(trend: Trend, field: 1 | 2, steps: number): [x: number, value: number][] {
  const played = trend.flatMap((point, index): [number, number][] => [
    [point[0], trend[index - 1]?.[field] ?? 0],
    [point[0] + 1, point[field]],
  ]);
  return [...played, [steps, played.at(-1)![1]]];
}

export function Plot({ standings }: { standings: StandingsAnswer }): VNode | null {
  const { players, trends, steps } = standings;
  const [wantsChips, setWantsChips] = useState(false);
  const [picked, setPicked] = useState<string | null>(null);
  if (players.length === 0 || steps.length < 2) return null;
  const chips = wantsChips && hasChips(standings);
  const lines = trends.map((trend) => pointsOf(trend, chips ? 2 : 1, steps.length));
  const values = lines.flat().map(([, value]) => value);
  const high = Math.ceil(values.reduce((one, other) => Math.max(one, other), 1));
  const low = Math.floor(values.reduce((one, other) => Math.min(one, other), -1));
  const x = (step: number): number => BOX.left + (step / steps.length) * (BOX.right - BOX.left);
  const y = (value: number): number => BOX.top + ((high - value) / (high - low)) * (BOX.bottom - BOX.top);
  const dimming = players.some(({ name }) => name === picked);

  return (
    <section class="card plot">
      <h2>{say('plot.title')}</h2>
      {hasChips(standings) ? (
        <div class="buttons">
          {[false, true].map((choice) => (
            <button key={choice} type="button" aria-pressed={chips === choice} onClick={() => setWantsChips(choice)}>
              {say(choice ? 'column.chips' : 'plot.wins')}
            </button>
          ))}
        </div>
      ) : (
        <p class="quiet">{say('plot.wins')}</p>
      )}
      <svg viewBox={`0 0 ${BOX.width} ${BOX.height}`} role="img" aria-label={say('plot.described')}>
        {[high, 0, low].map((value) => (
          <g key={value}>
            <line x1={BOX.left} x2={BOX.right} y1={y(value)} y2={y(value)} />
            <text x={BOX.left - 4} y={y(value) + 4} text-anchor="end">
              {signed(value)}
            </text>
          </g>
        ))}
        <text x={BOX.left} y={BOX.height - 4}>
          {stepShown(steps[0]!)}
        </text>
        <text x={BOX.right} y={BOX.height - 4} text-anchor="end">
          {stepShown(steps.at(-1)!)}
        </text>
        {players.map(({ name }, index) => (
          <polyline
            key={name}
            points={lines[index]!.map(([step, value]) => `${x(step).toFixed(1)},${y(value).toFixed(1)}`).join(' ')}
            opacity={dimming && name !== picked ? 0.15 : 1}
            {...strokeOf(index)}
          />
        ))}
      </svg>
      <div class="legend">
        {players.map(({ name }, index) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === picked}
            onClick={() => setPicked(name === picked ? null : name)}
          >
            <svg viewBox="0 0 22 4" aria-hidden="true">
              <polyline points="1,2 21,2" {...strokeOf(index)} />
            </svg>
            <bdi>{name}</bdi>
          </button>
        ))}
      </div>
    </section>
  );
}
