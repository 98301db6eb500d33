import { setImmediate } from 'node:timers/promises';

const TURN_MS = 2;

/** For a long loop on the table's own thread, which gets its turn every few milliseconds. The signal makes it reject. */
export async function* inTurns<Item>(items: Iterable<Item>, signal?: AbortSignal): AsyncGenerator<Item> {
  let turnEnds = 0;
  for (const item of items) {
    if (performance.now() > turnEnds) {
      await setImmediate(undefined, { signal });
      turnEnds = performance.now() + TURN_MS;
    }
    yield item;
  }
}
