// All of the table that does not move. It is a picture of its own, so that its wood grain is drawn only once.
import type { VNode } from 'preact';
import type { Point } from '../../../ports/devices.ts';
import type { TraySize } from '../../../ports/virtual.ts';
import { pointList } from '../camera.tsx';
import { DECK_HEIGHT, MARGIN, rim } from './geometry.ts';

const THICKNESS = 16;
const CORNER = 14;

/** Far, left and right; the near wall faces away. */
const WALLS = [
  { from: 2, to: 3, fill: '#2b1a11' },
  { from: 1, to: 2, fill: '#1d110b' },
  { from: 3, to: 0, fill: '#3a2416' },
];

function boundsOf(size: TraySize): readonly [left: number, top: number, width: number, height: number] {
  const points = [...rim(size, MARGIN.deck, DECK_HEIGHT), ...rim(size, MARGIN.deck, DECK_HEIGHT - THICKNESS)];
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return [left, top - 1, Math.max(...xs) - left, Math.max(...ys) - top + 2];
}

export function viewBoxOf(size: TraySize): string {
  return boundsOf(size).join(' ');
}

/** Where the largest upright rectangle lies in the deck's opening, in an element that the picture is fitted into. */
export function windowOf(size: TraySize): Record<string, string> {
  const [left, top, width, height] = boundsOf(size);
  const [near, , farLeft, farRight] = rim(size, MARGIN.lip, DECK_HEIGHT) as [Point, Point, Point, Point];
  const scaled = (length: number): string => `${length} * min(100cqw / ${width}, 100cqh / ${height})`;
  return {
    left: `calc(50% + ${scaled(farLeft.x - left - width / 2)})`,
    top: `calc(50% + ${scaled(farLeft.y - top - height / 2)})`,
    width: `calc(${scaled(farRight.x - farLeft.x)})`,
    height: `calc(${scaled(near.y - farLeft.y)})`,
  };
}

function Stops({ colours }: { colours: readonly string[] }): VNode {
  return (
    <>
      {colours.map((colour, index) => (
        <stop key={index} offset={index / (colours.length - 1)} stop-color={colour} />
      ))}
    </>
  );
}

function Materials(): VNode {
  return (
    <defs>
      <linearGradient id="walnut" x2="0.35" y2="1">
        <Stops colours={['#53301b', '#6f4325', '#5a341c']} />
      </linearGradient>
      <radialGradient id="glass" r="0.75">
        <Stops colours={['#1d5c5c', '#11403f', '#071d1f']} />
      </radialGradient>
      <linearGradient id="sheen" x2="1" y2="0.7">
        <Stops colours={['#fff0', '#ffffff14', '#fff0', '#fff0', '#ffffff09', '#fff0']} />
      </linearGradient>
      <filter id="grain" x="0" y="0" width="1" height="1">
        <feTurbulence type="fractalNoise" baseFrequency="0.008 0.38" numOctaves="3" seed="21" />
        <feColorMatrix values="0 0 0 0 0.1  0 0 0 0 0.04  0 0 0 0 0.01  1.5 0 0 0 -0.5" />
        <feComposite in2="SourceAlpha" operator="in" />
      </filter>
    </defs>
  );
}

export function Cabinet({ size }: { size: TraySize }): VNode {
  const deck = pointList(rim(size, MARGIN.deck, DECK_HEIGHT, CORNER));
  const [opening, glass] = [rim(size, MARGIN.lip, DECK_HEIGHT), rim(size, 0, 0)];
  const wall = (from: number, to: number): Point[] => [opening[from]!, opening[to]!, glass[to]!, glass[from]!];
  return (
    <svg class="wood" viewBox={viewBoxOf(size)} aria-hidden="true">
      <Materials />
      <polygon points={pointList(rim(size, MARGIN.deck, DECK_HEIGHT - THICKNESS, CORNER))} fill="#2c180c" />
      <polygon points={deck} fill="url(#walnut)" stroke="#8d5c36" stroke-width="0.7" />
      <polygon points={deck} filter="url(#grain)" />
      <polygon
        points={pointList(rim(size, MARGIN.strip, DECK_HEIGHT))}
        fill="none"
        stroke="#0d0908"
        stroke-width="10.5"
        stroke-linejoin="round"
      />
      <clipPath id="opening">
        <polygon points={pointList(opening)} />
      </clipPath>
      <g clip-path="url(#opening)">
        <polygon points={pointList(glass)} fill="url(#glass)" />
        <polygon points={pointList(glass)} fill="url(#sheen)" stroke="#7fe3d544" stroke-width="1.2" />
        {WALLS.map(({ from, to, fill }) => (
          <polygon key={from} points={pointList(wall(from, to))} fill={fill} />
        ))}
      </g>
      <polygon points={pointList(opening)} fill="none" stroke="#c99a52" stroke-width="1.4" stroke-linejoin="round" />
    </svg>
  );
}
