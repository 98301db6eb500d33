// Labelled windows onto random tables, seen from below and from above.
import type { Chance } from '../simulator/chance.ts';
import { coin, crumbs, drop } from '../simulator/random-builds/clutter.ts';
import { anyColour } from '../simulator/random-builds/colours.ts';
import { type RandomDie, randomDie } from '../simulator/random-builds/dice.ts';
import { blur, screen } from '../simulator/random-builds/glass-effects.ts';
import { onlooker } from '../simulator/random-builds/onlooker.ts';
import {
  add,
  DEGREE,
  edgeAngle,
  faceDown,
  heading,
  overlap,
  resting,
  TURN,
  touching,
} from '../simulator/random-builds/poses.ts';
import { glint, layered, type Patch, shadow, somewhere, veil } from '../simulator/random-builds/surfaces.ts';
import { DieSolid, type Lighting } from '../simulator/render/die.ts';
import type { Optics } from '../simulator/render/optics.ts';
import { type Backdrop, type Solid, unit } from '../simulator/render/ray.ts';
import { develop } from '../simulator/render/sensor.ts';
import { drawSolids, paintBackdrop } from '../simulator/render/stage.ts';
import type { DiePose, Quaternion } from '../simulator/scene.ts';
import type { Picture } from '../vision/types.ts';
import { coverGrid, coversOver, hiddenShare } from './covers.ts';
import { farTray, lookAlike, tableAround, trayAround } from './grounds.ts';
import { type Label, labelOf } from './labels.ts';
import type { Lettering } from './lettering.ts';

export interface Window {
  readonly pixels: number;
  /** How many pixels a die is wide. */
  readonly die: number;
  /**
   * A close-up has one die, or something that is not a die, in its middle. A field has many dice, or none that are
   * of a size to count. A photograph has a few, and is held upright: slanted dice show their sides below their tops.
   */
  readonly kind: 'close-up' | 'field' | 'photograph';
  /** About this share of the pictures have a hand over the dice, and as many a cup. */
  readonly covered: number;
  /** Every die is of a size to count, and a camera above leaves room for a cup under it. */
  readonly asInPlay?: true;
}

export interface SceneLabel extends Label {
  readonly numerals: boolean;
  /** The share of the face that a hand or a cup hides. */
  readonly hidden: number;
  /** In degrees, and not counting the slant of the view. */
  readonly lean: number;
}

export interface Scene {
  readonly picture: Picture;
  readonly labels: readonly SceneLabel[];
  /** Whether each cell of a grid shows a cup, and then whether each shows a hand. */
  readonly cover: Uint8Array;
}

/** What the parts of one scene share. Lengths are millimetres. */
interface Setting {
  readonly chance: Chance;
  readonly kind: Window['kind'];
  readonly below: boolean;
  readonly size: number;
  readonly patch: Patch;
  readonly lettering: Lettering;
}

interface Placed {
  readonly look: RandomDie;
  readonly pose: DiePose;
  readonly upright: Quaternion;
  readonly lean: number;
  readonly numerals: boolean;
}

const COUNTS = { 'close-up': [1, 1, 1, 2, 2, 3], field: [0, 2, 3, 5, 7, 9], photograph: [0, 1, 1, 2, 2, 3, 5] };

/** `slant` tips every die alike, which is how they look to a camera that is not straight over them. */
function placeDice({ chance, kind, below, size, patch, lettering }: Setting, slant: number): Placed[] {
  const glyphs = chance.maybe(below ? 0.18 : 0.36) ? chance.pick(lettering.numerals) : undefined;
  const options = { glyphs, exotic: !below || chance.maybe(0.25) };
  const towards = kind === 'photograph' ? TURN / 4 + 0.3 * chance.normal() : chance.between(0, TURN);
  const dice: Placed[] = [];
  let look = randomDie(chance, size, options);
  for (let n = chance.pick(COUNTS[kind]); n > 0; n--) {
    if (chance.maybe(0.45)) look = randomDie(chance, size, options);
    const last = dice.at(kind === 'close-up' ? 0 : -1)?.pose;
    const spin = last && chance.maybe(0.4) ? edgeAngle(last) + 0.05 * chance.normal() : chance.between(0, TURN);
    const cocked = kind === 'photograph' ? slant === 0 && chance.maybe(0.08) : below && chance.maybe(0.25);
    const face = chance.whole(1, 6);
    const lean = cocked ? chance.between(5, 42) : 0;
    const rotation = cocked
      ? faceDown(face, spin, lean * DEGREE, chance.between(0, TURN))
      : faceDown(face, spin, slant, towards);
    const [x, y] = kind === 'close-up' && !last ? [patch.x, patch.y] : somewhere(chance, patch);
    let pose = resting(size, x, y, rotation, below && chance.maybe(0.05) ? chance.between(0, 12) : 0);
    if (last && chance.maybe(kind === 'close-up' ? 0.75 : 0.3)) pose = touching(chance, size, last, rotation);
    if (dice.some((other) => overlap(size, other.pose, pose))) continue;
    dice.push({ look, pose, upright: faceDown(face, 0), numerals: !!glyphs, lean });
  }
  return dice;
}

function randomLighting({ chance, below }: Setting): Lighting {
  const count = below ? chance.pick([2, 4, 4]) : chance.pick([1, 1, 2]);
  const [start, rise] = [chance.between(0, TURN), below ? chance.between(0.35, 1.5) : 0.4 * 25 ** chance.next()];
  const lamps = Array.from({ length: count }, (_, i) =>
    unit(add(heading(start + (i * TURN) / count + 0.3 * chance.normal()), [0, 0, -rise])),
  );
  return { lamps, ambient: chance.between(below ? 0.2 : 0.05, 0.8), reach: 18 * 20 ** chance.next() };
}

/** Coins, crumbs and drops, clear of the dice. A close-up with no die may have one in its middle. */
function litter({ chance, kind, below, size, patch }: Setting, dice: readonly Placed[]): Solid[] {
  const isClear = ({ centre: [u, v], radius }: Solid): boolean =>
    dice.every(({ pose }) => Math.hypot(pose.position[0] - u, pose.position[1] - v) > radius + 0.65 * size);
  return Array.from({ length: chance.whole(-1, kind === 'close-up' ? 1 : 4) }, () => {
    const [u, v] = kind === 'close-up' && dice.length === 0 ? [patch.x, patch.y] : somewhere(chance, patch);
    if (chance.maybe(below ? 0.5 : 0.25)) return [coin(chance, u, v)];
    return chance.pick([crumbs(chance, u, v), [drop(chance, u, v)]]);
  })
    .flat()
    .filter(isClear);
}

function groundOf(setting: Setting, dice: readonly Placed[], boxed: boolean): Backdrop {
  const { chance, kind, below, size, patch, lettering } = setting;
  const [x, y] = dice[0]?.pose.position ?? [patch.x, patch.y];
  const die = { at: [x, y] as const, size, body: dice[0]?.look.body ?? anyColour(chance) };
  const decoy = kind === 'close-up' && dice.length === 0;
  const watched = kind === 'field' && chance.maybe(0.3);
  const watcher = watched ? onlooker(chance, x + 20 * chance.normal(), y + 20 * chance.normal()) : undefined;
  const layers = [
    below && !boxed && chance.maybe(0.9)
      ? trayAround(chance, patch, size, watcher)
      : tableAround(chance, { ...patch, span: patch.span * (decoy ? 0.5 : 1) }, die, lettering),
  ];
  if (decoy && !below && chance.maybe(0.5)) layers.push(lookAlike(chance, die.at, lettering));
  return layered(layers);
}

export function randomScene(chance: Chance, window: Window, lettering: Lettering): Scene {
  const { kind, pixels } = window;
  const below = chance.maybe(kind === 'photograph' ? 0.2 : kind === 'field' ? 0.6 : 0.42);
  const size = chance.between(12, 19);
  const depth = size * chance.between(below ? 6 : 9, 22) * (window.asInPlay && !below ? 1.8 : 1);
  const slant = below || chance.maybe(0.5) ? 0 : chance.between(0, 48) * DEGREE;
  const offAxis = depth * chance.next() ** 0.8 * (below ? 0.95 : 0.45 * (1 - slant));
  const [x, y] = add([0, 0, 0], heading(chance.between(0, TURN)), offAxis);
  // From afar, a tray with dice in it must not pass for a die with pips.
  const anySize = kind === 'field' && !window.asInPlay;
  const afar = anySize && chance.maybe(0.22);
  const boxed = afar || (kind === 'photograph' && chance.maybe(0.2));
  // Nor, from near, a pip or a numeral for a die.
  const near = anySize && !afar && chance.maybe(0.12);
  const zoom = (afar ? chance.between(3, 6.5) : near ? 50 * 3 ** chance.next() : window.die) / size;
  const patch = { x, y, span: pixels / zoom };
  const optics: Optics = {
    width: pixels,
    height: pixels,
    axis: { x: (pixels - 1) / 2 - x * zoom, y: (pixels - 1) / 2 - y * zoom },
    focal: depth * zoom,
    barrel: 0,
    position: [0, 0, -depth],
    rotation: [0, 0, 0, 1],
    mirrored: false,
  };
  const setting = { chance, kind, below, size, patch, lettering };
  const middle = {
    x,
    y,
    span: boxed ? patch.span * chance.between(0.2, 0.6) : patch.span - (kind === 'photograph' ? 2 * size : 0),
  };
  const dice = kind === 'close-up' && chance.maybe(0.16) ? [] : placeDice({ ...setting, patch: middle }, slant);
  const lighting = randomLighting(setting);
  const first = dice[0]?.pose.position ?? [x, y, 0];
  const lean = add([0, 0, 0], heading(chance.between(0, TURN)), Math.tan(slant));
  const covers = coversOver({ ...setting, lean, often: afar || near ? 0 : window.covered }, first);
  // Etched glass blurs what is behind the near face, and from above so does a shallow focus.
  const scatter = chance.maybe(below ? 0.33 : 0.25) ? chance.between(0.04, below ? 0.3 : 0.15) : 0;
  const shadows = !below || chance.maybe(0.3) ? dice.map(({ pose }) => pose).map(shadow(chance, size)) : [];
  const ground = groundOf(setting, dice, boxed);
  const exposure = paintBackdrop(
    optics,
    layered([boxed && chance.maybe(0.7) ? farTray(chance, middle, ground) : ground, ...shadows, ...covers.shadows]),
  );
  if (scatter) blur(exposure, zoom * scatter * 18);
  const solids = dice.map(({ look, pose }) => new DieSolid(look, pose, lighting));
  drawSolids(exposure, optics, [...solids, ...litter(setting, dice), ...covers.cups, ...covers.hands], scatter);
  if (chance.maybe(below ? 0.8 : 0.15)) {
    const glare =
      below && chance.maybe(0.18)
        ? [glint(chance, { x: first[0], y: first[1], span: size * chance.pick([0.2, 0.7]) }, 0.95)]
        : [];
    screen(
      exposure,
      paintBackdrop(optics, layered([veil(chance, patch, chance.between(0, below && scatter ? 0.3 : 0.08)), ...glare])),
    );
  }
  const labels = (afar ? [] : dice).map(({ pose, upright, numerals, lean }) => {
    const label = labelOf(optics, size, pose, upright);
    return { ...label, numerals, lean, hidden: below ? 0 : hiddenShare(optics, covers, label) };
  });
  const cover = kind === 'field' ? coverGrid(optics, covers, below) : new Uint8Array();
  return { picture: develop(exposure, chance, chance.next() * 4), labels, cover };
}
