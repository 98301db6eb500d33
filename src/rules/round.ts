// How a round begins and ends.
import {
  isWaiting,
  lowestSeats,
  mexicoSeats,
  penalty,
  seatsStillIn,
  seatsThatAre,
  standingOf,
  yetToThrow,
} from './position.ts';
import { highest, lowest, MEXICO } from './rolls.ts';
import type { Game, GameEvent, Outcome, Player, Roll, Seat, Standing, Turn, Verdict } from './types.ts';

export interface Step {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

export function accept({ game, events }: Step, ...before: GameEvent[]): Outcome {
  return { ok: true, game, events: [...before, ...events] };
}

export function freshTurn(seat: Seat): Turn {
  return { seat, roll: null, throws: 0, held: false };
}

function passTurn(game: Game, seat: Seat): Step {
  const passed = { ...game, turn: freshTurn(seat) };
  return { game: passed, events: isWaiting(passed) ? [] : [{ kind: 'turn', seat }] };
}

export function clockwiseFrom(first: Seat, seats: readonly Seat[]): Seat[] {
  return [...seats.filter((seat) => seat >= first), ...seats.filter((seat) => seat < first)];
}

/** If the standing's leader is not playing, the next seat clockwise that is leads. */
export function beginRound(standing: Standing, verdict: Verdict | null): Step {
  const order = clockwiseFrom(standing.leader, seatsThatAre(standing.players, 'playing'));
  // While the game waits, a leader who is away keeps the lead.
  const leader = (order.length > 1 ? order : clockwiseFrom(standing.leader, seatsStillIn(standing.players)))[0]!;
  const round = { phase: 'round', leader, order, rolls: [], limit: null, turn: null, rollOff: null } as const;
  return passTurn({ ...standingOf(standing), ...round, verdict, winners: [] }, order[0] ?? leader);
}

/** Everybody throws once for the first lead. */
export function beginOpening(game: Game): Step {
  return beginRollOff({ ...game, phase: 'opening' }, game.order);
}

function beginRollOff(game: Game, seats: readonly Seat[]): Step {
  const phase = game.phase === 'opening' ? 'opening' : 'roll-off';
  return {
    game: { ...game, phase, rollOff: { seats, rolls: [] }, turn: freshTurn(seats[0]!) },
    events: [{ kind: 'roll-off', seats }],
  };
}

/** What a late joiner starts with: the worst score of anybody still in the game. */
export function joiningScore({ players, rules }: Standing): number {
  const scores = seatsStillIn(players).map((seat) => players[seat - 1]!.score);
  return rules.scoring === 'lives' ? Math.min(...scores) : Math.max(...scores);
}

/** Lets in those who have joined, and those who are back. */
export function admitNewcomers(game: Game): Game {
  const admit = ({ entersAway, ...player }: Player): Player => {
    if (player.status === 'waiting')
      return { ...player, score: joiningScore(game), status: entersAway ? 'away' : 'playing' };
    return player.status === 'returning' ? { ...player, status: 'playing' } : player;
  };
  const ante = game.rules.stakes === 'ante' ? game.rules.chips : 0;
  const pot = game.pot + ante * seatsThatAre(game.players, 'waiting').length;
  return { ...game, players: game.players.map(admit), pot };
}

export function finish(game: Game, winners: readonly Seat[]): Step {
  // A joiner who never entered must not look like a second survivor.
  const players = game.players.map((player) =>
    player.status === 'waiting' && game.rules.scoring === 'lives' ? { ...player, score: 0 } : player,
  );
  return {
    game: { ...game, players, phase: 'over', turn: null, rollOff: null, winners },
    events: winners.length > 0 ? [{ kind: 'won', seats: winners }] : [],
  };
}

function winnersAfterRound({ players, rules, round, lastRound, edition }: Game): Seat[] {
  const stillIn = seatsStillIn(players);
  const isLast = lastRound || (rules.scoring === 'lives' ? stillIn.length === 1 : round >= rules.rounds);
  if (!isLast) return [];
  // Whoever is away risks nothing, and so wins only if nobody else is left.
  const present = seatsThatAre(players, 'playing', 'returning');
  const seats = present.length > 0 && edition !== 1 ? present : stillIn;
  const scores = seats.map((seat) => players[seat - 1]!.score);
  const best = rules.scoring === 'lives' ? Math.max(...scores) : Math.min(...scores);
  return seats.filter((_, index) => scores[index] === best);
}

function verdictAgainst(game: Game, seats: readonly Seat[]): Verdict {
  const cost = penalty(game);
  const losers = seats.map((seat) => {
    const canGoOut = game.rules.scoring === 'lives' && seatsStillIn(game.players).includes(seat);
    const lives = canGoOut ? game.players[seat - 1]!.score : Number.POSITIVE_INFINITY;
    return { seat, lost: Math.min(cost, lives), out: cost >= lives };
  });
  return {
    round: game.round,
    losers,
    penalty: cost,
    roll: lowest(game.rolls)[0]!.roll,
    rollOff: lowest(game.rollOff?.rolls ?? [])[0]?.roll ?? null,
    mexicos: cost > 1 ? mexicoSeats(game) : [],
    rolls: game.rolls,
    ...(game.unconfirmed && { unconfirmed: game.unconfirmed }),
  };
}

function charge(game: Game, verdict: Verdict): Game {
  const players = [...game.players];
  let { pot } = game;
  for (const { seat, lost, out } of verdict.losers) {
    const player = players[seat - 1]!;
    const score = player.score + (game.rules.scoring === 'lives' ? -lost : lost);
    // A mend can reopen a round whose loser has since left.
    players[seat - 1] = { ...player, score: Math.max(0, score), status: out ? 'out' : player.status };
    if (game.rules.stakes === 'per-life') pot += lost * game.rules.chips;
  }
  return { ...game, players, pot, verdict };
}

function settle(game: Game, verdict: Verdict): Step {
  const charged = charge(game, verdict);
  const winners = winnersAfterRound(charged);
  const leader = game.rules['next-leader'] === 'loser' ? verdict.losers[0]!.seat : game.leader + 1;
  const next =
    winners.length > 0
      ? finish(charged, winners)
      : beginRound({ ...admitNewcomers(charged), round: game.round + 1, leader }, verdict);
  return { game: next.game, events: [{ kind: 'verdict', verdict }, ...next.events] };
}

function leavesNobody(game: Game, { losers }: Verdict): boolean {
  return losers.filter(({ out }) => out).length === seatsStillIn(game.players).length;
}

/** Going away is no escape: those who are tied for lowest and not there to roll off lose the round. */
export function loseByAbsence(game: Game, absent: readonly Seat[]): Step {
  const all = verdictAgainst(game, absent);
  const verdict = leavesNobody(game, all) ? verdictAgainst(game, absent.slice(0, 1)) : all;
  return settle(game, { ...verdict, rollOff: null, forfeit: true });
}

/** The others in a roll-off are out of the game, so the last one in it is the lowest. */
export function loseUnopposed(game: Game, seat: Seat): Step {
  return settle(game, { ...verdictAgainst(game, [seat]), rollOff: null });
}

/** Everybody in the round, roll-off or opening has thrown. */
function conclude(game: Game): Step {
  if (game.phase === 'opening') {
    const best = highest(game.rollOff!.rolls).map(({ seat }) => seat);
    return best.length > 1 ? beginRollOff(game, best) : beginRound({ ...admitNewcomers(game), leader: best[0]! }, null);
  }
  const worst = lowestSeats(game);
  const verdict = verdictAgainst(game, worst);
  const allLose = game.phase === 'round' && game.rules.ties === 'all-lose' && !leavesNobody(game, verdict);
  if (worst.length === 1 || allLose) return settle(game, verdict);
  const absent = worst.filter((seat) => game.players[seat - 1]!.status !== 'playing');
  return absent.length > 0 ? loseByAbsence(game, absent) : beginRollOff(game, worst);
}

/** Gives the turn to the first in the round or roll-off who has no roll in it, or with none concludes it. */
export function moveOn(game: Game): Step {
  const next = yetToThrow(game)[0];
  if (next) return passTurn(game, next);
  return isWaiting(game) ? passTurn(game, game.turn!.seat) : conclude(game);
}

/** The player to act stands on `roll`. */
export function endTurn(game: Game, roll: Roll): Step {
  const { seat, throws } = game.turn!;
  const passes = roll === MEXICO && game.rules['leader-mexico'] === 'passes-lead';
  const limit = game.limit ?? (game.rules.limit === 'leader' && !passes ? throws : null);
  return moveOn({ ...game, rolls: [...game.rolls, { seat, roll }], limit });
}
