// What has just happened, in short lines. The voice, the page, the terminal and MQTT all tell it from here.

import type { MoveMade, TableEvent, TableState } from '../api/table.ts';
import type { Translated } from '../language.ts';
import { parseMove } from '../rules/notation.ts';
import { diceOf, isThrow, MEXICO, rollThrown } from '../rules/rolls.ts';
import type { Roll, Rules, Throw, Verdict } from '../rules/types.ts';
import { joined, type Line, line, lineOfRoll, nameOf, namesOf, phrase } from './lines.ts';
import { lossLine } from './loss.ts';
import { promptFor } from './prompt.ts';

type MoveEvent = Extract<TableEvent, { event: 'move' }>;

/** All that an event's lines need of the state, so it may be the one from just before the event or just after. */
export type NamesAndRules = Pick<TableState, 'names' | 'game' | 'tonight'>;

function isDouble(roll: Roll): boolean {
  const [high, low] = diceOf(roll);
  return high === low;
}

function reasonsFor(verdict: Verdict, names: readonly string[]): Translated[] {
  const { roll, rolls, rollOff, mexicos, penalty, forfeit } = verdict;
  // The ranking is explained, since a newcomer thinks that 62 beats 11.
  const double = rolls.find((other) => isDouble(other.roll) && other.roll < roll)?.roll;
  return [
    ...(rollOff ? [phrase('why.roll-off', { roll })] : []),
    ...(forfeit ? [phrase('why.absent', { roll })] : []),
    ...(double ? [phrase('why.doubles', { double, roll })] : []),
    ...(mexicos.length > 0 ? [phrase('why.penalty', { names: namesOf(names, mexicos), n: penalty })] : []),
  ];
}

/** Who really lost what, who is out, and why. */
export function narrateVerdict(verdict: Verdict, names: readonly string[], scoring: Rules['scoring']): Line[] {
  const { losers } = verdict;
  const out = losers.filter((loser) => loser.out).map(({ seat }) => seat);
  return [
    lossLine(verdict, names, scoring),
    ...(out.length > 0 ? [line('out', phrase('out', { names: namesOf(names, out), n: out.length }))] : []),
    ...(verdict.unconfirmed ?? []).map(({ seat, roll }) =>
      lineOfRoll('notice', roll, (roll) => phrase('rests-on', { name: nameOf(names, seat), roll })),
    ),
    ...reasonsFor(verdict, names).map((reason) => line('why', reason, null)),
  ];
}

function ofThrow(move: Throw, name: Translated, counted: boolean): Line[] {
  const roll = rollThrown(move);
  if (roll === MEXICO) {
    const mexico = line('mexico', phrase('mexico', { name }), phrase('mexico.spoken', { name }));
    return [mexico, line('why', phrase('why.mexico'), null)];
  }
  if (move.kind === 'hold')
    return [lineOfRoll('throw', roll, (roll) => phrase('held', { name, kept: move.kept, roll }))];
  return [lineOfRoll('throw', roll, (roll) => phrase(counted ? 'threw' : 'free', { name, roll }))];
}

function ofUndo(undid: MoveMade | undefined, names: readonly string[]): Line {
  if (undid?.move === 'stop') return line('mend', phrase('undone.stand', { name: nameOf(names, undid.seat!) }));
  const typed = undid && parseMove(undid.move);
  if (!typed?.ok || typed.move.kind === 'reroll' || !isThrow(typed.move)) return line('mend', phrase('undone'));
  const name = nameOf(names, undid!.seat!);
  return lineOfRoll('mend', rollThrown(typed.move), (roll) => phrase('undone.throw', { name, roll }));
}

/** A move by itself, without what it led to. */
export function narrateMove(made: MoveMade & Partial<MoveEvent>, names: readonly string[]): Line[] {
  const typed = parseMove(made.move);
  if (!typed.ok) return [];
  const { move } = typed;
  // Once the game is over it is nobody's turn, but then there are only undos and mends, which name no thrower.
  const name = nameOf(names, 'seat' in move ? move.seat : (made.seat ?? 0));
  switch (move.kind) {
    case 'roll':
    case 'hold':
      if (made.by === 'guess')
        return [lineOfRoll('notice', rollThrown(move), (roll) => phrase('guessed', { name, roll }))];
      return ofThrow(move, name, !made.events?.some((event) => event.kind === 'threw' && !event.counted));
    case 'stop':
      return [line('stand', phrase('stood', { name }), null)];
    case 'reroll':
      return [line('turn', phrase('rerolls', { name }), null)];
    case 'join':
    case 'leave':
    case 'away':
    case 'back':
      return [line('company', phrase(move.kind, { name }))];
    case 'forfeit': {
      const out = made.events?.some((event) => event.kind === 'forfeit' && event.out);
      const paid = line('loss', phrase('forfeit', { name }));
      return out ? [paid, line('out', phrase('out', { names: name, n: 1 }))] : [paid];
    }
    case 'last-round':
      return [line('last-round', phrase('last-round'))];
    case 'undo':
      return [ofUndo(made.undid, names)];
    case 'correct':
      return [
        lineOfRoll('mend', move.roll, (roll) =>
          phrase(move.roll === MEXICO ? 'corrected.mexico' : 'corrected', { roll }),
        ),
      ];
    case 'delete':
      return [line('mend', phrase('deleted'))];
    case 'give':
      // The table's own is followed at once by the next throw, which must not cut it off.
      return [
        made.by === 'presumed'
          ? line('notice', phrase('seen.before', { name }))
          : line('mend', phrase('given', { name })),
      ];
    case 'end':
      return [line('game', phrase('ended'))];
  }
}

function ofMove(event: MoveEvent, { names, game, tonight }: NamesAndRules): Line[] {
  const { verdict } = event;
  // A mend of a finished game calls the win again only if it has changed.
  const winners = event.events.find((one) => one.kind === 'won')?.seats ?? [];
  return [
    ...narrateMove(event, names),
    ...(event.seen ? [line('throw', phrase(`seen.${event.seen}`, { name: nameOf(names, event.seat!) }))] : []),
    ...(verdict ? narrateVerdict(verdict, names, (game ?? tonight).rules.scoring) : []),
    ...(winners.length > 0 ? [line('win', phrase('won', { names: namesOf(names, winners), n: winners.length }))] : []),
  ];
}

/** What an event tells the players, in order. What the table then waits for is `promptFor`'s to say. */
export function narrate(event: TableEvent, table: NamesAndRules): Line[] {
  switch (event.event) {
    case 'started':
      return [line('game', phrase('started', { n: (event.lives ?? event.points ?? []).length }))];
    case 'unstarted':
      return [line('mend', phrase('unstarted'))];
    case 'set-down': {
      const remedy = table.game?.turn ? phrase('set-down.enter') : null;
      return [line('aside', joined([phrase('set-down', { roll: event.roll }), remedy]), null)];
    }
    case 'resumed':
      return [line('game', phrase('resumed'))];
    case 'move':
      return ofMove(event, table);
    case 'withdrawn':
      return [line('notice', phrase(event.idle ? 'entry-closed' : 'withdrawn'))];
    case 'seeing':
      return [line('notice', phrase(event.sees ? 'seeing' : 'presuming'))];
    case 'presuming':
      return [line('notice', phrase('presuming'))];
    case 'refused': {
      // Only refusals that a thrower must know of are spoken. For the rest, the buzzer is enough.
      const { code, texts, thrown } = event;
      const spoken = code === 'cocked' || code === 'missing' || code === 'extra' ? phrase(code) : texts;
      return [line('refusal', texts, thrown ? spoken : null)];
    }
    case 'calibration':
      return event.step === 'done' ? [line('calibration', phrase('calibration.done'))] : [];
    default:
      return [];
  }
}

/** What last happened to the game, for a screen that was not there to hear it. */
export function newsOf(state: TableState): Line[] {
  return state.latest.flatMap((event) => narrate(event, state));
}

/** One throw can make two moves, and only the second leads to the state on show. */
function leadsTo(state: TableState, event: TableEvent): boolean {
  if (event.event !== 'move') return ['started', 'resumed', 'ask', 'unsure'].includes(event.event);
  return !state.latest.some((other) => other.event === 'move' && other.number > event.number);
}

/** All that the caller says of one event, as one text, or null. `state` is the table's when the event is told. */
export function callFor(event: TableEvent, state: TableState): Translated | null {
  const lines = [...narrate(event, state), ...(leadsTo(state, event) ? [promptFor(state)] : [])];
  const spoken = lines.map(({ speech }) => speech).filter(Boolean);
  return spoken.length > 0 ? joined(spoken) : null;
}
