// The hands of whoever plays the virtual table. They can do what hands do, and no more.
import { Hono } from 'hono';
import * as z from 'zod/mini';
import { isLocal } from '../addresses.ts';
import { bodyOf, cameraView, type Env, refusal } from '../http.ts';
import type { VirtualControls } from '../types.ts';

const THROW = z.object({ keep: z.optional(z.literal([0, 1])) });
const PRESS = z.object({ buttons: z.array(z.enum(['stop', 'reroll'])), pressed: z.boolean() });

export function virtualRoutes(virtual: VirtualControls): Hono<Env> {
  return new Hono<Env>()
    .use((call, next) => (isLocal(call) ? next() : Promise.resolve(call.notFound())))
    .post('/throw', async (call) => {
      const { keep } = await bodyOf(call, THROW, '{} or {"keep":0}');
      if (!virtual.throwDice(keep)) throw refusal(409, 'busy', 'The dice are still rolling; wait until they are read.');
      return call.json({ ok: true });
    })
    .post('/buttons', async (call) => {
      const { buttons, pressed } = await bodyOf(call, PRESS, '{"buttons":["stop"],"pressed":true}');
      for (const button of new Set(buttons)) virtual.setButton(button, pressed);
      return call.json({ ok: true });
    })
    .get('/view', async (call) => call.json({ view: cameraView(await virtual.view()) }));
}
