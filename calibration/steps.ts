// Calibration from a live camera, as one step machine. Frames and the maker's answers go in, and steps come out:
//
//   aim -> empty-tray -> throw -> throw -> throw -> throw -> confirm -> done, failed or cancelled
//
// Aiming needs a screen, so a table that calibrates by itself begins with the empty tray. A camera with an exposure
// and a focus is tuned on the first throw, and then shown the empty tray again.
import { Fault } from '../src/errors.ts';
import type { Translated } from '../src/language.ts';
import type { Camera, CameraControls } from '../src/ports/devices.ts';
import type { Aim, CalibrationRequest } from '../src/ports/tray.ts';
import { copyOf } from '../src/vision/frames.ts';
import { lensFor } from '../src/vision/lens.ts';
import { mean } from '../src/vision/plane.ts';
import type { Frame, SeenDie, View } from '../src/vision/types.ts';
import type { Vision } from '../src/vision/vision.ts';
import { calibrationWords } from '../src/words/calibration.ts';
import { aimOf } from './aim.ts';
import { type Calibrated, calibrate } from './calibrate.ts';
import { type ControlSearch, searchControls } from './controls.ts';
import { forFrames, type Profile, sizeOf, trayOf } from './profile.ts';
import { measureDice } from './quality.ts';
import { mostLikeThrows, Stillness } from './stillness.ts';
import { holdsPair, isAtNewPlace, likelyDice } from './thrown-dice.ts';

export interface StepOptions {
  readonly vision: Vision;
  readonly view: View;
  readonly camera?: Pick<Camera, 'adjust'>;
  /** Skips asking the maker to confirm a roll. */
  readonly trustDice?: boolean;
  /** It begins with aiming. */
  readonly aim?: boolean | undefined;
  readonly earlier?: Earlier | undefined;
  /** What to say at the first step, if nobody asked for it. */
  readonly why?: Translated | undefined;
}

/**
 * The calibration from before. One that is `good` serves again when this one fails or is given up. One in doubt
 * serves again only when frames of its `shape` return and, if the camera has `moved`, it reads two dice in them.
 */
export interface Earlier {
  readonly profile: Profile;
  readonly state: 'good' | 'shape' | 'moved';
}

export type Step =
  | CalibrationRequest
  | { readonly step: 'done'; readonly calibrated: Calibrated }
  | { readonly step: 'failed'; readonly texts: Translated }
  | { readonly step: 'cancelled' };

/** The camera is trying `controls`. Frames are skipped until it says that they carry them. */
interface Tuning {
  readonly search: ControlSearch;
  readonly controls: CameraControls;
  camera: 'changing' | 'ready' | 'refused';
}

const THROWS = 4;
const MOST_EMPTIES = 6;
const ABANDONED_MS = 120_000;
/** How far the size of the dice may be off, for a camera to be where it was. */
const SAME_SIZE = 0.1;

function aiming(aim: Aim): Step {
  return { step: 'aim', aim, texts: calibrationWords(`aim.${aim}`) };
}

export class CalibrationSteps {
  /** A new object whenever there is news. */
  step: Step;
  /** The dice in view, while it is at rest. */
  dice: readonly SeenDie[] = [];
  private readonly stillness = new Stillness();
  /** The last frame of each time that the tray lay empty. */
  private empties: Frame[] = [];
  private lyingEmpty = false;
  /** What looks like a die in the empty tray. */
  private lookalikes: readonly SeenDie[] = [];
  private readonly throws: { readonly frame: Frame; readonly dice: readonly SeenDie[] }[] = [];
  private tuning: Tuning | null = null;
  private controls: CameraControls | undefined;
  private unconfirmed: Calibrated | null = null;

  private waiting: { readonly step: Step; readonly since: number } | null = null;

  constructor(readonly options: StepOptions) {
    this.step = options.aim ? aiming('no-dice') : { step: 'empty-tray' };
  }

  /** Rejects only if the vision worker failed, and the next frame can then be given as usual. */
  async see(frame: Frame): Promise<void> {
    const { earlier } = this.options;
    if (this.waiting?.step !== this.step) this.waiting = { step: this.step, since: frame.at };
    if (earlier?.state === 'shape' && lensFor(earlier.profile.lens, frame)) this.step = { step: 'cancelled' };
    if (earlier?.state === 'good' && frame.at - this.waiting.since > ABANDONED_MS) {
      this.step = { step: 'failed', texts: calibrationWords('failed.abandoned') };
    }
    if (!['aim', 'empty-tray', 'throw'].includes(this.step.step)) return;
    try {
      const [first] = this.empties;
      if (first && sizeOf(first) !== sizeOf(frame)) {
        throw new Fault(calibrationWords('failed.sizes', { empty: sizeOf(first), thrown: sizeOf(frame) }));
      }
      await (this.tuning ? this.tune(this.tuning, copyOf(frame)) : this.watch(copyOf(frame)));
    } catch (error) {
      if (!(error instanceof Fault && error.health.texts)) throw error;
      this.step = { step: 'failed', texts: error.health.texts };
    }
  }

  /** Whether the dice really show the roll of the step `confirm`. */
  answer(right: boolean): void {
    if (this.step.step !== 'confirm') return;
    // From the other side of the dice, each would have been read as 7 minus what it was.
    const [low, high] = this.step.dice.map((value) => 7 - value) as [number, number];
    this.step = right
      ? { step: 'done', calibrated: this.unconfirmed! }
      : { step: 'failed', texts: calibrationWords(`failed.roll.${this.options.view}`, { high, low }) };
  }

  private async watch(frame: Frame): Promise<void> {
    const motion = this.stillness.see(frame);
    if (motion === 'moving') [this.dice, this.lyingEmpty] = [[], false];
    // A camera that focuses by itself goes on sharpening a view in which nothing moves.
    if (motion === 'still' && this.lyingEmpty) this.empties.splice(-1, 1, frame);
    if (motion !== 'rested') return;

    this.dice = await likelyDice(this.options.vision, frame, this.options.view);
    // This goes on past the aiming, since a cocked die may have spoilt the first try.
    if (await this.isWhereItWas(frame)) this.step = { step: 'cancelled' };
    if (this.step.step === 'aim') this.aim(this.step.aim, aimOf(this.dice, frame));
    if (this.step.step === 'empty-tray') {
      const thrown = this.throws.flatMap(({ dice }) => dice);
      if (holdsPair(this.dice) || !this.dice.every((die) => isAtNewPlace(die, thrown))) return;
      this.lookalikes = this.dice;
      this.askForThrow();
    }
    if (this.step.step !== 'throw') return;
    const fresh = this.dice.filter((die) => isAtNewPlace(die, this.lookalikes));
    this.lyingEmpty = fresh.length === 0;
    if (this.lyingEmpty) this.empties = [...this.empties, frame].slice(-MOST_EMPTIES);
    else if (this.isNewThrow(fresh)) await this.takeThrow(frame, fresh);
  }

  /** Nobody need touch a camera that is well aimed: taking the dice away goes on. */
  private aim(before: Aim, aim: Aim): void {
    if (before === 'good' && aim === 'no-dice') this.step = { step: 'empty-tray' };
    else if (aim !== before) this.step = aiming(aim);
  }

  private async isWhereItWas(frame: Frame): Promise<boolean> {
    const { earlier, vision } = this.options;
    if (earlier?.state !== 'moved' || !lensFor(earlier.profile.lens, frame)) return false;
    const { dice } = await vision.run('readTray', frame, trayOf(forFrames(earlier.profile, frame)));
    const misfit = Math.abs(mean(dice.map(({ size }) => size)) - 1);
    return dice.length === 2 && dice.every(({ flaw }) => flaw === null) && misfit < SAME_SIZE;
  }

  private isNewThrow(dice: readonly SeenDie[]): boolean {
    // Numerals are unclear until it is known whether the camera mirrors them.
    const usable = dice.every(({ flaw, marks }) => flaw === null || (flaw === 'unclear' && marks === 'numerals'));
    return dice.length === 2 && usable && dice.some((die) => isAtNewPlace(die, this.throws.at(-1)?.dice ?? []));
  }

  private askForThrow(): void {
    const done = this.throws.length;
    this.step = { step: 'throw', done, needed: Math.max(THROWS, done + 1) };
  }

  private async takeThrow(frame: Frame, dice: readonly SeenDie[]): Promise<void> {
    this.throws.push({ frame, dice });
    if (this.options.camera?.adjust && !this.controls) {
      const search = searchControls();
      this.tryControls(search, search.next().value!);
    } else if (this.throws.length < THROWS) this.askForThrow();
    else await this.finish();
  }

  private async finish(): Promise<void> {
    const { vision, view, trustDice } = this.options;
    const throws = this.throws.map(({ frame }) => frame);
    const made = await calibrate(vision, mostLikeThrows(this.empties, throws), throws, view);
    const calibrated = { ...made, profile: { ...made.profile, ...(this.controls && { controls: this.controls }) } };
    if (trustDice) {
      this.step = { step: 'done', calibrated };
      return;
    }
    this.dice = made.shots.at(-1)!.dice.filter(({ flaw }) => flaw === null);
    const [high, low, third] = this.dice.map(({ value }) => value).sort((a, b) => b - a);
    // 61, 52 and 43 read the same from either side, so confirming one would say nothing about the view.
    if (!high || !low || third || high + low === 7) return this.askForThrow();
    this.unconfirmed = calibrated;
    this.step = { step: 'confirm', dice: [high, low] };
  }

  private tryControls(search: ControlSearch, controls: CameraControls): void {
    const tuning: Tuning = { search, controls, camera: 'changing' };
    this.tuning = tuning;
    // It cannot be awaited: the camera only says that it has changed while its frames are being taken.
    this.options.camera!.adjust!(controls).then(
      () => Object.assign(tuning, { camera: 'ready' }),
      () => Object.assign(tuning, { camera: 'refused' }),
    );
  }

  private async tune({ search, controls, camera }: Tuning, frame: Frame): Promise<void> {
    if (camera === 'refused') throw new Fault(calibrationWords('failed.controls'));
    if (camera === 'changing') return;
    const { dice } = this.throws[0]!;
    const next = search.next(measureDice([{ picture: await this.options.vision.run('picture', frame), dice }]));
    if (!next.done) return this.tryControls(search, next.value);
    // The empty tray was seen with other controls, so it is asked for again.
    this.tuning = null;
    this.controls = controls;
    this.throws[0] = { frame, dice };
    this.empties = [];
    this.step = { step: 'empty-tray' };
  }
}
