import * as z from 'zod/mini';
import type { Command } from '../api/table.ts';

const number = z.number();
const text = z.string();
const player = number;

/** Each command's fields, by shape alone: the referee checks the values. */
const FIELDS: { readonly [Kind in Command['kind']]: FieldsOf<Omit<Extract<Command, { kind: Kind }>, 'kind'>> } = {
  move: { move: text },
  correct: { number, roll: text },
  delete: { number },
  give: { number, seat: number },
  start: {},
  players: { players: number },
  first: { first: z.union([number, z.enum(['lot', 'highest'])]) },
  rules: { preset: z.optional(text), rules: z.optional(z.record(text, z.unknown())) },
  party: { names: z.array(text) },
  rename: { player, name: text },
  remove: { player },
  reseat: { player, seat: number },
  lead: { player },
  sound: { sound: text },
  voice: { voice: z.boolean() },
  language: { language: text },
  unannounced: { unannounced: text },
  mute: { muted: z.boolean() },
  brightness: { brightness: number },
  calibrate: { aim: z.optional(z.boolean()) },
  'cancel-calibration': {},
  confirm: { right: z.boolean() },
};

/** A command or a field that is added to the type and not here fails to compile. */
type FieldsOf<Shape> = { readonly [Field in keyof Required<Shape>]: z.ZodMiniType<Shape[Field]> };

export const COMMAND = z.union(
  Object.entries(FIELDS).map(([kind, fields]) => z.object({ kind: z.literal(kind), ...fields })),
) as z.ZodMiniType<Command>;
