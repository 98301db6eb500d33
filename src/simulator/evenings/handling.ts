// All that simulated players do with dice that is no throw: pointing, nudging, sliding, picking up and setting down.
import { add, faceDown, heading, resting, TURN } from '../random-builds/poses.ts';
import type { DiePose, Vec3 } from '../scene.ts';
import * as act from './gestures.ts';
import { CUP_RADIUS, type Script } from './script.ts';

export type Waiting = 'plain' | 'snatched' | 'stared-at' | 'pointed' | 'nudged' | 'turned' | 'bumped' | 'slid';
export type PickingUp = 'raked' | 'one-by-one' | 'fumbled' | 'for-the-cup' | 'one-kept' | 'raked-and-one-kept';
export type Pausing = 'plain' | 'quick' | 'wiped' | 'set-down' | 'set-down-singly' | 'set-down-for-the-cup';

const BOTH = [0, 1];
/** How often a hand stays over the dice for as long as a cup would. */
const DAWDLING = 0.12;

function gripOn(dice: act.Dice): Vec3 {
  return act.above(act.middleOf(dice), act.PALM.gripping);
}

function reachFor(script: Script, palm: Vec3, ms = script.chance.between(40, 250)): void {
  script.play(act.handMoves(script.reachMs(), script.dice, script.offstage, palm));
  linger(script, palm, ms);
}

function linger(script: Script, palm: Vec3, ms: number): void {
  const longer = script.chance.maybe(DAWDLING) ? script.chance.between(500, 1500) : 0;
  script.play(act.handHovers(ms + longer, script.dice, palm, script.chance.pick([0, 1, 4])));
}

function withdraw(script: Script, palm: Vec3): void {
  script.play(act.handMoves(script.reachMs(), script.dice, palm, script.offstage));
}

function rest(script: Script, least: number, most: number): void {
  script.play(act.still(script.chance.between(least, most), { dice: script.dice }));
}

function carry(script: Script, which: readonly number[], from: Vec3, to = script.offstage): void {
  script.handles(which);
  script.play(act.carryOff(script.reachMs(), script.dice, which, [from, to], script.closing()));
}

/** Slides both dice to lie `apart` sides from each other at `place`, and answers with where the hand then is. */
function gather(script: Script, palm: Vec3, place: Vec3, apart = script.chance.between(1.3, 1.8)): Vec3 {
  const { chance, dice, dimensions } = script;
  const line = add(act.above(dice[0]!.position, 0), act.above(dice[1]!.position, 0), -1);
  const half = add([0, 0, 0], line, (apart * dimensions.dieSize) / 2 / Math.hypot(...line));
  const to = dice.map((die, n) => ({ ...die!, position: act.above(add(place, half, n ? -1 : 1), die!.position[2]) }));
  const spins = chance.maybe(0.7) ? [0, 0] : BOTH.map(() => 0.4 * chance.normal());
  script.handles(BOTH);
  script.play(act.slide(chance.between(250, 700), dice, to, [palm, gripOn(to)], spins));
  return gripOn(to);
}

/** While the roll lies there. */
export function wait(script: Script, how: Waiting): void {
  const { chance, dimensions } = script;
  const ms = how === 'snatched' ? 200 : how === 'stared-at' ? 3500 : 600;
  rest(script, ms, 1.2 * ms);
  const [first, second] = script.dice as [DiePose, DiePose];
  const apart = Math.hypot(...add(first.position, second.position, -1)) / dimensions.dieSize;
  let palm = act.above(first.position, how === 'pointed' ? act.PALM.passing : act.PALM.gripping);
  if (how === 'bumped') {
    const jolt = add([0, 0, 0], heading(chance.between(0, TURN)), chance.between(1, 3));
    script.play(act.still(800, { dice: act.shifted(script.dice, jolt) }));
  }
  if (how !== 'pointed' && how !== 'nudged' && how !== 'turned' && how !== 'slid') return;
  reachFor(script, palm, how === 'pointed' ? chance.between(200, 1000) : undefined);
  if (how === 'slid') {
    palm = gather(script, palm, script.placeWithin(2.5), Math.min(apart, chance.between(1.3, 3)));
  } else if (how === 'nudged') {
    // Sideways to the other die, and towards the middle.
    const [x, y] = add(first.position, second.position, -1);
    const inwards = Math.sign(y * first.position[0] - x * first.position[1]);
    const push = add([0, 0, 0], [-y, x, 0], (inwards * chance.pick([0.3, 0.6, 1.2, 2.5])) / apart);
    script.handles([0]);
    script.play(act.slide(250, script.dice, [...act.shifted([first], push), second], [palm, add(palm, push)]));
    palm = add(palm, push);
  } else if (how === 'turned') {
    const lift = chance.pick([0, 60]);
    const turned = (share: number): DiePose => act.tipped(first, dimensions.dieSize, share, lift * share * (1 - share));
    script.handles([0]);
    script.play({ ms: chance.between(80, 400), at: (share) => ({ dice: [turned(share), second], hand: palm }) });
  }
  linger(script, palm, chance.between(0, 200));
  withdraw(script, palm);
  rest(script, 400, 1000);
}

export function pickUp(script: Script, how: PickingUp): void {
  const { chance } = script;
  const [first, second] = script.dice.map((die) => gripOn([die])) as [Vec3, Vec3];
  reachFor(script, first);
  if (how === 'raked-and-one-kept') {
    carry(script, [0], gather(script, first, act.between(second, [0, 0, 0], chance.between(0.05, 0.4))));
  } else if (how === 'one-kept') {
    carry(script, [0], first);
    if (!chance.maybe(0.2)) return;
    // A change of mind: it is put back, and taken up again.
    rest(script, 100, 500);
    const palm = setDown(script, [0], script.dice.with(0, anyFace(script, first, chance.between(0, TURN))));
    rest(script, 500, 1000);
    reachFor(script, palm);
    carry(script, [0], palm);
  } else if (how === 'one-by-one') {
    carry(script, [0], first, second);
    linger(script, second, chance.between(50, 300));
    carry(script, [1], second);
  } else {
    const place = how === 'for-the-cup' ? script.placeWithin(CUP_RADIUS + 0.8) : act.between(second, [0, 0, 0], 0.4);
    const palm = gather(script, first, place);
    if (how === 'fumbled') fumble(script, palm);
    linger(script, palm, chance.between(0, 200));
    if (how === 'for-the-cup') withdraw(script, palm);
    else carry(script, BOTH, palm);
  }
}

/** The dice slip from the hand that has just lifted them, and lie under it. */
function fumble(script: Script, palm: Vec3): void {
  const { chance, dice, dimensions } = script;
  const scatter = chance.between(0, 1);
  const slipping = (share: number): act.Dice =>
    dice.map((die) => {
      const position = add(die!.position, add(die!.position, palm, -1), scatter * share);
      return act.tipped({ ...die!, position }, dimensions.dieSize, share, 60 * share * (1 - share));
    });
  script.play({ ms: chance.between(120, 300), at: (share) => ({ dice: slipping(share), hand: palm }) });
  linger(script, palm, chance.between(250, 900));
}

function anyFace({ chance, dimensions }: Script, [x, y]: Vec3, spin: number): DiePose {
  return resting(dimensions.dieSize, x, y, faceDown(chance.whole(1, 6), spin));
}

/** A hand brings the dice numbered in `which` to lie as in `dice`, and leaves. Answers with where it let go. */
function setDown(script: Script, which: readonly number[], dice: act.Dice): Vec3 {
  const { chance } = script;
  const palm = gripOn(which.map((n) => dice[n]!));
  const ms = script.reachMs() + chance.between(0, 250);
  script.play(act.backwards(act.carryOff(ms, dice, which, [palm, script.offstage], script.closing())));
  linger(script, palm, chance.pick([100, 150, 220, 300, 450]));
  withdraw(script, palm);
  return palm;
}

/** Between the pick-up and the next throw. `next` is the seat that takes up what is laid down. */
export function pause(script: Script, how: Pausing, next: number): void {
  const { chance, dimensions } = script;
  rest(script, ...((how === 'quick' ? [100, 200] : [300, 700]) as [number, number]));
  if (script.dice.some(Boolean) || how === 'plain' || how === 'quick') return;
  const place = script.placeWithin(how === 'set-down-for-the-cup' ? CUP_RADIUS + 0.8 : 2.2);
  if (how === 'wiped') {
    reachFor(script, act.above(place, act.PALM.gripping));
    withdraw(script, act.above(place, act.PALM.gripping));
    return;
  }
  const line = chance.between(0, TURN);
  const apart = chance.between(1.1, how === 'set-down-singly' ? 3 : 1.9);
  // Dice that touch lie square to each other.
  const askew = Math.min(0.6, 0.7 * (apart - 1.05));
  const dice = [-0.5, 0.5].map((way) =>
    anyFace(script, add(place, heading(line), way * apart * dimensions.dieSize), line + askew * chance.between(-1, 1)),
  );
  if (how === 'set-down-singly') setDown(script, [0], [dice[0]!, null]);
  setDown(script, how === 'set-down-singly' ? [1] : BOTH, dice);
  rest(script, 400, 1200);
  if (how === 'set-down-for-the-cup') return;
  script.passTo(next);
  reachFor(script, gripOn(dice));
  carry(script, BOTH, gripOn(dice));
  rest(script, 150, 600);
}

/** A cup is put over dice that lie together, perhaps pushed a little way, and lifted. */
export function coverAndLift(script: Script): void {
  const { chance, dice, offstage } = script;
  const place = act.above(act.middleOf(dice), 0);
  const push = add([0, 0, 0], place, -chance.pick([0, chance.next()]));
  script.play(act.cupMoves(350, dice, place, offstage, 'down'), {
    ms: chance.between(300, 900),
    at(share) {
      const by = act.between([0, 0, 0], push, share);
      return { dice: act.shifted(dice, by), cup: add(place, by) };
    },
  });
  script.play(act.cupMoves(350, script.dice, add(place, push), offstage, 'up'));
  rest(script, 800, 1000);
}
