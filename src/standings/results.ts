// What one game came to for each person in it, worked out from the moves that still count.
import { advise, type Choice } from '../odds/coach.ts';
import { SAME } from '../odds/round.ts';
import { entrantAt, rollToBeat, shares } from '../rules/position.ts';
import { isThrow, MEXICO, rollThrown } from '../rules/rolls.ts';
import type { Game, Move, Played, Roll, Seat } from '../rules/types.ts';

/** Somebody who took part. A joiner who never got to play did not. */
export interface Entrant {
  /** As `entrantAt` numbers them. */
  readonly entrant: number;
  readonly seat: Seat;
  /** '' where none was given. */
  readonly name: string;
  readonly won: boolean;
  /** Or points taken. */
  readonly livesLost: number;
  readonly mexicos: number;
  /** Won, less paid. It is 0 unless the game has a winner. */
  readonly chips: number;
  /** How often they could choose to stand, throw again or hold. */
  readonly choices: number;
  /** The rounds that they are expected to have lost by choosing worse than the coach. */
  readonly cost: number;
}

export interface PricedChoice {
  readonly entrant: number;
  readonly round: number;
  readonly roll: Roll;
  readonly toBeat: Roll | null;
  /** Each with its chance of losing the round. */
  readonly chose: Choice & { readonly loses: number };
  readonly best: Choice & { readonly loses: number };
}

export interface GameResult {
  /** Unlike the number, it is not given to a later game once this one's file is deleted. */
  readonly id: string;
  /** Games are numbered from 1, in the order played. */
  readonly game: number;
  /** By the table's wall clock; null if it is not on record. */
  readonly startedAt: string | null;
  readonly wonAt: string | null;
  /** `ended` is by the players, with no winner. */
  readonly status: 'unfinished' | 'won' | 'ended';
  /** Throws that still count. */
  readonly throws: number;
  readonly entrants: readonly Entrant[];
  readonly worstChoice: PricedChoice | null;
}

function costOf({ chose, best }: PricedChoice): number {
  return chose.loses - best.loses;
}

/** The best choice is never the worst. */
export function worse<Priced extends PricedChoice>(worst: Priced | null, one: Priced): Priced | null {
  return costOf(one) > (worst ? costOf(worst) : 0) + SAME ? one : worst;
}

function actor({ players, turn }: Game): number {
  return entrantAt(players, turn!.seat);
}

function isChosenBy(move: Move, choice: Choice): boolean {
  if (choice.kind === 'hold') return move.kind === 'hold' && move.kept === choice.keep;
  return move.kind === (choice.kind === 'throw' ? 'roll' : 'stop');
}

/** What the table presumed counts only once a later throw has gone on from it. A stop that a mend added has no number. */
function pricedChoices(moves: readonly Played[]): PricedChoice[] {
  const lastThrow = moves.findLastIndex(({ move }) => isThrow(move));
  return moves.flatMap(({ number, move, before }, index) => {
    const roll = before.turn?.roll;
    const nobodyChose = number === 0 || ('presumed' in move && index >= lastThrow);
    const advice = roll && !nobodyChose ? advise(before) : null;
    const chose = advice?.options.find((option) => isChosenBy(move, option));
    if (!roll || !advice || !chose || advice.options.length < 2) return [];
    return [
      { entrant: actor(before), round: before.round, roll, toBeat: rollToBeat(before), chose, best: advice.best },
    ];
  });
}

/** Each entrant's score on entering, and at the end or on leaving. */
function scoresOf(states: readonly Game[]): Map<number, { seat: Seat; first: number; last: number }> {
  const scores = new Map<number, { seat: Seat; first: number; last: number }>();
  for (const players of new Set(states.map((state) => state.players))) {
    for (const [index, { score, status }] of players.entries()) {
      if (status === 'waiting' || status === 'left') continue;
      const entrant = entrantAt(players, index + 1);
      scores.set(entrant, { seat: index + 1, first: scores.get(entrant)?.first ?? score, last: score });
    }
  }
  return scores;
}

/** `moves` are the earliest first, and led to `end`. `names` are by entrant. */
export function resultsOf(
  moves: readonly Played[],
  end: Game,
  names: readonly string[],
): Pick<GameResult, 'entrants' | 'worstChoice'> {
  const { stakes, chips } = end.rules;
  const stakeFor = (livesLost: number): number => chips * { none: 0, ante: 1, 'per-life': livesLost }[stakes];
  const scores = [...scoresOf([...moves.map(({ before }) => before), end])].map(([entrant, { seat, first, last }]) => ({
    entrant,
    seat,
    livesLost: Math.abs(first - last),
  }));
  // This is the game's own pot, unless part of its record is lost. The chips must add up even then.
  const prizes = shares({ ...end, pot: scores.reduce((pot, { livesLost }) => pot + stakeFor(livesLost), 0) });
  const winners = end.winners.map((seat) => entrantAt(end.players, seat));
  const mexicos = moves.filter(({ move }) => isThrow(move) && rollThrown(move) === MEXICO);
  const choices = pricedChoices(moves);

  const entrants = scores.map(({ entrant, seat, livesLost }): Entrant => {
    const own = choices.filter((choice) => choice.entrant === entrant);
    return {
      entrant,
      seat,
      name: names[entrant] ?? '',
      won: winners.includes(entrant),
      livesLost,
      mexicos: mexicos.filter(({ before }) => actor(before) === entrant).length,
      chips: winners.length > 0 ? (prizes[winners.indexOf(entrant)] ?? 0) - stakeFor(livesLost) : 0,
      choices: own.length,
      cost: own.reduce((sum, choice) => sum + costOf(choice), 0),
    };
  });
  return { entrants, worstChoice: choices.reduce<PricedChoice | null>(worse, null) };
}
