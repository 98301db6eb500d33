// How a round begins and ends.
import { lowestSeats, mexicoSeats, penalty, seatsThatAre, standingOf } from './position.ts';
import { highest, lowest } from './rolls.ts';
import type { Game, GameEvent, Player, Seat, Standing, Turn, Verdict } from './types.ts';

export interface Step {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

function freshTurn(seat: Seat): Turn {
  return { seat, roll: null, throws: 0, held: false };
}

export function passTurn(game: Game, seat: Seat): Step {
  return { game: { ...game, turn: freshTurn(seat) }, events: [{ kind: 'turn', seat }] };
}

/** If the standing's leader is not playing, the next seat clockwise that is leads. */
export function beginRound(standing: Standing, verdict: Verdict | null): Step {
  const playing = seatsThatAre(standing.players, 'playing');
  const order = [
    ...playing.filter((seat) => seat >= standing.leader),
    ...playing.filter((seat) => seat < standing.leader),
  ];
  const leader = order[0]!;
  const round = { phase: 'round', leader, order, rolls: [], limit: null, turn: null, rollOff: null } as const;
  return passTurn({ ...standingOf(standing), ...round, verdict, winners: [] }, leader);
}

export function beginRollOff(game: Game, seats: readonly Seat[]): Step {
  const phase = game.phase === 'opening' ? 'opening' : 'roll-off';
  return {
    game: { ...game, phase, rollOff: { seats, rolls: [] }, turn: freshTurn(seats[0]!) },
    events: [{ kind: 'roll-off', seats }],
  };
}

/** What a late joiner starts with: the worst score of anybody still playing. */
export function joiningScore({ players, rules }: Standing): number {
  const scores = players.filter(({ status }) => status === 'playing').map(({ score }) => score);
  return rules.scoring === 'lives' ? Math.min(...scores) : Math.max(...scores);
}

export function admitJoiners(game: Game): Game {
  const entering: Player = { score: joiningScore(game), status: 'playing' };
  const ante = game.rules.stakes === 'ante' ? game.rules.chips : 0;
  return {
    ...game,
    players: game.players.map((player) => (player.status === 'waiting' ? entering : player)),
    pot: game.pot + ante * seatsThatAre(game.players, 'waiting').length,
  };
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

function winnersAfterRound({ players, rules, round }: Game): Seat[] {
  const playing = seatsThatAre(players, 'playing');
  if (rules.scoring === 'lives') return playing.length === 1 ? playing : [];
  if (round < rules.rounds) return [];
  const fewest = Math.min(...playing.map((seat) => players[seat - 1]!.score));
  return playing.filter((seat) => players[seat - 1]!.score === fewest);
}

function judge(game: Game, seats: readonly Seat[]): Verdict {
  const cost = penalty(game);
  const losers = seats.map((seat) => {
    const lives = game.rules.scoring === 'lives' ? game.players[seat - 1]!.score : Number.POSITIVE_INFINITY;
    return { seat, lost: Math.min(cost, lives), out: cost >= lives };
  });
  return {
    round: game.round,
    losers,
    penalty: cost,
    roll: lowest(game.rolls)[0]!.roll,
    rollOff: game.rollOff ? lowest(game.rollOff.rolls)[0]!.roll : null,
    mexicos: cost > 1 ? mexicoSeats(game) : [],
    rolls: game.rolls,
  };
}

function charge(game: Game, verdict: Verdict): Game {
  const players = [...game.players];
  let { pot } = game;
  for (const { seat, lost, out } of verdict.losers) {
    const score = players[seat - 1]!.score + (game.rules.scoring === 'lives' ? -lost : lost);
    players[seat - 1] = { score, status: out ? 'out' : 'playing' };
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
      : beginRound({ ...admitJoiners(charged), round: game.round + 1, leader }, verdict);
  return { game: next.game, events: [{ kind: 'verdict', verdict }, ...next.events] };
}

/** Everybody in the round, roll-off or opening has thrown. */
export function conclude(game: Game): Step {
  if (game.phase === 'opening') {
    const best = highest(game.rollOff!.rolls).map(({ seat }) => seat);
    return best.length > 1 ? beginRollOff(game, best) : beginRound({ ...admitJoiners(game), leader: best[0]! }, null);
  }
  const worst = lowestSeats(game);
  const verdict = judge(game, worst);
  const nobodyLeft = verdict.losers.filter(({ out }) => out).length === game.order.length;
  const allLose = game.phase === 'round' && game.rules.ties === 'all-lose' && !nobodyLeft;
  return worst.length === 1 || allLose ? settle(game, verdict) : beginRollOff(game, worst);
}
