// The table's Tray: it calibrates when it must or is asked to, and otherwise watches for throws.
import type { Calibrated } from '../../calibration/calibrate.ts';
import type { Profile } from '../../calibration/profile.ts';
import { CalibrationSteps, type Earlier } from '../../calibration/steps.ts';
import { Fault } from '../errors.ts';
import type { Translated } from '../language.ts';
import type { Camera, CameraControls, Frame, Health } from '../ports/devices.ts';
import type {
  CalibrationStep,
  FilmedThrow,
  MisreadRequest,
  Tray,
  TrayEvent,
  TrayFindings,
  TrayView,
} from '../ports/tray.ts';
import { imageOf } from '../vision/images.ts';
import { outlineOf } from '../vision/overlay.ts';
import type { TrayCalibration, View } from '../vision/types.ts';
import type { Vision } from '../vision/vision.ts';
import { calibrationWords } from '../words/calibration.ts';
import { DriftMonitor } from './drift-monitor.ts';
import { RecentThrows, readOf } from './recent-throws.ts';
import { Standpoint } from './standpoint.ts';
import { type Thought, ThrowWatcher } from './throw-watcher.ts';

export interface CameraTrayOptions {
  readonly vision: Vision;
  readonly profile: Profile | null;
  /** For the next calibration. Left out, it is that of the profile, or else `below`. */
  readonly view?: View | undefined;
  readonly camera?: Pick<Camera, 'adjust'>;
  /** The camera's settings, to which it goes back if the profile has no controls of its own. */
  readonly controls?: CameraControls;
  readonly cards?: readonly string[];
  /** Skips asking the maker to confirm a roll. */
  readonly trustDice?: boolean;
  /**
   * A `fixed` camera, which is the default, calibrates without aiming, since its table may have no screen. One that is
   * `loose` is aimed, and is not taken to stay where it was.
   */
  readonly mount?: 'fixed' | 'aimed' | 'loose';
  /** May throw a `Fault`. */
  save?(profile: Profile): void;
}

interface Playing {
  readonly watcher: ThrowWatcher;
  readonly drift: DriftMonitor;
  readonly recent: RecentThrows;
  readonly standpoint: Standpoint;
}

/** One failure is mended by the next frame, and is not worth alarming the players. */
const FAILURES_TO_REPORT = 2;

export class CameraTray implements Tray {
  /** Null while there is no calibration to rely on. It waits while another is being made. */
  private playing: Playing | null = null;
  private calibrating: CalibrationSteps | null = null;
  /** The camera may have moved since it was last seen to fit its calibration. */
  private disturbed: boolean;
  private failures = 0;
  private viewIsFaulty = false;
  private frame: Frame | null = null;

  constructor(private readonly options: CameraTrayOptions) {
    this.disturbed = options.mount === 'loose';
    if (options.profile) this.playWith(options.profile);
  }

  /** Call it when frames have stopped coming. Anything may happen meanwhile to a loose camera. */
  loseSight(): void {
    this.disturbed = this.options.mount === 'loose';
  }

  async see(frame: Frame): Promise<TrayEvent[]> {
    const { at } = frame;
    this.frame = frame;
    const view = (health: Health): TrayEvent[] => [{ kind: 'view', at, health }];
    try {
      const events = await this.pass(frame);
      const mended = this.viewIsFaulty && !this.playing?.drift.isFaulty;
      this.failures = 0;
      this.viewIsFaulty &&= !mended;
      return mended ? [...view({ ok: true }), ...events] : events;
    } catch (error) {
      if (++this.failures !== FAILURES_TO_REPORT) return [];
      this.viewIsFaulty = true;
      const fix = 'It is being restarted; if this lasts, install the package again.';
      return view({ ok: false, problem: (error as Error).message, fix, texts: calibrationWords('failed.reader') });
    }
  }

  calibrate(aim = false): CalibrationStep[] {
    return this.startCalibration(aim, this.earlier());
  }

  confirm(right: boolean): CalibrationStep[] {
    if (this.calibrating?.step.step !== 'confirm') return [];
    this.calibrating.answer(right);
    return this.report(this.calibrating);
  }

  cancelCalibration(): CalibrationStep[] {
    if (!this.calibrating || !this.playing) return [];
    this.playWith(this.playing.drift.profile);
    return [{ step: 'cancelled' }];
  }

  seenFrom(): View {
    return this.calibrating?.options.view ?? this.playing?.drift.profile.view ?? this.nextView();
  }

  /** Null until there has been a frame. */
  findings(): TrayFindings | null {
    if (!this.frame) return null;
    const { width, height } = this.frame;
    const playing = this.calibrating ? null : this.playing;
    const dice = (playing?.watcher.state ?? this.calibrating)?.dice ?? [];
    const outline = playing?.drift.profile.survey.outline ?? [];
    return { width, height, from: this.seenFrom(), outline, dice: dice.map(outlineOf) };
  }

  thoughts(): Thought[] {
    return (this.calibrating ? null : this.playing)?.watcher.thoughts() ?? [];
  }

  async view(): Promise<TrayView | null> {
    const [frame, findings] = [this.frame, this.findings()];
    if (!frame || !findings) return null;
    const picture = frame.format === 'rgb' ? frame : await this.options.vision.run('picture', frame).catch(() => null);
    return picture && { ...findings, jpeg: await imageOf(picture).jpeg({ quality: 80 }).toBuffer() };
  }

  recentThrows(): readonly FilmedThrow[] {
    return this.playing?.recent.list() ?? [];
  }

  async misreadReport(request: MisreadRequest): Promise<Uint8Array | null> {
    return this.playing ? this.playing.recent.report(request, this.playing.drift.profile) : null;
  }

  close(): Promise<void> {
    return this.options.vision.close();
  }

  private async pass(frame: Frame): Promise<TrayEvent[]> {
    const stamped = (steps: CalibrationStep[]): TrayEvent[] =>
      steps.map((step) => ({ kind: 'calibration', at: frame.at, ...step }));
    const { disturbed, calibrating } = this;
    if (calibrating) {
      const before = calibrating.step;
      await calibrating.see(frame);
      // It may have been answered, cancelled or begun again while the frame was looked at.
      return calibrating === this.calibrating && calibrating.step !== before ? stamped(this.report(calibrating)) : [];
    }
    if (!this.playing) return stamped(this.beginUnasked(undefined));

    const { watcher, drift, recent, standpoint } = this.playing;
    const doubted = { profile: drift.profile, state: this.options.mount === 'loose' ? 'moved' : 'shape' } as const;
    let tray: TrayCalibration;
    try {
      tray = drift.trayFor(frame);
    } catch (error) {
      const turned = frame.width < frame.height !== drift.profile.lens.width < drift.profile.lens.height;
      return stamped(this.fail(turned ? calibrationWords('why.turned') : (error as Fault).health.texts!, doubted));
    }
    const events = disturbed ? [] : await watcher.see(frame, tray);
    const decisive = events.some((event) => readOf(event) !== null);
    if (doubted.state === 'moved' && (disturbed || standpoint.hasChanged(frame, decisive))) {
      return stamped(this.beginUnasked(doubted, calibrationWords('why.moved')));
    }
    recent.note(frame, events, watcher.state);
    return [...events, ...(await drift.check(frame, events, watcher.state))];
  }

  private nextView(): View {
    const { view, profile } = this.options;
    return view ?? profile?.view ?? 'below';
  }

  private earlier(): Earlier | undefined {
    return this.playing ? { profile: this.playing.drift.profile, state: 'good' } : this.calibrating?.options.earlier;
  }

  private beginUnasked(earlier: Earlier | undefined, why?: Translated): CalibrationStep[] {
    this.stopPlaying();
    return this.startCalibration((this.options.mount ?? 'fixed') !== 'fixed', earlier, why);
  }

  private startCalibration(aim: boolean, earlier: Earlier | undefined, why?: Translated): CalibrationStep[] {
    const { vision, camera, trustDice } = this.options;
    this.calibrating = new CalibrationSteps({ vision, camera, trustDice, aim, earlier, why, view: this.nextView() });
    return this.report(this.calibrating);
  }

  /** Tells the step that a calibration has reached, and acts on its ending. */
  private report({ step, options: { aim, why } }: CalibrationSteps): CalibrationStep[] {
    if (step.step === 'failed') return this.fail(step.texts, this.earlier());
    if (step.step !== 'done' && step.step !== 'cancelled') {
      const isFirst = step.step === (aim ? 'aim' : 'empty-tray');
      return [{ ...step, ...(isFirst && why && { why }), cancellable: this.playing !== null }];
    }
    this.disturbed = false;
    if (step.step === 'done') return this.adopt(step.calibrated);
    this.playWith(this.earlier()!.profile);
    return [step];
  }

  private fail(texts: Translated, earlier: Earlier | undefined): CalibrationStep[] {
    const failed = { step: 'failed', problem: texts.en, texts, resumed: earlier?.state === 'good' } as const;
    if (!failed.resumed) return [failed, ...this.beginUnasked(earlier, texts)];
    this.playWith(earlier!.profile);
    return [failed];
  }

  private adopt({ profile, advice }: Calibrated): CalibrationStep[] {
    this.playWith(profile);
    const why = this.save(profile);
    const lines = why ? [...advice, { good: false, texts: calibrationWords('file.unsaved', { why }) }] : advice;
    const adviceTexts = lines.map(({ texts }) => texts);
    const warningTexts = lines.filter(({ good }) => !good).map(({ texts }) => texts);
    return [{ step: 'done', advice: adviceTexts.map(({ en }) => en), adviceTexts, warningTexts }];
  }

  /** Gives the reason if it could not be saved. The calibration then still serves until the table stops. */
  private save(profile: Profile): Translated | string | null {
    try {
      this.options.save?.(profile);
      return null;
    } catch (error) {
      return (error instanceof Fault && error.health.texts) || (error as Error).message;
    }
  }

  private stopPlaying(): void {
    // Nothing else will call off a fault that the monitor reported.
    if (this.playing?.drift.isFaulty) this.viewIsFaulty = true;
    this.playing = null;
  }

  private playWith(profile: Profile): void {
    const { vision, camera, cards = [] } = this.options;
    this.stopPlaying();
    this.calibrating = null;
    this.playing = {
      watcher: new ThrowWatcher({ vision, cards }),
      drift: new DriftMonitor(vision, profile, (mended) => this.save(mended)),
      recent: new RecentThrows(vision),
      standpoint: new Standpoint(),
    };
    // The camera reports its own faults.
    const controls = profile.controls ?? this.options.controls;
    if (controls) camera?.adjust?.(controls).catch(() => {});
  }
}
