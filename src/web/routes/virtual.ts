// The hands of whoever plays on the Table tab. They can do what hands at a table do, and no more.
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Table } from '../../api/table.ts';
import type { ButtonName, Cancel, Clock } from '../../ports/devices.ts';
import { LONGEST_PRESS_MS, type PanelControls, type VirtualControls } from '../../ports/virtual.ts';
import { localOnly } from '../addresses.ts';
import { bodyOf, cameraView, type Env, refusal, statusOf } from '../http.ts';

const BUTTONS = ['stop', 'reroll'] as const;

const THROW = z.object({ keep: z.optional(z.literal([0, 1])) });
const PLAYERS = z.object({ players: z.number() });
const PRESS = z.object({
  /** Each step lists the buttons that this page has down. */
  steps: z.array(z.array(z.enum(BUTTONS))).check(z.maxLength(2)),
  page: z.optional(z.string().check(z.maxLength(32))),
  heldMs: z.optional(z.number().check(z.gte(0), z.lte(LONGEST_PRESS_MS))),
});

type Press = (page: string, down: readonly ButtonName[], heldMs?: number) => void;

/** A button is down while any page has a finger on it, so no page can let go for another. */
function fingersOn(panel: PanelControls, clock: Clock): Press {
  const pages = new Map<string, { down: readonly ButtonName[]; cancel: Cancel }>();
  function press(page: string, down: readonly ButtonName[], heldMs?: number): void {
    pages.get(page)?.cancel();
    if (down.length === 0) pages.delete(page);
    else pages.set(page, { down, cancel: clock.after(LONGEST_PRESS_MS, () => press(page, [])) });
    const all = [...pages.values()].flatMap((fingers) => fingers.down);
    for (const button of BUTTONS) panel.setButton(button, all.includes(button), heldMs);
  }
  return press;
}

/** `tooLateToStop` says when a press of Stop would come after a throw that the table has yet to see. */
export function panelRoutes(
  panel: PanelControls,
  table: Table,
  clock: Clock,
  tooLateToStop = (): boolean => false,
): Hono<Env> {
  const press = fingersOn(panel, clock);
  return new Hono<Env>()
    .use(localOnly)
    .post('/buttons', async (call) => {
      const { steps, page = '', heldMs } = await bodyOf(call, PRESS, '{"steps":[["stop"],[]]}');
      if (steps[0]?.join() === 'stop' && tooLateToStop()) throw stillRolling();
      for (const down of steps) press(page, down, heldMs);
      return call.json({ ok: true });
    })
    .post('/players', async (call) => {
      const { players } = await bodyOf(call, PLAYERS, '{"players":7}');
      const outcome = table.command({ kind: 'players', players });
      return call.json(outcome, outcome.ok ? 200 : statusOf(outcome));
    });
}

function stillRolling(): Error {
  return refusal(409, 'busy', 'The dice are still rolling; wait until they are read.');
}

export function virtualRoutes(virtual: VirtualControls, table: Table, clock: Clock): Hono<Env> {
  let rolling = false;
  virtual.watch((event) => {
    if (event.kind === 'busy') rolling = event.busy;
  });
  // The referee waits only briefly for dice in the air, and a slow machine may take longer to see these.
  return panelRoutes(virtual, table, clock, () => rolling && table.state().announced)
    .post('/throw', async (call) => {
      const { keep } = await bodyOf(call, THROW, '{} or {"keep":0}');
      if (!virtual.throwDice(keep)) throw stillRolling();
      return call.json({ ok: true });
    })
    .get('/view', async (call) => call.json({ view: cameraView(await virtual.view()) }));
}
