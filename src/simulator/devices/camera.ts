// The virtual table's camera. It hands over pixels and nothing else.
import type { Camera, CameraListener, Cancel, Clock, Frame } from '../../ports/devices.ts';
import { toI420 } from '../i420.ts';
import { STEP_MS } from '../physics.ts';
import type { VirtualLens } from '../render/lens.ts';
import type { Pair, VirtualDice } from './dice.ts';

/** Steps from one frame to the next. Drawing is slow, and nothing is read from dice in the air. */
const EVERY = { resting: 2, shaking: 7, moving: 18 };
/** After the dice rest, frames come at the full rate for a while. The first few each have their own noise. */
const RESTING = { frames: 12, drawn: 4 };
/** Then the last picture is sent again this often. */
const IDLE_MS = 500;

interface Shot {
  readonly at: number;
  /** Null when the last picture will do. */
  readonly dice: Pair | null;
}

/** A slow listener gets every shot late, rather than missing the moment at which the tray was empty. */
export class VirtualCamera implements Camera {
  private readonly clock: Clock;
  private readonly lens: VirtualLens;
  private readonly dice: VirtualDice;
  private readonly caughtUp = new Set<() => void>();
  private listener: CameraListener | null = null;
  private shots: Shot[] = [];
  private picture: Omit<Frame, 'at'> | null = null;
  private delivery: Promise<void> | null = null;
  private cancelTimer: Cancel = () => {};

  constructor(clock: Clock, lens: VirtualLens, dice: VirtualDice) {
    this.clock = clock;
    this.lens = lens;
    this.dice = dice;
    dice.onMove(() => this.follow());
  }

  get running(): boolean {
    return this.listener !== null;
  }

  /** The listener has yet to see the dice at rest. */
  get behind(): boolean {
    return this.shots.length > 0;
  }

  start(listener: CameraListener): void {
    this.listener = listener;
    listener.health({ ok: true });
    this.follow();
  }

  async stop(): Promise<void> {
    this.listener = null;
    this.cancelTimer();
    await this.delivery;
  }

  /** Settles when no frame is being looked at. A simulated clock must wait for this before it moves. */
  async settled(): Promise<void> {
    await this.delivery;
  }

  onCaughtUp(listener: () => void): void {
    this.caughtUp.add(listener);
  }

  private follow(): void {
    this.shots = shotsOf(this.dice.ahead(), this.clock.now());
    if (!this.delivery) this.schedule();
  }

  private schedule(): void {
    this.cancelTimer();
    const { listener } = this;
    if (!listener) return;
    const wait = this.shots[0] ? this.shots[0].at - this.clock.now() : IDLE_MS;
    this.cancelTimer = this.clock.after(wait, () => {
      this.delivery = this.deliver(listener).finally(() => {
        this.delivery = null;
        this.schedule();
      });
    });
  }

  private async deliver(listener: CameraListener): Promise<void> {
    const shot = this.shots.shift();
    if (shot?.dice) {
      const { width, height, data } = this.lens.shoot(shot.dice.filter((pose) => pose !== null));
      this.picture = toI420(width, height, data);
    }
    const picture = this.picture!;
    // The listener keeps its frame, and this picture may be sent again.
    await listener.frame({ ...picture, data: picture.data.slice(), at: shot?.at ?? this.clock.now() });
    if (shot && !this.behind) for (const tell of this.caughtUp) tell();
  }
}

function shotsOf(steps: readonly Pair[], from: number): Shot[] {
  const timeOf = (step: number): number => from + (step + 1) * STEP_MS;
  const shots: Shot[] = [];
  let last = 0;
  for (const [step, dice] of steps.slice(0, -1).entries()) {
    const shaking = dice === steps[step - 1] || dice === steps[step + 1];
    // The first frame with the dice in the air shows from which side they came.
    const released = step > 0 && dice.some((pose, die) => pose && !steps[step - 1]![die]);
    if (!released && step - last < (shaking ? EVERY.shaking : EVERY.moving)) continue;
    shots.push({ at: timeOf(step), dice: last > 0 && dice === steps[last] ? null : dice });
    last = step;
  }
  for (let frame = 0; frame < RESTING.frames; frame++) {
    const dice = frame < RESTING.drawn ? steps.at(-1)! : null;
    shots.push({ at: timeOf(steps.length - 1 + frame * EVERY.resting), dice });
  }
  return shots;
}
