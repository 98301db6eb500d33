// Watches a calibrated tray, and reports throws and rule cards.
import type { Frame } from '../ports/devices.ts';
import type { TrayEvent } from '../ports/tray.ts';
import { type DieState, isSettled, judgeFrame, NEW_JUDGE, type Step, stateOf } from '../throws/judge.ts';
import type { Chances, RollingModel } from '../throws/model.ts';
import { TIMES } from '../throws/times.ts';
import { inPlay } from '../throws/tracks.ts';
import type { ThrowEvent } from '../throws/types.ts';
import { copyOf } from '../vision/frames.ts';
import { evidenceOf } from '../vision/images.ts';
import type { SeenDie, TrayCalibration } from '../vision/types.ts';
import type { Vision } from '../vision/vision.ts';
import { CardSpotter } from './card-spotter.ts';
import { Observer } from './observer.ts';
import { loadRollingModel } from './rolling-model.ts';

export interface ThrowWatcherOptions {
  readonly vision: Vision;
  /** The printed lines of the rule cards to look for. */
  readonly cards: readonly string[];
}

/** What the table thinks of one die, for a maintainer to see. It has chances while it awaits a verdict. */
export interface Thought extends Partial<Chances> {
  readonly id: number;
  readonly die: SeenDie;
  readonly state: DieState | 'litter';
}

/** Why throws could go unseen. A `blind` picture is black, burnt out or blank. */
export type Trouble = 'blind' | 'dark' | 'shaken';

/** How things stand in the tray after the last frame. */
export interface TrayState {
  /** What lies there, with its evidence pooled. Right after a verdict, these are its dice. */
  readonly dice: readonly SeenDie[];
  readonly trouble: Trouble | null;
  /** A throw awaits its verdict, so there is no time for other work. */
  readonly busy: boolean;
  readonly movedAt: number;
  /** Since when it has been still, with no die in view. Litter that may be a die is still in `dice`. */
  readonly emptySince: number | null;
}

export class ThrowWatcher {
  state: TrayState = { dice: [], trouble: null, busy: false, movedAt: 0, emptySince: null };
  private readonly model: RollingModel = loadRollingModel();
  private readonly observer: Observer;
  private readonly cards: CardSpotter;
  private step: Step = { judge: NEW_JUDGE, events: [], weighed: [] };
  /** A copy of the last frame that showed the dice that await a verdict. */
  private waitingIn: Frame | null = null;

  constructor({ vision, cards }: ThrowWatcherOptions) {
    this.observer = new Observer(vision);
    this.cards = new CardSpotter(vision, cards);
  }

  /** Rejects if the vision worker failed; the next frame then takes up where this one left off. */
  async see(raw: Frame, tray: TrayCalibration): Promise<TrayEvent[]> {
    const { observer } = this;
    const { judge: earlier } = this.step;
    if (!(await observer.see(raw, tray, isSettled(earlier, observer.tracks)))) {
      if (observer.shaken) this.state = { dice: [], trouble: 'shaken', busy: false, movedAt: raw.at, emptySince: null };
      return [];
    }
    const frame = observer.frame!;
    this.step = judgeFrame(earlier, observer.tracks, this.model);
    const { judge, events, about } = this.step;
    // Dice that were snatched up are no longer in this frame, and whoever is must not be kept as their picture.
    const showing = about && about === earlier.waiting ? this.waitingIn! : frame;
    if (judge.waiting && judge.waiting !== earlier.waiting) this.waitingIn = copyOf(frame, this.waitingIn);
    this.state = this.stateAt(frame.at);
    if (events.length > 0) return Promise.all(events.map((event) => this.complete(event, showing)));
    const covered = observer.handled && this.state.dice.length > 0;
    return this.state.busy ? [] : this.cards.check(frame, covered, this.state.movedAt);
  }

  thoughts(): Thought[] {
    const { tracks, frame } = this.observer;
    return tracks.list.map((track) => {
      const weighed = this.step.weighed.find((one) => one.track.id === track.id);
      const state =
        track.seen !== 'no' && !inPlay(tracks).includes(track) ? 'litter' : stateOf(track, weighed, frame?.at ?? 0);
      return { id: track.id, die: track.die, state, rolled: weighed?.rolled, cupped: weighed?.cupped };
    });
  }

  private stateAt(at: number): TrayState {
    const { tracks, scene } = this.observer;
    const { judge, about } = this.step;
    const movedAt = Math.max(0, scene!.movedAt);
    const dice = about?.dice ?? inPlay(tracks);
    const empty = dice.length === 0 && scene!.soundness === 'sound';
    return {
      dice: (empty ? tracks.list.filter(({ seen }) => seen === 'yes') : dice).map(({ die }) => die),
      trouble: scene!.soundness === 'blind' ? 'blind' : scene!.dark ? 'dark' : null,
      busy: judge.told === 'landing' && judge.cuppedAt < at && at - movedAt < TIMES.doubt,
      movedAt,
      emptySince: empty ? Math.max(this.state.emptySince ?? at, movedAt) : null,
    };
  }

  private async complete(event: ThrowEvent, frame: Frame): Promise<TrayEvent> {
    if (event.kind === 'landing' || event.kind === 'cleared' || event.kind === 'set-down') return event;
    const { dice } = this.state;
    // The letters on a rule card can pass for dice that are hard to read.
    const doubted = dice.every(({ flaw }) => flaw !== null);
    if (doubted && (await this.cards.isLying(frame).catch(() => false))) return { kind: 'cleared', at: event.at };
    // What may be no die may be a bit of somebody's face.
    const pictured = dice.slice(0, 2).filter(({ flaw }) => flaw !== 'doubtful');
    if (event.kind === 'refused' || pictured.length === 0) return event;
    // A throw without its picture is still a throw.
    const evidence = await evidenceOf(frame, pictured).catch(() => undefined);
    return { ...event, ...(evidence && { evidence }) };
  }
}
