// What the table is waiting for, in one line.

import type { TableState } from '../api/table.ts';
import { inEveryLanguage, type Translated } from '../language.ts';
import { afterStanding } from '../referee/presume.ts';
import { isWaiting, rollToBeat, throwsLeft } from '../rules/position.ts';
import { rollOf } from '../rules/rolls.ts';
import type { Game, Roll } from '../rules/types.ts';
import { joined, type Line, line, lineOfRoll, nameOf, namesOf, phrase } from './lines.ts';
import { lossLine } from './loss.ts';
import { asPresumed } from './presumed.ts';

function withRollToBeat(game: Game, ...first: (Translated | null)[]): Line {
  const toBeat = rollToBeat(game);
  if (!toBeat) return line('turn', joined(first));
  return lineOfRoll('turn', toBeat, (roll) => joined([...first, phrase('to-beat', { roll })]));
}

/** Said once, before the first throw of a roll-off or of the throws for the lead. */
function contest({ phase, rollOff }: Game, names: readonly string[]): Translated | null {
  if (!rollOff || rollOff.rolls.length > 0) return null;
  return phase === 'opening' ? phrase('opening') : phrase('roll-off', { names: namesOf(names, rollOff.seats) });
}

function standing({ turn }: Game, { names, expected }: TableState): Line {
  const next = expected?.seat ? phrase('to-throw', { name: nameOf(names, expected.seat) }) : null;
  return line('turn', joined([phrase('standing', { name: nameOf(names, turn!.seat), roll: turn!.roll! }), next]), null);
}

/** The player has the choice again, whatever the table expects of them. */
function afterUndoneStand(game: Game, state: TableState): Line | null {
  const { seat, roll } = game.turn!;
  if (!roll || !state.latest.some((event) => event.event === 'move' && event.undid?.move === 'stop')) return null;
  if (state.expected?.presumed === 'stand') return standing(game, state);
  if (!state.announced && !state.expected?.presumed) return null;
  return line('turn', phrase('may-throw', { name: nameOf(state.names, seat), roll }));
}

function ofTurn(game: Game, state: TableState): Line {
  const { names, announced, expected } = state;
  const { seat, roll } = game.turn!;
  const name = nameOf(names, seat);
  if (roll && expected?.endsRound) return standing(game, state);
  if (!roll) return withRollToBeat(game, contest(game, names), phrase('to-throw', { name }));
  if (announced || expected?.presumed === 'reroll') return withRollToBeat(game, phrase('again', { name }));
  const choice = throwsLeft(game) > 0 ? 'choose' : 'hold';
  return line('turn', phrase(choice, { name, roll }), phrase(`${choice}.spoken`));
}

/** What Stop would do, since a stand may cost a life, and the next thrower may be the same player. */
function ifStood(game: Game, names: readonly string[]): Translated {
  const { seat, roll } = game.turn!;
  const { turn, rollOff, round, verdict } = afterStanding(game);
  const blanks = { current: nameOf(names, seat), stood: roll!, next: nameOf(names, turn?.seat ?? seat) };
  if (turn && !rollOff && round === game.round) return phrase('question.stop', blanks);
  const loss = verdict?.round === game.round ? lossLine(verdict, names, game.rules.scoring).texts : null;
  const then = !turn ? 'question.game-over' : rollOff ? 'question.roll-off' : 'question.new-round';
  return joined([phrase('question.stop-ends', blanks), loss, phrase(then, blanks)]);
}

function ofQuestion({ roll, current }: NonNullable<TableState['question']>, { game, names }: TableState): Line {
  const asks = (roll: Roll | Translated): Translated => phrase('question', { roll, current: nameOf(names, current) });
  return lineOfRoll('question', roll, (roll) => joined([asks(roll), ifStood(game!, names)]));
}

function ofEntry(
  { dice, index, unsure, counts, seat }: NonNullable<TableState['entry']>,
  names: readonly string[],
): Line {
  if (unsure && index === 0)
    return lineOfRoll('question', rollOf(...dice), (roll) => phrase(counts ? 'unsure' : 'unsure.declined', { roll }));
  const blanks = { n: index + 1, die: dice[index] };
  const whose = seat ? phrase('entry.for', { name: nameOf(names, seat) }) : null;
  return line('question', joined([phrase('entry', blanks), whose]), phrase('entry.spoken', blanks));
}

function ofCalibration({ calibrating, calibration, faults }: TableState): Translated | null {
  if (!calibrating || !calibration) return null;
  if (calibration.step === 'confirm') {
    return phrase('calibration.confirm', { one: calibration.dice[0], other: calibration.dice[1] });
  }
  // With no camera a calibration gets nowhere, and the game goes on by hand.
  if (faults.some(({ part }) => part === 'camera')) return null;
  if (calibration.step === 'aim') {
    const { why, texts } = calibration;
    return why ? inEveryLanguage((language) => `${why[language]} ${texts[language]}`) : texts;
  }
  if (calibration.step !== 'throw') return phrase('calibration.empty-tray');
  return phrase('calibration.throw', { n: calibration.done + 1, needed: calibration.needed });
}

/** Whose turn it is and the roll to beat, or what the table is asking. */
export function promptFor(state: TableState): Line {
  const { game, names, entry, question } = state;
  if (entry) return ofEntry(entry, names);
  if (question) return ofQuestion(question, state);
  if (state.pairing) return line('question', phrase('pairing'));
  const calibration = ofCalibration(state);
  if (calibration) return line('calibration', calibration);
  if (game && isWaiting(game)) return line('game', phrase('waiting'));
  if (game?.turn) return afterUndoneStand(game, state) ?? ofTurn(asPresumed(game, state.expected), state);
  if (state.lateThrow)
    return line('game', joined([phrase('late-throw', { roll: state.lateThrow }), phrase('rematch')]), null);
  return game ? line('game', phrase('rematch'), null) : line('game', phrase('seating', { n: names.length }));
}
