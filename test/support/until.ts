import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for something that other processes bring about. The limit is only there to name what never happened. */
export async function until(what: string, happened: () => unknown, limitMs = 90_000): Promise<void> {
  const deadline = performance.now() + limitMs;
  while (!(await happened())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await sleep(5);
  }
}
