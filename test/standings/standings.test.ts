import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise } from '../../src/odds/coach.ts';
import { newGame } from '../../src/rules/game.ts';
import { DEFAULT_RULES } from '../../src/rules/house-rules.ts';
import { applyAction, movesBack, newMatch } from '../../src/rules/match.ts';
import { parseMove } from '../../src/rules/notation.ts';
import { entrantAt, shares } from '../../src/rules/position.ts';
import { isThrow } from '../../src/rules/rolls.ts';
import { checkPeriod, eveningsIn, eveningsOf } from '../../src/standings/evenings.ts';
import { withNotes } from '../../src/standings/ledger.ts';
import { obey } from '../../src/standings/orders.ts';
import { paymentsFor } from '../../src/standings/payments.ts';
import { regularsOf } from '../../src/standings/regulars.ts';
import { resultsOf } from '../../src/standings/results.ts';
import { standingsOf, Tally } from '../../src/standings/standings.ts';
import { anyRoll, anyRules } from '../support/arbitraries.ts';

const sum = (values) => values.reduce((total, value) => total + value, 0);
const begun = (players, rules) => newMatch(newGame({ players, first: 1, rules: { ...DEFAULT_RULES, ...rules } }));

/** A move that ends in ? was presumed. */
function after(match, text) {
  const { move } = parseMove(text.replace('?', ''));
  return applyAction(match, text.endsWith('?') ? { ...move, presumed: true } : move);
}

function played(players, rules, moves) {
  return moves.split(', ').reduce(
    (match, text) => {
      const outcome = after(match, text);
      if (!outcome.ok) throw new Error(`${text}: ${outcome.error}`);
      return outcome.match;
    },
    begun(players, rules),
  );
}

function resultOf(game, match, names, when = {}) {
  const moves = [...movesBack(match)].reverse();
  return {
    id: `game ${game}`,
    game,
    startedAt: '2026-12-31T20:00',
    wonAt: null,
    ...when,
    status: match.game.turn ? 'unfinished' : match.game.winners.length > 0 ? 'won' : 'ended',
    throws: moves.filter(({ move }) => isThrow(move)).length,
    ...resultsOf(moves, match.game, names),
  };
}

/** Games, and a host who may give orders about them. */
function season(games) {
  const entries = [];
  const evenings = () => eveningsOf(withNotes(games, entries));
  const noted = () => evenings().flatMap((evening) => evening.games);
  return {
    evenings,
    standings: () => standingsOf(noted()),
    trends: () =>
      noted()
        .reduce((tally, game) => tally.add([game]), new Tally())
        .playersTrends(),
    order(order) {
      const outcome = obey(order, noted(), entries);
      if (outcome.ok) entries.push(JSON.parse(JSON.stringify(outcome.entry)));
      return outcome.code;
    },
  };
}

const ANTE = { lives: 1, stakes: 'ante', chips: 10 };
const FIRST_WINS = played(3, ANTE, '66, stop, 54, 41, 66, stop, 41');
const paid = ({ payments }) => payments.map(({ from, to, chips }) => `${from} ${to} ${chips}`);

describe('one game', () => {
  const chips = (...game) => resultOf(1, played(...game), []).entrants.map((entrant) => entrant.chips);

  test('everybody who got to play pays the ante, and an end with no winner gives it back', () => {
    expect(chips(3, ANTE, '66, stop, 54, join, 41, leave 2, leave 4')).toEqual([30, -10, -10, -10]);
    expect(chips(2, ANTE, '66, join, stop, 41')).toEqual([10, -10]);
    expect(chips(3, ANTE, '66, stop, 54, 41, end')).toEqual([0, 0, 0]);
  });

  test('a life is paid for when it is lost, and not when its owner leaves', () => {
    const { entrants } = resultOf(1, played(3, { stakes: 'per-life', chips: 5 }, '21, 54, 41, leave 3, leave 2'), []);
    expect(entrants).toMatchObject([
      { won: true, livesLost: 0, mexicos: 1, chips: 10 },
      { livesLost: 0, chips: 0 },
      { livesLost: 2, chips: -10 },
    ]);
  });

  test('a forfeit is a life lost and paid for, until it is undone', () => {
    const rules = { lives: 2, stakes: 'per-life', chips: 5 };
    expect(chips(2, rules, 'forfeit 1, forfeit 2, forfeit 2')).toEqual([10, -10]);
    const lost = (moves) => resultOf(1, played(2, rules, moves), []).entrants.map(({ livesLost }) => livesLost);
    expect([lost('65, forfeit 2'), lost('65, forfeit 2, undo')]).toEqual([
      [0, 1],
      [0, 0],
    ]);
  });

  test('a choice costs what the coach says, and one that was only presumed waits for the next throw', () => {
    const costs = (moves) =>
      resultOf(1, played(3, {}, moves), []).entrants.map(({ choices, cost }) => [choices, cost])[0];
    const { options, best } = advise(played(3, {}, '32').game);
    const price = options.find(({ kind }) => kind === 'stop').loses - best.loses;
    expect(price).toBeGreaterThan(0.3);
    expect(costs('32, stop')).toEqual([1, price]);
    expect(costs('32, 66, stop')).toEqual([2, 0]);
    expect(costs('32, stop?')).toEqual([0, 0]);
    expect(costs('32, stop?, 54?')).toEqual([1, price]);
    expect(costs('32, stop, 54, correct 1 66')).toEqual([1, 0]);
    expect(costs('32, 54, give 2 2')).toEqual([0, 0]);
    expect(resultOf(1, played(3, {}, '66, 32, stop, 31, 41'), []).worstChoice).toMatchObject({
      roll: 66,
      chose: { kind: 'throw' },
      best: { kind: 'stop' },
    });
  });
});

describe('people', () => {
  const three = () =>
    season([
      resultOf(1, FIRST_WINS, ['Ann', 'Bo', '']),
      resultOf(2, FIRST_WINS, ['Anne', 'BO', 'Cy']),
      resultOf(3, played(2, ANTE, '66, stop, 41'), ['bo', 'Ann']),
    ]);

  test('are matched by name, and set beside chance; an unnamed seat pays and is not ranked', () => {
    const standings = three().standings();
    expect(
      standings.players.map(({ name, games, wins, byChance, chips }) => [name, games, wins, byChance, chips]),
    ).toEqual([
      ['Anne', 1, 1, 0.333, 20],
      ['Ann', 2, 1, 0.833, 10],
      ['bo', 3, 1, 1.167, -10],
      ['Cy', 1, 0, 0.333, -10],
    ]);
    expect(standings.seats).toMatchObject([{ seat: 3, chips: -10 }]);
    expect(standings.payments).toContainEqual({ from: 'Seat 3', fromSeat: 3, to: 'Anne', chips: 10 });
    expect(three().trends()[1]).toEqual([
      [0, 0.667, 20],
      [2, 0.167, 10],
    ]);
  });

  test('are merged and renamed, a seat is named, a game is left out, and each can be taken back', () => {
    const { order, standings, evenings } = three();
    const before = standings();
    order({ kind: 'rename', from: 'ANNE', to: ' Ann ' });
    order({ kind: 'rename', from: 3, to: 'Cy' });
    order({ kind: 'leave-out', game: 3 });
    expect(paid(standings())).toEqual(['BO Ann 20', 'Cy Ann 20']);
    expect(regularsOf(evenings())).toEqual({ names: ['Ann', 'BO', 'Cy'], parties: [['Ann', 'BO', 'Cy']] });
    order({ kind: 'bring-back', game: 3 });
    for (const entry of [1, 2]) order({ kind: 'undo', entry });
    expect(standings()).toEqual(before);
    const refused = [
      { kind: 'undo', entry: 1 },
      { kind: 'leave-out', game: 4 },
      { kind: 'rename', from: 'Di', to: 'Ed' },
    ];
    expect([...refused, { kind: 'rename', from: 'Ann', to: ' ' }].map(order)).toEqual([
      'standings-changed',
      'standings-changed',
      'standings-changed',
      'bad-name',
    ]);
  });

  test('settle once, and only what the host saw; a later mend is paid for afresh', () => {
    const games = [resultOf(1, played(2, ANTE, '65, stop, 41'), ['Ann', 'Bo'])];
    const { order, standings } = season(games);
    expect([20, 10, 10].map((chips) => order({ kind: 'settle', chips }))).toEqual([
      'standings-changed',
      undefined,
      'standings-changed',
    ]);
    expect([paid(standings()), standings().players[0].chips]).toEqual([[], 10]);
    games[0] = resultOf(1, played(2, ANTE, '65, stop, 41, correct 3 66'), ['Ann', 'Bo']);
    expect(paid(standings())).toEqual(['Ann Bo 20']);
  });
});

describe('evenings', () => {
  const at = (...times) =>
    season(
      times.map((time, index) => {
        const [startedAt, wonAt = null] = time?.split(' ').map((one) => `2026-12-${one}`) ?? [null];
        return resultOf(index + 1, FIRST_WINS, [], { startedAt, wonAt });
      }),
    );
  const told = (evenings) =>
    evenings.map(({ date, games }) => `${date.slice(8)}: ${games.map(({ result }) => result.game)}`);

  test('run past midnight, and end after six hours without play or when the clock jumps back', () => {
    const { evenings } = at(
      '10T20:00 10T23:00',
      '11T04:30',
      null,
      '11T11:00',
      '11T12:00 18T20:00',
      '18T21:00 01T12:00',
      '18T22:00',
      '02T09:00',
    );
    expect(told(evenings())).toEqual(['10: 1,2,3', '11: 4', '18: 5,6,7', '02: 8']);
    expect(told(eveningsIn(evenings(), { from: '2026-12-10', to: '2026-12-10' }, 0))).toEqual(['10: 1,2,3']);
    expect(told(eveningsIn(evenings(), { evening: 6 }, 0))).toEqual(['18: 5,6,7']);
  });

  test('tonight is over after six hours, or when a host says so', () => {
    const { evenings, order } = at('10T20:00', '10T21:00');
    const tonight = (now) => told(eveningsIn(evenings(), { tonight: true }, Date.parse(`2026-12-${now}`)));
    expect([tonight('11T02:59'), tonight('11T03:01')]).toEqual([['10: 1,2'], []]);
    order({ kind: 'end-evening' });
    expect(tonight('10T21:30')).toEqual([]);
  });

  test('a date has its year first', () => {
    expect(checkPeriod({ from: ' 2026/1/5', to: '2026.12.31' }).value).toMatchObject({
      from: '2026-01-05',
      to: '2026-12-31',
    });
    for (const from of ['01/02/2026', '2026-02-30', '']) expect(checkPeriod({ from }).error).toMatch(/year first/);
    expect(checkPeriod({ from: '2026-02-01', to: '2026-01-01' }).error).toMatch(/swap/);
  });
});

test('a debt that matches a claim is paid in one go', () => {
  const balances = Object.entries({ a: -7, b: -4, c: -3, d: 10, e: 4 });
  expect(paymentsFor(balances).map(({ from, to, chips }) => `${from}${to}${chips}`)).toEqual(['be4', 'ad7', 'cd3']);
});

test('the chips add up to nothing and the payments settle them, through joins, leaves, shared wins and mends', () => {
  const small = fc.integer({ min: 1, max: 12 });
  const anyMove = fc.oneof(
    { weight: 8, arbitrary: anyRoll.map((roll) => () => `${roll}`) },
    { weight: 4, arbitrary: fc.constant(() => 'stop') },
    { weight: 2, arbitrary: fc.constantFrom('join', 'undo').map((move) => () => move) },
    {
      weight: 3,
      arbitrary: fc.tuple(fc.constantFrom('leave', 'forfeit', 'away', 'back'), small).map(
        ([move, seat]) =>
          ({ game }) =>
            `${move} ${1 + (seat % game.players.length)}`,
      ),
    },
    {
      weight: 3,
      arbitrary: fc.tuple(small, anyRoll, small, fc.nat(2)).map(([ago, roll, seat, kind]) => ({ count }) => {
        const number = Math.max(1, count - (ago % 5));
        return [`correct ${number} ${roll}`, `delete ${number}`, `give ${number} ${1 + (seat % 4)}`][kind];
      }),
    },
  );
  const SWAP = ['leave 3', 'join', '31', 'stop', ...Array(10).fill('65')].map((move) => () => move);
  const SOME = { maxLength: 40, size: 'max' };
  const anyName = fc.constantFrom('', 'Ann', 'Bo', 'Cy', 'Di', 'Ed');
  const anyGame = fc.record({
    players: fc.constantFrom(2, 3, 4, 12),
    rules: fc.tuple(anyRules, fc.constantFrom('ante', 'per-life')).map(([rules, stakes]) => ({ ...rules, stakes })),
    // Somebody leaves and somebody joins, who at a full table takes that seat.
    swap: fc.boolean(),
    names: fc.array(anyName, { minLength: 14, maxLength: 14 }),
    moves: fc.array(anyMove, SOME),
    later: fc.array(anyMove, SOME),
    undone: fc.nat(12),
  });
  const anyOrder = fc.oneof(
    fc.constant({ kind: 'settle' }),
    fc.record({ kind: fc.constantFrom('leave-out', 'bring-back'), game: fc.integer({ min: 1, max: 3 }) }),
    fc.record({ kind: fc.constant('rename'), from: fc.oneof(anyName, small), to: anyName }),
    fc.record({ kind: fc.constant('undo'), entry: fc.integer({ min: 1, max: 4 }) }),
  );
  const seen = { shared: 0, seatTaken: 0, mended: 0, paidBack: 0 };

  function playOn(start, moves) {
    const ending = [
      'last-round',
      ...Array.from({ length: 40 }, (_, n) => [`${[54, 41, 62, 32, 53][n % 5]}`, 'stop']).flat(),
      'end',
    ];
    const step = (match, text) => after(match, text).match ?? match;
    return ending.reduce(
      step,
      moves.reduce((match, move) => step(match, move(match)), start),
    );
  }

  function expectBalanced(standings) {
    const rows = [...standings.players, ...standings.seats];
    expect(sum(rows.map(({ chips }) => chips))).toBe(0);
    expect(sum(rows.map(({ wins, byChance }) => wins - byChance))).toBeCloseTo(0, 1);
    for (const { name, unsettled } of rows) {
      const flows = standings.payments.map(({ from, to, chips }) => (to === name ? chips : from === name ? -chips : 0));
      expect(sum(flows)).toBe(unsettled);
    }
    const involved = new Set(standings.payments.flatMap(({ from, to }) => [from, to]));
    expect(standings.payments.length).toBeLessThan(Math.max(1, involved.size));
    expect(standings.payments.filter(({ chips }) => !Number.isInteger(chips) || chips <= 0)).toEqual([]);
  }

  function checkedResult(number, match, names) {
    const result = resultOf(number, match, names);
    const { winners, players, rules } = match.game;
    const stake = ({ livesLost }) => rules.chips * { none: 0, ante: 1, 'per-life': livesLost }[rules.stakes];
    // The rules keep the pot by themselves, move by move.
    expect(sum(result.entrants.map(stake))).toBe(match.game.pot);
    const won = winners.map((seat) => result.entrants.find(({ entrant }) => entrant === entrantAt(players, seat)));
    expect(won.map((winner) => winner.chips + stake(winner))).toEqual(shares(match.game));
    if (winners.length > 1 && match.game.pot > 0) seen.shared++;
    if (result.entrants.some(({ entrant }) => entrant >= 12)) seen.seatTaken++;
    for (let past = match; past; past = past.previous) if (past.action?.kind === 'give') seen.mended++;
    return result;
  }

  const orders = fc.array(anyOrder, { maxLength: 5 });
  const property = fc.property(fc.array(anyGame, { minLength: 1, maxLength: 3 }), orders, (plans, given) => {
    const matches = plans.map(({ players, rules, moves, swap }) =>
      playOn(begun(players, rules), swap ? [...SWAP, ...moves] : moves),
    );
    const games = matches.map((match, index) => checkedResult(index + 1, match, plans[index].names));
    const { order, standings } = season(games);
    const { players, seats } = standings();
    expect([...players, ...seats].filter(({ chips, unsettled }) => chips !== unsettled)).toEqual([]);
    expectBalanced(standings());
    for (const one of given) order(one);
    expectBalanced(standings());
    order({ kind: 'settle' });
    expect(standings().payments).toEqual([]);

    const { undone, later, names } = plans.at(-1);
    let reopened = matches.at(-1);
    for (let count = 0; count < 3 * undone; count++) reopened = after(reopened, 'undo').match ?? reopened;
    games[games.length - 1] = checkedResult(games.length, playOn(reopened, later), names);
    expectBalanced(standings());
    if (standings().payments.length > 0) seen.paidBack++;
  });
  fc.assert(property, { seed: 24, numRuns: 120 });
  expect(Object.entries(seen).filter(([, times]) => times < 4)).toEqual([]);
});
