// The phones that may be host. Only a hash of each token is kept, so the file lets nobody in.
import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { errorCode, keepCopy, replaceFile } from '../../journal/disk.ts';
import type { PairedPhone } from '../api.ts';
import { LIMITS } from '../limits.ts';

const FORMAT = 1;
const ANY_FORMAT = z.object({ format: z.number() });
const PHONE = z.object({ id: z.string(), sha256: z.string(), device: z.string(), pairedAt: z.iso.datetime() });
const FILE = z.object({ format: z.literal(FORMAT), phones: z.array(PHONE) });

type StoredPhone = z.infer<typeof PHONE>;

/** A token is 192 random bits, so it needs neither salt nor a slow hash. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export interface PairedPhonesOptions {
  readonly file?: string;
  warn(message: string): void;
  onChange(): void;
}

export class PairedPhones {
  /** For the page on the table's own machine, where that is the host. It lasts until the table stops. */
  readonly localToken = randomBytes(24).toString('base64url');
  /** The one used longest ago first. Use alone is not worth a write, so the file has the order of its last change. */
  private phones: readonly StoredPhone[] = [];
  /** Unset if there is no file, or it must be left alone. */
  private file: string | undefined;

  constructor(private readonly options: PairedPhonesOptions) {
    this.file = options.file;
    if (this.file) this.load(this.file);
  }

  /** The id of the phone that holds this token, which now counts as used. */
  identify(token: string): string | undefined {
    const sha256 = hashOf(token);
    if (sha256 === hashOf(this.localToken)) return 'local';
    const phone = this.phones.find((known) => known.sha256 === sha256);
    if (phone) this.phones = [...this.phones.filter((other) => other !== phone), phone];
    return phone?.id;
  }

  /** In the order of pairing, so that a list on a screen keeps still. */
  list(ownId: string): PairedPhone[] {
    return this.phones
      .map(({ id, device, pairedAt }) => ({ id, device, pairedAt, own: id === ownId }))
      .sort((one, other) => one.pairedAt.localeCompare(other.pairedAt));
  }

  /** Gives the new phone's token. */
  add(device: string): string {
    const token = randomBytes(24).toString('base64url');
    const phone = {
      id: randomBytes(6).toString('hex'),
      sha256: hashOf(token),
      device,
      pairedAt: new Date().toISOString(),
    };
    this.replace([...this.phones, phone].slice(-LIMITS.pairedPhones));
    return token;
  }

  /** False if that could not be saved, so that a restart would let the phone back in. */
  revoke(id: string): boolean {
    return this.replace(this.phones.filter((phone) => phone.id !== id));
  }

  private replace(phones: readonly StoredPhone[]): boolean {
    this.phones = phones;
    this.options.onChange();
    try {
      if (this.file) replaceFile(this.file, `${JSON.stringify({ format: FORMAT, phones }, null, 2)}\n`);
      return true;
    } catch (error) {
      this.options.warn(`${this.file} cannot be saved (${errorCode(error)}); this change lasts until the table stops.`);
      return false;
    }
  }

  private load(file: string): void {
    let stored: unknown;
    try {
      stored = JSON.parse(new TextDecoder().decode(readFileSync(file)));
    } catch (error) {
      if (!(error instanceof SyntaxError)) {
        if (errorCode(error) !== 'ENOENT') this.leaveAlone(`cannot be read (${errorCode(error)})`);
        return;
      }
    }
    const { data } = FILE.safeParse(stored);
    if (data) {
      this.phones = data.phones.slice(-LIMITS.pairedPhones);
    } else if ((ANY_FORMAT.safeParse(stored).data?.format ?? 0) > FORMAT) {
      this.leaveAlone('is from a later release');
    } else {
      this.options.warn(`${file} is damaged, and ${keepCopy(file)}; pair the phones again.`);
      this.replace([]);
    }
  }

  private leaveAlone(why: string): void {
    this.options.warn(
      `${this.file} ${why}, and is left alone; phones that pair now are forgotten when the table stops.`,
    );
    this.file = undefined;
  }
}
