// The lights of one seat: its marker, and its lives or points. White means "throw", and red means losing.
import { lowestSeats, penalty, yetToThrow } from '../rules/position.ts';
import type { Game, Seat } from '../rules/types.ts';
import type { Moment } from './moment.ts';
import { asPresumed } from './presumed.ts';
import {
  BLIP,
  beatAt,
  blink,
  type Colour,
  CYAN,
  DARK,
  FAST,
  faint,
  RED,
  SLOW,
  throb,
  WHITE,
  WINK,
  within,
} from './rhythm.ts';
import { lit, marksFor, pageOf } from './score-row.ts';
import { seatColour } from './seat-colours.ts';

export interface SeatLights {
  readonly marker: Colour;
  /** From the marker on. */
  readonly lives: readonly Colour[];
}

const LOSS_BEATS = 12;
const DRAW_BEATS = 8;

/** The lowest so far, and in a roll-off those who have yet to throw. */
function isAtRisk(game: Game, seat: Seat): boolean {
  const toRollOff = game.phase === 'roll-off' ? yetToThrow(game) : [];
  return [...lowestSeats(game), ...toRollOff].includes(seat);
}

function scoreLights(game: Game, seat: Seat, width: number, { state, cues, now }: Moment): Colour[] {
  const { score, status } = game.players[seat - 1]!;
  const { rules } = game;
  const { rgb } = seatColour(seat);
  if (status === 'left' || (status === 'waiting' && !game.turn)) return [];

  const entering = status === 'waiting' || status === 'returning';
  const colour = status === 'away' ? faint(rgb) : entering ? blink(BLIP, now, rgb, faint(rgb)) : rgb;
  const marks = marksFor(score, width, rules);
  const worse = rules.scoring === 'lives' ? -1 : 1;

  const loss = within(cues.loss, LOSS_BEATS, now) !== null && cues.losers?.find((loser) => loser.seat === seat);
  if (loss) {
    const before = marksFor(score - worse * loss.lost, width, rules);
    return Array.from({ length: Math.min(width, Math.max(marks.length, before.length)) }, (_, index) =>
      marks[index] === before[index] ? lit(marks[index], colour, now) : blink(FAST, now, RED),
    );
  }
  const round = asPresumed(game, state.expected);
  const atStake = isAtRisk(round, seat) ? penalty(round) : 0;
  const after = marksFor(Math.max(0, score + worse * atStake), width, rules);
  // Points that would be taken have no pixels yet, so they follow the row as far as there is room.
  const length = Math.max(marks.length, worse > 0 ? Math.min(width, marks.length + atStake) : 0);
  const row = Array.from({ length }, (_, index) => {
    if (index >= marks.length) return throb(now, RED);
    const changes = worse < 0 && marks[index] !== after[index];
    return lit(marks[index], changes ? throb(now, RED) : colour, now);
  });
  return pageOf(row, width, now);
}

function marker(game: Game, seat: Seat, { state, cues, now }: Moment): Colour {
  const drawing = within(cues.draw, DRAW_BEATS, now);
  if (drawing !== null && state.match?.count === 0) {
    const stepsToGo = DRAW_BEATS - 1 - drawing;
    return (seat + stepsToGo - game.leader) % game.players.length === 0 ? WHITE : DARK;
  }
  if (state.expected?.seat === seat) return throb(now, WHITE);
  const verdict = within(cues.loss, LOSS_BEATS, now) === null ? null : game.verdict;
  const unconfirmed = [...(game.unconfirmed ?? []), ...(verdict?.unconfirmed ?? [])];
  if (unconfirmed.some((guess) => guess.seat === seat)) return blink(WINK, now, CYAN);
  const { score, status } = game.players[seat - 1]!;
  // With no points yet, a seat would otherwise look empty.
  return game.rules.scoring === 'points' && score === 0 && status !== 'left' ? faint(seatColour(seat).rgb) : DARK;
}

export function seatInGame(game: Game, seat: Seat, width: number, moment: Moment): SeatLights {
  const { state, now } = moment;
  if (game.winners.includes(seat)) {
    const { rgb } = seatColour(seat);
    const chase = Array.from({ length: width + 1 }, (_, index) => ((beatAt(now) - index) % 3 === 0 ? DARK : rgb));
    return { marker: chase[0]!, lives: chase.slice(1) };
  }
  const { question } = state;
  if (question && (seat === question.current || seat === question.next)) {
    const colour = blink(seat === question.current ? SLOW : '..##', now, WHITE);
    return { marker: colour, lives: new Array(width).fill(colour) };
  }
  return { marker: marker(game, seat, moment), lives: scoreLights(game, seat, width, moment) };
}

/** Before a game, each seat shows the lives that it will start with, or for points its whole row. */
export function seatBeforeGame(seat: Seat, width: number, { state, now }: Moment): SeatLights {
  const { rules } = state.tonight;
  const marks = marksFor(rules.scoring === 'lives' ? rules.lives : width, width, rules);
  const row = marks.map((mark) => lit(mark, seatColour(seat).rgb, now));
  return { marker: DARK, lives: pageOf(row, width, now) };
}
