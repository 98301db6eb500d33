import { type Call, refusal } from './http.ts';
import { LIMITS } from './limits.ts';

/** `work` is to stop at the signal, which comes when the caller hangs up. */
export type ReadHistory = <Result>(call: Call, work: (signal: AbortSignal) => Promise<Result>) => Promise<Result>;

/** Reading a game replays it, on the thread that also runs the table. So only a few may read at a time. */
export function limitedReads(): ReadHistory {
  let reading = 0;
  return async (call, work) => {
    if (reading >= LIMITS.historyReads) {
      throw refusal(503, 'busy', 'Too many are reading the history; try again in a moment.', { 'retry-after': '1' });
    }
    reading++;
    try {
      return await work(call.req.raw.signal);
    } finally {
      reading--;
    }
  };
}
