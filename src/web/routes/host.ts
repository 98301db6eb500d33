// Running the game from a paired phone.
import { Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod/mini';
import type { Table } from '../../api/table.ts';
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

type Tell = (obeyed: Obeyed) => void;

function obeying(table: Table, tell: Tell): (call: Call, order: z.infer<typeof ORDER>) => Response {
  return (call, { command, stateNumber, page }) => {
    const previousStateNumber = table.state().stateNumber;
    const outcome = table.command(command, stateNumber ?? undefined);
    if (!outcome.ok) return call.json({ ...table.state(), ...outcome }, statusOf(outcome));
    tell({ kind: 'obeyed', command, page: page ?? null, stateNumber: table.state().stateNumber });
    return call.json({ ...table.state(), ...outcome, previousStateNumber });
  };
}

export function commandHandler(table: Table, tell: Tell): (call: Call) => Promise<Response> {
  return async (call) =>
    obeying(table, tell)(call, await bodyOf(call, ORDER, '{"command":{"kind":"start"},"stateNumber":7}'));
}

export function hostRoutes(table: Table, paired: MiddlewareHandler<Env>, tell: Tell): Hono<Env> {
  return new Hono<Env>()
    .post('/moves', paired, async (call) => {
      const { move, stateNumber = null } = await bodyOf(call, MOVE, '{"move":"undo"}');
      return obeying(table, tell)(call, { command: { kind: 'move', move }, stateNumber });
    })
    .post('/commands', paired, commandHandler(table, tell))
    .post('/previews', paired, async (call) => {
      const { command } = await bodyOf(call, PREVIEW, '{"command":{"kind":"delete","number":7}}');
      const preview = table.preview(command);
      return call.json(preview, preview.ok ? 200 : statusOf(preview));
    })
    .get('/calibration/view', paired, async (call) => call.json({ view: cameraView(await table.calibrationView()) }));
}
