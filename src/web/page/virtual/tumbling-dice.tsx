import type { VNode } from 'preact';
import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { DicePoses, DiePose, TraySize } from '../../../ports/virtual.ts';
import { pointList } from '../camera.tsx';
import { client } from '../client/client.ts';
import { Pips } from '../dice.tsx';
import {
  along,
  distanceFromEye,
  dot,
  onPatch,
  project,
  type Side,
  sidesOf,
  type Vec3,
  valueOnTop,
} from '../table/geometry.ts';

const LAMP: Vec3 = [-0.35, -0.25, 0.9];

/** The edges are rounded by this share of a die's half width. */
const ROUNDING = 0.22;

function ivory(light: number): string {
  return `hsl(42 ${30 + 35 * light}% ${60 + 36 * light}%)`;
}

function corners({ middle, normal, right, down }: Side, half: number): string {
  const core = along(middle, normal, -half * ROUNDING);
  const reach = half * (1 - ROUNDING);
  const corner = (x: number, y: number): Vec3 => along(along(core, right, x * reach), down, y * reach);
  return pointList([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)].map(project));
}

/** A smaller cube drawn with a thick round pen is a rounded one. */
function Cube({ pose, size }: { pose: DiePose; size: TraySize }): VNode {
  const half = size.dieSize / 2;
  const sides = sidesOf(pose, size.dieSize).filter(({ visible }) => visible);
  const lifted = Math.max(0, pose.position[2] - size.wallHeight - 2 * size.dieSize);
  return (
    <g class="cube" data-value={valueOnTop(pose)} opacity={Math.max(0, 1 - lifted / size.wallHeight)}>
      <g fill={ivory(0.45)} stroke={ivory(0.45)} stroke-width={2 * half * ROUNDING} stroke-linejoin="round">
        {sides.map((side) => (
          <polygon key={side.value} points={corners(side, half)} />
        ))}
      </g>
      {sides.map(({ value, middle, normal, right, down }) => (
        <g key={value} transform={onPatch(middle, right, down, half * 0.94)}>
          <rect x="-0.9" y="-0.9" width="1.8" height="1.8" rx="0.3" fill={ivory(Math.max(0, dot(normal, LAMP)))} />
          <Pips value={value} />
        </g>
      ))}
    </g>
  );
}

function Shadow({ pose: { position }, size }: { pose: DiePose; size: TraySize }): VNode {
  const [x, y, z] = position;
  const place = onPatch([x + z * 0.3, y + z * 0.1, 0], [1, 0, 0], [0, -1, 0]);
  return (
    <circle transform={place} r={size.dieSize + z * 0.08} fill="url(#shadow)" opacity={Math.min(1, size.dieSize / z)} />
  );
}

/** Where the dice are at this moment. It draws again at every frame until they rest. */
function usePoses(): DicePoses {
  const { steps, stepMs, at } = client.tumble.value;
  // It counts frames, since a busy browser can give two the same time.
  const [, redraw] = useReducer((frames: number) => frames + 1, 0);
  const step = Math.floor((performance.now() - at) / stepMs);
  const resting = step >= steps.length - 1;
  useLayoutEffect(() => {
    const frame = resting ? 0 : requestAnimationFrame(redraw);
    return () => cancelAnimationFrame(frame);
  });
  if (resting) return steps.at(-1)!;
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? [null, null] : steps[step]!;
}

export function TumblingDice({ size }: { size: TraySize }): VNode {
  const dice = usePoses()
    .filter((pose) => pose !== null)
    .sort((one, other) => distanceFromEye(other.position) - distanceFromEye(one.position));
  return (
    <g>
      <radialGradient id="shadow">
        <stop offset="0.4" stop-opacity="0.6" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
      {dice.map((pose, index) => (
        <Shadow key={index} {...{ pose, size }} />
      ))}
      {dice.map((pose, index) => (
        <Cube key={index} {...{ pose, size }} />
      ))}
    </g>
  );
}
