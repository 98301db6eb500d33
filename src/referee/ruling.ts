// The small vocabulary in which the referee's rulings are written.
import type { Checked } from '../rules/house-rules.ts';
import type { Game, RefusalCode } from '../rules/types.ts';
import type { Happening, RefereeRefusal, RefereeState, Ruling, TableRefusalCode } from './types.ts';

const SENTENCES = {
  cocked: 'A die is cocked; throw again, for free.',
  missing: 'A die is missing or stacked; throw again, for free.',
  extra: 'There are more than two dice in the tray; take the extra one out and throw again, for free.',
  'no-game': 'No game is running; start one with Stop.',
  'between-games': 'That throw is not counted, since no game is running; start one with Stop.',
  'after-the-stand': 'That throw is not counted, since a stand has ended the game; undo if it was a reroll.',
  'game-running': 'That cannot change while a game runs; finish or end the game first.',
  'question-open': 'The table is asking whose the last throw was; answer with Reroll or Stop first.',
  'no-reroll': 'There is no roll to throw again: a new turn has begun.',
  'not-calibrating': 'The calibration is not asking about a roll; start one first.',
  'cannot-cancel': 'There is no calibration to cancel, or no earlier one to go back to.',
  'no-such-player': 'That player is no longer at the table; look at the seats again.',
  'name-taken': 'Another seat has that name; add a letter or a number to tell them apart.',
  'nobody-away': 'Nobody is away.',
  locked: 'The game has just been won; wait a moment, and press again.',
  stale: 'The game has moved on since you last saw it; look again, and repeat that if it is still wanted.',
} satisfies Record<Exclude<TableRefusalCode, RefusalCode | 'bad-value'>, string>;

export function tableRefusal(code: keyof typeof SENTENCES): RefereeRefusal {
  return { ok: false, code, error: SENTENCES[code] };
}

export function ruling(state: RefereeState, ...happenings: Happening[]): Ruling {
  return { state, happenings };
}

export function turnDown(state: RefereeState, why: RefereeRefusal | keyof typeof SENTENCES): Ruling {
  return ruling(state, { kind: 'refused', refusal: typeof why === 'string' ? tableRefusal(why) : why });
}

/** Acts on a value that passed its check, and turns down one that did not. */
export function ifValid<Value>(state: RefereeState, checked: Checked<Value>, act: (value: Value) => Ruling): Ruling {
  if (checked.ok) return act(checked.value);
  const { error, range } = checked;
  return turnDown(state, { ok: false, code: 'bad-value', error, ...(range && { wanted: range }) });
}

export function andThen(first: Ruling, next: (state: RefereeState) => Ruling): Ruling {
  const second = next(first.state);
  return ruling(second.state, ...first.happenings, ...second.happenings);
}

/** Goes on only if `first` has not ended the game. */
export function ifStillPlaying(first: Ruling, next: (state: RefereeState) => Ruling): Ruling {
  return runningGame(first.state) ? andThen(first, next) : first;
}

export function runningGame({ match }: RefereeState): Game | null {
  return match?.game.turn ? match.game : null;
}

/** Never shortens a lock that is already on. */
export function ignoreTaps(state: RefereeState, until: number): RefereeState {
  return { ...state, tapsIgnoredUntil: Math.max(state.tapsIgnoredUntil, until) };
}
