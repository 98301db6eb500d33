import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { client } from '../client/client.ts';
import type { Answer, Request } from '../client/requests.ts';
import { describeFailure } from '../notices.tsx';
import { say } from '../words/words.ts';

const DOWNLOAD_MS = 10 * 60_000;

async function save(response: Response): Promise<string> {
  const name = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? 'mexico';
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return name;
}

/** Saves a file that only a paired phone may have, which a plain link could not ask for. Gives the file's name. */
export function download(path: string, asked: Request = {}): Promise<Answer<string>> {
  return client.ask(path, { ...asked, signal: AbortSignal.timeout(DOWNLOAD_MS), read: save });
}

interface Download {
  readonly busy: boolean;
  start(): Promise<void>;
  /** Says how it is going, or how it went. */
  readonly progress: VNode;
}

export function useDownload(fetchFile: () => Promise<Answer<string>>): Download {
  const [outcome, setOutcome] = useState<Answer<string> | 'busy' | null>(null);
  const busy = outcome === 'busy';
  async function start(): Promise<void> {
    setOutcome('busy');
    setOutcome(await fetchFile());
  }
  const progress = (
    <div aria-live="polite">
      {busy && <p class="quiet">{say('download.busy')}</p>}
      {!busy && outcome?.ok && <p class="done">{say('download.done', { name: outcome.body })}</p>}
      {!busy && outcome?.ok === false && <p class="reason">{describeFailure(outcome)}</p>}
    </div>
  );
  return { busy, start, progress };
}
