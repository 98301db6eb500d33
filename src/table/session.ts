// The one queue: each input goes to the referee, then to the disk, then to the lights and the buzzer, and last to
// whoever is listening.

import type { PartFault, Table, TableEvent, TableState } from '../api/table.ts';
import type { Fault } from '../errors.ts';
import type { Journal } from '../journal/types.ts';
import type { Buzzer, Cancel, Clock, Health, Lights } from '../ports/devices.ts';
import { type CalibrationStep, isUnderWay, type Tray } from '../ports/tray.ts';
import type { StripLayout } from '../present/layout.ts';
import { nextTick, referee } from '../referee/referee.ts';
import { tableRefusal } from '../referee/ruling.ts';
import { newReferee } from '../referee/start.ts';
import type { Command, Happening, Input, Part, RefereeState, Ruling, Tonight } from '../referee/types.ts';
import { eventsOf, isStory, moveEvent, refusalIn, withTexts } from './events.ts';
import { listenersOf } from './listeners.ts';
import { changesIn, startingPointFrom } from './persistence.ts';
import { signals } from './signals.ts';
import { type BesideReferee, changedThrows, tableState } from './state.ts';
import { ticker } from './ticker.ts';

export interface SessionParts {
  readonly clock: Clock;
  readonly tray: Tray;
  readonly lights: Lights;
  readonly buzzer: Buzzer;
  readonly journal: Journal;
}

export interface TableOptions {
  /** From the settings and flags. */
  readonly tonight: Tonight;
  readonly layout: StripLayout;
  /** Whether the side that a throw came from is heeded. */
  readonly seeWhoThrows: boolean;
  /** From 0 up to 1, for drawing the first leader. */
  readonly random: () => number;
}

/** This often, what could not be saved is tried again, and a running game's file is looked for. */
const CHECK_DISK_MS = 5000;

/** The parts of the referee's state that a command could be mistaken about. */
const NUMBERED = ['match', 'tonight', 'names', 'question', 'seating', 'calibration'] as const;
const ON_SHOW = [
  ...NUMBERED,
  'announced',
  'entry',
  'setDown',
  'lateThrow',
  'pairing',
  'justWon',
  'minutesLeft',
] as const;

export class Session implements Table {
  private current: RefereeState;
  /** Starts anywhere, so that a number or a player's id that was seen before a restart is stale after it. */
  private stateNumber = Math.floor(Math.random() * 2 ** 40);
  private snapshot: TableState | null = null;
  private told: TableState | null = null;
  private latest: readonly TableEvent[];
  private readonly faults = new Map<Part, PartFault>();
  private readonly inputs: Input[] = [];
  private readonly news: TableEvent[] = [];
  private busy = false;
  private stopped = false;
  private onPaired: (() => void) | null = null;
  private cancelDiskCheck?: Cancel;
  private readonly signals;
  private readonly ticker;
  private readonly stateListeners = listenersOf<TableState>((error) => this.warn(`A display failed: ${error}`));
  private readonly eventListeners = listenersOf<TableEvent>(() => {});

  constructor(
    private readonly parts: SessionParts,
    private readonly options: TableOptions,
  ) {
    const { restored } = parts.journal;
    this.current = newReferee(startingPointFrom(restored, options.tonight), this.stateNumber, parts.clock.now());
    this.latest = restored.lastStep ? [moveEvent(restored.lastStep)] : [];
    this.signals = signals(parts, options);
    this.ticker = ticker(parts.clock, (at) => this.take({ kind: 'tick', at }));
    this.checkDiskLater();
  }

  state(): TableState {
    this.snapshot ??= tableState(this.current, this.beside());
    return this.snapshot;
  }

  onState(listener: (state: TableState) => void): Cancel {
    return this.stateListeners.join(listener);
  }

  onEvent(listener: (event: TableEvent) => void): Cancel {
    return this.eventListeners.join(listener);
  }

  command(command: Command, stateNumber = this.stateNumber): ReturnType<Table['command']> {
    if (this.stopped || stateNumber !== this.stateNumber) return withTexts(tableRefusal('stale'));
    const at = this.parts.clock.now();
    const ruling = referee(this.current, { kind: 'command', command, at }, this.options.random);
    const refusal = refusalIn(ruling);
    // The phone is told why; the table keeps quiet about it.
    if (refusal && ruling.state === this.current) return refusal;
    this.drain(() => this.apply(ruling, at, true));
    return refusal ?? { ok: true };
  }

  preview(command: Command): ReturnType<Table['preview']> {
    const { current } = this;
    const ruling = referee(current, { kind: 'command', command, at: this.parts.clock.now() }, () => 0);
    const beside = this.beside();
    const throws = changedThrows(current.match, ruling.state.match, beside);
    return refusalIn(ruling) ?? { ok: true, state: tableState(ruling.state, beside), throws };
  }

  askToPair(paired: () => void): Cancel | null {
    if (this.onPaired) return null;
    const mine = (): void => paired();
    this.onPaired = mine;
    this.take({ kind: 'pairing', asking: true, at: this.parts.clock.now() });
    return () => {
      if (this.onPaired !== mine) return;
      this.onPaired = null;
      this.take({ kind: 'pairing', asking: false, at: this.parts.clock.now() });
    };
  }

  async calibrationView(): ReturnType<Table['calibrationView']> {
    return isUnderWay(this.current.calibration) ? this.parts.tray.view() : null;
  }

  seenFrom(): ReturnType<Table['seenFrom']> {
    return this.parts.tray.seenFrom();
  }

  take(input: Input): void {
    if (this.stopped) return;
    this.inputs.push(input);
    this.drain();
  }

  tell(event: TableEvent): void {
    this.news.push(event);
    this.drain();
  }

  warn(message: string): void {
    this.tell({ event: 'warning', message });
  }

  health(part: Part, health: Health): void {
    if (this.stopped) return;
    if (health.ok && health.warning) this.tell({ event: 'warning', message: health.warning.en, texts: health.warning });
    if (this.faults.get(part)?.problem === (health.ok ? undefined : health.problem)) return;
    const { ok, ...fault } = health;
    if ('problem' in fault) this.faults.set(part, { part, ...fault });
    else this.faults.delete(part);
    this.snapshot = null;
    this.news.push(ok ? { event: 'mended', part } : { event: 'fault', ...this.faults.get(part)! });
    this.take({ kind: 'health', part, ok, at: this.parts.clock.now() });
  }

  stop(): void {
    this.stopped = true;
    this.ticker.set(null);
    this.cancelDiskCheck?.();
    this.signals.stop();
  }

  /** A device or a listener may call back at once; what it brings waits its turn. */
  private drain(first?: () => void): void {
    const nested = this.busy;
    this.busy = true;
    try {
      first?.();
      while (!nested && this.serveOne());
    } finally {
      this.busy = nested;
    }
  }

  private serveOne(): boolean {
    const input = this.inputs.shift();
    if (input) this.apply(referee(this.current, input, this.options.random), input.at);
    else if (this.news.length > 0) this.eventListeners.tell(this.news.shift()!);
    else if (this.told === this.state()) return false;
    else {
      this.told = this.state();
      this.stateListeners.tell(this.told);
    }
    return true;
  }

  private beside(): BesideReferee {
    const { stateNumber, latest, faults } = this;
    const { game, hasEvidence } = this.parts.journal;
    return { stateNumber, latest, gameNumber: game(), faults: [...faults.values()], hasEvidence };
  }

  private apply(ruling: Ruling, at: number, commanded = false): void {
    const { state, happenings } = ruling;
    const { journal } = this.parts;
    const before = this.current;
    const changed = (key: keyof RefereeState): boolean => state[key] !== before[key];
    const changes = changesIn(before, ruling, this.options.tonight, at);
    const problem = changes.length > 0 ? journal.record(changes) : undefined;

    this.current = state;
    if (commanded || NUMBERED.some(changed)) this.stateNumber++;
    if (commanded || ON_SHOW.some(changed)) this.snapshot = null;
    const sounds = this.signals.show(state, happenings);
    this.ticker.set(nextTick(state));

    const events = happenings.flatMap((happening, index) => [
      ...eventsOf(happening, state, journal.game()),
      ...sounds[index]!.map(({ name }) => ({ event: 'sound', name }) as const),
    ]);
    if (events.some(isStory)) this.latest = events.filter(isStory);
    if (changed('tonight')) this.news.push({ event: 'tonight', ...state.tonight });
    if (changed('calibration')) this.news.push({ event: 'calibration', ...state.calibration! });
    this.news.push(...events);
    for (const happening of happenings) this.carryOut(happening, at);
    if (problem !== undefined) this.saved(problem);
  }

  private carryOut(happening: Happening, at: number): void {
    const { journal, tray } = this.parts;
    const report = (steps: CalibrationStep[]): void => {
      for (const step of steps) this.take({ kind: 'calibration', step, at });
    };
    if (happening.kind === 'moved' && happening.evidence)
      journal.keepEvidence(happening.match.count, happening.evidence);
    if (happening.kind === 'calibrate') report(tray.calibrate(happening.aim));
    if (happening.kind === 'confirm') report(tray.confirm(happening.right));
    if (happening.kind === 'cancel-calibration') report(tray.cancelCalibration());
    if (happening.kind === 'paired') this.pair();
  }

  private pair(): void {
    const paired = this.onPaired;
    this.onPaired = null;
    paired?.();
  }

  private saved(problem: Fault | null): void {
    this.checkDiskLater();
    this.health('storage', problem?.health ?? { ok: true });
  }

  private checkDiskLater(): void {
    const { clock, journal } = this.parts;
    this.cancelDiskCheck?.();
    if (!this.stopped) this.cancelDiskCheck = clock.after(CHECK_DISK_MS, () => this.saved(journal.record([])));
  }
}
