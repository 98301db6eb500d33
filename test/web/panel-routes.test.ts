// The on-screen buttons, from the page's requests to the edges that the referee gets.
import { expect, onTestFinished, test } from 'vitest';
import { simulatedClock } from '../../hardware/drivers/clock.ts';
import { screenPanel } from '../../hardware/drivers/screen-panel.ts';
import { LONGEST_PRESS_MS } from '../../src/ports/virtual.ts';
import { scratch } from '../support/cli.ts';
import { served } from './served.ts';

async function onScreen(players?: number) {
  const clock = simulatedClock();
  const start = clock.now();
  const panel = screenPanel(clock);
  const edges: string[] = [];
  panel.buttons.start({
    edge: ({ button, pressed, at }) => edges.push(`${button} ${pressed ? 'down' : 'up'} ${at - start}`),
    health: () => {},
  });
  const table = await served(scratch(), { players }, { clock, virtual: panel.controls });
  onTestFinished(() => table.close());
  const post = async (path: string, body: object) => (await table.call(`/api/virtual/${path}`, { body })).status;
  return { clock, panel, edges, table, post };
}

test('a press lasts as long as the page says, however late its news comes', async () => {
  const { clock, edges, post } = await onScreen();
  clock.advance(700);
  await post('buttons', { steps: [['stop']], heldMs: 400 });
  clock.advance(900);
  await post('buttons', { steps: [[]], heldMs: 1600 });
  expect(edges).toEqual(['stop down 300', 'stop up 1900']);
});

test('no page lets go for another, and the table lets go for one that has crashed', async () => {
  const { clock, edges, post } = await onScreen();
  await post('buttons', { page: 'one', steps: [['stop']] });
  await post('buttons', { page: 'other', steps: [[]] });
  clock.advance(LONGEST_PRESS_MS);
  expect(edges).toEqual(['stop down 0', `stop up ${LONGEST_PRESS_MS}`]);
});

test('Stop is too late once the dice of an announced reroll are thrown', async () => {
  const { panel, edges, table, post } = await onScreen(2);
  table.play('54', 'reroll');
  panel.tell({ kind: 'busy', busy: true });
  expect([await post('buttons', { steps: [['stop'], []] }), edges]).toEqual([409, []]);
  panel.tell({ kind: 'busy', busy: false });
  expect([await post('buttons', { steps: [['stop'], []] }), edges.length]).toEqual([200, 2]);
});

test('the number of players is checked, and cannot change during a game', async () => {
  const { table, post } = await onScreen();
  expect([await post('players', { players: 13 }), await post('players', { players: 9 })]).toEqual([400, 200]);
  table.table.command({ kind: 'start' });
  expect([await post('players', { players: 3 }), table.state().names.length]).toEqual([409, 9]);
});
