// The hands of whoever plays the virtual table. They can do what hands do, and no more.
import { Hono } from 'hono';
import * as z from 'zod/mini';
import { isLocal } from '../addresses.ts';
import { bodyOf, cameraView, type Env, refusal } from '../http.ts';
import type { VirtualControls } from '../types.ts';

const THROW = z.object({ keep: z.optional(z.literal([0, 1])) });
const BUTTONS = ['stop', 'reroll'] as const;
/** Each step lists the buttons that are down. */
const PRESS = z.object({ steps: z.array(z.array(z.enum(BUTTONS))).check(z.maxLength(2)) });

export function virtualRoutes(virtual: VirtualControls): Hono<Env> {
  return new Hono<Env>()
    .use((call, next) => (isLocal(call) ? next() : Promise.resolve(call.notFound())))
    .post('/throw', async (call) => {
      const { keep } = await bodyOf(call, THROW, '{} or {"keep":0}');
      if (!virtual.throwDice(keep)) throw refusal(409, 'busy', 'The dice are still rolling; wait until they are read.');
      return call.json({ ok: true });
    })
    .post('/buttons', async (call) => {
      const { steps } = await bodyOf(call, PRESS, '{"steps":[["stop"],[]]}');
      for (const down of steps) for (const button of BUTTONS) virtual.setButton(button, down.includes(button));
      return call.json({ ok: true });
    })
    .get('/view', async (call) => call.json({ view: cameraView(await virtual.view()) }));
}
