// Films the moments of an evening at a build, by laying sprites on a picture of the empty tray.
import type { Picture } from '../../vision/types.ts';
import type { Chance } from '../chance.ts';
import { toI420 } from '../i420.ts';
import type { Build } from '../random-builds/builds.ts';
import { ball, hand } from '../random-builds/clutter.ts';
import { anyColour } from '../random-builds/colours.ts';
import { screen } from '../random-builds/glass-effects.ts';
import { add, heading, TURN } from '../random-builds/poses.ts';
import type { DiePose, Vec3 } from '../scene.ts';
import { above, PALM } from './gestures.ts';
import type { Moment, Onlooker } from './moment.ts';
import { CUP_RADIUS } from './script.ts';
import { Sprite } from './sprite.ts';

/** What is in front of the camera while its shutter is open. */
export interface Take extends Moment {
  /** Where the dice are when it closes. */
  readonly diceLater: Moment['dice'];
  /** With how far in they are, from 0 to 1. Only a camera below sees an onlooker. */
  readonly leaning: (Onlooker & { readonly share: number }) | null;
  readonly roomLight: number;
}

const LENT_FRAMES = 6;
const CUP_HEIGHT = 85;
const HEAD_HEIGHT = 420;
/** A die that goes further than this many millimetres while the shutter is open is blurred. */
const SHARP = 0.15;
/** A pose this close to one that has been traced is not traced again: in millimetres, and in a quaternion's parts. */
const SAME = { shift: 0.3, turn: 0.01 } as const;

interface Hand {
  readonly sprite: Sprite;
  /** From where it grips to its palm. */
  readonly back: Vec3;
  /** Where it is from the cup's rim, if its owner keeps hold of the cup. */
  readonly onCup: Vec3 | null;
}

export class Film {
  private readonly build: Build;
  private readonly hands: readonly Hand[];
  private readonly cup: Sprite;
  /** For each seat, with the way to it. */
  private readonly onlookers: readonly { readonly sprite: Sprite; readonly away: Vec3 }[];
  /** From above: where a thing's shadow falls for each millimetre of its height, and how dark it is. */
  private readonly shadow: { readonly falls: Vec3; readonly depth: number };
  /** Frames are lent, as a real camera's are. */
  private readonly reel: (Uint8Array | undefined)[] = Array(LENT_FRAMES);
  private readonly empties = new Map<number, Picture>();
  /** How each die was last traced. */
  private readonly traced: { readonly pose: DiePose; readonly rough: boolean; readonly sprite: Sprite }[] = [];

  /** `seats` has the side of the tray that each is on. */
  constructor(build: Build, chance: Chance, seats: readonly number[]) {
    const palm: Vec3 = [0, 0, PALM.gripping];
    const head: Vec3 = [0, 0, HEAD_HEIGHT];
    const radius = CUP_RADIUS * build.dimensions.dieSize;
    const asDrawn = (position: Vec3): Vec3 => build.asDrawn({ position, rotation: [0, 0, 0, 1] }).position;
    this.build = build;
    this.hands = seats.map((side) => ({
      sprite: new Sprite(build, hand(chance, palm, asDrawn, side + TURN / 2), { home: palm, reach: 220, step: 3 }),
      back: add([0, 0, 0], heading(side), chance.between(0, 55)),
      onCup: chance.maybe(0.5) ? add([0, 0, 0.8 * CUP_HEIGHT], heading(side), radius * chance.between(0.6, 1.4)) : null,
    }));
    this.cup = new Sprite(build, [build.cup(chance.whole(0, 2 ** 30), 0, 0, radius)], {
      home: [0, 0, 0],
      reach: build.view === 'above' ? radius + 1.3 * CUP_HEIGHT : 1.15 * radius,
    });
    this.onlookers = (build.view === 'below' ? seats : []).map((side) => {
      const [tone, away] = [chance.between(0.1, 0.9), heading(side)];
      const person = [
        ball(head, 85, [tone, 0.72 * tone, 0.58 * tone], 0.5, 500),
        ball(add([0, 0, 500], away, 210), 140, anyColour(chance), 0.5, 300),
      ];
      return { sprite: new Sprite(build, person, { home: head, reach: 340, step: 2 }), away };
    });
    this.shadow = {
      falls: add([0, 0, 0], heading(chance.between(0, TURN)), chance.between(0.2, 1)),
      depth: build.view === 'above' ? chance.pick([0, 0.2, 0.35, 0.5]) : 0,
    };
  }

  /** The planes of an i420 frame, free of noise. */
  shoot(take: Take): Uint8Array {
    const empty = this.empty(take.roomLight);
    const picture = { ...empty, data: this.reel.shift() ?? new Uint8Array(empty.data.length) };
    picture.data.set(empty.data);
    this.reel.push(picture.data);
    const { sprite, back, onCup } = this.hands[take.seat ?? 0]!;
    const grip = take.cup && onCup ? add(take.cup, onCup) : take.hand;
    // The lowest first.
    const things: (readonly [Sprite, Vec3])[] = [];
    if (take.cup) things.push([this.cup, take.cup]);
    if (grip) things.push([sprite, add(grip, back)]);
    const { leaning } = take;
    const onlooker = leaning?.share && this.onlookers[leaning.seat];
    if (onlooker)
      things.push([onlooker.sprite, add(above(leaning.over, HEAD_HEIGHT), onlooker.away, 750 * (1 - leaning.share))]);
    if (this.build.view === 'below') {
      for (const [thing, place] of things.reverse()) thing.draw(picture, place);
      this.drawDice(picture, take);
      return picture.data;
    }
    this.drawDice(picture, take);
    const { falls, depth } = this.shadow;
    for (const [thing, place] of depth ? things : [])
      thing.draw(picture, add(above(place, 0), falls, place[2] + PALM.gripping / 2), depth, 0);
    for (const [thing, place] of things) thing.draw(picture, place);
    return picture.data;
  }

  private empty(roomLight: number): Picture {
    if (!this.empties.has(roomLight)) {
      const { width, height, light } = this.build.backdrop(roomLight);
      const exposure = { width, height, light: light.slice() };
      screen(exposure, this.build.dirt);
      this.empties.set(roomLight, toI420(width, height, exposure.light, 255));
    }
    return this.empties.get(roomLight)!;
  }

  private drawDice(picture: Picture, { dice, diceLater }: Take): void {
    const away = (pose: DiePose): number =>
      Math.hypot(...add(this.build.asDrawn(pose).position, this.build.optics.position, -1));
    const inView = dice.flatMap((pose, n) => (pose ? [{ pose, n }] : []));
    for (const { pose, n } of inView.sort((a, b) => away(b.pose) - away(a.pose))) {
      const travel = add((diceLater[n] ?? pose).position, pose.position, -1);
      const blurred = Math.hypot(...travel) > SHARP;
      const sprite = this.spriteOf(pose, n, blurred);
      if (!blurred) sprite.draw(picture, pose.position);
      else for (const share of [0, 1, 0.5]) sprite.draw(picture, add(pose.position, travel, share), 0.6);
    }
  }

  private spriteOf(pose: DiePose, n: number, rough: boolean): Sprite {
    const last = this.traced[n];
    const turned = last?.pose.rotation.some((part, i) => Math.abs(part - pose.rotation[i]!) > SAME.turn);
    const near = last && !last.rough && Math.hypot(...add(last.pose.position, pose.position, -1)) < SAME.shift;
    if (last && !turned && (rough || near)) return last.sprite;
    const { build } = this;
    // The build gives the second die of a pair its own look, so each is traced as one of two, and the other left out.
    const solids = build.solidsOf([pose, pose]).filter((_, i) => i % 2 === n);
    const reach = (build.view === 'above' ? 1.7 : 1.15) * build.dimensions.dieSize;
    this.traced[n] = {
      pose,
      rough,
      sprite: new Sprite(build, solids, { home: pose.position, reach, step: rough ? 2 : 1, dirty: true }),
    };
    return this.traced[n].sprite;
  }
}
