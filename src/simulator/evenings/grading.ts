// Plays a simulated evening in front of a tray, and grades what the tray says of each throw.
import type { Tray, TrayEvent } from '../../ports/tray.ts';
import { type Evening, filmEvening } from './evening.ts';
import type { Turn } from './moment.ts';

/**
 * `right`: its roll, once, and not before the players can see it. `asked`: a question or a refusal instead, which is
 * `cocked` if the dice did not land flat. `missed`: neither. `wrong`: any other roll.
 */
export type Grade = 'right' | 'asked' | 'cocked' | 'missed' | 'wrong';

export interface Outcome {
  readonly turn: Omit<Turn, 'beats'>;
  /** When the turn began. */
  readonly from: number;
  readonly said: readonly TrayEvent[];
  readonly grade: Grade;
  /** Further rolls that nobody threw, and further questions and refusals. */
  readonly phantoms: number;
  readonly alarms: number;
  /** Milliseconds from rest to a right roll. */
  readonly delay: number | null;
}

/** Motion this close to its end cannot change the roll. */
const EARLY_MS = 100;

export async function* playEvening(tray: Pick<Tray, 'see'>, evening: Evening): AsyncGenerator<Outcome> {
  for await (const { turn, from, frames } of filmEvening(evening)) {
    const events: TrayEvent[] = [];
    for (const frame of frames) events.push(...(await tray.see(frame)));
    yield gradeTurn(turn, from, events);
  }
}

export function gradeTurn(turn: Outcome['turn'], from: number, events: readonly TrayEvent[]): Outcome {
  const said = events.filter(({ kind }) => ['throw', 'hold', 'unsure', 'refused', 'set-down'].includes(kind));
  const rolls = said.filter((event) => event.kind === 'throw' || event.kind === 'hold');
  const [first] = rolls;
  const others = said.filter(({ kind }) => kind === 'unsure' || kind === 'refused').length;
  if (!first) {
    const grade = others === 0 ? 'missed' : turn.flat ? 'asked' : 'cocked';
    return { turn, from, said, grade, phantoms: 0, alarms: Math.max(0, others - 1), delay: null };
  }
  const [kept, dice] = first.kind === 'hold' ? [first.kept, [first.kept, first.thrown]] : [null, first.dice];
  const delay = first.at - from - turn.restsAt;
  const right = kept === turn.kept && dice.toSorted((a, b) => b - a).join() === turn.dice.join() && delay >= -EARLY_MS;
  const grade = right ? 'right' : 'wrong';
  return { turn, from, said, grade, phantoms: rolls.length - 1, alarms: others, delay: right ? delay : null };
}

/** Dice that did not land flat are counted apart. */
export function summaryOf(outcomes: readonly Outcome[]): string {
  const count = (wanted: Grade): number => outcomes.filter(({ grade }) => grade === wanted).length;
  const total = (part: 'phantoms' | 'alarms'): number => outcomes.reduce((sum, one) => sum + one[part], 0);
  const throws = outcomes.length - count('cocked');
  const delays = outcomes.flatMap(({ delay }) => delay ?? []).sort((a, b) => a - b);
  const delay = (share: number): string | undefined => delays[Math.floor(share * (delays.length - 1))]?.toFixed(0);
  return (
    `${count('right')} of ${throws} right (${((100 * count('right')) / throws).toFixed(2)}%), ${count('asked')} asked, ` +
    `${count('missed')} missed, ${count('wrong')} wrong; ${total('phantoms')} phantoms, ${total('alarms')} false alarms; ` +
    `${count('cocked')} more were cocked and not scored; rest to result: median ${delay(0.5)} ms, 95% ${delay(0.95)} ms`
  );
}
