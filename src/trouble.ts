import type { Health, HealthListener } from './ports.ts';

export type Unhealthy = Extract<Health, { ok: false }>;

/** What is wrong with a part and how to mend it, as something that can be thrown. */
export class Trouble extends Error {
  readonly health: Unhealthy;

  constructor(problem: string, fix: string) {
    super(`${problem} ${fix}`);
    this.health = { ok: false, problem, fix };
  }
}

/** `fix` is the advice for an error that nobody foresaw. */
export function healthAfter(error: unknown, fix: string): Unhealthy {
  if (error instanceof Trouble) return error.health;
  return { ok: false, problem: `${error instanceof Error ? error.message : error}.`, fix };
}

/** A part that retries for ever meets the same trouble again and again; its listener hears it once. */
export function changesOnly(listener: HealthListener): HealthListener {
  let last = '';
  return (health) => {
    const next = JSON.stringify(health);
    if (next === last) return;
    last = next;
    listener(health);
  };
}
