// Runs the table until it is told to stop.
import { Cleanup } from './cleanup.ts';
import type { Plan } from './plan.ts';
import { runTable } from './run-table.ts';

/** A device that will not stop must not keep the process from ending. */
const STOP_MS = 8000;

export async function play(plan: Plan): Promise<void> {
  const quitting = new AbortController();
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, () => quitting.abort());
  // Nothing else may be keeping the process alive while every part is missing.
  const alive = setInterval(() => {}, 2 ** 30);
  const cleanup = new Cleanup();
  try {
    let next: Plan | null = plan;
    while (next && !quitting.signal.aborted) {
      next = await runTable(next, quitting, cleanup);
      if (next) await cleanup.run();
    }
  } finally {
    clearInterval(alive);
    setTimeout(() => process.exit(), STOP_MS).unref();
    await cleanup.run();
  }
}
