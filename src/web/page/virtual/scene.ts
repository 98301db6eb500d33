// What the virtual table last said about its dice, lights and buzzer.
import type { Pixel } from '../../../ports/devices.ts';
import type { DicePoses, VirtualEvent } from '../../../ports/virtual.ts';
import { Store } from '../store.ts';
import { buzz } from './buzzer.ts';

export const poses = new Store<DicePoses>([null, null]);
export const busy = new Store(true);
export const pixels = new Store<readonly Pixel[]>([]);

let nextFrame = 0;

function tumble(steps: readonly DicePoses[], stepMs: number): void {
  cancelAnimationFrame(nextFrame);
  const began = performance.now();
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  function show(): void {
    const step = Math.floor((performance.now() - began) / stepMs);
    const resting = step >= steps.length - 1;
    poses.set(resting ? steps.at(-1)! : calm ? [null, null] : steps[step]!);
    if (!resting) nextFrame = requestAnimationFrame(show);
  }
  show();
}

export function playOut(event: VirtualEvent): void {
  if (event.kind === 'dice') tumble(event.steps, event.stepMs);
  else if (event.kind === 'busy') busy.set(event.busy);
  else if (event.kind === 'lights') pixels.set(event.pixels);
  else buzz(event.notes);
}
