// Turns a real position into the terms of the induction, and its answers into advice.
import { penaltyFor } from '../rules/house-rules.ts';
import { holdable, isWaiting, seatsStillIn, throwsLeft } from '../rules/position.ts';
import { lowest, rank } from '../rules/rolls.ts';
import type { Die, Game, Seat } from '../rules/types.ts';
import { NOBODY, Round, SAME, type Terms, Turn } from './round.ts';

export type Choice =
  { readonly kind: 'stop' } | { readonly kind: 'throw' } | { readonly kind: 'hold'; readonly keep: Die };

/** `loses` is the chance of losing this round after the choice, with the best play by everybody from then on. */
export type Option = Choice & { readonly loses: number };

export interface Advice {
  readonly seat: Seat;
  /** Every legal choice: stopping, throwing both, and holding the higher and the lower die. */
  readonly options: readonly Option[];
  readonly best: Option;
}

const ROLL_OFF: Terms = {
  limit: 'leader',
  ties: 'roll-off',
  hold: 'none',
  'hold-cost': 'roll',
  'hold-limit': 'none',
  'leader-mexico': 'sets-limit',
  'thirty-one': 'counts',
  fatalTie: 0,
  fatalMexicoTie: 0,
  awayAt: NOBODY,
};

const MOST_KEPT = 16;
const solved = new Map<string, Round>();

function roundUnder(terms: Terms): Round {
  const key = JSON.stringify(terms);
  if (!solved.has(key) && solved.size >= MOST_KEPT) solved.clear();
  if (!solved.has(key)) solved.set(key, new Round(terms));
  return solved.get(key)!;
}

function awayRank({ players, rolls, rollOff }: Game): number {
  const absent = lowest((rollOff ?? { rolls }).rolls).find(({ seat }) => players[seat - 1]!.status === 'away');
  return absent ? rank(absent.roll) : NOBODY;
}

function termsOf(game: Game): Terms {
  const { rules, order, players } = game;
  const awayAt = awayRank(game);
  if (game.rollOff) return { ...ROLL_OFF, awayAt };
  const fatal = (penalty: number): number => {
    const deadly =
      rules.ties === 'all-lose' && rules.scoring === 'lives' && seatsStillIn(players).length === order.length;
    return deadly && order.every((seat) => players[seat - 1]!.score <= penalty) ? order.length : 0;
  };
  return {
    limit: rules.limit,
    ties: rules.ties,
    hold: rules.hold,
    'hold-cost': rules['hold-cost'],
    'hold-limit': rules['hold-limit'],
    'leader-mexico': rules['leader-mexico'],
    'thirty-one': rules['thirty-one'],
    fatalTie: fatal(1),
    fatalMexicoTie: fatal(penaltyFor(rules, order.length)),
    awayAt,
  };
}

/** The turn of the player to act. A roll-off is a round of its own, with one throw each. */
export function turnIn(game: Game): Turn {
  const { rollOff } = game;
  const { rolls } = rollOff ?? game;
  const worst = lowest(rolls);
  return new Turn(roundUnder(termsOf(game)), {
    waiting: (rollOff?.seats ?? game.order).length - rolls.length,
    limit: rollOff ? 1 : game.limit,
    lowest: worst[0] ? rank(worst[0].roll) : NOBODY,
    tied: worst.length,
  });
}

/** Null where there is no round to lose: in the roll for the first lead, while the game waits, and after it. */
export function advise(game: Game): Advice | null {
  if (!game.turn || game.phase === 'opening' || isWaiting(game)) return null;
  const { seat, roll, throws, held } = game.turn;
  const turn = turnIn(game);
  const options: Option[] = [];
  if (roll) options.push({ kind: 'stop', loses: turn.stop(throws, rank(roll)).own });
  if (throwsLeft(game) > 0) options.push({ kind: 'throw', loses: turn.throwBoth(throws, held).own });
  for (const keep of holdable(game)) options.push({ kind: 'hold', keep, loses: turn.hold(throws, held, keep).own });
  const best = options.reduce((first, second) => (second.loses < first.loses - SAME ? second : first));
  return { seat, options, best };
}

/** What a simulated player does. */
export function bestChoice(game: Game): Choice {
  return advise(game)?.best ?? { kind: 'throw' };
}
