// The 16 pixels that show the roll, the penalty and the throws left, and for a moment whatever else must be said.
import type { Entry, Guidance, Part } from '../referee/types.ts';
import { isThrow, movesBack } from '../rules/match.ts';
import { holdable, penalty, throwsLeft } from '../rules/position.ts';
import { diceOf, MEXICO, rollThrown } from '../rules/rolls.ts';
import type { Game, Match, Roll } from '../rules/types.ts';
import { DICE, PENALTY, ROLL_BLOCK, THROWS } from './layout.ts';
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
import type { Moment } from './seats.ts';

/** A fault blinks as many pixels as its place in this list, from 1. */
const FAULT_CODES: readonly Part[] = ['camera', 'view', 'buttons', 'lights', 'buzzer', 'storage'];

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

function entering({ dice: values, index, unsure }: Entry, now: number): Colour[] {
  const active = blink(WINK, now, CYAN);
  return index === 1 ? dice(values, WHITE, active) : dice(values, active, unsure ? WHITE : DARK);
}

function guiding(guidance: Guidance, now: number): Colour[] {
  if (guidance.step === 'confirm') return dice(guidance.dice, blink(WINK, now, VIOLET));
  if (guidance.step === 'empty-tray') return block((at) => (at === beatAt(now) % ROLL_BLOCK ? VIOLET : DARK));
  return block((at) => (at < guidance.done ? VIOLET : at < guidance.needed ? blink(SLOW, now, VIOLET) : DARK));
}

/** A pattern that lasts for a moment after its sound. */
function signal({ cues, now }: Moment): Colour[] | null {
  if (within(cues.refused, 4, now) !== null) return block((at) => (at % 2 === 0 ? blink(FAST, now, RED) : DARK));
  if (within(cues.chirp, 2, now) !== null) return block(() => GREEN);
  const back = within(cues.undo, 4, now);
  if (back !== null) return block((at) => (Math.floor(at / 4) === 3 - back ? BLUE : DARK));
  const forth = within(cues.start, 4, now);
  return forth === null ? null : block((at) => (Math.floor(at / 4) === forth ? GREEN : DARK));
}

/** A fault is shown when it comes, and then every few seconds, but never over a roll that has just been read. */
function fault({ state: { faults }, cues, now }: Moment): Colour[] | null {
  if (faults.length === 0) return null;
  const fresh = within(cues.fault, FAULT_BEATS, now) !== null;
  const reading = within(cues.throw, 8, now) !== null || within(cues.mexico, 8, now) !== null;
  if (!fresh && (reading || beatAt(now) % FAULT_EVERY_BEATS >= FAULT_BEATS)) return null;
  const part = fresh ? faults.at(-1)! : faults[Math.floor(beatAt(now) / FAULT_EVERY_BEATS) % faults.length]!;
  return fill(dice([FAULT_CODES.indexOf(part) + 1, 0], RED), THROWS, THROWS.length, blink(FAST, now, RED));
}

function lastRoll(match: Match): Roll | null {
  for (const { move } of movesBack(match)) if (isThrow(move)) return rollThrown(move);
  return null;
}

function playing(game: Game, roll: Roll | null, { cues, now }: Moment): Colour[] {
  const mexico = roll === MEXICO && within(cues.mexico, 8, now) !== null;
  // The same roll twice running would otherwise show no change.
  const colour = mexico ? blink(FAST, now, AMBER) : within(cues.throw, 2, now) !== null ? WHITE : AMBER;
  const pixels = dice(roll ? diceOf(roll) : [0, 0], colour);
  if (!game.turn) return pixels;

  if (penalty(game) > 1) pixels[PENALTY] = blink(`${FAST.repeat(Math.min(penalty(game), 12))}....`, now, RED);
  if (game.rollOff) pixels[THROWS[beatAt(now) % THROWS.length]!] = VIOLET;
  else if (throwsLeft(game) > 0) fill(pixels, THROWS, throwsLeft(game), BLUE);
  else if (holdable(game).length > 0) fill(pixels, THROWS, 1, blink(SLOW, now, BLUE));
  return pixels;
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
  if (calibration && (calibration.step === 'confirm' || !state.faults.includes('camera'))) {
    return guiding(calibration, now);
  }
  return game && match ? playing(game, lastRoll(match), moment) : block(() => DARK);
}
