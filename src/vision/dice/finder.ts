// The first stage: where might dice be, and where is a hand or a cup?
import { wholeOf } from '../frames.ts';
import { Network, type OutputMap } from '../nn/network.ts';
import { widen } from '../opencv.ts';
import { clamp, distance, sigmoid } from '../plane.ts';
import type { Cover, Point } from '../types.ts';
import type { Pyramid } from './pyramid.ts';

export interface Spot {
  readonly centre: Point;
  /** In pixels. */
  readonly side: number;
  readonly chance: number;
}

export interface Search {
  readonly spots: readonly Spot[];
  /** One for each cell of a grid, a little more than a die apart. */
  readonly covers: readonly Cover[];
}

const network = new Network('finder', ['die', 'offset', 'logSize', 'cup', 'hand']);

/** The network finds dice from 0.7 to 1.4 times this many pixels wide. */
export const FINDER_SIDE = network.input.die;
/** Dice of a known size are found as surely at the small end of that range, where a search takes a quarter less. */
export const KNOWN_SIZE_SHRINK = 1.15;
/** A picture in which nothing is this bright is brightened, but as if something were at least this bright. */
const [BRIGHT, DIMMEST] = [190, 40];

/** Searches for dice about `side` pixels wide, and keeps the spots whose chance is over `least`. */
export function findSpots(pyramid: Pyramid, side: number, least: number, region = wholeOf(pyramid.frame)): Search {
  const small = pyramid.scaled(FINDER_SIDE / side, region);
  const [sx, sy] = [region.width / small.width, region.height / small.height];
  // A die that fills its picture needs some room round it.
  const margin = Math.min(pyramid.frame.width, pyramid.frame.height) < 5 * side ? FINDER_SIDE : 0;
  const { width, height, data } = margin ? widen(small, margin) : small;
  const gain = BRIGHT / clamp(pyramid.levelAt(1), DIMMEST, BRIGHT);
  const grey = 102 / gain;
  const { die, offset, logSize, cup, hand } = network.run(width, height, data, [grey, grey, grey], (gain * 4) / 255);
  const inFrame = (map: OutputMap, cell: number, dx = 0, dy = 0): Point => ({
    x: region.left + ((cell % map.width) * map.stride + dx - margin + 0.5) * sx - 0.5,
    y: region.top + (Math.floor(cell / map.width) * map.stride + dy - margin + 0.5) * sy - 0.5,
  });
  const leastLogit = Math.log(least / (1 - least));
  const spots: Spot[] = [];
  for (let cell = 0; cell < die.values.length; cell++) {
    if (die.values[cell]! < leastLogit || !isPeak(die, cell)) continue;
    spots.push({
      centre: inFrame(die, cell, offset.values[2 * cell], offset.values[2 * cell + 1]),
      side: FINDER_SIDE * sx * Math.exp(logSize.values[cell]!),
      chance: sigmoid(die.values[cell]!),
    });
  }
  const covers = Array.from(cup.values, (logit, cell) => ({
    centre: inFrame(cup, cell),
    cup: sigmoid(logit),
    hand: sigmoid(hand.values[cell]!),
  }));
  return { spots, covers };
}

export function coverAt(covers: readonly Cover[], pixel: Point): Cover {
  return covers.reduce((a, b) => (distance(a.centre, pixel) < distance(b.centre, pixel) ? a : b));
}

export function likeliestFirst(spots: readonly Spot[]): Spot[] {
  return spots.toSorted((a, b) => b.chance - a.chance);
}

function isPeak({ width, height, values }: OutputMap, cell: number): boolean {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  const at = (dx: number, dy: number): number =>
    values[clamp(row + dy, 0, height - 1) * width + clamp(column + dx, 0, width - 1)]!;
  return [-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => at(dx, dy) <= values[cell]!));
}
