// The ways in which simulated players make dice roll. Each answers with when the players can see the roll.
import type { Thrower } from '../physics.ts';
import { add, heading } from '../random-builds/poses.ts';
import type { DiePose, Vec3 } from '../scene.ts';
import * as act from './gestures.ts';
import { type Beat, lengthOf } from './moment.ts';
import { CUP_RADIUS, type Script } from './script.ts';

export interface Throwers {
  readonly tray: Thrower;
  readonly cup: Thrower;
}

/** `appears`: the film shows only the result. `lobbed`: the hand stays out of the picture. */
type Tossing = 'tossed' | 'gentle' | 'held-first' | 'poured' | 'lobbed' | 'appears';
export type Throwing = Tossing | 'one-flies-out' | 'slammed' | 'shaken-on-the-tray';

export function throwDice(script: Script, throwers: Throwers, how: Throwing): number {
  if (how === 'slammed' || how === 'shaken-on-the-tray') return underCup(script, throwers.cup, how === 'slammed');
  if (how === 'one-flies-out') {
    toss(script, throwers.tray, [0], 'tossed');
    script.play(act.still(script.chance.between(400, 1200), { dice: script.dice }));
  }
  const inHand = [0, 1].filter((n) => !script.dice[n]);
  return toss(script, throwers.tray, inHand, how === 'one-flies-out' ? 'tossed' : how);
}

function toss(script: Script, thrower: Thrower, which: readonly number[], how: Tossing): number {
  const { chance, dice: before, offstage, side } = script;
  const lying = before.filter((die) => die !== null);
  const vigour = how === 'gentle' ? chance.between(0.2, 0.5) : chance.between(0.5, 1.2);
  const whole = thrower(which.length, lying, () => chance.next(), { from: side, vigour });
  const tumble = how === 'appears' ? [whole.at(-1)!, whole.at(-1)!] : whole;
  const among = (thrown: readonly DiePose[]): act.Dice => before.map((die, n) => thrown[which.indexOf(n)] ?? die);
  const rolling = act.tumbling(tumble, among);
  const release = act.middleOf(tumble[0]!);
  const palm = add(add(release, [0, 0, chance.between(15, 40)]), heading(side), chance.between(0, 35));
  const [staying, leaving] = [chance.pick([0, 0, 0, 80, how === 'gentle' ? 80 : 300]), script.reachMs()];
  const afterwards: Beat[] = [];
  if (how === 'poured') {
    const mouth = add(palm, heading(side), 20);
    const cupGoes = (ms: number, from: Vec3, to: Vec3): Beat => ({
      ms,
      at: (share) => ({ dice: before, cup: act.between(from, to, share) }),
    });
    script.play(cupGoes(script.reachMs(), offstage, mouth));
    afterwards.push(cupGoes(staying + 100, mouth, mouth), cupGoes(leaving, mouth, offstage));
  } else if (how !== 'lobbed' && how !== 'appears') {
    const held = among(tumble[0]!);
    script.play(act.backwards(act.carryOff(script.reachMs(), held, which, [palm, offstage], script.closing())));
    if (how === 'held-first') script.play(act.still(chance.between(200, 1200), { dice: held, hand: palm }));
    afterwards.push(act.handHovers(staying, before, palm, 4), act.handMoves(leaving, before, palm, offstage));
  }
  const ms = rolling.ms - act.settlingTime(tumble);
  const restsAt = script.now + ms;
  script.rolls(which, ms);
  script.play(act.meanwhile(rolling, [...afterwards, act.still(1, { dice: before })]));
  return restsAt;
}

function underCup(script: Script, thrower: Thrower, slammed: boolean): number {
  const { chance, dimensions, offstage } = script;
  const place = slammed ? script.placeWithin(CUP_RADIUS + 0.8) : act.above(act.middleOf(script.dice), 0);
  const tumbles = Array.from({ length: slammed ? 1 : chance.whole(2, 3) }, () => thrower(2, [], () => chance.next()));
  const rattles = tumbles.map((tumble, n) =>
    act.tumbling(n < tumbles.length - 1 ? tumble.slice(0, 30) : tumble, (dice) => dice),
  );
  const swirl = slammed ? 0 : dimensions.dieSize * chance.between(0.5, 1.6);
  script.play(act.cupMoves(slammed ? chance.between(150, 350) : 350, script.dice, place, offstage, 'down'));
  script.rolls([0, 1], lengthOf(rattles));
  script.play(act.underCup(rattles, place, swirl, chance.between(220, 420)));
  script.play(act.still(chance.between(250, 1000), { dice: script.dice, cup: place }));
  const [lifted, lifting] = [script.now, chance.between(250, 450)];
  script.play(act.cupMoves(lifting, script.dice, place, offstage, 'up'));
  return lifted + lifting / 4;
}
