// The table's Tray: it calibrates when it must or is asked to, and otherwise watches for throws.
import type { Calibrated } from '../../calibration/calibrate.ts';
import type { Profile } from '../../calibration/profile.ts';
import { CalibrationSteps, type Step } from '../../calibration/steps.ts';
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
import { lensFor } from '../vision/lens.ts';
import { outlineOf } from '../vision/overlay.ts';
import type { TrayCalibration, View } from '../vision/types.ts';
import type { Vision } from '../vision/vision.ts';
import { calibrationWords } from '../words/calibration.ts';
import { DriftMonitor } from './drift-monitor.ts';
import { RecentThrows } from './recent-throws.ts';
import { ThrowWatcher } from './throw-watcher.ts';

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
  /** May throw a `Fault`. */
  save?(profile: Profile): void;
}

interface Playing {
  readonly watcher: ThrowWatcher;
  readonly drift: DriftMonitor;
  readonly recent: RecentThrows;
}

/** A calibration that nobody goes on with gives way to the earlier one. */
const ABANDONED_MS = 120_000;
/** One failure is mended by the next frame, and is not worth alarming the players. */
const FAILURES_TO_REPORT = 2;

export class CameraTray implements Tray {
  /** Null until there is a calibration. It waits while another is being made. */
  private playing: Playing | null = null;
  /** A calibration for frames of another shape than those that are coming. It serves again if such frames return. */
  private setAside: Profile | null = null;
  private calibrating: CalibrationSteps | null = null;
  private steppedAt: number | null = null;
  private failures = 0;
  private viewIsFaulty = false;
  private frame: Frame | null = null;

  constructor(protected readonly options: CameraTrayOptions) {
    if (options.profile) this.playWith(options.profile);
  }

  get isCalibrated(): boolean {
    return this.playing !== null;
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

  calibrate(): CalibrationStep[] {
    return this.startCalibration();
  }

  confirm(right: boolean): CalibrationStep[] {
    if (this.calibrating?.step.step !== 'confirm') return [];
    this.calibrating.answer(right);
    return this.reached(this.calibrating.step);
  }

  cancelCalibration(): CalibrationStep[] {
    if (!this.calibrating || !this.playing) return [];
    this.playWith(this.playing.drift.profile);
    return [{ step: 'cancelled' }];
  }

  seenFrom(): View {
    return this.calibrating || !this.playing ? this.nextView() : this.playing.drift.profile.view;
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
    if (this.setAside && lensFor(this.setAside.lens, frame)) {
      this.playWith(this.setAside);
      return stamped([{ step: 'cancelled' }]);
    }
    if (this.calibrating) return stamped(await this.calibrateFrom(this.calibrating, frame));
    if (!this.playing) return stamped(this.startCalibration());

    const { watcher, drift, recent } = this.playing;
    let tray: TrayCalibration;
    try {
      tray = drift.trayFor(frame);
    } catch (error) {
      [this.playing, this.setAside] = [null, drift.profile];
      return stamped(this.fail((error as Fault).health.texts!));
    }
    const events = await watcher.see(frame, tray);
    recent.note(frame, events, watcher.state);
    return [...events, ...(await drift.check(frame, events, watcher.state))];
  }

  private async calibrateFrom(calibrating: CalibrationSteps, frame: Frame): Promise<CalibrationStep[]> {
    const before = calibrating.step;
    this.steppedAt ??= frame.at;
    await calibrating.see(frame);
    // It may have been answered, cancelled or begun again while the frame was looked at.
    if (calibrating !== this.calibrating) return [];
    if (calibrating.step !== before) return this.reached(calibrating.step);
    const abandoned = this.playing && frame.at - (this.steppedAt ?? frame.at) > ABANDONED_MS;
    return abandoned ? this.fail(calibrationWords('failed.abandoned')) : [];
  }

  private nextView(): View {
    const { view, profile } = this.options;
    return view ?? profile?.view ?? 'below';
  }

  private startCalibration(lastFailure?: Translated): CalibrationStep[] {
    const { vision, camera, trustDice } = this.options;
    this.calibrating = new CalibrationSteps({ vision, camera, trustDice, view: this.nextView() });
    return this.reached({ step: 'empty-tray', ...(lastFailure && { lastFailure }) });
  }

  private reached(step: Step): CalibrationStep[] {
    this.steppedAt = null;
    if (step.step === 'failed') return this.fail(step.texts);
    if (step.step === 'done') return this.adopt(step.calibrated);
    return [{ ...step, cancellable: this.playing !== null }];
  }

  private fail(texts: Translated): CalibrationStep[] {
    const failed = { step: 'failed', problem: texts.en, texts, resumed: this.playing !== null } as const;
    if (!this.playing) return [failed, ...this.startCalibration(texts)];
    this.playWith(this.playing.drift.profile);
    return [failed];
  }

  private adopt({ profile, advice }: Calibrated): CalibrationStep[] {
    this.playWith(profile);
    const why = this.save(profile);
    const adviceTexts = why ? [...advice, calibrationWords('file.unsaved', { why })] : advice;
    return [{ step: 'done', advice: adviceTexts.map(({ en }) => en), adviceTexts }];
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

  private playWith(profile: Profile): void {
    const { vision, camera, cards = [] } = this.options;
    // The new monitor knows nothing of a fault that the old one reported.
    if (this.playing?.drift.isFaulty) this.viewIsFaulty = true;
    this.calibrating = this.setAside = null;
    this.playing = {
      watcher: new ThrowWatcher({ vision, cards }),
      drift: new DriftMonitor(vision, profile, (mended) => this.save(mended)),
      recent: new RecentThrows(vision),
    };
    // The camera reports its own faults.
    const controls = profile.controls ?? this.options.controls;
    if (controls) camera?.adjust?.(controls).catch(() => {});
  }
}
