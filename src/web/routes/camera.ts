// The browser's camera. Only a page on the table's own machine may send frames, or learn that these routes exist.
import { Hono } from 'hono';
import * as z from 'zod/mini';
import type { Command, Table } from '../../api/table.ts';
import { FRAME_LIMITS, OUTAGES, PIXEL_FORMATS, type Reception } from '../../ports/webcam.ts';
import { localOnly } from '../addresses.ts';
import { bodyOf, type Call, type Env, refusal, smallBody, statusOf } from '../http.ts';
import { CALIBRATION_ACTIONS, type WebcamControls } from '../webcam.ts';

const SENDER = z.string().check(z.minLength(1), z.maxLength(40));
const AMOUNT = z.coerce.number().check(z.gte(0));
const FRAME = z.object({
  sender: SENDER,
  age: AMOUNT,
  width: AMOUNT,
  height: AMOUNT,
  format: z.enum(PIXEL_FORMATS),
  range: z.enum(['full', 'limited']),
});
const FRAME_EXAMPLE = 'frames?sender=a&age=20&width=1280&height=720&format=I420&range=limited';
const OUTAGE = z.object({ sender: SENDER, outage: z.enum(OUTAGES) });

/** Aiming is the tray's own affair; the rest are the table's commands. */
const COMMANDS = {
  start: { kind: 'calibrate' },
  yes: { kind: 'confirm', right: true },
  no: { kind: 'confirm', right: false },
  cancel: { kind: 'cancel-calibration' },
} as const satisfies Record<string, Command>;
const CALIBRATION = z.object({ action: z.enum(CALIBRATION_ACTIONS) });

function refusalOf(reception: Exclude<Reception, 'accepted'>): Error {
  const { pixels, leastSide, perSecond } = FRAME_LIMITS;
  if (reception === 'camera-taken') return refusal(409, reception, 'Another tab is sending frames; close one of them.');
  if (reception === 'too-fast') return refusal(429, reception, `Send at most ${perSecond} frames a second.`);
  return refusal(
    400,
    'bad-request',
    `Send a whole frame of at most ${pixels} pixels, whose sides are even and at least ${leastSide}.`,
  );
}

/** Straight from the socket: Hono's limit and body would copy each frame three times more. */
async function pixelsOf({ req, env }: Call): Promise<Uint8Array> {
  const most = 4 * FRAME_LIMITS.pixels;
  if (Number(req.header('content-length')) <= most) return Buffer.concat(await env.incoming.toArray());
  throw refusal(413, 'too-large', `Send a frame of at most ${most} bytes, and give its Content-Length.`, {
    connection: 'close',
  });
}

export function cameraRoutes(table: Table, webcam: WebcamControls): Hono<Env> {
  return new Hono<Env>()
    .use(localOnly)
    .post('/frames', async (call) => {
      const data = await pixelsOf(call);
      const query = FRAME.safeParse(call.req.query()).data;
      if (!query) throw refusal(400, 'bad-request', `Say what is sent, as in ${FRAME_EXAMPLE}.`);
      const reception = webcam.receive({ ...query, ageMs: query.age, data });
      if (reception !== 'accepted') throw refusalOf(reception);
      return call.json({ ok: true, ...webcam.status() });
    })
    .post('/outage', smallBody, async (call) => {
      const { sender, outage } = await bodyOf(call, OUTAGE, '{"sender":"a","outage":"hidden"}');
      webcam.report(sender, outage);
      return call.json({ ok: true });
    })
    .post('/calibration', smallBody, async (call) => {
      const { action } = await bodyOf(call, CALIBRATION, '{"action":"start"}');
      if (action === 'aim') {
        webcam.aim();
        return call.json({ ok: true });
      }
      const outcome = table.command(COMMANDS[action]);
      return call.json(outcome, outcome.ok ? 200 : statusOf(outcome));
    });
}

/** On the virtual table: `useWebcam` puts a real table in its place, at the same address. */
export function cameraOfferRoutes(useWebcam: () => Promise<void>): Hono<Env> {
  return new Hono<Env>().use(localOnly).post('/use', smallBody, async (call) => {
    await useWebcam();
    return call.json({ ok: true });
  });
}
