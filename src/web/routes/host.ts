// Pairing, and all that only a paired phone may do.
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Command, Table } from '../../table/types.ts';
import { bodyOf, type Call, cameraView, type Env } from '../http.ts';
import type { Pairing } from '../pairing.ts';

const MOVE = z.object({ move: z.string(), stateNumber: z.optional(z.number()) });

// Shapes only: the referee checks the values.
const COMMAND = z.object({
  stateNumber: z.number(),
  command: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('move'), move: z.string() }),
    z.object({ kind: z.literal('correct'), number: z.number(), roll: z.string() }),
    z.object({ kind: z.literal('start') }),
    z.object({ kind: z.literal('players'), players: z.number() }),
    z.object({ kind: z.literal('first'), first: z.union([z.number(), z.enum(['lot', 'highest'])]) }),
    z.object({
      kind: z.literal('rules'),
      preset: z.optional(z.string()),
      rules: z.optional(z.record(z.string(), z.unknown())),
    }),
    z.object({ kind: z.literal('names'), names: z.array(z.string()) }),
    z.object({ kind: z.literal('mute'), muted: z.boolean() }),
    z.object({ kind: z.literal('brightness'), brightness: z.number() }),
    z.object({ kind: z.literal('calibrate') }),
    z.object({ kind: z.literal('confirm'), right: z.boolean() }),
  ]),
});

export function hostRoutes(table: Table, pairing: Pairing): Hono<Env> {
  function obey(call: Call, command: Command, stateNumber?: number): Response {
    const outcome = table.command(command, stateNumber);
    const malformed = !outcome.ok && (outcome.code === 'unreadable' || outcome.code === 'bad-value');
    return call.json({ ...table.state(), ...outcome }, outcome.ok ? 200 : malformed ? 400 : 409);
  }

  return new Hono<Env>()
    .get('/pair', (call) => call.json({ paired: pairing.isPaired(call) }))
    .post('/pair', async (call) => call.json({ ok: true, token: await pairing.ask(call) }))
    .delete('/pair', (call) => {
      pairing.forget(call);
      return call.json({ ok: true });
    })
    .post('/moves', async (call) => {
      pairing.requirePaired(call);
      const { move, stateNumber } = await bodyOf(call, MOVE, '{"move":"undo"}');
      return obey(call, { kind: 'move', move }, stateNumber);
    })
    .post('/commands', async (call) => {
      pairing.requirePaired(call);
      const { command, stateNumber } = await bodyOf(call, COMMAND, '{"command":{"kind":"start"},"stateNumber":7}');
      return obey(call, command, stateNumber);
    })
    .get('/calibration/view', async (call) => {
      pairing.requirePaired(call);
      return call.json({ view: cameraView(await table.calibrationView()) });
    });
}
