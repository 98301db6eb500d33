import { useEffect, useState } from 'preact/hooks';
import { client } from './client.ts';
import type { Answer } from './requests.ts';

const RETRY_MS = { busy: 1000, offline: 2000 };

/**
 * Asks again whenever `version` changes, and for as long as the table is busy or out of reach; the last good answer
 * stays meanwhile. Null until the first answer, and with no `path`.
 */
export function useAnswer<Body>(path: string | null, version: unknown): Answer<Body> | null {
  const [latest, setLatest] = useState<{ path: string; answer: Answer<Body> } | null>(null);
  useEffect(() => {
    if (path === null) return;
    let wanted = true;
    let retry: number | undefined;
    const load = async (): Promise<void> => {
      const answer = await client.ask<Body>(path);
      if (!wanted) return;
      const failure = answer.ok ? null : answer.code;
      if (failure === 'busy' || failure === 'offline') retry = setTimeout(load, RETRY_MS[failure]);
      if (failure === 'busy') return;
      setLatest((shown) => (failure === 'offline' && shown?.path === path ? shown : { path, answer }));
    };
    void load();
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [path, version]);
  return latest?.path === path ? latest.answer : null;
}
