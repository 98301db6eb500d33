// A small model that turns clues into probabilities. src/training/decide.py fits one for trays and one for photographs.
import { checkVersion, readModel } from '../nn/model-file.ts';
import { sigmoid, softmax } from '../plane.ts';
import type { Bounds, Evidence, View } from '../types.ts';
import { byValue } from './view.ts';

export type Clues = Readonly<Record<string, number>>;

export interface CandidateClues {
  /** Of the thing as a whole. */
  readonly common: Clues;
  /** For and against each of the faces 1 to 6. `named` marks the one that the network names. */
  readonly faces: readonly Clues[];
}

/** A bias, and then a weight for each input. */
type Unit = readonly number[];

export interface Decision {
  readonly version: number;
  readonly clues: readonly string[];
  /** Rectified sums of the clues. */
  readonly hidden: readonly Unit[];
  /** Logits, from the clues and then the hidden units. `face` scores one face; the rest are taken at the named face. */
  readonly outputs: Readonly<Record<'face' | 'die' | 'cocked' | 'lifted', Unit>> & { readonly misread?: Unit };
  /** What the chance of being cocked or lifted is multiplied by and added to the logit of `misread`. */
  readonly misreadIfAskew?: number;
  /** Chosen on builds that the weights were not fitted to. */
  readonly bounds: Bounds;
}

export type DecisionKind = 'tray' | 'photo';

const FORMAT_VERSION = 2;

function load(kind: DecisionKind): Decision {
  const file = `decision-${kind}.json`;
  const decision: Decision = JSON.parse(readModel(file).toString());
  checkVersion(file, decision.version, FORMAT_VERSION);
  return decision;
}

const DECISIONS = { tray: load('tray'), photo: load('photo') };

export const BOUNDS = { tray: DECISIONS.tray.bounds, photo: DECISIONS.photo.bounds };

export function decide(kind: DecisionKind, { common, faces }: CandidateClues, view: View): Evidence {
  const { clues, hidden, outputs, misreadIfAskew = 0 } = DECISIONS[kind];
  const shared = clues.map((name) => common[name] ?? 0);
  const sharedSums = hidden.map((unit) => sum(unit, shared));
  const inputs = faces.map((own) => {
    const [values, sums] = [[...shared], [...sharedSums]];
    for (const [name, value] of Object.entries(own)) {
      const n = clues.indexOf(name);
      if (n < 0 || value === 0) continue;
      values[n] = value;
      for (let unit = 0; unit < hidden.length; unit++) sums[unit]! += hidden[unit]![n + 1]! * value;
    }
    return values.concat(sums.map((total) => Math.max(0, total)));
  });
  const named = inputs[faces.findIndex((own) => own.named)]!;
  const die = sigmoid(sum(outputs.die, named));
  const [cocked, lifted] = [sigmoid(sum(outputs.cocked, named)), sigmoid(sum(outputs.lifted, named))];
  // That a glint or a blur has misled the network tells against its face, but not which other one is right.
  const misread = outputs.misread
    ? sigmoid(sum(outputs.misread, named) + misreadIfAskew * Math.max(cocked, lifted))
    : 0;
  const byFace = softmax(inputs.map((values) => sum(outputs.face, values))).map(
    (chance) => die * ((1 - misread) * chance + misread / 6),
  );
  return { chances: byValue([1 - die, ...byFace], view), cocked, lifted };
}

function sum(unit: Unit, values: readonly number[]): number {
  let total = unit[0]!;
  for (let i = 1; i < unit.length; i++) total += unit[i]! * values[i - 1]!;
  return total;
}
