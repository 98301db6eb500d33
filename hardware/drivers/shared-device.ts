import { isDeepStrictEqual } from 'node:util';
import type { Health, HealthListener } from '../../src/ports/devices.ts';
import { retryForEver } from './retry.ts';

/** One device behind several parts. It runs from when the first joins until the last leaves, and all hear its health. */
export class SharedDevice {
  /** Undefined until it has been found out. */
  health: Health | undefined;
  private readonly members = new Set<{ readonly listener: HealthListener }>();
  private halt: (() => Promise<void>) | undefined;

  /** `run` is tried again and again until it is stopped, and `failed` says what each error means. */
  constructor(
    private readonly run: (stop: AbortSignal) => Promise<void>,
    private readonly failed: (error: unknown) => Health,
  ) {}

  /** Returns what leaves it again. */
  join(listener: HealthListener): () => Promise<void> {
    const member = { listener };
    this.members.add(member);
    if (this.health) listener(this.health);
    this.halt ??= retryForEver(this.run, (error) => this.report(this.failed(error)));
    return async () => {
      if (!this.members.delete(member) || this.members.size > 0) return;
      const halt = this.halt;
      this.halt = this.health = undefined;
      await halt?.();
    };
  }

  report(health: Health): void {
    if (this.members.size === 0 || isDeepStrictEqual(health, this.health)) return;
    this.health = health;
    for (const { listener } of this.members) listener(health);
  }
}
