import { MAX_PLAYERS } from './house-rules.ts';
import type { Refusal, RefusalCode } from './types.ts';

const SENTENCES: Readonly<Record<Exclude<RefusalCode, 'unreadable'>, string>> = {
  'game-over': 'The game is over; undo the last move or start another game.',
  'nothing-thrown': 'There is no roll yet in this turn; throw both dice first.',
  'no-throw-left': 'There is no throw of both dice left; hold a die or stop.',
  'no-holds': 'The house rules allow no holds; throw both dice.',
  'hold-in-roll-off': 'There are no holds in a roll-off; throw both dice.',
  'not-in-roll': 'That die is not in the current roll; keep one that is, or throw both.',
  'hold-one-or-two': 'Only a 1 or a 2 may be held; throw both dice or stop.',
  'kept-already': 'That die has just been held, and must now be thrown; throw it or stop.',
  'table-full': `All ${MAX_PLAYERS} seats have been taken; join when somebody leaves.`,
  'not-playing': 'That seat is not in the game; name one that is.',
  'already-away': 'That player is already away.',
  'not-away': 'That player is not away; name one who is.',
  'game-waits': 'The game is waiting for a second player; somebody must come back or join first.',
  'already-last-round': 'This is already the last round.',
  'nothing-to-undo': 'There is no move to undo.',
  'no-such-throw': 'That move is not a throw that still counts; pick one that is.',
  'correction-conflicts': 'The later moves would not have been played after that change; undo them first.',
  'cannot-give':
    'That player had finished their turn, or was not in that round; mend an earlier throw, or delete this one.',
};

export function refuse(code: keyof typeof SENTENCES): Refusal {
  return { ok: false, code, error: SENTENCES[code] };
}
