import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Point } from '../../ports/devices.ts';
import type { TrayFindings } from '../../ports/tray.ts';
import { rollOf } from '../../rules/rolls.ts';
import type { CameraView } from '../api.ts';
import { client } from './client/client.ts';
import { inPageLanguage, say } from './words/words.ts';

/** One picture at a time, so that a slow phone gets fewer and never falls behind. */
function useView(path: string, everyMs: number): CameraView | null {
  const [view, setView] = useState<CameraView | null>(null);
  useEffect(() => {
    let watching = true;
    let timer: number | undefined;
    async function look(): Promise<void> {
      const answer = document.hidden ? null : await client.ask<{ view: CameraView | null }>(path);
      if (!watching) return;
      if (answer?.ok) setView(answer.body.view);
      timer = setTimeout(look, answer?.ok ? everyMs : 1000);
    }
    void look();
    return () => {
      watching = false;
      clearTimeout(timer);
    };
  }, [path, everyMs]);
  return view;
}

export function pointList(points: readonly Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(2)},${y.toFixed(2)}`).join(' ');
}

/** Each label lies on the side away from the other die, and inside the picture. */
function labelPlace({ dice, width, height }: TrayFindings, index: number, radius: number): Point {
  const middles = dice.map(({ corners }) => ({
    x: corners.reduce((sum, { x }) => sum + x, 0) / corners.length,
    y: corners.reduce((sum, { y }) => sum + y, 0) / corners.length,
  }));
  const own = middles[index]!;
  const other = middles[index === 0 ? 1 : 0] ?? { x: own.x, y: own.y + 1 };
  const corner = dice[index]!.corners[0] ?? own;
  const reach = Math.hypot(corner.x - own.x, corner.y - own.y) + radius * 1.2;
  const away = Math.atan2(own.y - other.y, own.x - other.x);
  const places = [0, 1, -1, 2].map((quarters) => ({
    x: own.x + reach * Math.cos(away + (quarters * Math.PI) / 2),
    y: own.y + reach * Math.sin(away + (quarters * Math.PI) / 2),
  }));
  return places.find(({ x, y }) => Math.min(x, y, width - x, height - y) > radius) ?? own;
}

/** What the reader found, to be laid over the picture inside a `.camera .frame`. */
export function Overlay({ view }: { view: TrayFindings }): VNode {
  const radius = view.width / 28;
  return (
    <svg viewBox={`0 0 ${view.width} ${view.height}`} aria-hidden="true">
      <polygon class="outline" points={pointList(view.outline)} />
      {view.dice.map(({ corners, value }, index) => {
        const { x, y } = labelPlace(view, index, radius);
        return (
          <g key={index} class={value ? 'read' : 'unread'}>
            <polygon points={pointList(corners)} />
            <circle cx={x} cy={y} r={radius} />
            <text x={x} y={y} font-size={radius * 1.4}>
              {value ?? '?'}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

function describeReading({ dice, from }: TrayFindings): string {
  const [first, second] = dice.map(({ value }) => value).sort((one, other) => (other ?? 0) - (one ?? 0));
  if (dice.length === 2 && first && second) {
    const roll = rollOf(first, second);
    return from === 'above'
      ? say('view.above', { roll })
      : say('view.below', { first: 7 - first, second: 7 - second, roll });
  }
  const notes = dice.flatMap(({ value, noteTexts }) => (!value && noteTexts ? [inPageLanguage(noteTexts)] : []));
  return [...new Set(notes)].join('; ') || say('view.waiting');
}

/** The camera's view, with what the reader made of it. Dice that are `moving` are not yet worth a comment. */
export function Camera({ path, everyMs, moving }: { path: string; everyMs: number; moving?: boolean }): VNode {
  const view = useView(path, everyMs);
  return (
    <figure class="camera">
      <div class="frame" style={view ? { aspectRatio: `${view.width} / ${view.height}` } : {}}>
        {view && <img src={view.picture} alt={say('view.title')} />}
        {view && <Overlay view={view} />}
      </div>
      <figcaption>
        <b>{say('view.title')}</b> {view && !moving ? describeReading(view) : say('view.waiting')}
      </figcaption>
    </figure>
  );
}
