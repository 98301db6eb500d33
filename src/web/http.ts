// What all routes share: reading a body, and refusing.
import type { HttpBindings } from '@hono/node-server';
import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { ZodMiniType } from 'zod/mini';
import type { TableRefusal } from '../api/table.ts';
import type { TrayView } from '../ports/tray.ts';
import type { ApiRefusal, ApiRefusalCode, CameraView } from './api.ts';
import { LIMITS } from './limits.ts';

export type Env = { Bindings: HttpBindings };
export type Call = Context<Env>;

/** To be thrown from a route. */
export function refusal(
  status: ContentfulStatusCode,
  code: ApiRefusalCode,
  error: string,
  headers: Record<string, string> = {},
): HTTPException {
  const problem: ApiRefusal = { ok: false, code, error };
  return new HTTPException(status, { res: Response.json(problem, { headers }) });
}

/** 400 for what cannot be understood, and 409 for what the game does not allow now. */
export function statusOf({ code }: TableRefusal): 400 | 409 {
  return code === 'unreadable' || code === 'bad-value' ? 400 : 409;
}

const TOO_LARGE = `The body is over ${LIMITS.bodyBytes} bytes; send one command at a time.`;

/** The limit on every body but a camera's frame. */
export const smallBody: MiddlewareHandler<Env> = bodyLimit({
  maxSize: LIMITS.bodyBytes,
  onError: () => refusal(413, 'too-large', TOO_LARGE, { connection: 'close' }).getResponse(),
});

/** `example` is shown to a sender who got it wrong. */
export async function bodyOf<Body>(call: Call, shape: ZodMiniType<Body>, example: string): Promise<Body> {
  const parsed = shape.safeParse(await call.req.json().catch(() => undefined));
  if (!parsed.success) throw refusal(400, 'bad-request', `The body is not understood; send JSON such as ${example}.`);
  return parsed.data;
}

/** The headers of a file to be saved. */
export function attachment(name: string, type: string): Record<string, string> {
  return { 'content-type': type, 'content-disposition': `attachment; filename="${name}"` };
}

export function cameraView(view: TrayView | null): CameraView | null {
  if (!view) return null;
  const { jpeg, ...found } = view;
  return { ...found, picture: `data:image/jpeg;base64,${Buffer.from(jpeg).toString('base64')}` };
}
