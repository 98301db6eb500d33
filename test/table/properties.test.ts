// Random evenings: presses, throws, cards, comings and goings, mends, faults and power cuts in any order.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { openHistory } from '../../src/journal/history.ts';
import type { Pixel } from '../../src/ports/devices.ts';
import { pixelAt } from '../../src/present/layout.ts';
import { narrate } from '../../src/present/narration.ts';
import { marksFor } from '../../src/present/score-row.ts';
import { CARD_LINES } from '../../src/referee/cards.ts';
import { isWaiting } from '../../src/rules/position.ts';
import { diceOf } from '../../src/rules/rolls.ts';
import type { Game } from '../../src/rules/types.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/schema.ts';
import { anyDie, anyRoll, anyRules } from '../support/arbitraries.ts';
import { scratch } from '../support/cli.ts';
import { BROKEN, type Choices, type ScriptedTable, scriptedTable } from '../support/scripted-table.ts';

// Syncing is tested with the journal. Here it would only take time.
vi.mock('node:fs', async (actual) => ({ ...(await actual()), fsyncSync() {}, fdatasyncSync() {} }));

type Step = { readonly name: string; run(t: ScriptedTable): unknown } | 'restart';

function step<Values extends unknown[]>(
  weight: number,
  name: string,
  values: { [Index in keyof Values]: fc.Arbitrary<Values[Index]> },
  run: (t: ScriptedTable, ...values: Values) => unknown,
) {
  const arbitrary = fc
    .tuple<Values>(...values)
    .map((chosen): Step => ({ name: `${name} ${chosen.join(' ')}`, run: (t) => run(t, ...chosen) }));
  return { weight, arbitrary };
}

const button = fc.constantFrom('stop', 'reroll');
const part = fc.constantFrom('camera', 'buttons', 'lights', 'buzzer');
const guidance = fc.constantFrom(
  { step: 'empty-tray' },
  { step: 'confirm', dice: [6, 4] },
  { step: 'done', advice: [] },
  { step: 'failed', problem: 'No.', resumed: true },
);

const seat = fc.integer({ min: 1, max: 4 });

/** Mends a recent throw from a phone, and checks that its preview told the truth. */
function mend(t: ScriptedTable, kind: string, back: number, roll: number, to: number): void {
  const command = { kind, number: t.state().mendable[back]?.number ?? 0, roll: `${roll}`, seat: to };
  const preview = t.table.preview(command);
  expect(t.table.command(command).ok).toBe(preview.ok);
  if (preview.ok) expect(t.state().game).toEqual(preview.state.game);
}

/** Two dice that are read for certain are scored or asked about, whatever came before. */
async function throwDice(t: ScriptedTable, roll: number, whim: boolean): Promise<void> {
  const told = t.events.length;
  // It comes from the player who is expected, or on a whim from the one who threw last.
  const { expected, mendable, names } = t.state();
  const angle = (2 * Math.PI * ((whim ? mendable[0]?.seat : expected?.seat) ?? 0)) / names.length;
  await t.land({ kind: 'throw', dice: diceOf(roll), direction: { angle, spread: 0.1 } });
  const since = t.events.slice(told);
  const taken = since.some(
    (event) => ['move', 'ask'].includes(event.event) && (event.move ?? event.roll) === `${roll}`,
  );
  const { phase, waiting } = t.state();
  if (taken || phase !== 'playing' || waiting) return;
  // Only a table that is told to take every throw for a reroll can meet one that there is no room for.
  expect(since).toContainEqual(expect.objectContaining({ code: 'no-throw-left' }));
}

/** Each throw that was seen in a step, or was open before it, is scored, still open, or said not to count. */
async function expectAccountedFor(t: ScriptedTable, { name, run }: Exclude<Step, 'restart'>): Promise<void> {
  const open = () => Number(Boolean(t.state().question || t.state().entry?.unsure));
  const [told, before] = [t.events.length, open()];
  await run(t);
  const since = t.events.slice(told);
  const seen = Number(/^(throw|read|keep|unsure|cocked) /.test(name));
  const scored = since.filter(({ event, move }) => event === 'move' && /^(\d\d|hold)/.test(move));
  const dropped = since.filter(({ event, thrown }) => event === 'withdrawn' || thrown);
  for (const event of dropped) expect(narrate(event, t.state())[0]?.speech).toBeTruthy();
  const accounted = scored.length + dropped.length + open();
  // Throws also come from hand entry and from an undo, and an entry is withdrawn too.
  expect(accounted, name).toBeGreaterThanOrEqual(before + seen);
  if (name.startsWith('set down')) expect(scored.filter(({ by }) => by === 'camera')).toEqual([]);
}

const anyStep = fc.oneof(
  step(45, 'throw', [anyRoll, fc.constantFrom(false, false, false, true)], throwDice),
  step(8, 'mend', [fc.constantFrom('correct', 'delete', 'give'), fc.nat(5), anyRoll, seat], mend),
  step(8, 'phone', [fc.constantFrom('away', 'back', 'back'), seat], (t, move, who) =>
    t.table.command({ kind: 'move', move: `${move} ${who}` }),
  ),
  step(30, 'tap', [button], (t, name) => t.tap(name)),
  step(20, 'wait', [fc.constantFrom(100, 1100, 4000, 16_000)], (t, ms) => t.wait(ms)),
  step(5, 'hold', [button], (t, name) => t.hold(name)),
  step(2, 'both', [fc.constantFrom(80, 2000, 3100)], (t, ms) => t.press('both', ms)),
  step(4, 'edge', [button, fc.boolean()], (t, name, pressed) => t.edge(name, pressed)),
  step(4, 'keep', [anyDie, anyDie], (t, kept, thrown) => t.land({ kind: 'hold', kept, thrown })),
  step(2, 'set down', [anyRoll], (t, roll) => t.land({ kind: 'set-down', dice: diceOf(roll) })),
  step(1, 'start by mistake', [], (t) => [t.hold('both'), t.wait(4000), t.tap('stop'), t.wait(600), t.hold('reroll')]),
  step(2, 'stick', [button], (t, name) => t.stick(name)()),
  step(8, 'unsure', [anyRoll, fc.boolean()], (t, roll, held) =>
    t.land({ kind: 'unsure', guess: diceOf(roll), kept: held ? diceOf(roll)[1] : undefined }),
  ),
  step(2, 'cocked', [], (t) => t.land({ kind: 'refused', why: 'cocked' })),
  step(4, 'landing', [], (t) => t.see({ kind: 'landing' })),
  step(4, 'read', [anyRoll], (t, roll) => t.see({ kind: 'throw', dice: diceOf(roll) })),
  step(
    3,
    'card',
    [fc.oneof(fc.constantFrom('JOIN', 'LEAVE', 'AWAY', 'BACK', 'LAST ROUND'), fc.constantFrom(...CARD_LINES))],
    (t, text) => t.see({ kind: 'card', text }),
  ),
  step(3, 'health', [part, fc.boolean()], (t, name, ok) => t.health[name](ok ? { ok } : BROKEN)),
  step(1, 'calibration', [guidance], (t, reached) => t.see({ kind: 'calibration', ...reached })),
  step(1, 'pair', [], (t) => t.table.askToPair(() => {})),
  { weight: 3, arbitrary: fc.constant<Step>('restart') },
);

/** Nobody in the order is passed over, nobody who is away has the turn, and a seat has only a roll that it threw. */
function expectNobodySkipped(t: ScriptedTable): void {
  const { game, mendable } = t.state();
  if (game?.phase !== 'round' || isWaiting(game)) return;
  const seats = [...game.rolls.map(({ seat }) => seat), game.turn!.seat];
  expect(seats).toEqual(game.order.slice(0, seats.length));
  const atTable = game.players.flatMap(({ status }, index) => (status === 'playing' ? [index + 1] : []));
  expect([game.order, atTable]).toEqual([expect.arrayContaining(atTable), expect.arrayContaining([game.turn!.seat])]);
  for (const { seat, roll } of game.rolls) {
    expect(mendable.find((thrown) => thrown.seat === seat)).toMatchObject({ round: game.round, roll });
  }
}

function expectLightsAgree(t: ScriptedTable, game: Game): void {
  const { question, expected } = t.state();
  if (question || !game.turn) return;
  for (const [index, { score, status }] of game.players.entries()) {
    const { lives, marker } = t.seat(index + 1);
    const [red, green, blue] = t.pixels()[pixelAt(DEFAULT_SETTINGS.strip, marker)]!;
    expect(red > 0 && red === green && red === blue).toBe(index + 1 === expected?.seat);
    const marks = marksFor(score, lives.length, game.rules).length;
    if (game.rules.scoring === 'points' || status !== 'playing' || marks > Math.min(9, lives.length)) continue;
    expect(Math.max(...[...t.rhythm(lives)].map(Number))).toBe(marks);
  }
}

async function expectHistoryAgrees(t: ScriptedTable, data: string): Promise<void> {
  const { game, gameNumber, reason } = t.state();
  if (!game) return;
  const past = (await openHistory(data).game(gameNumber!))!;
  expect([past.damaged, past.rounds.findLast((round) => round.verdict)?.reason ?? null]).toEqual([false, reason]);
}

/** With nothing but the buttons, and whatever is broken: end the game, start one, and play it out by hand. */
function expectButtonsSuffice(t: ScriptedTable): void {
  t.hold('both');
  t.wait(4000);
  for (let taps = 0; taps < 2 && t.state().phase !== 'playing'; taps++) {
    t.tap('stop');
    t.wait(1000);
  }
  expect(t.state()).toMatchObject({ phase: 'playing', round: 1, mendable: [] });
  for (let turns = 0; turns < 12 && !t.state().game?.verdict; turns++) {
    t.enter(6, t.state().turn === 1 ? 1 : 2);
    t.tap('stop');
  }
  expect(t.state().game?.verdict?.losers).toMatchObject([{ seat: 1 }]);
}

test('no evening leaves the buttons stuck, skips a player, loses a move or shows lights that disagree', async () => {
  const anyEvening = fc.tuple(
    anyRules,
    fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 12 })),
    fc.constantFrom('ask', 'reroll', 'presume', 'presume'),
    fc.array(anyStep, { maxLength: 90, size: 'max' }),
  );
  const reached = new Set<string>();

  await fc.assert(
    fc.asyncProperty(anyEvening, async ([rules, players, unannounced, steps]) => {
      const data = scratch();
      const choices: Choices = { rules, unannounced, first: 'lot' };
      let t = scriptedTable(data, { ...choices, players });

      for (const next of steps) {
        if (next === 'restart') {
          const { game, question, tonight, announced, expected, undo, mendable, entry } = t.state();
          t = scriptedTable(data, { ...choices, seats: players });
          expect(t.state()).toMatchObject({ game, question, tonight, announced, expected, mendable });
          // A guess that Reroll has turned down is not kept.
          if (!entry?.unsure || entry.counts) expect(t.state().undo).toEqual(undo);
          expect([t.heard(), t.tunes]).toEqual([[], []]);
        } else await expectAccountedFor(t, next);
        expectNobodySkipped(t);
        const { phase, question, entry, game, waiting, latest } = t.state();
        const places = [phase, game?.phase, question && 'question', entry && 'entry', waiting && 'waiting'];
        const story = latest.flatMap(({ event, move, by, seen }) => [event, move?.split(' ')[0], by, seen]);
        for (const place of [...places, ...story]) reached.add(`${place}`);
      }

      for (const name of ['stop', 'reroll'] as const) t.edge(name, false);
      t.wait(20_000);
      const { game } = t.state();
      if (game) expectLightsAgree(t, game);
      await expectHistoryAgrees(t, data);
      await t.see({ kind: 'cleared' });
      expectButtonsSuffice(t);
    }),
    { seed: 21, numRuns: 100 },
  );
  const wanted =
    'seating over roll-off question entry waiting presuming presumed clock clear guess unstarted away back correct delete give';
  expect([...reached]).toEqual(expect.arrayContaining(wanted.split(' ')));
});

test('left alone in any state, no pixel flashes more than three times a second', async () => {
  await fc.assert(
    fc.asyncProperty(anyRules, fc.array(anyStep, { maxLength: 40, size: 'max' }), async (rules, steps) => {
      const frames: (readonly Pixel[])[] = [];
      const t = scriptedTable(scratch(), { rules, players: 3, onShow: (pixels) => frames.push(pixels) });
      for (const next of steps) if (next !== 'restart') await next.run(t);
      for (let second = 0; second < 4; second++) {
        frames.splice(0, frames.length - 1);
        t.wait(1000);
        const level = (frame: number, pixel: number) => Math.max(...frames[frame]![pixel]!);
        const rises = t
          .pixels()
          .map((_, pixel) => frames.filter((_, at) => at > 0 && level(at, pixel) > level(at - 1, pixel)));
        expect(Math.max(...rises.map(({ length }) => length))).toBeLessThanOrEqual(3);
      }
    }),
    { seed: 21, numRuns: 30 },
  );
});
