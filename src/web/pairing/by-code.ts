// At a table with no buttons, whoever can see its own terminal or screen may be its host.
import { randomInt } from 'node:crypto';
import * as z from 'zod/mini';
import type { Cancel, Clock } from '../../ports/devices.ts';
import { peerOf } from '../addresses.ts';
import { bodyOf, type Call, refusal } from '../http.ts';
import { LIMITS } from '../limits.ts';
import { Attempts } from './attempts.ts';

const GUESS = z.object({ code: z.string() });
/** Asking again repeats the code, but not so often that a guest could flood the terminal. */
const REPEAT_MS = 10_000;

export class CodePairing {
  /** Null until a phone asks, and again once the code is used or has run out. */
  code: string | null = null;
  private shownAt = 0;
  private cancelExpiry: Cancel | undefined;
  private readonly attempts: Attempts;

  /** `show` gets the code whenever it is to be shown, and null when it no longer holds. */
  constructor(
    private readonly clock: Clock,
    private readonly show: (code: string | null) => void,
  ) {
    this.attempts = new Attempts(clock, LIMITS.wrongCodes);
  }

  ask(): string {
    if (this.code && this.clock.now() - this.shownAt < REPEAT_MS) return this.code;
    this.code ??= String(randomInt(10 ** LIMITS.codeDigits)).padStart(LIMITS.codeDigits, '0');
    this.cancelExpiry?.();
    this.cancelExpiry = this.clock.after(LIMITS.codeMs, () => this.withdraw());
    this.shownAt = this.clock.now();
    this.show(this.code);
    return this.code;
  }

  async requireProof(call: Call): Promise<void> {
    const guess = await bodyOf(
      call,
      GUESS,
      '{"code":"123456"}, with the code that POST /api/pair/code shows at the table',
    );
    const peer = peerOf(call);
    this.attempts.requireOneLeft(peer);
    if (!this.code) throw refusal(403, 'no-code', 'That code is used or has run out; ask for a new one.');
    if (guess.code.normalize('NFKC').replace(/[\s-]/g, '') !== this.code) {
      this.attempts.count(peer);
      throw refusal(403, 'wrong-code', 'That is not the code; type the one that the table shows.');
    }
    this.attempts.forgive(peer);
    this.withdraw();
  }

  withdraw(): void {
    this.cancelExpiry?.();
    this.code = null;
    this.show(null);
  }
}
