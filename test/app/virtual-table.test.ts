// The virtual table with the real reader, which is given nothing but pixels.
import { describe, expect, it, onTestFinished } from 'vitest';
import { simulatedClock } from '../../hardware/drivers/clock.ts';
import { autoplay, openVirtual } from '../../src/app/virtual-table.ts';
import type { VirtualEvent } from '../../src/ports/virtual.ts';
import type { Rules } from '../../src/rules/types.ts';
import { waiter } from '../../src/simulator/players/wait.ts';
import { mexico } from '../support/cli.ts';
import { seated } from './seated.ts';

async function opened(seed: number, players: number, rules: Partial<Rules>) {
  const clock = simulatedClock();
  const virtual = await openVirtual({ clock, seed });
  const table = seated(virtual, clock, { players, rules });
  onTestFinished(async () => {
    await table.stop();
    await virtual.tray.close();
  });
  table.start(players);
  return { ...table, virtual, wait: waiter(clock, virtual.camera), play: () => autoplay(virtual, table.table, clock) };
}

describe('a simulated game', () => {
  it('scores every roll and hold as it was thrown, nearly all without asking', async () => {
    const { play, table, throws, misscored } = await opened(1, 3, { lives: 2, hold: 'any', 'hold-cost': 'free' });
    await play();
    expect(table.state().winners).toHaveLength(1);
    expect(misscored()).toEqual([]);
    expect(throws.filter(({ hold }) => hold).length).toBeGreaterThan(3);
    expect(throws.filter(({ by }) => by === 'camera').length / throws.length).toBeGreaterThan(0.95);
  });

  it('reaches a winner from the command line, by the same moves for the same seed', () => {
    const flags = ['--players', '2', '--rule', 'lives=2', '--seed', '7', '--port', '0', '--json'];
    const [first, second] = [1, 2].map(() => {
      const { status, stderr, lines } = mexico(['play', '--virtual', '--autoplay', ...flags]);
      expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
      return lines.filter(({ event }) => event === 'move');
    });
    expect(first.at(-1).winners).toHaveLength(1);
    expect(second).toEqual(first);
  });
});

it("lets the page throw, press, watch and recalibrate, but not throw again before the last throw's read", async () => {
  const { virtual, table, throws, misscored, wait } = await opened(2, 2, {});
  const { controls } = virtual;
  const told: VirtualEvent[] = [];
  controls.watch((event) => told.push(event));
  expect(told.map(({ kind }) => kind)).toEqual(['dice', 'busy', 'lights']);
  const untilFree = () => wait(10_000, () => told.findLast((event) => event.kind === 'busy')?.busy === false);

  await untilFree();
  expect(controls.throwDice()).toBe(true);
  expect(controls.throwDice()).toBe(false);
  await untilFree();
  expect(throws).toHaveLength(1);
  expect(misscored()).toEqual([]);
  expect(told.some((event) => event.kind === 'notes' && event.notes.length > 0)).toBe(true);
  expect(told.findLast((event) => event.kind === 'dice')!.steps.at(-1)).toEqual(virtual.dice.ahead()[0]);
  expect((await controls.view())!.dice.map(({ value }) => value).sort()).toEqual(virtual.dice.showing().sort());

  for (const pressed of [true, false]) {
    controls.setButton('stop', pressed);
    await wait(100);
  }
  expect(table.state().turn).toBe(2);

  table.command({ kind: 'calibrate' });
  await wait(10_000, () => table.state().calibration?.step === 'throw');
  expect(virtual.dice.showing()).toEqual([null, null]);
  for (let tries = 0; tries < 10 && table.state().calibrating; tries++) {
    await untilFree();
    if (table.state().calibrating) controls.throwDice();
  }
  expect(table.state().calibration?.step).toBe('done');
  expect(throws).toHaveLength(1);
});
