// Holds the calibration during play. It notices a view that is blinded, dark, shaken or shifted, new litter, and dice of a new
// size, and mends the calibration by itself.
import { afterMove, afterThrow, forNewDice } from '../../calibration/drift.ts';
import { forFrames, type Profile, type Survey, trayOf } from '../../calibration/profile.ts';
import { hasMoved, surveyTray } from '../../calibration/survey.ts';
import { Fault } from '../errors.ts';
import type { Frame, Health } from '../ports/devices.ts';
import type { TrayEvent } from '../ports/tray.ts';
import type { SeenDie, Stains, TrayCalibration } from '../vision/types.ts';
import type { Vision } from '../vision/vision.ts';
import { calibrationWords } from '../words/calibration.ts';
import { shaken, tooDark } from '../words/devices/camera.ts';
import type { TrayState, Trouble } from './throw-watcher.ts';

/** How long each trouble lasts before the players hear of it. */
const PATIENCE_MS: Readonly<Record<Trouble, number>> = { blind: 3000, dark: 2000, shaken: 200 };
const QUIET_MS = 1500;
const SURVEY_EVERY_MS = 10_000;
/** In sides of a die. A smaller shift changes nothing that the reader relies on. */
const SHIFT = 0.25;

const SHIFTED = new Fault(calibrationWords('moved'), calibrationWords('moved.fix')).health;

export class DriftMonitor {
  /** A stain map made from one frame shows whoever was in it, so it is kept out of the profile, which is saved. */
  private liveStains: Stains | null = null;
  private readonly troubles: Readonly<Record<Trouble, Health>>;
  private fault: Health | null = null;
  private seeingAt: number | null = null;
  private surveyedAt = Number.NEGATIVE_INFINITY;
  private stainedAt = Number.NEGATIVE_INFINITY;
  private suspected: Survey | null = null;
  private unsure: SeenDie[] = [];

  /** `mended` hears of a change that should outlast a restart. */
  constructor(
    private readonly vision: Vision,
    public profile: Profile,
    private readonly mended: (profile: Profile) => void,
  ) {
    const blind = new Fault(calibrationWords('blind'), calibrationWords(`blind.${profile.view}`));
    this.troubles = { blind: blind.health, dark: tooDark().health, shaken: shaken().health };
  }

  get isFaulty(): boolean {
    return this.fault !== null;
  }

  /** What to read this frame with. Throws a `Fault` if it has another shape than the calibration. */
  trayFor(frame: Frame): TrayCalibration {
    this.profile = forFrames(this.profile, frame);
    return { ...trayOf(this.profile), stains: this.liveStains ?? this.profile.stains };
  }

  /** Call it after each frame, with what the throw watcher made of that. */
  async check(frame: Frame, events: readonly TrayEvent[], tray: TrayState): Promise<TrayEvent[]> {
    const { at } = frame;
    if (tray.trouble === null || this.seeingAt === null) this.seeingAt = at;
    for (const { kind } of events) {
      if (kind === 'throw' || kind === 'hold') {
        this.profile = afterThrow(this.profile, tray.dice);
        this.unsure = [];
      }
      if (kind === 'unsure') this.unsure = [...this.unsure, ...tray.dice].slice(-4);
    }
    // Nothing here may cost a throw, or delay one.
    if (events.length > 0 || tray.busy) return [];

    // A new size must show in two throws in a row, since one could be dice held above the glass.
    const resized = this.unsure.length === 4 ? forNewDice(this.profile, this.unsure) : null;
    if (resized) this.mend(resized);
    else if (tray.emptySince !== null && at - tray.emptySince >= QUIET_MS) await this.checkEmpty(frame, tray);

    const fault =
      tray.trouble && at - this.seeingAt >= PATIENCE_MS[tray.trouble]
        ? this.troubles[tray.trouble]
        : this.suspected && SHIFTED;
    if (fault === this.fault) return [];
    this.fault = fault;
    return [{ kind: 'view', at, health: fault ?? { ok: true } }];
  }

  private mend(profile: Profile): void {
    this.unsure = [];
    this.profile = profile;
    this.mended(profile);
  }

  private async checkEmpty(frame: Frame, { dice, movedAt }: TrayState): Promise<void> {
    // A stored calibration keeps no scenery, and litter that resembles a die would put every throw in doubt.
    if ((!this.liveStains || dice.length > 0) && movedAt > this.stainedAt) return this.learnStains(frame);
    const sinceSurvey = frame.at - this.surveyedAt;
    const due = this.suspected ? sinceSurvey >= QUIET_MS : movedAt > this.surveyedAt && sinceSurvey >= SURVEY_EVERY_MS;
    if (due && this.profile.survey.outline) await this.survey(frame);
  }

  private async learnStains(frame: Frame): Promise<void> {
    this.stainedAt = frame.at;
    this.liveStains = await this.vision.run('stains', [frame], this.profile.lens.side);
  }

  /** A shift counts once it has been seen twice. */
  private async survey(frame: Frame): Promise<void> {
    const { survey, lens } = this.profile;
    this.surveyedAt = frame.at;
    const edges = await this.vision.run('edges', frame);
    const differs = (earlier: Survey): boolean => hasMoved(earlier, edges, SHIFT * lens.side);
    const now = differs(survey) ? surveyTray(frame, edges, survey) : null;
    // An outline that has merely faded, in another light, is no sign of a move.
    const shifted = now?.outline ? now : null;
    const confirmed = shifted && this.suspected && !differs(this.suspected);
    this.suspected = confirmed ? null : shifted;
    if (!confirmed) return;
    this.mend(afterMove(this.profile, shifted));
    await this.learnStains(frame);
  }
}
