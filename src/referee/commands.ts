// What a paired phone may do.
import { changeRules, checkFirst, checkPlayers, checkValue } from '../rules/house-rules.ts';
import { isMend } from '../rules/match.ts';
import { parseMove, type TypedMove } from '../rules/notation.ts';
import { canStop } from '../rules/position.ts';
import { isThrow, rollThrown } from '../rules/rolls.ts';
import type { Throw } from '../rules/types.ts';
import { announce } from './announce.ts';
import { confirmCalibration } from './buttons.ts';
import { LANGUAGE_CHOICES, SOUNDS, UNANNOUNCED } from './choices.ts';
import { cancelEntry, offerTyped } from './entry.ts';
import { settleGuess } from './guess.ts';
import { rename, seatParty } from './renaming.ts';
import { ifStillPlaying, ifValid, ruling, turnDown } from './ruling.ts';
import { perform } from './scoring.ts';
import { adjust, choose, remove, reseat, startGame, withNextPlayer } from './seating.ts';
import type { Command, Offer, RefereeState, Ruling } from './types.ts';
import { undo } from './undo.ts';
import { answer, chooseUnannounced, offerThrow } from './whose-throw.ts';

/** With a guess open, a typed throw says what it was, Reroll gives a free throw, and other play goes on from it. */
function onMoveWithGuess(state: RefereeState, guess: Offer, move: TypedMove, at: number): Ruling {
  if (move.kind === 'reroll') return cancelEntry(state);
  if (isThrow(move)) {
    const typed = { ...guess, ...typedOffer(move), by: 'confirmed' } as const;
    const mended = offerThrow({ ...state, entry: null }, typed, at);
    return mended.happenings[0]?.kind === 'refused' ? { ...mended, state } : mended;
  }
  if (isMend(move) || move.kind === 'end') return perform(state, move, 'phone', at);
  return ifStillPlaying(settleGuess(state, at), (next) => {
    const hasStood = move.kind === 'stop' && (next.question !== null || !canStop(next.match!.game));
    return hasStood ? ruling(next) : onTypedMove(next, move, at);
  });
}

function typedOffer(move: Throw): Offer {
  return { roll: rollThrown(move), kept: move.kind === 'hold' ? move.kept : undefined, by: 'phone' };
}

function onTypedMove(state: RefereeState, move: TypedMove, at: number): Ruling {
  if (move.kind === 'undo') return undo(state, 'phone', at);
  if (state.entry?.guess) return onMoveWithGuess(state, state.entry.guess, move, at);
  if (state.question && (move.kind === 'stop' || move.kind === 'reroll')) return answer(state, move.kind, 'phone', at);
  if (state.question && move.kind !== 'end') return turnDown(state, 'question-open');
  if (move.kind === 'reroll') return announce(state, 'phone', at);
  return isThrow(move) ? offerTyped(state, typedOffer(move), at) : perform(state, move, 'phone', at);
}

function onMove(state: RefereeState, text: string, at: number): Ruling {
  const typed = parseMove(text);
  return typed.ok ? onTypedMove(state, typed.move, at) : turnDown(state, typed);
}

export function onCommand(state: RefereeState, command: Command, at: number, random: () => number): Ruling {
  switch (command.kind) {
    case 'move':
      return onMove(state, command.move, at);
    case 'correct':
      return onMove(state, `correct ${command.number} ${command.roll}`, at);
    case 'delete':
      return onMove(state, `delete ${command.number}`, at);
    case 'give':
      return onMove(state, `give ${command.number} ${command.seat}`, at);
    case 'start':
      return startGame(state, random, at);
    case 'players':
      return ifValid(state, checkPlayers(command.players), (players) => choose(state, { players }));
    case 'first':
      return ifValid(state, checkFirst(command.first, state.tonight.players), (first) => choose(state, { first }));
    case 'rules': {
      const changed = changeRules(state.tonight.rules, command.preset, Object.entries(command.rules ?? {}));
      return ifValid(state, changed, (rules) => choose(state, { rules }));
    }
    case 'party':
      return seatParty(state, command.names);
    case 'rename':
      return rename(state, command.player, command.name);
    case 'remove':
      return withNextPlayer(state, command.player, (index) => remove(state, index));
    case 'reseat':
      return withNextPlayer(state, command.player, (index) => reseat(state, index, command.seat));
    case 'lead':
      return withNextPlayer(state, command.player, (index) => choose(state, { first: index + 1 }));
    case 'sound':
      return ifValid(state, checkValue('The sound', SOUNDS, command.sound), (sound) => adjust(state, { sound }));
    case 'voice':
      return adjust(state, { voice: command.voice });
    case 'language': {
      const checked = checkValue('The language', LANGUAGE_CHOICES, command.language);
      return ifValid(state, checked, (language) => adjust(state, { language }));
    }
    case 'unannounced': {
      const checked = checkValue('The way with unannounced throws', UNANNOUNCED, command.unannounced);
      return ifValid(state, checked, (unannounced) => chooseUnannounced(state, unannounced, at));
    }
    case 'mute':
      return adjust(state, { muted: command.muted });
    case 'brightness': {
      const checked = checkValue('The brightness', { min: 1, max: 100 }, command.brightness);
      return ifValid(state, checked, (brightness) => adjust(state, { brightness }));
    }
    case 'calibrate':
      return ruling(state, { kind: 'calibrate', aim: command.aim ?? false });
    case 'cancel-calibration': {
      const { calibration } = state;
      const cancellable = calibration && 'cancellable' in calibration && calibration.cancellable;
      return cancellable ? ruling(state, { kind: 'cancel-calibration' }) : turnDown(state, 'cannot-cancel');
    }
    case 'confirm':
      if (state.calibration?.step !== 'confirm') return turnDown(state, 'not-calibrating');
      return confirmCalibration(state, command.right, at);
  }
}
