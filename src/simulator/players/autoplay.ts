// Simulated players. Like people, they can only watch the table, throw the dice and press the buttons.
import type { SimulatedClock } from '../../../hardware/drivers/clock.ts';
import type { Table } from '../../api/table.ts';
import { Fault } from '../../errors.ts';
import { bestChoice } from '../../odds/coach.ts';
import type { ButtonName, Value } from '../../ports/devices.ts';
import type { VirtualControls } from '../../ports/virtual.ts';
import { applyMove } from '../../rules/game.ts';
import type { Game, Seat } from '../../rules/types.ts';
import type { VirtualCamera } from '../devices/camera.ts';
import type { DieIndex, VirtualDice } from '../devices/dice.ts';
import { type Wait, waiter } from './wait.ts';

export interface Playable {
  readonly camera: VirtualCamera;
  readonly dice: VirtualDice;
  readonly controls: Pick<VirtualControls, 'setButton'>;
}

const TAP_MS = 80;
/** Long enough for the table to take the next press as a new one. */
const THINK_MS = 1100;
/** A throw that the table has not answered by now is thrown again. */
const PATIENCE_MS = 9000;
const MOST_TRIES = 30;

/** Plays the running game, or a new one, to its end. Gives up early only if the camera is stopped. */
export async function autoplay(virtual: Playable, table: Table, clock: SimulatedClock): Promise<void> {
  const players = new Players(virtual, table, waiter(clock, virtual.camera));
  let begun = table.state().phase === 'playing';
  let tries = 0;
  const stopCounting = table.onEvent(({ event }) => {
    if (event === 'started') begun = true;
    if (event === 'started' || event === 'move') tries = 0;
  });
  try {
    await players.sitDown();
    while (virtual.camera.running && (!begun || table.state().phase === 'playing')) {
      if (++tries > MOST_TRIES) {
        throw new Fault(`The simulated players gave up after ${MOST_TRIES} tries with no move; try another --seed.`);
      }
      await players.act();
    }
  } finally {
    stopCounting();
  }
}

class Players {
  private readonly virtual: Playable;
  private readonly table: Table;
  private readonly wait: Wait;
  /** The die that stayed in the tray during the last throw. */
  private kept: DieIndex | undefined;

  constructor(virtual: Playable, table: Table, wait: Wait) {
    this.virtual = virtual;
    this.table = table;
    this.wait = wait;
  }

  /** The table sees its tray empty first, since dice that lie there at power-on do not count. */
  sitDown(): Promise<void> {
    return this.wait(THINK_MS);
  }

  async act(): Promise<void> {
    const { phase, game, entry, question, announced, seesWhoThrows } = this.table.state();
    if (phase !== 'playing' || !game) return this.tap('stop');
    if (entry) return this.mend(entry.dice[entry.index], entry.index);
    // At a table that asks they press Stop whenever they stand, so a throw in question is a reroll.
    if (question) return this.tap('reroll');

    const choice = bestChoice(game);
    const { seat, roll } = game.turn!;
    const stood = applyMove(game, { kind: 'stop' });
    const next = (stood.ok && stood.game.turn?.seat) || seat;
    // They leave the buttons alone once the table sees who throws, if the next throw will show what they chose.
    const shows = seesWhoThrows && next !== seat;
    if (choice.kind === 'stop') return shows && !announced ? this.throw(next, game) : this.tap('stop');
    const keep = choice.kind === 'hold' ? this.dieShowing(choice.keep) : undefined;
    // After a restart the die to keep is no longer in the tray.
    if (choice.kind === 'hold' && keep === undefined) return this.tap('stop');
    if (roll && !announced && !shows) await this.tap('reroll');
    await this.throw(seat, game, keep);
  }

  private dieShowing(value: Value): DieIndex | undefined {
    const showing = this.virtual.dice.showing();
    return ([this.kept ?? 0, 0, 1] as const).find((die) => showing[die] === value);
  }

  private async throw(seat: Seat, { players }: Game, keep?: DieIndex): Promise<void> {
    let answered = false;
    const stopListening = this.table.onEvent(({ event }) => {
      answered ||= event === 'move' || event === 'refused' || event === 'unsure' || event === 'ask';
    });
    this.kept = keep;
    this.virtual.dice.throw(keep, (-2 * Math.PI * seat) / players.length);
    await this.wait(PATIENCE_MS, () => answered);
    stopListening();
  }

  /** Steps the table's guess at one die until it is what lies in the tray, and confirms it. */
  private mend(guess: Value, index: DieIndex): Promise<void> {
    const [first, second] = this.virtual.dice.showing();
    const swapped = this.kept === undefined ? second! > first! : this.kept === 1;
    const wanted = (swapped ? [second, first] : [first, second])[index];
    return this.tap(guess === wanted ? 'stop' : 'reroll');
  }

  private async tap(button: ButtonName): Promise<void> {
    await this.wait(THINK_MS);
    for (const pressed of [true, false]) {
      this.virtual.controls.setButton(button, pressed);
      await this.wait(TAP_MS);
    }
  }
}
