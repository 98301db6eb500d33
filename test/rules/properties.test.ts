import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyMove, newGame } from '../../src/rules/game.ts';
import { applyAction, isMend, movesBack, newMatch } from '../../src/rules/match.ts';
import { formatMove, parseMove } from '../../src/rules/notation.ts';
import { canStop, isWaiting, seatsAway, seatsStillIn, seatsThatAre, shares } from '../../src/rules/position.ts';
import { isThrow, ROLLS, rollThrown } from '../../src/rules/rolls.ts';
import type { Action, Match } from '../../src/rules/types.ts';
import { anyDie, anyRoll, anyRules } from '../support/arbitraries.ts';

const anyAction: fc.Arbitrary<Action> = fc.oneof(
  { weight: 24, arbitrary: fc.record({ kind: fc.constant('roll'), roll: anyRoll }) },
  { weight: 12, arbitrary: fc.constant({ kind: 'stop' } as const) },
  { weight: 8, arbitrary: fc.record({ kind: fc.constant('hold'), kept: anyDie, thrown: anyDie }) },
  { weight: 2, arbitrary: fc.constant({ kind: 'undo' } as const) },
  { weight: 6, arbitrary: fc.record({ kind: fc.constant('correct'), number: fc.nat(40), roll: anyRoll }) },
  { weight: 1, arbitrary: fc.constant({ kind: 'join' } as const) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('leave'), seat: fc.oneof(fc.nat(4), fc.nat(13)) }) },
  { weight: 6, arbitrary: fc.record({ kind: fc.constantFrom('away', 'back'), seat: fc.nat(4) }) },
  { weight: 2, arbitrary: fc.record({ kind: fc.constant('forfeit'), seat: fc.nat(5) }) },
  { weight: 3, arbitrary: fc.record({ kind: fc.constant('delete'), number: fc.nat(30) }) },
  { weight: 6, arbitrary: fc.record({ kind: fc.constant('give'), number: fc.nat(30), seat: fc.nat(4) }) },
  { weight: 1, arbitrary: fc.constant({ kind: 'last-round' } as const) },
);

/** Every position of a game in which these actions were tried, legal or not. */
const anyPlay = fc
  .tuple(
    anyRules,
    fc.oneof(fc.integer({ min: 2, max: 4 }), fc.integer({ min: 2, max: 12 })),
    fc.nat(8),
    fc.array(anyAction, { maxLength: 120, size: 'max' }),
  )
  .map(([rules, players, first, actions]) => {
    const matches = [newMatch(newGame({ rules, players, first: first % (players + 1) || 'highest' }))];
    const accepted: Action[] = [];
    for (const drawn of actions) {
      // Half of the mends are aimed at one of the latest moves, as real ones are.
      const aimed = isMend(drawn) && drawn.number % 2 === 0;
      const action = aimed ? { ...drawn, number: matches.at(-1)!.count - ((drawn.number / 2) % 7) } : drawn;
      const outcome = applyAction(matches.at(-1)!, action);
      if (!outcome.ok) continue;
      matches.push(outcome.match);
      accepted.push(action);
    }
    return { matches, accepted };
  });

const holds = (check: (matches: Match[], accepted: Action[]) => void) =>
  fc.assert(
    fc.property(anyPlay, ({ matches, accepted }) => check(matches, accepted)),
    { seed: 21, numRuns: 400 },
  );

test('every game can end, from wherever it stands', () => {
  holds((matches) => {
    let { game } = matches.at(-1)!;
    for (let step = 0; game.turn && step < 5000; step++) {
      const move = canStop(game) ? { kind: 'stop' } : { kind: 'roll', roll: ROLLS[game.turn.seat]! };
      const outcome = applyMove(
        game,
        isWaiting(game) ? { kind: 'back', seat: seatsThatAre(game.players, 'away')[0] } : move,
      );
      if (!outcome.ok) throw new Error(outcome.error);
      game = outcome.game;
    }
    expect(game.winners.length).toBeGreaterThan(0);
    expect(shares(game).reduce((sum, share) => sum + share)).toBe(game.pot);
  });
});

test('undo restores each earlier state in turn, back to the start', () => {
  holds((matches, accepted) => {
    const stack = [matches[0]!.game];
    for (const [index, action] of accepted.entries()) {
      const { game } = matches[index + 1]!;
      if (action.kind === 'undo') stack.pop();
      else stack.push(game);
      expect(game).toBe(stack.at(-1));
    }
    let match = matches.at(-1)!;
    for (const earlier of stack.reverse().slice(1)) {
      const outcome = applyAction(match, { kind: 'undo' });
      if (!outcome.ok) throw new Error(outcome.error);
      match = outcome.match;
      expect(match.game).toBe(earlier);
    }
    expect(applyAction(match, { kind: 'undo' }).ok).toBe(false);
  });
});

test('lives never go negative, somebody survives, and only players have turns', () => {
  holds((matches) => {
    for (const { game } of matches) {
      const playing = seatsStillIn(game.players);
      const hasTurn = isWaiting(game) || game.players[(game.turn?.seat ?? 0) - 1]?.status === 'playing';
      const sound =
        game.players.every(({ score }) => Number.isInteger(score) && score >= 0) &&
        (game.rules.scoring === 'points' || playing.every((seat) => game.players[seat - 1]!.score > 0)) &&
        (game.turn ? playing.length > 1 && hasTurn : game.winners.length > 0) &&
        game.winners.every((seat) => game.players[seat - 1]!.status !== 'out');
      if (!sound) expect.fail(JSON.stringify(game));
    }
  });
});

test('a correction moves no throw to another player, and no mend makes up a throw or changes another roll', () => {
  const throwsOf = (match: Match) =>
    new Map(
      [...movesBack(match)].flatMap(({ number, move, before }) =>
        isThrow(move) ? [[number, { roll: rollThrown(move), seat: before.turn!.seat }]] : [],
      ),
    );
  const tried = new Set<string>();
  holds((matches, accepted) => {
    for (const [index, action] of accepted.entries()) {
      if (!isMend(action)) continue;
      tried.add(action.kind);
      const [was, is] = [throwsOf(matches[index]!), throwsOf(matches[index + 1]!)];
      const { kind, number, ...change } = action;
      expect(is.get(number)).toEqual(kind === 'delete' ? undefined : { ...was.get(number), ...change });
      is.delete(number);
      for (const [other, { roll, seat }] of is) {
        expect(was.get(other)).toMatchObject(kind === 'correct' || other < number ? { roll, seat } : { roll });
      }
    }
  });
  expect(tried.size).toBe(3);
});

test('whatever is mended, people are where their own moves put them, and the last round is the one that was called', () => {
  holds((matches, accepted) => {
    const told = [{ seats: matches[0]!.game.players.map(() => 'here'), last: undefined as number | undefined }];
    for (const [index, action] of accepted.entries()) {
      const [was, is] = [matches[index]!.game, matches[index + 1]!.game];
      const next = structuredClone(told.at(-1)!);
      const { kind } = action;
      if (kind === 'join')
        next.seats[next.seats.length < 12 ? next.seats.length : next.seats.indexOf('leave')] = 'here';
      if (kind === 'leave' || kind === 'away' || kind === 'back')
        next.seats[action.seat - 1] = kind === 'back' ? 'here' : kind;
      if (kind === 'last-round') next.last = was.round;
      if (kind === 'undo') told.pop();
      else told.push(next);

      const { seats, last } = told.at(-1)!;
      const found = is.players.map(({ status }, at) => {
        if (status === 'left') return 'leave';
        if (status === 'out' && seats[at] === 'away') return 'away';
        return seatsAway(is.players).includes(at + 1) ? 'away' : 'here';
      });
      const ends = is.lastRound ? is.round : is.endsAfter;
      if (`${found} ${ends}` !== `${seats} ${last}`) expect([found, ends]).toEqual([seats, last]);
    }
  });
});

test('a mend of the last round keeps the throws that stood in it, whoever has left since', () => {
  holds((matches, accepted) => {
    for (const [index, action] of accepted.entries()) {
      const [{ game: was, last }, { game: is }] = [matches[index]!, matches[index + 1]!];
      if (action.kind !== 'correct' || !last || is.round >= was.round || !is.turn) continue;
      const leftInIt = [...movesBack(matches[index]!)].some(
        ({ move, before, madeIn = before }) => move.kind === 'leave' && madeIn.round === is.round,
      );
      const mended = [...movesBack(matches[index + 1]!)].find(({ number }) => number === action.number)!.before;
      const forfeitedOut = [...movesBack(matches[index + 1]!)].some(
        ({ move }) => move.kind === 'forfeit' && is.players[move.seat - 1]!.score === 0,
      );
      if (leftInIt || forfeitedOut || mended.round !== is.round) continue;
      expect(is.rolls.slice(0, mended.rolls.length)).toEqual(mended.rolls);
    }
  });
});

test('nobody who is away wins while somebody else is there to', () => {
  holds((matches, accepted) => {
    for (const [index, action] of accepted.entries()) {
      const { players, winners } = matches[index + 1]!.game;
      const present = seatsThatAre(players, 'playing', 'returning');
      if (isMend(action) || action.kind === 'undo' || present.length === 0) continue;
      if (winners.length > 0) expect(present).toEqual(expect.arrayContaining(winners));
    }
  });
});

test('every action reads back as it was written', () => {
  fc.assert(
    fc.property(anyAction, (move) => {
      expect(parseMove(formatMove(move))).toEqual({ ok: true, move });
    }),
    { seed: 21 },
  );
});
