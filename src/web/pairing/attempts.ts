import type { Clock } from '../../ports/devices.ts';
import { refusal } from '../http.ts';
import { LIMITS } from '../limits.ts';

/** Counts recent tries to pair that came to nothing, so that nobody can pester the table or guess its code. */
export class Attempts {
  private attempts: { readonly peer: string; readonly at: number }[] = [];

  /** `fromAll` bounds the tries of all addresses together, since one machine can take many. */
  constructor(
    private readonly clock: Clock,
    private readonly fromAll = Number.POSITIVE_INFINITY,
  ) {}

  requireOneLeft(peer: string): void {
    const now = this.clock.now();
    this.attempts = this.attempts.filter(({ at }) => now - at < LIMITS.attemptWindowMs);
    const own = this.attempts.filter((attempt) => attempt.peer === peer);
    if (own.length < LIMITS.pairingAttempts && this.attempts.length < this.fromAll) return;
    const counted = own.length < LIMITS.pairingAttempts ? this.attempts : own;
    const seconds = String(Math.ceil((counted[0]!.at + LIMITS.attemptWindowMs - now) / 1000));
    const error = `Pairing has been tried ${counted.length} times in vain; try again in ${seconds} s.`;
    throw refusal(429, 'too-many-attempts', error, { 'retry-after': seconds });
  }

  count(peer: string): void {
    this.attempts.push({ peer, at: this.clock.now() });
  }

  forgive(peer: string): void {
    this.attempts = this.attempts.filter((attempt) => attempt.peer !== peer);
  }
}
