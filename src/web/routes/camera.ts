// The frames of a camera that a browser lends, and the host's choice of whose camera that is.
import { Hono, type MiddlewareHandler } from 'hono';
import * as z from 'zod/mini';
import { FRAME_LIMITS, LENDERS, type Lender, OUTAGES, type Reception } from '../../ports/webcam.ts';
import { bodyOf, type Call, type Env, refusal } from '../http.ts';
import type { PhoneCamera } from '../phone-camera.ts';
import type { CameraChanges, WebcamControls } from '../webcam.ts';

/** The one route whose body may be large. */
export const FRAMES_PATH = '/api/camera/frames';

const SENT = { sender: z.string().check(z.minLength(1), z.maxLength(40)), sentAt: z.coerce.number() };
const FRAME = z.object({ ...SENT, capturedAt: z.coerce.number() });
const OUTAGE = z.object({ ...SENT, outage: z.enum(OUTAGES) });
const CHOICE = z.object({ lender: z.enum(LENDERS) });

function refusalOf(reception: Exclude<Reception, 'accepted'>): Error {
  const { pixels, leastSide, perSecond } = FRAME_LIMITS;
  if (reception === 'camera-taken') return refusal(409, reception, 'Another tab is sending frames; close one of them.');
  if (reception === 'frozen') return refusal(409, reception, 'Every frame is the same; open the camera again.');
  if (reception === 'too-fast') return refusal(429, reception, `Send at most ${perSecond} frames a second.`);
  return refusal(
    400,
    'bad-request',
    `Send a whole JPEG of at most ${pixels} pixels, whose sides are at least ${leastSide}.`,
  );
}

/** Straight from the socket: Hono's limit and body would copy each frame three times more. */
async function jpegOf({ req, env }: Call): Promise<Uint8Array> {
  const { bytes } = FRAME_LIMITS;
  if (Number(req.header('content-length')) <= bytes) return Buffer.concat(await env.incoming.toArray());
  throw refusal(413, 'too-large', `Send a frame of at most ${bytes} bytes, and give its Content-Length.`, {
    connection: 'close',
  });
}

/** `lender` lets only the page through whose camera it is. */
export function frameRoutes(webcam: WebcamControls, lender: MiddlewareHandler<Env>): Hono<Env> {
  return new Hono<Env>()
    .post('/frames', lender, async (call) => {
      const jpeg = await jpegOf(call);
      const query = FRAME.safeParse(call.req.query()).data;
      if (!query)
        throw refusal(400, 'bad-request', 'Say what is sent, as in frames?sender=a&capturedAt=500&sentAt=520.');
      const reception = await webcam.receive({ ...query, jpeg });
      if (reception !== 'accepted') throw refusalOf(reception);
      return call.json({ findings: webcam.findings() });
    })
    .post('/outage', lender, async (call) => {
      const { outage, ...sent } = await bodyOf(call, OUTAGE, '{"sender":"a","sentAt":520,"outage":"hidden"}');
      webcam.report(sent, outage);
      return call.json({ ok: true });
    });
}

interface Choices {
  readonly changes: CameraChanges;
  /** Set while a phone is to be the camera. */
  readonly phone: PhoneCamera | undefined;
  offersTo(call: Call): readonly Lender[];
}

export function cameraChoiceRoutes({ changes, phone, offersTo }: Choices, paired: MiddlewareHandler<Env>): Hono<Env> {
  return new Hono<Env>()
    .post('/lender', paired, async (call) => {
      const { lender } = await bodyOf(call, CHOICE, '{"lender":"phone"}');
      if (!offersTo(call).includes(lender)) return call.notFound();
      await (phone && lender === 'phone' ? phone.invite() : changes.borrow(lender));
      return call.json({ ok: true });
    })
    .get('/phone', paired, async (call) => (phone ? call.json(await phone.statusFor(call)) : call.notFound()))
    .delete('/phone', paired, async (call) => {
      if (!phone) return call.notFound();
      await phone.revoke();
      await changes.giveBack();
      return call.json({ ok: true });
    });
}
