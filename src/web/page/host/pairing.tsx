import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Hello } from '../../api.ts';
import { client } from '../client/client.ts';
import type { Failure } from '../client/requests.ts';
import { describeFailure } from '../notices.tsx';
import { say } from '../words/words.ts';

/** Resolves to what went wrong, or to null once this phone is paired. */
async function pair(proof: { body?: object; signal?: AbortSignal }): Promise<Failure | null> {
  const answer = await client.ask<{ token: string }>('pair', { method: 'POST', ...proof });
  if (!answer.ok) return answer;
  client.notice.value = null;
  client.token.value = answer.body.token;
  return null;
}

/** `heard` says that the table knows that a phone is asking; before then, both buttons would mute it. */
function ByButtons({ heard }: { heard: boolean }): VNode {
  const [asking, setAsking] = useState(false);
  useEffect(() => {
    if (!asking) return;
    const request = new AbortController();
    void pair({ signal: request.signal }).then((failure) => {
      if (request.signal.aborted) return;
      client.notice.value = failure;
      setAsking(false);
    });
    return () => request.abort();
  }, [asking]);
  const waiting = asking && heard;
  return (
    <>
      <p aria-live="polite" class={waiting ? 'urgent' : ''}>
        {say(waiting ? 'pair.tap' : 'pair.why')}
      </p>
      <div class="buttons">
        <button type="button" class={asking ? '' : 'primary'} onClick={() => setAsking(!asking)}>
          {say(asking ? 'cancel' : 'pair.ask')}
        </button>
      </div>
    </>
  );
}

function CodeForm({ onClose }: { onClose(): void }): VNode {
  const [failure, setFailure] = useState<Failure | null>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => field.current!.focus(), []);
  async function send(event: Event): Promise<void> {
    event.preventDefault();
    const refusal = await pair({ body: { code: field.current!.value } });
    setFailure(refusal);
    if (refusal?.code !== 'no-code') return;
    client.notice.value = refusal;
    onClose();
  }
  return (
    <form class="task" onSubmit={send}>
      <label class="urgent" for="code">
        {say('pair.type-code')}
      </label>
      <input
        id="code"
        ref={field}
        type="text"
        inputMode="numeric"
        autocomplete="one-time-code"
        aria-invalid={!!failure}
      />
      {failure && (
        <p class="reason" role="alert">
          {describeFailure(failure)}
        </p>
      )}
      <div class="buttons">
        <button type="submit" class="primary">
          {say('pair.send-code')}
        </button>
        <button type="button" onClick={onClose}>
          {say('cancel')}
        </button>
      </div>
    </form>
  );
}

function ByCode(): VNode {
  const [typing, setTyping] = useState(false);
  async function askForCode(): Promise<void> {
    const answer = await client.ask<{ code: string | null }>('pair/code', { method: 'POST' });
    if (!answer.ok) client.notice.value = answer;
    // A page on the table's own machine is given the code, and need not type it.
    else if (answer.body.code) client.notice.value = await pair({ body: answer.body });
    else setTyping(true);
  }
  if (typing) return <CodeForm onClose={() => setTyping(false)} />;
  return (
    <>
      <p>{say('pair.why')}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={askForCode}>
          {say('pair.ask')}
        </button>
      </div>
    </>
  );
}

export function Pairing({ setup, heard }: { setup: Hello; heard: boolean }): VNode {
  return (
    <section class="card pairing">
      <h2>{say('pair.title')}</h2>
      {setup.pairBy === 'code' ? <ByCode /> : <ByButtons heard={heard} />}
    </section>
  );
}
