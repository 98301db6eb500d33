// Evidence straight from the pixels: what there is at each of the nine sites where a face can have a pip.
// A glint can look like a pip to the network, but it is seldom just like the face's other pips.
import type { Axes } from '../lens.ts';
import { clamp, mean, median, middleOf, plus } from '../plane.ts';
import type { Picture, Point } from '../types.ts';
import { type Ink, inkOf } from './ink.ts';
import type { Pyramid } from './pyramid.ts';
import { patchOf, type Square } from './square.ts';

export interface Site {
  /** In sides from the face's middle. */
  readonly place: Point;
  /** The mean, the most and the least ink there: 0 for bare body, and 1 for a pip. */
  readonly ink: number;
  readonly inkiest: number;
  readonly palest: number;
  /** How much it differs from the pip most like it: 0 if not at all, and 1 if as much as bare body does. */
  readonly unlike: number;
  /** How much of a pip's shape there is, however washed out: 0 for none, and 1 for a whole pip. */
  readonly trace: number;
}

export interface Pips extends Pick<Ink, 'layout' | 'light'> {
  /** Row by row. */
  readonly sites: readonly Site[];
  /** From the face's middle to that of its pips. */
  readonly shift: Point;
  /** The straightened face: 0 for bare body, and 1 for a pip. */
  readonly amounts: Float32Array;
}

const SIZE = 32;
/** No pip but an ace is wider, in sides from its middle. */
const REACH = 0.16;
const RIM = 0.035;

/** A number for each pixel of the crop, or of a disc in it. */
type Plane = Float32Array;

/** `face` only guides the search for the colours and the spread of the pips. Every site is measured alike. */
export function studyPips(pyramid: Pyramid, axes: Axes, square: Square, face: number): Pips {
  const crop = pyramid.cut(patchOf(axes, square, 1 / SIZE), SIZE);
  const ink = inkOf(crop, face);
  const { layout, light } = ink;
  const pips = ink.sites.flatMap((_, site) => (layout[site] === 'o' ? [site] : []));
  const reach = Math.min(REACH, 0.75 * ink.sites[8]!.x);
  const { amounts, colours } = planesOf(crop, ink);
  const wide = discOf(reach);
  // Only a pip and its rim count: past a rounded corner is the room, and a translucent body is uneven.
  const inked = (site: number): number => countOver(sampleAt([amounts], ink.sites[site]!, wide), 0.5) / wide.length;
  const radius = Math.max(RIM, reach * Math.sqrt(Math.min(...pips.map(inked))));
  const disc = discOf(radius + RIM);
  const centred = (place: Point): Point => plus(place, pullOf(sampleAt([amounts], place, disc), disc));
  const found = ink.sites.map((place, site) => (pips.includes(site) ? centred(centred(place)) : null));
  const shift = middleOf(pips.map((site) => plus(found[site]!, ink.sites[site]!, -1)));
  const places = ink.sites.map((place, site) => found[site] ?? plus(place, shift));
  const inks = places.map((place) => sampleAt([amounts], place, disc));
  const marks = places.map((place) => sampleAt(colours, place, disc));
  const usual = disc.map((_, i) => median(pips.map((site) => inks[site]![i]!)));
  const level = mean(usual);
  const shape = new Float32Array(usual.map((amount) => amount - level));
  const inCore = disc.flatMap(({ x, y }, i) => (x ** 2 + y ** 2 <= radius ** 2 ? [i] : []));
  const squares = marks.map((mark) => product(mark, mark));
  const difference = (site: number, pip: number): number =>
    (squares[site]! - 2 * product(marks[site]!, marks[pip]!)) / (squares[pip]! + 1) + 1;
  const sites = inks.map((own, site) => {
    const core = new Float32Array(inCore.map((i) => own[i]!)).sort();
    const others = pips.filter((pip) => pip !== site).map((pip) => difference(site, pip));
    return {
      place: places[site]!,
      ink: core[core.length >> 1]!,
      inkiest: core.at(-1 - (core.length >> 3))!,
      palest: core[core.length >> 3]!,
      unlike: others.length > 0 ? Math.min(...others) : 0,
      trace: product(shape, own) / (product(shape, shape) + 0.01),
    };
  });
  return { layout, light, sites, shift, amounts };
}

/** The steps to every pixel within `radius`. */
function discOf(radius: number): Point[] {
  const steps: Point[] = [];
  const most = Math.floor(radius * SIZE);
  for (let y = -most; y <= most; y++) {
    for (let x = -most; x <= most; x++) {
      if (x * x + y * y <= (radius * SIZE) ** 2) steps.push({ x: x / SIZE, y: y / SIZE });
    }
  }
  return steps;
}

/** Each colour of the crop less the body's, and the ink that this amounts to. */
function planesOf({ data }: Picture, { body, gauge }: Ink): { amounts: Plane; colours: Plane[] } {
  const amounts = new Float32Array(SIZE * SIZE);
  const colours = body.map((level, channel) => {
    const plane = new Float32Array(SIZE * SIZE);
    for (let i = 0; i < plane.length; i++) {
      plane[i] = data[3 * i + channel]! - level;
      amounts[i]! += plane[i]! * gauge[channel]!;
    }
    return plane;
  });
  return { amounts, colours };
}

/** Reads between the pixels of each plane in turn. */
function sampleAt(planes: readonly Plane[], place: Point, steps: readonly Point[]): Plane {
  const sample = new Float32Array(planes.length * steps.length);
  for (let n = 0; n < steps.length; n++) {
    const x = clamp((place.x + steps[n]!.x + 0.5) * SIZE - 0.5, 0, SIZE - 1.001);
    const y = clamp((place.y + steps[n]!.y + 0.5) * SIZE - 0.5, 0, SIZE - 1.001);
    const right = x - Math.floor(x);
    const down = y - Math.floor(y);
    const i = Math.floor(y) * SIZE + Math.floor(x);
    for (let channel = 0; channel < planes.length; channel++) {
      const plane = planes[channel]!;
      const upper = plane[i]! + right * (plane[i + 1]! - plane[i]!);
      const lower = plane[i + SIZE]! + right * (plane[i + SIZE + 1]! - plane[i + SIZE]!);
      sample[channel * steps.length + n] = upper + down * (lower - upper);
    }
  }
  return sample;
}

function countOver(inks: Plane, least: number): number {
  let count = 0;
  for (let i = 0; i < inks.length; i++) if (inks[i]! > least) count++;
  return count;
}

/** The step towards the middle of the ink in a sample. */
function pullOf(inks: Plane, steps: readonly Point[]): Point {
  let [x, y, total] = [0, 0, 1e-6];
  for (let i = 0; i < steps.length; i++) {
    const weight = clamp(inks[i]! - 0.4, 0, 0.6);
    x += weight * steps[i]!.x;
    y += weight * steps[i]!.y;
    total += weight;
  }
  return { x: x / total, y: y / total };
}

function product(a: Plane, b: Plane): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}
