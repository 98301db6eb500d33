// The simulated players against a scripted tray, which is quick enough to try many house rules and mishaps.
import { expect, it } from 'vitest';
import { simulatedClock } from '../../hardware/drivers/clock.ts';
import { virtualButtons, virtualBuzzer, virtualLights } from '../../hardware/drivers/screen-panel.ts';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { Fault } from '../../src/errors.ts';
import type { Value } from '../../src/ports/devices.ts';
import type { TrayEvent } from '../../src/ports/tray.ts';
import type { Rules } from '../../src/rules/types.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { VirtualCamera } from '../../src/simulator/devices/camera.ts';
import { VirtualDice } from '../../src/simulator/devices/dice.ts';
import { loadThrower } from '../../src/simulator/physics.ts';
import { autoplay } from '../../src/simulator/players/autoplay.ts';
import { seated } from '../app/seated.ts';

const thrower = await loadThrower(REFERENCE);

type Outcome = 'read' | 'unsure' | 'refused' | 'missed';

function scripted(chance: Chance, outcomes: Outcome[], game: Parameters<typeof seated>[2]) {
  const clock = simulatedClock();
  const dice = new VirtualDice(clock, thrower, () => chance.next());
  const camera = new VirtualCamera(clock, { shoot: () => ({ width: 1, height: 1, data: new Uint8Array(3) }) }, dice);
  const buttons = virtualButtons(clock);
  let kept: number | null = null;
  dice.onMove(() => {
    const [first, last] = [dice.ahead()[0], dice.ahead().at(-1)!];
    kept = [0, 1].find((die) => first[die] === last[die]) ?? -1;
  });

  function verdict(at: number, keptDie: number): TrayEvent[] {
    const showing = dice.showing() as [Value, Value];
    const landed = { at, restedAt: at };
    const higherFirst = (pair: Value[]) => pair.toSorted().reverse() as [Value, Value];
    const outcome = chance.pick(outcomes);
    if (outcome === 'missed') return [];
    if (outcome === 'refused') return [{ kind: 'refused', why: 'cocked', ...landed }];
    if (outcome === 'unsure') {
      const guess = higherFirst(showing.map((value, die) => (die === keptDie ? value : (chance.whole(1, 6) as Value))));
      return [{ kind: 'unsure', guess, kept: showing[keptDie], ...landed }];
    }
    if (keptDie < 0) return [{ kind: 'throw', dice: higherFirst(showing), ...landed }];
    return [{ kind: 'hold', kept: showing[keptDie], thrown: showing[1 - keptDie], ...landed }];
  }
  async function see({ at }: { at: number }) {
    if (kept === null || camera.behind) return [];
    const events = verdict(at, kept);
    kept = null;
    return events;
  }

  const tray = { see, calibrate() {}, confirm() {}, view: async () => null, close: async () => {} };
  const panel = { buttons, lights: virtualLights(() => {}), buzzer: virtualBuzzer(() => {}) };
  const table = seated({ camera, dice, tray, ...panel }, clock, game);
  const play = () => autoplay({ camera, dice, controls: { setButton: buttons.set } }, table.table, clock);
  return { ...table, play };
}

function anyRules(chance: Chance): Partial<Rules> {
  return {
    lives: chance.whole(1, 2),
    limit: chance.pick(['leader', 'fixed']),
    mexico: chance.pick(['double', 'double-each', 'two-each', 'none']),
    ties: chance.pick(['roll-off', 'all-lose']),
    hold: chance.pick(['none', 'any', 'one-or-two']),
    'hold-cost': chance.pick(['roll', 'free']),
    'hold-limit': chance.pick(['none', 'once']),
    'next-leader': chance.pick(['loser', 'clockwise']),
    scoring: chance.pick(['lives', 'points']),
    rounds: 2,
    'leader-mexico': chance.pick(['sets-limit', 'passes-lead']),
    'thirty-one': chance.pick(['counts', 'free']),
  };
}

it('finishes under any house rules, mending unsure throws and repeating those refused or missed', async () => {
  const chance = new Chance(1);
  const throws = [];
  for (let game = 0; game < 14; game++) {
    const setup = { players: chance.whole(2, 4), rules: anyRules(chance), first: chance.pick([1, 'highest'] as const) };
    const table = scripted(chance, ['read', 'read', 'read', 'unsure', 'refused', 'missed'], setup);
    table.start(setup.players);
    await table.play();
    await table.stop();
    expect(table.table.state().winners, JSON.stringify(setup)).not.toEqual([]);
    expect(table.misscored()).toEqual([]);
    expect(table.events).not.toContain('ask');
    throws.push(...table.throws);
  }
  const kinds = new Set(throws.map(({ by, hold }) => `${hold ? 'hold' : 'roll'} ${by}`));
  expect([...kinds].sort()).toEqual(['hold camera', 'hold confirmed', 'roll camera', 'roll confirmed']);
});

it('starts a game with the Stop button if none is running, and a rematch after one', async () => {
  const table = scripted(new Chance(2), ['read'], { players: 2, rules: { lives: 1 } });
  table.start();
  await table.play();
  await table.play();
  await table.stop();
  expect(table.table.state()).toMatchObject({ phase: 'over', gameNumber: 2 });
});

it('gives up with a fault when no throw is ever read, and enters none by hand', async () => {
  const table = scripted(new Chance(3), ['missed'], { players: 2, rules: {} });
  table.start(2);
  await expect(table.play()).rejects.toThrow(Fault);
  await table.stop();
  expect(table.throws).toEqual([]);
});

it('leaves off when the table is stopped', async () => {
  const table = scripted(new Chance(4), ['read'], { players: 2, rules: {} });
  table.table.onEvent(({ event }) => event === 'move' && table.stop());
  table.start(2);
  await table.play();
  await table.stop();
  expect(table.throws).toHaveLength(1);
});
