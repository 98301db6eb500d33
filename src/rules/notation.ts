// Moves as people type them and as the journal keeps them.
import { rollOf } from './rolls.ts';
import type { Action, Die, Refusal } from './types.ts';

/** `reroll` only announces a throw, so it is no action. */
export type TypedMove = Action | { readonly kind: 'reroll' };

export const MOVES_IN_BRIEF =
  'two dice from 1 to 6 (64), hold 6 3, stop, undo, forfeit SEAT, join, leave SEAT, away SEAT, back SEAT or last-round';

const DICE = String.raw`([1-6])\s*[,;/\-–]?\s*([1-6])`;
const ROLL = new RegExp(`^${DICE}$`);
const HOLD = new RegExp(String.raw`^hold\s*${DICE}$`);
const CORRECT = new RegExp(String.raw`^correct\s+(\d{1,6})\s+${DICE}$`);
const DELETE = /^delete\s*(\d{1,6})$/;
const GIVE = /^give\s*(\d{1,6})\s+(?:to\s+)?(?:seat\s*)?(\d{1,3})$/;
const SEATED = /^(leave|away|back|forfeit)\s*(?:seat\s*)?(\d{1,3})$/;
const LAST_ROUND = /^last[-–_ ]?round$/;
const WORDS = ['stop', 'reroll', 'undo', 'join', 'end'] as const;

function die(digit: string | undefined): Die {
  return Number(digit) as Die;
}

function read(text: string): TypedMove | null {
  const kind = WORDS.find((word) => word === text);
  if (kind) return { kind };
  const roll = ROLL.exec(text);
  if (roll) return { kind: 'roll', roll: rollOf(die(roll[1]), die(roll[2])) };
  const hold = HOLD.exec(text);
  if (hold) return { kind: 'hold', kept: die(hold[1]), thrown: die(hold[2]) };
  if (LAST_ROUND.test(text)) return { kind: 'last-round' };
  const seated = SEATED.exec(text);
  if (seated) return { kind: seated[1] as 'leave' | 'away' | 'back' | 'forfeit', seat: Number(seated[2]) };
  const deleted = DELETE.exec(text);
  if (deleted) return { kind: 'delete', number: Number(deleted[1]) };
  const give = GIVE.exec(text);
  if (give) return { kind: 'give', number: Number(give[1]), seat: Number(give[2]) };
  const correct = CORRECT.exec(text);
  return correct && { kind: 'correct', number: Number(correct[1]), roll: rollOf(die(correct[2]), die(correct[3])) };
}

export function parseMove(typed: string): { readonly ok: true; readonly move: TypedMove } | Refusal {
  const text = typed.normalize('NFKC').trim().replace(/\s+/g, ' ');
  const move = read(text.toLowerCase());
  if (move) return { ok: true, move };
  const shown = JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
  const error = `${shown} is not a move; type ${MOVES_IN_BRIEF}.`;
  return { ok: false, code: 'unreadable', error };
}

export function formatMove(move: TypedMove): string {
  switch (move.kind) {
    case 'roll':
      return String(move.roll);
    case 'hold':
      return `hold ${move.kept} ${move.thrown}`;
    case 'leave':
    case 'away':
    case 'back':
    case 'forfeit':
      return `${move.kind} ${move.seat}`;
    case 'delete':
      return `delete ${move.number}`;
    case 'give':
      return `give ${move.number} ${move.seat}`;
    case 'correct':
      return `correct ${move.number} ${move.roll}`;
    default:
      return move.kind;
  }
}
