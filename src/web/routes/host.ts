// Running the game from a paired phone.
import { Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod/mini';
import type { Command, Table } from '../../api/table.ts';
import type { Obeyed } from '../api.ts';
import { COMMAND } from '../command-shape.ts';
import { bodyOf, type Call, cameraView, type Env, statusOf } from '../http.ts';

const MOVE = z.object({ move: z.string(), stateNumber: z.optional(z.number()) });

/** A null `stateNumber` means "whatever the state is", for a command that cannot be mistaken. */
const ORDER = z.object({
  command: COMMAND,
  stateNumber: z.nullable(z.number()),
  page: z.optional(z.string().check(z.maxLength(32))),
});

const PREVIEW = z.object({ command: COMMAND });

export function hostRoutes(table: Table, paired: MiddlewareHandler<Env>, tell: (obeyed: Obeyed) => void): Hono<Env> {
  function obey(call: Call, command: Command, stateNumber?: number | null, page: string | null = null): Response {
    const previousStateNumber = table.state().stateNumber;
    const outcome = table.command(command, stateNumber ?? undefined);
    if (!outcome.ok) return call.json({ ...table.state(), ...outcome }, statusOf(outcome));
    tell({ kind: 'obeyed', command, page, stateNumber: table.state().stateNumber });
    return call.json({ ...table.state(), ...outcome, previousStateNumber });
  }

  return new Hono<Env>()
    .post('/moves', paired, async (call) => {
      const { move, stateNumber } = await bodyOf(call, MOVE, '{"move":"undo"}');
      return obey(call, { kind: 'move', move }, stateNumber);
    })
    .post('/commands', paired, async (call) => {
      const { command, stateNumber, page } = await bodyOf(call, ORDER, '{"command":{"kind":"start"},"stateNumber":7}');
      return obey(call, command, stateNumber, page);
    })
    .post('/previews', paired, async (call) => {
      const { command } = await bodyOf(call, PREVIEW, '{"command":{"kind":"delete","number":7}}');
      const preview = table.preview(command);
      return call.json(preview, preview.ok ? 200 : statusOf(preview));
    })
    .get('/calibration/view', paired, async (call) => call.json({ view: cameraView(await table.calibrationView()) }));
}
