import { expect } from 'vitest';
import type { Health } from '../../src/ports/devices.ts';
import { until } from '../support/until.ts';

/** Listens to a driver's health. Every fault that it waits for must come in all three languages. */
export function healthLog() {
  const healths: Health[] = [];
  async function says(words: RegExp) {
    await until(`it says ${words}`, () => words.test(JSON.stringify(healths.at(-1))));
    const health = healths.at(-1)!;
    if (!health.ok) expect(new Set(Object.values(health.texts ?? {})).size, health.problem).toBe(3);
  }
  return { healths, says, hear: (health: Health) => void healths.push(health), works: () => says(/"ok":true/) };
}
