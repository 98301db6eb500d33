// The real button driver in front of the real referee, in real time.
import { expect, it, onTestFinished } from 'vitest';
import { realClock } from '../../../../hardware/drivers/clock.ts';
import { openJournal } from '../../../../src/journal/journal.ts';
import type { ButtonEdge } from '../../../../src/ports/devices.ts';
import { scratch } from '../../../support/scratch.ts';
import { until } from '../../../support/until.ts';
import { healthLog } from '../../health-log.ts';
import { realTimeTable } from '../../real-time-table.ts';
import { buttonsOnPretendPi, PINS } from './pretend-buttons.ts';

/** Blocks the whole process, as a slow fsync does. */
const stall = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** A game of two in which the leader has thrown 54. `afterEdge` runs as each edge has been handled. */
async function tableWith54(debounceMs = 10, afterEdge = (_: ButtonEdge) => {}) {
  const { pi, buttons } = buttonsOnPretendPi({}, { debounceMs });
  const { hear, works } = healthLog();
  const edges: ButtonEdge[] = [];
  const { table, start, stop } = realTimeTable({
    journal: openJournal(scratch(), 0),
    buttons: {
      stop: () => buttons.stop(),
      start: (listener) =>
        buttons.start({
          health: (health) => [listener.health(health), hear(health)],
          edge: (edge) => [listener.edge(edge), edges.push(edge), afterEdge(edge)],
        }),
    },
  });
  onTestFinished(stop);
  const moves: string[] = [];
  table.onEvent((event) => event.event === 'move' && moves.push(event.move));
  start(2);
  table.command({ kind: 'move', move: '54' });
  await works();
  return { pi, table, moves, edges };
}

it.each([10, 60])('takes an 80 ms tap that was made during a stall for a tap, debounced by %i ms', async (debounce) => {
  const { pi, table, moves, edges } = await tableWith54(debounce);
  pi.levels([
    [PINS.reroll, false, 0],
    [PINS.reroll, true, 80],
  ]);
  stall(2000);
  await until('it is up', () => edges.length === 2);
  expect([moves, table.state().announced]).toEqual([['54'], true]);
});

it('takes a tap for a tap when the stall begins with the finger down, and ends just as a hold is due', async () => {
  const { pi, table, moves, edges } = await tableWith54(10, ({ pressed, at }) => {
    if (!pressed) return;
    pi.levels([[PINS.reroll, true, at + 80 - realClock.now()]]);
    stall(Math.max(at + 1520 - realClock.now(), 1000));
  });
  pi.levels([[PINS.reroll, false, 0]]);
  await until('it is up', () => edges.length === 2);
  expect([moves, table.state().announced]).toEqual([['54'], true]);
});

it('names a button that sticks down in a game, takes back its undo, lets the other work, and uses it once it is free', async () => {
  const { pi, table, moves } = await tableWith54();
  const faults = () => table.state().faults;
  pi.levels([[PINS.reroll, false, 0]]);
  await until('it is named', () => faults().length > 0);
  expect(faults()).toMatchObject([{ part: 'buttons', problem: expect.stringMatching(/Reroll.*GPIO 27.*stuck/) }]);

  stall(100);
  pi.tap(PINS.stop);
  await until('Stop has counted', () => moves.includes('stop'));
  pi.levels([[PINS.reroll, true, 0]]);
  await until('it is mended', () => faults().length === 0);
  expect(moves).toEqual(['54', 'undo', '54', 'stop']);
});
