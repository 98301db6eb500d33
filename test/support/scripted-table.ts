// A table on a simulated clock, with a real journal and a scripted tray, for tests that read like play.
import { simulatedClock } from '../../hardware/drivers/clock.ts';
import type { TableEvent, Tonight } from '../../src/api/table.ts';
import { openJournal } from '../../src/journal/journal.ts';
import type {
  ButtonName,
  Buttons,
  CameraListener,
  Frame,
  Health,
  Note,
  Pixel,
  Value,
} from '../../src/ports/devices.ts';
import type { CalibrationStep, TrayEvent } from '../../src/ports/tray.ts';
import { DICE, pixelAt, seatsOnShow } from '../../src/present/layout.ts';
import { BEAT_MS } from '../../src/present/rhythm.ts';
import { DEFAULT_RULES } from '../../src/rules/house-rules.ts';
import { diceOf } from '../../src/rules/rolls.ts';
import type { First, Rules } from '../../src/rules/types.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/schema.ts';
import { type TableOptions, type TableParts, wireTable } from '../../src/table/wire.ts';

export interface Choices extends Partial<Omit<TableOptions, 'tonight'>> {
  /** Starts a game at once. */
  players?: number;
  /** The number of players in the settings. */
  seats?: number;
  first?: First;
  rules?: Partial<Rules>;
  brightness?: number;
  sound?: Tonight['sound'];
  unannounced?: Tonight['unannounced'];
  journal?: TableParts['journal'];
  tray?: TableParts['tray'];
  onShow?(pixels: readonly Pixel[]): void;
}

type Unstamped<Event> = Event extends unknown ? Omit<Event, 'at' | 'restedAt'> : never;

export const BROKEN: Health = { ok: false, problem: 'It is unplugged.', fix: 'Plug it in.' };
const FRAME = { width: 1, height: 1, format: 'rgb', data: new Uint8Array(3) } as const;

export function scriptedTable(data: string, { players, first = 1, rules, brightness = 100, ...choices }: Choices = {}) {
  const clock = simulatedClock();
  const layout = choices.layout ?? DEFAULT_SETTINGS.strip;
  const health = {} as Record<'camera' | 'buttons' | 'lights' | 'buzzer', (health: Health) => void>;
  const tray = { next: [] as TrayEvent[], calls: [] as string[] };
  const tunes: (readonly Note[])[] = [];
  const events: TableEvent[] = [];
  let camera: CameraListener;
  let buttons: Parameters<Buttons['start']>[0];
  let pixels: readonly Pixel[] = [];
  const stop = async () => {};

  function called(name: string, step: CalibrationStep) {
    tray.calls.push(name);
    return [step];
  }

  const wired = wireTable(
    {
      clock,
      journal: choices.journal ?? openJournal(data, 1e6),
      camera: {
        start(listener) {
          camera = listener;
          health.camera = listener.health;
        },
        stop,
      },
      buttons: {
        start(listener) {
          buttons = listener;
          health.buttons = listener.health;
        },
        stop,
      },
      lights: {
        start: (listener) => Object.assign(health, { lights: listener }),
        show(shown) {
          pixels = shown;
          choices.onShow?.(shown);
        },
        stop,
      },
      buzzer: {
        start: (listener) => Object.assign(health, { buzzer: listener }),
        play: (notes) => tunes.push(notes),
        stop,
      },
      tray: choices.tray ?? {
        see: async () => tray.next.splice(0),
        calibrate: () => called('calibrate', { step: 'empty-tray', cancellable: true }),
        confirm: (right) =>
          right
            ? called('right', { step: 'done', advice: [], adviceTexts: [], warningTexts: [] })
            : called('wrong', { step: 'empty-tray' }),
        cancelCalibration: () => called('cancel', { step: 'cancelled' }),
        seenFrom: () => 'below',
        view: async () => ({ jpeg: new Uint8Array(1), width: 1, height: 1, from: 'below', outline: [], dice: [] }),
        close: stop,
      },
    },
    {
      tonight: {
        players: players ?? choices.seats ?? 4,
        first,
        names: [],
        rules: { ...DEFAULT_RULES, ...rules },
        muted: false,
        brightness,
        sound: choices.sound ?? 'all',
        voice: false,
        language: 'auto',
        unannounced: choices.unannounced ?? 'ask',
      },
      random: () => 0.5,
      seeWhoThrows: true,
      ...choices,
      layout,
    },
  );
  const { table } = wired;
  table.onEvent((event) => events.push(event));
  wired.start(players);

  const wait = (ms: number) => clock.advance(ms);
  const edge = (button: ButtonName, pressed: boolean) => buttons.edge({ button, pressed, at: clock.now() });
  const isLit = (position: number) => pixels[pixelAt(layout, position)]!.some((level) => level > 0);
  const lit = (positions: readonly number[]) => positions.filter(isLit).length;
  const seat = (number: number) => seatsOnShow(table.state(), layout)[number - 1]!;

  function press(names: ButtonName | 'both', ms: number) {
    const pressed = names === 'both' ? (['stop', 'reroll'] as const) : [names];
    for (const button of pressed) edge(button, true);
    wait(ms);
    for (const button of pressed) edge(button, false);
  }

  /** The tray reports something. Dice came to rest `restedAgo` before. */
  function see(event: Unstamped<TrayEvent>, restedAgo = 170) {
    const rested = ['throw', 'hold', 'unsure', 'refused'].includes(event.kind) && { restedAt: clock.now() - restedAgo };
    tray.next.push({ ...event, at: clock.now(), ...rested } as TrayEvent);
    return camera.frame({ ...FRAME, at: clock.now() });
  }

  /** Somebody picks the dice up and throws, and the tray reports this. */
  async function land(event: Unstamped<TrayEvent>) {
    await see({ kind: 'cleared' });
    wait(600);
    await see({ kind: 'landing' });
    wait(700);
    await see(event);
  }

  return {
    table,
    clock,
    health,
    events,
    tunes,
    trayCalls: tray.calls,
    stop: wired.stop,
    state: () => table.state(),
    /** Names the players, seat 1 first: of the running game, or else of the next. */
    name(...names: string[]) {
      const { phase, ids, nextIds } = table.state();
      for (const [index, player] of (phase === 'playing' ? ids : nextIds).slice(0, names.length).entries()) {
        const outcome = table.command({ kind: 'rename', player, name: names[index] });
        if (!outcome.ok) throw new Error(`${names[index]}: ${outcome.error}`);
      }
    },
    pixels: () => pixels,
    wait,
    edge,
    /** The button goes down and stays so. Call what this gives for the driver to find it stuck. */
    stick(button: ButtonName) {
      edge(button, true);
      wait(1600);
      return () => buttons.edge({ button, pressed: false, stuck: true, at: clock.now() });
    },
    press,
    tap: (names: ButtonName | 'both') => press(names, 80),
    hold: (names: ButtonName | 'both') => press(names, names === 'both' ? 3100 : 1600),
    see,
    land,
    film: (picture: Omit<Frame, 'at'>) => camera.frame({ ...picture, at: clock.now() }),
    throw: (roll: number, evidence?: Uint8Array) => land({ kind: 'throw', dice: diceOf(roll), evidence }),
    enter(...dice: [Value, Value]) {
      press('stop', 1600);
      for (const die of dice) {
        for (let step = 1; step < die; step++) press('reroll', 80);
        press('stop', 80);
      }
      wait(600);
    },
    moves: () => events.flatMap((event) => (event.event === 'move' ? [event.move] : [])),
    /** The sounds since this was last asked. */
    heard: ((told) => () => {
      const fresh = events.slice(told);
      told = events.length;
      return fresh.flatMap((event) => (event.event === 'sound' ? [event.name] : []));
    })(0),
    seat,
    lit,
    livesLit: () => table.state().names.map((_, index) => lit(seat(index + 1).lives)),
    diceLit: () => DICE.map(lit),
    /** Waits for the next 2 s to begin, and gives the lit pixels among these at each of its beats. */
    rhythm(positions: readonly number[]) {
      wait(8 * BEAT_MS - (clock.now() % (8 * BEAT_MS)));
      return Array.from({ length: 8 }, (_, beat) => {
        if (beat > 0) wait(BEAT_MS);
        return lit(positions);
      }).join('');
    },
  };
}

export type ScriptedTable = ReturnType<typeof scriptedTable>;
