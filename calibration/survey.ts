// Measures the lens and the tray from the empty tray's edges: what is straight in the world must come out straight.
import { bend, straighten } from '../src/vision/lens.ts';
import { distance, mean, plus, times } from '../src/vision/plane.ts';
import type { Edge, Point } from '../src/vision/types.ts';
import type { Survey } from './profile.ts';

type Shape = Pick<Survey, 'width' | 'height'>;

/** The places p with p · (cos angle, sin angle) = offset, in half diagonals, and how many edges lie on it. */
interface Line {
  readonly angle: number;
  readonly offset: number;
  readonly votes: number;
}

const MOST_EDGES = 5000;
const ANGLES = 360;
/** How many steps of angle an edge's own direction may be off. */
const ANGLE_TOLERANCE = 16;
const OFFSETS = 720;
const SPAN = 1.5;
/** A side of the tray is within this many radians of the frame's. */
const SQUARENESS = 0.3;

/** With the distortion `known`, it only looks for the tray, which is much quicker. */
export function surveyTray({ width, height }: Shape, allEdges: readonly Edge[], known?: Survey): Survey {
  const shape = { width, height };
  const every = Math.ceil(allEdges.length / MOST_EDGES);
  const edges = allEdges.filter((_, i) => i % every === 0);
  const { barrel, barrelError } = known ?? findBarrel(shape, edges);
  const lens = { ...shape, barrel };
  const votes = vote(
    edges,
    edges.map((edge) => straighten(lens, edge)),
  );
  const sides = findSides(lens, votes, every);
  const corners = sides?.map((side, i) => meet(side, sides[(i + 1) % 4]!));
  const outline = corners?.flatMap((corner, i) =>
    [0, 1, 2, 3, 4, 5].map((step) => bend(lens, plus(times(corner, 1 - step / 6), corners[(i + 1) % 4]!, step / 6))),
  );
  return { ...shape, barrel, barrelError, outline: outline ?? null, keystone: sides ? keystoneOf(sides) : null };
}

/** Whether the tray's outline is no longer where the survey found it: few edges run within `tolerance` pixels of it. */
export function hasMoved({ outline }: Survey, edges: readonly Edge[], tolerance: number): boolean {
  if (!outline) return false;
  const stillThere = outline.filter((point, i) => {
    const along = plus(outline[(i + 1) % outline.length]!, point, -1);
    const direction = Math.atan2(along.y, along.x);
    return edges.some((edge) => distance(edge, point) < tolerance && Math.abs(Math.cos(edge.normal - direction)) < 0.2);
  });
  // After a move half of it may lie on the walls, whose grain runs the same way.
  return stillThere.length < 0.6 * outline.length;
}

const COS = Float32Array.from({ length: ANGLES }, (_, i) => Math.cos((i * Math.PI) / ANGLES));
const SIN = Float32Array.from({ length: ANGLES }, (_, i) => Math.sin((i * Math.PI) / ANGLES));

/** A Hough transform, in which each edge votes only for lines near its own direction. */
function vote(edges: readonly Edge[], places: readonly Point[]): Float32Array {
  const votes = new Float32Array(ANGLES * OFFSETS + 1);
  places.forEach(({ x, y }, i) => {
    const own = Math.round((edges[i]!.normal * ANGLES) / Math.PI) + 2 * ANGLES;
    for (let step = own - ANGLE_TOLERANCE; step <= own + ANGLE_TOLERANCE; step++) {
      const angle = step % ANGLES;
      const offset = ((x * COS[angle]! + y * SIN[angle]!) / SPAN + 1) * (OFFSETS / 2);
      if (offset < 0 || offset >= OFFSETS) continue;
      const cell = Math.floor(offset);
      votes[angle * OFFSETS + cell]! += 1 - (offset - cell);
      votes[angle * OFFSETS + cell + 1]! += offset - cell;
    }
  });
  return votes;
}

function findBarrel(shape: Shape, edges: readonly Edge[]): Pick<Survey, 'barrel' | 'barrelError'> {
  const straightness = (barrel: number): number => {
    const places = edges.map((edge) => straighten({ ...shape, barrel }, edge));
    // At one size, or the smaller picture would look the straighter.
    const size = Math.sqrt(mean(places.map(({ x, y }) => x * x + y * y)));
    const votes = vote(
      edges,
      places.map((place) => times(place, 0.6 / size)),
    );
    let sum = 0;
    for (let i = 0; i < votes.length; i++) {
      const square = votes[i]! * votes[i]!;
      sum += square * square * square;
    }
    return sum;
  };
  const best = (choices: number[]): { barrel: number; clearness: number } => {
    const scores = choices.map(straightness);
    const top = Math.max(...scores);
    return { barrel: choices[scores.indexOf(top)]!, clearness: top / Math.min(...scores) };
  };
  const coarse = edges.length > 200 ? best([-0.08, 0, 0.07, 0.14, 0.22, 0.31, 0.42, 0.56]) : null;
  // Small cameras bend lines outwards, so a best fit that bends them inwards has followed smears.
  if (!coarse || !(coarse.clearness > 3) || coarse.barrel < 0) return { barrel: 0.06, barrelError: 0.07 };
  const { barrel } = best([-0.045, -0.03, -0.015, 0, 0.015, 0.03, 0.045].map((step) => coarse.barrel + step));
  return { barrel, barrelError: 0.025 };
}

/** The outermost long line on each side, clockwise from the right: the walls stand on the edge of the glass. */
function findSides(lens: Shape & Pick<Survey, 'barrel'>, votes: Float32Array, every: number): Line[] | null {
  // Edges are found in a picture 640 wide, one to a pixel.
  const lengths = [(640 * lens.height) / lens.width, 640];
  const sides = [0, 1, 2, 3].map((quarter) => {
    const lines: Line[] = [];
    const reach = Math.round((SQUARENESS * ANGLES) / Math.PI);
    for (let step = (quarter * ANGLES) / 2 - reach; step <= (quarter * ANGLES) / 2 + reach; step++) {
      const turn = (step + 2 * ANGLES) % (2 * ANGLES);
      const row = (turn % ANGLES) * OFFSETS;
      for (let cell = OFFSETS / 2 + 40; cell < OFFSETS - 1; cell++) {
        const at = row + (turn < ANGLES ? cell : OFFSETS - cell);
        const count = every * (votes[at]! + 0.7 * (votes[at - 1]! + votes[at + 1]!));
        const offset = ((2 * cell) / OFFSETS - 1) * SPAN;
        if (count > 0.33 * lengths[quarter % 2]!)
          lines.push({ angle: (step * Math.PI) / ANGLES, offset, votes: count });
      }
    }
    const outermost = Math.max(...lines.map(({ offset }) => offset));
    return lines.filter(({ offset }) => offset > outermost - 0.02).sort((a, b) => b.votes - a.votes)[0];
  });
  return sides.every((side) => side !== undefined) ? sides : null;
}

function cross([a, b, c]: readonly number[], [d, e, f]: readonly number[]): [number, number, number] {
  return [b! * f! - c! * e!, c! * d! - a! * f!, a! * e! - b! * d!];
}

function crossing(...lines: [Line, Line]): [number, number, number] {
  const [a, b] = lines.map(({ angle, offset }) => [Math.cos(angle), Math.sin(angle), -offset]);
  return cross(a!, b!);
}

function meet(a: Line, b: Line): Point {
  const [x, y, w] = crossing(a, b);
  return { x: x / w, y: y / w };
}

/** Opposite walls are parallel, so they meet on the glass's horizon. */
function keystoneOf([right, bottom, left, top]: readonly Line[]): Point {
  const [x, y, w] = cross(crossing(right!, left!), crossing(bottom!, top!));
  return { x: x / w, y: y / w };
}
