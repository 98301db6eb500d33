import { Fault } from '../errors.ts';
import type { HealthListener } from './devices.ts';

/** `unforeseen` puts any error but a `Fault` into words. */
export function healthAfter(error: unknown, unforeseen: (blanks: { reason: string }) => Fault): Fault['health'] {
  if (error instanceof Fault) return error.health;
  return unforeseen({ reason: error instanceof Error ? error.message : String(error) }).health;
}

/** A part that retries for ever meets the same fault again and again; its listener hears it once. */
export function changesOnly(listener: HealthListener): HealthListener {
  let last = '';
  return (health) => {
    const next = JSON.stringify(health);
    if (next === last) return;
    last = next;
    listener(health);
  };
}
