// The 16 pixels that show the throw or the roll to beat, and the throws left, and for a moment whatever else must be said.

import { type CalibrationRequest, isUnderWay } from '../ports/tray.ts';
import type { Entry, Part } from '../referee/types.ts';
import { movesBack } from '../rules/match.ts';
import { holdable, rollToBeat, throwsLeft } from '../rules/position.ts';
import { diceOf, isThrow, MEXICO, rollThrown } from '../rules/rolls.ts';
import type { Game, Match, SeatRoll } from '../rules/types.ts';
import { DICE, ROLL_BLOCK, THROWS } from './layout.ts';
import type { Moment } from './moment.ts';
import { asPresumed } from './presumed.ts';
import {
  AMBER,
  BLUE,
  beatAt,
  blink,
  type Colour,
  CYAN,
  DARK,
  FAST,
  GREEN,
  RED,
  SLOW,
  VIOLET,
  WHITE,
  WINK,
  within,
} from './rhythm.ts';
import { seatColour } from './seat-colours.ts';

/** A fault blinks as many pixels as its place in this list, from 1. */
const FAULT_CODES: readonly Part[] = ['camera', 'view', 'buttons', 'lights', 'buzzer', 'storage', 'voice'];

/** How long a throw stays on show before it gives way to the roll to beat. */
const THROW_BEATS = 12;
const FAULT_BEATS = 6;
const FAULT_EVERY_BEATS = 32;

function block(colourAt: (position: number) => Colour): Colour[] {
  return Array.from({ length: ROLL_BLOCK }, (_, position) => colourAt(position));
}

function fill(pixels: Colour[], group: readonly number[], count: number, colour: Colour): Colour[] {
  for (const position of group.slice(0, count)) pixels[position] = colour;
  return pixels;
}

function dice([first, second]: readonly [number, number], colour: Colour, secondColour = colour): Colour[] {
  const pixels = block(() => DARK);
  fill(pixels, DICE[0], first, colour);
  return fill(pixels, DICE[1], second, secondColour);
}

function entering({ dice: values, index, shown }: Entry, now: number): Colour[] {
  const active = blink(WINK, now, CYAN);
  return index === 1 ? dice(values, WHITE, active) : dice(values, active, shown ? WHITE : DARK);
}

function guiding(guidance: CalibrationRequest, now: number): Colour[] {
  if (guidance.step === 'confirm') return dice(guidance.dice, blink(WINK, now, VIOLET));
  if (guidance.step !== 'throw') return block((at) => (at === beatAt(now) % ROLL_BLOCK ? VIOLET : DARK));
  return block((at) => (at < guidance.done ? VIOLET : at < guidance.needed ? blink(SLOW, now, VIOLET) : DARK));
}

/** A pattern that lasts for a moment after its sound. */
function signal({ cues, now }: Moment): Colour[] | null {
  if (within(cues.refused, 4, now) !== null) return block((at) => (at % 2 === 0 ? blink(FAST, now, RED) : DARK));
  if (within(cues.chirp, 2, now) !== null) return block(() => GREEN);
  const back = within(cues.undo, 4, now);
  return back === null ? null : block((at) => (Math.floor(at / 4) === 3 - back ? BLUE : DARK));
}

/** A fault is shown when it comes, and then every few seconds, but never over a roll that has just been read. */
function fault({ state: { faults }, cues, now }: Moment): Colour[] | null {
  if (faults.length === 0) return null;
  const fresh = within(cues.fault, FAULT_BEATS, now) !== null;
  const reading = within(cues.throw, 8, now) !== null || within(cues.mexico, 8, now) !== null;
  if (!fresh && (reading || beatAt(now) % FAULT_EVERY_BEATS >= FAULT_BEATS)) return null;
  const part = fresh ? faults.at(-1)! : faults[Math.floor(beatAt(now) / FAULT_EVERY_BEATS) % faults.length]!;
  const code = FAULT_CODES.indexOf(part) + 1;
  return fill(dice([code, Math.max(0, code - DICE[0].length)], RED), THROWS, THROWS.length, blink(FAST, now, RED));
}

function lastThrow(match: Match): SeatRoll | null {
  for (const { move, before } of movesBack(match)) {
    if (isThrow(move)) return { seat: before.turn!.seat, roll: rollThrown(move) };
  }
  return null;
}

/** A new throw shows first in its thrower's colour, so that all see who got it, even if the roll repeats. */
function thrown({ seat, roll }: SeatRoll, beats: number | null): Colour[] {
  const landing = beats !== null && (roll === MEXICO ? beats % 2 === 0 : beats < 2);
  return dice(diceOf(roll), landing ? seatColour(seat).rgb : WHITE);
}

/** The last throw while it matters, and then what the next one has to beat. */
function rolls(match: Match, { state: { announced, expected }, cues, now }: Moment): Colour[] {
  const { game } = match;
  const last = lastThrow(match);
  const toBeat = rollToBeat(asPresumed(game, expected));
  const beats = within(Math.max(cues.throw ?? -Infinity, cues.mexico ?? -Infinity), THROW_BEATS, now);
  const choosing = Boolean(game.turn?.roll) && !expected?.presumed;
  if (last && !announced && (beats !== null || choosing || !toBeat)) return thrown(last, beats);
  return dice(toBeat ? diceOf(toBeat) : [0, 0], RED);
}

function playing(match: Match, moment: Moment): Colour[] {
  const { expected } = moment.state;
  const pixels = rolls(match, moment);
  if (!expected || expected.endsRound) return pixels;
  const game = asPresumed(match.game, expected);
  if (throwsLeft(game) > 0) return fill(pixels, THROWS, throwsLeft(game), AMBER);
  return fill(pixels, THROWS, holdable(game).length > 0 ? 1 : 0, blink(SLOW, moment.now, AMBER));
}

export function rollBlock(game: Game | null, moment: Moment): Colour[] {
  const { state, cues, now } = moment;
  const { entry, question, calibration, pairing, match } = state;
  if (entry && within(cues.refused, 4, now) === null) return entering(entry, now);
  const brief = signal(moment);
  if (brief) return brief;
  if (question) return dice(diceOf(question.roll), WHITE);
  if (pairing) return dice([6, 6], blink(SLOW, now, BLUE), blink('..##', now, BLUE));
  const faulty = fault(moment);
  if (faulty) return faulty;
  // With no camera a calibration gets nowhere, and the players need to see the rolls that they enter.
  if (isUnderWay(calibration) && (calibration.step === 'confirm' || !state.faults.includes('camera'))) {
    return guiding(calibration, now);
  }
  return game && match ? playing(match, moment) : block(() => DARK);
}
