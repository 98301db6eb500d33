import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise, bestChoice, type Choice } from '../../src/odds/coach.ts';
import { leaderOdds, ruleOfThumb } from '../../src/odds/leader.ts';
import { ranking } from '../../src/odds/ranking.ts';
import { applyMove, newGame } from '../../src/rules/game.ts';
import { DEFAULT_RULES, PRESETS, RULE_NAMES, RULE_VALUES } from '../../src/rules/house-rules.ts';
import { parseMove } from '../../src/rules/notation.ts';
import { rollOf } from '../../src/rules/rolls.ts';
import type { Die, Game, Move, Rules, Seat } from '../../src/rules/types.ts';
import { Chance } from '../../src/simulator/chance.ts';

const VALUES: Die[] = [1, 2, 3, 4, 5, 6];

function after(game: Game, move: Move): Game {
  const outcome = applyMove(game, move);
  if (!outcome.ok) throw new Error(outcome.error);
  return outcome.game;
}

function position(players: number, rules: Partial<Rules>, ...moves: string[]): Game {
  const start = newGame({ players, first: 1, rules: { ...DEFAULT_RULES, ...rules } });
  return moves.reduce((game, text) => after(game, (parseMove(text) as { move: Move }).move), start);
}

/** The equally likely moves that a choice comes to. */
function movesOf(choice: Choice): Move[] {
  if (choice.kind === 'stop') return [{ kind: 'stop' }];
  if (choice.kind === 'hold') return VALUES.map((thrown) => ({ kind: 'hold', kept: choice.keep, thrown }));
  return VALUES.flatMap((one) => VALUES.map((other): Move => ({ kind: 'roll', roll: rollOf(one, other) })));
}

/** Plays the round out through the real rules, and checks how often the player to act loses it. */
function expectLosses(start: Game, chance: number, choose: (game: Game, first: boolean) => Choice) {
  const rounds = 4000;
  const dice = new Chance(1);
  let lost = 0;
  for (let played = 0; played < rounds; played++) {
    let game = start;
    for (let first = true; game.verdict === start.verdict; first = false) {
      const moves = movesOf(choose(game, first));
      game = after(game, moves[Math.floor(dice.next() * moves.length)]!);
    }
    if (game.verdict!.losers.some(({ seat }) => seat === start.turn!.seat)) lost++;
  }
  const deviation = Math.sqrt((chance * (1 - chance)) / rounds);
  expect(Math.abs(lost / rounds - chance)).toBeLessThanOrEqual(3.5 * deviation + 1e-9);
}

describe('the best play under the default rules', () => {
  test.each([
    [2, 54, 61, 41.0],
    [3, 52, 54, 23.8],
    [4, 52, 53, 16.0],
    [5, 51, 53, 11.7],
    [6, 43, 52, 9.0],
    [7, 43, 52, 7.2],
    [8, 43, 52, 5.9],
  ])('leading %i players, stop from %i and then %i, and lose %f%%', (players, first, second, loses) => {
    const odds = leaderOdds(players, DEFAULT_RULES);
    expect(odds.stopFrom).toEqual([first, second]);
    expect(odds.leaderLoses * 100).toBeCloseTo(loses, 1);
    expect(odds.ruleOfThumb.leaderLoses).toBeGreaterThan(odds.leaderLoses);
  });

  test('a follower who is not lowest stops, and one who is lowest sometimes does', () => {
    expect(advise(position(3, {}, '31', '31', '41', '42'))!.best).toEqual({ kind: 'stop', loses: 0 });
    expect(bestChoice(position(8, {}, '31', '66', 'stop', '64')).kind).toBe('stop');
    expect(bestChoice(position(2, {}, '31', '66', 'stop', '64')).kind).toBe('throw');
  });

  test('the ranking gives the well-known odds', () => {
    const of = (roll: number) => ranking(DEFAULT_RULES).find((ranked) => ranked.roll === roll)!;
    expect(of(66).beaten[2]).toBeCloseTo(0.158, 3);
    expect(of(54).beaten[2]).toBeCloseTo(0.875, 10);
    expect(of(65).beaten[0]! ** 3).toBeCloseTo(0.011, 3);
    expect([of(33).chance, of(21).chance]).toEqual([1 / 36, 2 / 36]);
  });

  test('there is no advice while the game waits', () => {
    expect(advise(position(2, {}, '41', 'away 2'))).toBeNull();
  });

  test('there is no advice on the roll for the lead, where a simulated player just throws', () => {
    const opening = newGame({ players: 3, first: 'highest', rules: DEFAULT_RULES });
    expect([advise(opening), bestChoice(opening)]).toEqual([null, { kind: 'throw' }]);
  });
});

describe('simulation through the real rules agrees with the coach', () => {
  test.each<[string, Game]>([
    ['any hold, all lose', position(4, { hold: 'any', ties: 'all-lose' })],
    ['a free hold', position(3, { hold: 'any', 'hold-cost': 'free' }, '61')],
    ['a follower under Dutch rules', position(3, PRESETS.dutch, '43', '62', 'stop', '41')],
    ['a leader who has just kept a die under Dutch rules', position(3, PRESETS.dutch, '61', 'hold 1 4')],
    ['a tie under all-lose', position(3, { ties: 'all-lose', limit: 'fixed', hold: 'any' }, '63', 'stop', '63')],
    ['a tie with a player who is away', position(3, { limit: 'fixed' }, '54', 'away 1', '54')],
    ['a passed lead', position(4, { 'leader-mexico': 'passes-lead' }, '21', '53')],
    ['a roll-off', position(3, PRESETS.dutch, '54', 'stop', '54', '54', '52')],
  ])('%s', (_, game) => {
    for (const option of advise(game)!.options) {
      expectLosses(game, option.loses, (now, first) => (first ? option : bestChoice(now)));
    }
  });

  test('a leader who follows the rule of thumb', () => {
    const { leaderLoses } = leaderOdds(6, DEFAULT_RULES).ruleOfThumb;
    expectLosses(position(6, {}), leaderLoses, (game) => ruleOfThumb(game) ?? bestChoice(game));
  });
});

describe('the coach is exact', () => {
  /** Follows every way that the dice can fall through the real rules. Roll-offs are fair, by symmetry. */
  function exactLoss(game: Game, seat: Seat, choice: Choice, known: Map<string, number>): number {
    function lossIn(next: Game): number {
      if (next.verdict) return next.verdict.losers.some((loser) => loser.seat === seat) ? 1 : 0;
      if (next.rollOff) return next.rollOff.seats.includes(seat) ? 1 / next.rollOff.seats.length : 0;
      const key = JSON.stringify([next.rolls, next.turn, next.limit]);
      if (!known.has(key)) known.set(key, lossAfter(next, bestChoice(next)));
      return known.get(key)!;
    }
    /** A throw of both dice comes to the same whatever lay there before. */
    function lossAfter(next: Game, best: Choice): number {
      if (best.kind !== 'throw') return exactLoss(next, seat, best, known);
      const key = JSON.stringify(['throw', next.rolls, { ...next.turn, roll: null }, next.limit]);
      if (!known.has(key)) known.set(key, exactLoss(next, seat, best, known));
      return known.get(key)!;
    }
    const moves = movesOf(choice).filter(
      (move) => !(move.kind === 'roll' && move.roll === 31 && game.rules['thirty-one'] === 'free'),
    );
    return moves.reduce((sum, move) => sum + lossIn(after(game, move)), 0) / moves.length;
  }

  function expectExact(game: Game) {
    const known = new Map<string, number>();
    const { seat, options } = advise(game)!;
    for (const option of options) expect(option.loses).toBeCloseTo(exactLoss(game, seat, option, known), 10);
  }

  test('for the last two players, under any house rules', () => {
    const values = RULE_NAMES.map((name) => {
      const allowed = RULE_VALUES[name];
      return [name, 'min' in allowed ? fc.integer({ min: 1, max: 3 }) : fc.constantFrom(...allowed)];
    });
    const rules = fc.record(Object.fromEntries(values)) as fc.Arbitrary<Rules>;
    const property = fc.property(rules, fc.integer({ min: 2, max: 8 }), fc.nat(), (chosen, players, seed) => {
      const dice = new Chance(seed);
      let game = position(players, chosen);
      while (game.rolls.length < players - 2 || !game.turn!.roll) {
        const moves = movesOf(bestChoice(game));
        game = after(game, moves[Math.floor(dice.next() * moves.length)]!);
        fc.pre(game.phase === 'round' && !game.verdict);
      }
      expectExact(game);
    });
    fc.assert(property, { seed: 21, numRuns: 40 });
  });

  test.each(['61', '61,hold 1 4', '61,hold 1 1', '42,hold 4 2'])(
    'when a die may be kept only once, after %s',
    (moves) => {
      for (const cost of ['roll', 'free'] as const) {
        expectExact(position(2, { hold: 'any', 'hold-limit': 'once', 'hold-cost': cost }, ...moves.split(',')));
      }
    },
  );

  test('when a tie under all-lose would leave nobody alive', () => {
    const tied = (lives: number) => position(2, { ties: 'all-lose', lives }, '31', '66', 'stop', '66');
    expect([1, 2].map((lives) => advise(tied(lives))!.options[0]!.loses)).toEqual([0.5, 1]);
    for (const lives of [1, 2, 3]) expectExact(position(2, { ties: 'all-lose', lives, hold: 'any' }));
  });
});
