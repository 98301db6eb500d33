// Lets one phone be the camera. A browser lends its camera only to a secure page, so the phone gets a site of its own
// over TLS, which listens only from the invitation until the phone is sent away. Nothing of it is ever stored.
import { randomBytes } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import * as z from 'zod/mini';
import type { Table } from '../api/table.ts';
import type { Cancel, Clock } from '../ports/devices.ts';
import { addressCalled, isLoopback } from './addresses.ts';
import type { Hello, PhoneCameraStatus } from './api.ts';
import { bodyOf, type Call, type Env, refusal } from './http.ts';
import { LIMITS } from './limits.ts';
import { hashOf } from './pairing/phones.ts';
import { FRAMES_PATH, frameRoutes } from './routes/camera.ts';
import { commandHandler } from './routes/host.ts';
import { type Live, liveRoutes } from './routes/live.ts';
import { openSite, type Site, type SiteAddress, type Tls } from './site.ts';
import type { WebcamControls } from './webcam.ts';

export interface PhoneCameraParts {
  readonly table: Table;
  readonly clock: Clock;
  readonly webcam: WebcamControls;
  readonly where: SiteAddress;
  hello(): Hello;
  onChange(): void;
}

const COOKIE = 'mexico-camera';
const ADMISSION = z.object({ code: z.string() });
const CALIBRATING = z.object({ command: z.object({ kind: z.enum(['calibrate', 'confirm', 'cancel-calibration']) }) });

const newSecret = (): string => randomBytes(16).toString('base64url');

/** Hashes are compared, so that the time it takes gives nothing away. */
function matches(secret: string | null, given = ''): boolean {
  return secret !== null && hashOf(secret) === hashOf(given);
}

async function newCertificate(): Promise<Tls> {
  const { generate } = await import('selfsigned');
  const made = await generate([{ name: 'commonName', value: 'mexico-table' }], { keyType: 'ec', algorithm: 'sha256' });
  return { key: made.private, cert: made.cert };
}

export class PhoneCamera {
  private open: { readonly site: Site; readonly live: Live } | null = null;
  /** Admits a phone, once, and becomes its `token`. */
  private code: string | null = null;
  private token: string | null = null;
  private tls: Tls | undefined;
  private cancelExpiry: Cancel | undefined;
  private changing: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: PhoneCameraParts) {}

  /** Sends the last phone away, and gives the address that admits the next. Rejects with a `Fault` if it cannot listen. */
  invite(): Promise<string> {
    return this.change(async () => {
      await this.close();
      this.open = await this.listen();
      this.code = newSecret();
      this.cancelExpiry = this.parts.clock.after(LIMITS.invitationMs, () => void this.revoke());
      return this.invitation()!;
    });
  }

  revoke(): Promise<void> {
    return this.change(() => this.close());
  }

  async statusFor(call: Call): Promise<PhoneCameraStatus> {
    const url = this.invitation(addressCalled(call));
    if (!url) return { admitted: this.token !== null, invitation: null };
    const { default: qr } = await import('qrcode');
    const picture = `data:image/svg+xml,${encodeURIComponent(await qr.toString(url, { type: 'svg', margin: 2 }))}`;
    return { admitted: false, invitation: { url, picture, reachable: !isLoopback(new URL(url).hostname) } };
  }

  /** The code is in the fragment, which a browser sends to nobody. */
  private invitation(address?: string): string | null {
    return this.code && `${this.open!.site.url(address)}#camera/${this.code}`;
  }

  private change<Result>(job: () => Promise<Result>): Promise<Result> {
    const done = this.changing.then(job).finally(this.parts.onChange);
    this.changing = done.catch(() => {});
    return done;
  }

  private async close(): Promise<void> {
    const { open } = this;
    this.open = this.code = this.token = null;
    this.cancelExpiry?.();
    if (!open) return;
    open.live.tellPages({ kind: 'dismissed' });
    open.live.close();
    // A socket that is closed in the same turn would take that last message with it.
    await new Promise(setImmediate);
    await open.site.close();
    this.parts.webcam.dismiss();
  }

  private async listen(): Promise<{ site: Site; live: Live }> {
    const { table, clock, webcam, where, hello } = this.parts;
    this.tls ??= await newCertificate();
    const site = await openSite(where, { bundle: 'main', largeBodies: [FRAMES_PATH], tls: this.tls });
    const live = liveRoutes({ table, clock, hello });
    const admitted: MiddlewareHandler<Env> = (call, next) => {
      if (matches(this.token, getCookie(call, COOKIE, 'host'))) return next();
      throw refusal(401, 'not-the-camera', 'This phone is not the camera; scan a new code from the Host tab.');
    };
    const calibrating: MiddlewareHandler<Env> = async (call, next) => {
      if (CALIBRATING.safeParse(await call.req.json().catch(() => null)).success) return next();
      throw refusal(403, 'unpaired', 'The phone that is the camera may only calibrate.');
    };
    site.app
      .post('/api/camera/admission', async (call) => {
        if (!(await this.admits(call))) await admitted(call, async () => {});
        return call.json({ ok: true });
      })
      .route('/api/camera', frameRoutes(webcam, admitted))
      .use('/api/*', admitted)
      .route('/api', live.routes)
      .post('/api/commands', calibrating, commandHandler(table, live.tellPages));
    return { site, live };
  }

  private async admits(call: Call): Promise<boolean> {
    const { code } = await bodyOf(call, ADMISSION, '{"code":"..."}');
    if (!matches(this.code, code)) return false;
    [this.code, this.token] = [null, newSecret()];
    this.cancelExpiry?.();
    setCookie(call, COOKIE, this.token, { prefix: 'host', httpOnly: true, sameSite: 'Strict', maxAge: 86_400 });
    this.parts.onChange();
    return true;
  }
}
