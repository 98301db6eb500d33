import type { Socket } from 'node:net';
import { REFERENCE } from '../../hardware/enclosure/dimensions.ts';
import { Chance } from '../../src/simulator/chance.ts';
import { isFlat, valueOnTop } from '../../src/simulator/devices/dice.ts';
import { toI420 } from '../../src/simulator/i420.ts';
import { loadThrower } from '../../src/simulator/physics.ts';
import { virtualLens } from '../../src/simulator/render/lens.ts';
import type { DiePose } from '../../src/simulator/scene.ts';

export const FILM = { width: REFERENCE.frameWidth, height: REFERENCE.frameHeight, fps: 5 };
const EMPTY_FRAMES = 8;
const TUMBLING_FRAMES = 5;

const thrower = await loadThrower(REFERENCE);

/** The reference build from below. The guest takes each frame when it is due, so the film slows down with the guest. */
export class Film {
  private readonly chance = new Chance(1);
  private readonly lens = virtualLens(REFERENCE, 1);
  private coming: Uint8Array[] = [];
  /** Shown in turn while nothing moves, since a real sensor's noise never repeats from one frame to the next. */
  private resting = this.stills([]);

  showTo(camera: Socket) {
    const next = (error?: Error | null) => {
      if (!error) camera.write(this.coming.shift() ?? this.resting[this.chance.whole(0, 2)], next);
    };
    next();
  }

  lift() {
    this.resting = this.stills([]);
    this.coming = Array.from({ length: EMPTY_FRAMES }, (_, frame) => this.resting[frame % 3]);
  }

  /** Takes up the dice, and throws them so that they show `roll`. */
  throw(roll: number) {
    const chance = new Chance(roll);
    const shows = (dice: readonly DiePose[]) => dice.every(isFlat) && dice.map(valueOnTop).sort().reverse().join('');
    let steps: readonly (readonly DiePose[])[];
    do steps = thrower(2, [], () => chance.next());
    while (shows(steps.at(-1)!) !== `${roll}`);
    this.lift();
    for (let frame = 0; frame < TUMBLING_FRAMES; frame++) {
      this.coming.push(this.shoot(steps[Math.floor((frame * steps.length) / 2 / TUMBLING_FRAMES)]));
    }
    this.resting = this.stills(steps.at(-1)!);
  }

  private stills(dice: readonly DiePose[]) {
    return [this.shoot(dice), this.shoot(dice), this.shoot(dice)];
  }

  /** In the limited range that a webcam sends. */
  private shoot(dice: readonly DiePose[]) {
    const { width, height, data } = this.lens.shoot(dice);
    return toI420(width, height, data).data.map((level) => 16.5 + (level * 223) / 255);
  }
}
