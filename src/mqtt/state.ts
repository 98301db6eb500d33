// What a table publishes of its state. The board checks what it receives against the same shape.
import * as z from 'zod/mini';
import type { TableState } from '../api/table.ts';
import { asPresumed } from '../present/presumed.ts';
import { MAX_PLAYERS } from '../rules/house-rules.ts';
import { rollToBeat } from '../rules/position.ts';
import { ROLLS } from '../rules/rolls.ts';
import type { Roll } from '../rules/types.ts';

const count = z.int().check(z.gte(0), z.lte(1e9));
const seat = z.int().check(z.gte(1), z.lte(MAX_PLAYERS));
const roll = z.custom<Roll>((value) => ROLLS.includes(value as Roll));
const word = z.string().check(z.maxLength(20));

function atMostASeatEach<Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(MAX_PLAYERS));
}

/** Fields that it does not know are dropped, so that a later release may add some. */
const SHAPE = z.object({
  phase: z.enum(['seating', 'playing', 'over']),
  gameNumber: z.nullable(count),
  round: count,
  turn: z.nullable(seat),
  /** The latest of the player whose turn it is. */
  roll: z.nullable(roll),
  rollToBeat: z.nullable(roll),
  names: atMostASeatEach(z.string().check(z.maxLength(100))),
  lives: z.optional(atMostASeatEach(count)),
  points: z.optional(atMostASeatEach(count)),
  statuses: atMostASeatEach(word),
  pot: count,
  winners: atMostASeatEach(seat),
  reason: z.nullable(z.string().check(z.maxLength(400))),
  faults: atMostASeatEach(z.object({ part: word })),
});

export type PublishedState = z.infer<typeof SHAPE>;

export function publishedState(state: TableState): PublishedState {
  const { phase, gameNumber, expected, round, names, lives, points, pot, winners, reason, faults } = state;
  // The turn is the one that the lights show, with a presumed stand already made.
  const game = state.game && asPresumed(state.game, expected);
  return {
    phase,
    gameNumber,
    round,
    turn: game?.turn?.seat ?? null,
    roll: game?.turn?.roll ?? null,
    rollToBeat: game?.turn ? rollToBeat(game) : null,
    names: [...names],
    lives: lives && [...lives],
    points: points && [...points],
    statuses: names.map((_, index) => game?.players[index]?.status ?? 'waiting'),
    pot,
    winners: [...winners],
    reason,
    faults: faults.map(({ part }) => ({ part })),
  };
}

/** Null for anything that is not a table's state. */
export function parseState(text: string): PublishedState | null {
  try {
    const state = SHAPE.parse(JSON.parse(text));
    const seats = state.names.length;
    const seated = [state.turn ?? 1, ...state.winners].every((one) => one <= seats);
    return seated && (state.lives ?? state.points)?.length === seats ? state : null;
  } catch {
    return null;
  }
}
