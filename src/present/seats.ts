// The lights of one seat: its marker, and its lives or points.
import type { RefereeState } from '../referee/types.ts';
import { lowestSeats } from '../rules/position.ts';
import type { Game, Seat } from '../rules/types.ts';
import {
  AMBER,
  BLIP,
  beatAt,
  blink,
  type Colour,
  type Cues,
  CYAN,
  DARK,
  FAST,
  GLOW,
  GREEN,
  RED,
  SLOW,
  TWO_BLIPS,
  VIOLET,
  WHITE,
  WINK,
  within,
} from './rhythm.ts';

export interface SeatLights {
  readonly marker: Colour;
  /** From the marker on. */
  readonly lives: readonly Colour[];
}

export interface Moment {
  readonly state: RefereeState;
  readonly cues: Cues;
  readonly now: number;
}

const LOSS_BEATS = 12;
const DRAW_BEATS = 8;
const PAGE_BEATS = 8;

function repeat(count: number, colour: Colour): Colour[] {
  return new Array(count).fill(colour);
}

/** One pixel each while they fit. Past that a winking pixel counts five, and a row too long is shown in parts. */
function tally(count: number, width: number, colour: Colour, now: number): Colour[] {
  if (count <= width) return repeat(count, colour);
  const marks = [...repeat(Math.floor(count / 5), blink(WINK, now, CYAN)), ...repeat(count % 5, colour)];
  const page = Math.floor(beatAt(now) / PAGE_BEATS) % Math.ceil(marks.length / width);
  return marks.slice(page * width, (page + 1) * width);
}

function scoreLights(game: Game, seat: Seat, width: number, { cues, now }: Moment): Colour[] {
  const { score, status } = game.players[seat - 1]!;
  const forLives = game.rules.scoring === 'lives';
  const colour = forLives ? GREEN : AMBER;
  if (status === 'left') return [];
  if (status === 'waiting') return game.turn ? repeat(width, blink(BLIP, now, colour)) : [];

  const loss = within(cues.loss, LOSS_BEATS, now) !== null && game.verdict?.losers.find((loser) => loser.seat === seat);
  if (!loss) return tally(score, width, colour, now);
  const lost = repeat(Math.min(loss.lost, width), blink(FAST, now, RED));
  const steady = forLives ? score : score - loss.lost;
  return steady + loss.lost <= width ? [...repeat(steady, colour), ...lost] : lost;
}

function marker(game: Game, seat: Seat, { state, cues, now }: Moment): Colour {
  const drawing = within(cues.draw, DRAW_BEATS, now);
  if (drawing !== null && state.match?.count === 0) {
    const stepsToGo = DRAW_BEATS - 1 - drawing;
    return (seat + stepsToGo - game.leader) % game.players.length === 0 ? WHITE : DARK;
  }
  const { status } = game.players[seat - 1]!;
  if (status === 'out' && within(cues.out, LOSS_BEATS, now) !== null) {
    return game.verdict?.losers.some((loser) => loser.seat === seat) ? blink(FAST, now, RED) : DARK;
  }
  if (game.turn?.seat === seat) return blink(state.announced ? FAST : SLOW, now, WHITE);
  if (lowestSeats(game).includes(seat)) return blink(TWO_BLIPS, now, RED);
  if (game.rollOff?.seats.includes(seat)) return blink(BLIP, now, VIOLET);
  // With no points yet, a seat would otherwise look empty.
  return game.rules.scoring === 'points' && status === 'playing' ? GLOW : DARK;
}

export function seatInGame(game: Game, seat: Seat, width: number, moment: Moment): SeatLights {
  const { state, now } = moment;
  if (game.winners.includes(seat)) {
    const chase = Array.from({ length: width + 1 }, (_, index) => ((beatAt(now) - index) % 3 === 0 ? DARK : AMBER));
    return { marker: chase[0]!, lives: chase.slice(1) };
  }
  const { question } = state;
  if (question && (seat === question.current || seat === question.next)) {
    const colour = blink(seat === question.current ? SLOW : '..##', now, WHITE);
    return { marker: colour, lives: repeat(width, colour) };
  }
  return { marker: marker(game, seat, moment), lives: scoreLights(game, seat, width, moment) };
}

/** Before a game, each seat shows what it will start with, and seat 1 is marked. */
export function seatBeforeGame(seat: Seat, width: number, { state, now }: Moment): SeatLights {
  const { scoring, lives } = state.tonight.rules;
  return {
    marker: seat === 1 ? blink(BLIP, now, WHITE) : DARK,
    lives: scoring === 'lives' ? tally(lives, width, GREEN, now) : repeat(width, AMBER),
  };
}
