// One request to the table. It never rejects: whatever goes wrong is a `Failure`.
import type { ApiRefusal } from '../../api.ts';

/** What only the page itself can know. */
interface PageFailure {
  readonly ok: false;
  readonly code: 'offline' | 'overtaken' | 'repeated' | 'refused-field';
}

export type Failure = ApiRefusal | PageFailure;
export type Answer<Body> = { readonly ok: true; readonly body: Body } | Failure;

export interface Request<Body = unknown> {
  readonly method?: 'POST' | 'DELETE';
  readonly body?: object;
  /** Takes the place of the usual time limit. */
  readonly signal?: AbortSignal;
  /** For an answer that is not JSON. */
  read?(response: Response): Promise<Body>;
}

const PATIENCE_MS = 15_000;

export async function request<Body>(path: string, token: string | null, asked: Request<Body>): Promise<Answer<Body>> {
  const { method, body, read, signal = AbortSignal.timeout(PATIENCE_MS) } = asked;
  try {
    const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
    const response = await fetch(`api/${path}`, { method, signal, headers, body: body && JSON.stringify(body) });
    return response.ok ? { ok: true, body: await (read?.(response) ?? response.json()) } : await response.json();
  } catch {
    return { ok: false, code: 'offline' };
  }
}
