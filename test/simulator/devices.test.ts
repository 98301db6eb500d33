import { describe, expect, it } from 'vitest';
import { simulatedClock } from '../../hardware/drivers/clock.ts';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import type { Frame } from '../../src/ports/devices.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { VirtualCamera } from '../../src/simulator/devices/camera.ts';
import { VirtualDice } from '../../src/simulator/devices/dice.ts';
import { loadThrower } from '../../src/simulator/physics.ts';
import { waiter } from '../../src/simulator/players/wait.ts';
import type { DiePose } from '../../src/simulator/scene.ts';

const thrower = await loadThrower(REFERENCE);

/** Its lens draws one pixel, which holds the number of dice in view. */
function filmed(look: (frame: Frame) => Promise<void> | void = () => {}) {
  const clock = simulatedClock();
  const chance = new Chance(4);
  const dice = new VirtualDice(clock, thrower, () => chance.next());
  const drawn: (readonly DiePose[])[] = [];
  const shoot = (poses: readonly DiePose[]) => {
    drawn.push(poses);
    return { width: 1, height: 1, data: new Uint8Array(3).fill(poses.length) };
  };
  const camera = new VirtualCamera(clock, { shoot }, dice);
  const frames: { at: number; dice: number }[] = [];
  const frame = async (seen: Frame) => {
    frames.push({ at: seen.at, dice: seen.data[0] });
    await look(seen);
  };
  camera.start({ frame, health() {}, end() {} });
  return { clock, dice, camera, drawn, frames, wait: waiter(clock, camera) };
}

function span(frames: { at: number }[]) {
  return frames.at(-1)!.at - frames[0].at;
}

describe('the virtual camera', () => {
  it('sees the glass empty between two throws, even if its listener is far slower than the dice', async () => {
    const { clock, dice, camera, frames, wait } = filmed(async () => {
      await null;
      clock.advance(900);
    });
    const untilCaughtUp = () => wait(1e6, () => !camera.behind);
    dice.throw();
    await untilCaughtUp();
    frames.length = 0;
    dice.throw();
    await untilCaughtUp();
    expect(span(frames.filter((frame) => frame.dice === 0))).toBeGreaterThan(300);
    expect(frames.at(-1)!.dice).toBe(2);
    expect(frames.map(({ at }) => at)).toEqual(frames.map(({ at }) => at).toSorted((a, b) => a - b));
  });

  it('leaves a kept die exactly where it lay, in every frame', async () => {
    const { dice, drawn, wait } = filmed();
    dice.throw();
    await wait(3000);
    const [other, kept] = drawn.at(-1)!;
    drawn.length = 0;
    dice.throw(1);
    await wait(3000);
    for (const poses of drawn) expect(poses).toContainEqual(kept);
    expect(drawn).toContainEqual([kept]);
    expect(drawn.at(-1)).not.toContainEqual(other);
  });

  it('draws nothing while the dice lie still, though frames keep coming to a listener that takes them away', async () => {
    const { dice, drawn, frames, wait } = filmed(({ data }) => void structuredClone(data, { transfer: [data.buffer] }));
    dice.throw();
    await wait(3000);
    drawn.length = 0;
    frames.length = 0;
    await wait(10_000);
    expect(drawn).toEqual([]);
    expect(frames.map((frame) => frame.dice)).toEqual(Array(20).fill(2));
  });

  it('leaves no timer behind when it is stopped', async () => {
    const { clock, dice, camera, wait } = filmed();
    await wait(100);
    await camera.stop();
    dice.throw();
    expect(clock.next()).toBe(false);
  });
});
