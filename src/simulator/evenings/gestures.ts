// What hands and cups do to dice, as beats of time.
import { smooth } from '../chance.ts';
import { STEP_MS, type Tumble } from '../physics.ts';
import { about, add, followedBy, heading, resting, TURN } from '../random-builds/poses.ts';
import type { DiePose, Vec3 } from '../scene.ts';
import { type Beat, lengthOf, type Moment, momentAt } from './moment.ts';

export type Dice = Moment['dice'];

/** The physics runs at half the real gravity, so that the eye can follow the virtual table. This makes up for it. */
const REAL_SPEED = 1.4;
/** Millimetres above the tray: a palm that grips the dice, and one that only passes over them. */
export const PALM = { gripping: 32, passing: 65 } as const;
const SWAY_MS = 600;
const CUP_LIFT = 130;

export function between(from: Vec3, to: Vec3, share: number): Vec3 {
  return add(from, add(to, from, -1), smooth(share));
}

export function above([x, y]: Vec3, z: number): Vec3 {
  return [x, y, z];
}

export function middleOf(dice: Dice): Vec3 {
  const places = dice.filter((die) => die !== null).map(({ position }) => position);
  return places.reduce((sum, place) => add(sum, place, 1 / places.length), [0, 0, 0]);
}

export function shifted(dice: Dice, by: Vec3): Dice {
  return dice.map((die) => die && { ...die, position: add(die.position, by) });
}

export function still(ms: number, moment: Moment): Beat {
  return { ms, at: () => moment };
}

export function handMoves(ms: number, dice: Dice, from: Vec3, to: Vec3): Beat {
  return { ms, at: (share) => ({ dice, hand: between(from, to, share) }) };
}

/** A hand that stays, and sways by some millimetres, no faster than a hand can. */
export function handHovers(ms: number, dice: Dice, palm: Vec3, sway: number): Beat {
  return {
    ms,
    at: (share) => ({ dice, hand: add(palm, [1, 0.6, 0], sway * Math.min(1, ms / SWAY_MS) * Math.sin(share * TURN)) }),
  };
}

/** Dice slide under a hand. They keep their faces, and turn on the spot by `spins`, in radians. */
export function slide(ms: number, from: Dice, to: Dice, palms: readonly [Vec3, Vec3], spins = [0, 0]): Beat {
  return {
    ms,
    at: (share) => ({
      dice: from.map(
        (die, n) =>
          die && {
            position: between(die.position, to[n]!.position, share),
            rotation: followedBy(die.rotation, about([0, 0, 1], spins[n]! * smooth(share))),
          },
      ),
      hand: between(...palms, share),
    }),
  };
}

/** A hand leaves with the dice numbered in `taken`. They show until it closes on them, `closes` of the way through. */
export function carryOff(
  ms: number,
  dice: Dice,
  taken: readonly number[],
  [palm, to]: readonly [Vec3, Vec3],
  closes: number,
): Beat {
  return {
    ms,
    at(share): Moment {
      const hand = between(palm, to, share);
      const carried = shifted(dice, add(hand, palm, -1)).map((die) => (share < closes ? die : null));
      return { dice: dice.map((die, n) => (taken.includes(n) ? carried[n]! : die)), hand };
    },
  };
}

export function backwards(beat: Beat): Beat {
  return { ms: beat.ms, at: (share) => beat.at(1 - share) };
}

/** A die after it has been tipped over one of its edges, by `share` of a quarter turn. */
export function tipped(die: DiePose, size: number, share: number, lift = 0): DiePose {
  const upright = (
    [
      [1, 0, 0],
      [0, 1, 0],
    ] as const
  ).map((axis) => followedBy(about(axis, (share * TURN) / 4), die.rotation));
  // Of the die's own axes, one that points up would only spin it.
  const [x, y, z, w] = die.rotation;
  const firstIsLevel = Math.abs(2 * (x * z - w * y)) < 0.5;
  return resting(size, die.position[0], die.position[1], upright[firstIsLevel ? 0 : 1]!, lift);
}

/** Plays a throw. `place` puts the thrown dice among the others. */
export function tumbling(tumble: Tumble, place: (thrown: readonly DiePose[]) => Dice): Beat {
  const last = tumble.length - 1;
  return {
    ms: (last * STEP_MS) / REAL_SPEED,
    at(share): Moment {
      const step = Math.floor(share * last);
      const next = tumble[Math.min(last, step + 1)]!;
      const part = share * last - step;
      const poses = tumble[step]!.map(({ position, rotation }, n): DiePose => {
        const mixed = rotation.map((value, i) => value + part * (next[n]!.rotation[i]! - value));
        const [x, y, z, w] = mixed.map((value) => value / Math.hypot(...mixed));
        return { position: add(position, add(next[n]!.position, position, -1), part), rotation: [x!, y!, z!, w!] };
      });
      return { dice: place(poses) };
    },
  };
}

/** How long before its end a throw stops moving by more than the eye would notice. */
export function settlingTime(tumble: Tumble): number {
  const end = tumble.at(-1)!;
  const differs = ({ position, rotation }: DiePose, n: number): boolean =>
    Math.hypot(...add(position, end[n]!.position, -1)) > 1.5 ||
    Math.abs(rotation.reduce((sum, value, i) => sum + value * end[n]!.rotation[i]!, 0)) < Math.cos(0.06);
  return ((tumble.length - 1 - tumble.findLastIndex((poses) => poses.some(differs))) * STEP_MS) / REAL_SPEED;
}

/** The dice of one beat, with whatever the hand and the cup do in `others` meanwhile. */
export function meanwhile(beat: Beat, others: readonly Beat[]): Beat {
  const ms = Math.max(beat.ms, lengthOf(others));
  return { ms, at: (share) => ({ ...momentAt(others, share * ms), dice: momentAt([beat], share * ms).dice }) };
}

/** The cup goes between the tray and a height at which it is out of the picture. */
export function cupMoves(ms: number, dice: Dice, place: Vec3, away: Vec3, way: 'down' | 'up'): Beat {
  return {
    ms,
    at(share): Moment {
      const up = way === 'up' ? share : 1 - share;
      return { dice, cup: above(between(place, away, 2 * up - 0.8), CUP_LIFT * smooth(1.6 * up)) };
    },
  };
}

/** Puts a cup over some beats, and swirls it and the dice in circles of `radius` that take `period` and die away. */
export function underCup(beats: readonly Beat[], place: Vec3, radius: number, period: number): Beat {
  const ms = lengthOf(beats);
  return {
    ms,
    at(share): Moment {
      const swirl = add(
        place,
        heading((share * ms * TURN) / period),
        radius * smooth(6 * share) * smooth(3 - 4 * share),
      );
      return { dice: shifted(momentAt(beats, share * ms).dice, swirl), cup: swirl };
    },
  };
}
