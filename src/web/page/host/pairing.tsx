import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { hello } from '../live.ts';
import { ask, notice, token } from '../requests.ts';
import { tap } from '../virtual/hands.ts';
import { say } from '../words/words.ts';

/** Asks for as long as it is shown. */
function useAsking(asking: boolean, done: () => void): void {
  useEffect(() => {
    if (!asking) return;
    const request = new AbortController();
    void ask<{ token: string }>('pair', { method: 'POST', signal: request.signal }).then((answer) => {
      if (request.signal.aborted) return;
      notice.set(answer.ok ? null : answer);
      if (answer.ok) token.set(answer.body.token);
      done();
    });
    return () => request.abort();
  }, [asking]);
}

/** `heard` says that the table knows that a phone is asking; before then, both buttons would mute it. */
export function Pairing({ heard }: { heard: boolean }): VNode {
  const [asking, setAsking] = useState(false);
  useAsking(asking, () => setAsking(false));
  const waiting = asking && heard;
  return (
    <section class="card pairing">
      <h2>{say('pair.title')}</h2>
      <p aria-live="polite" class={waiting ? 'urgent' : ''}>
        {say(waiting ? 'pair.tap' : 'pair.why')}
      </p>
      <div class="buttons">
        <button type="button" class={asking ? '' : 'primary'} onClick={() => setAsking(!asking)}>
          {say(asking ? 'cancel' : 'pair.ask')}
        </button>
        {waiting && hello.value?.virtual && (
          <button type="button" class="primary" onClick={() => tap(['stop', 'reroll'])}>
            {say('pair.tap-virtual')}
          </button>
        )}
      </div>
    </section>
  );
}

export function Unpair(): VNode {
  async function unpair(): Promise<void> {
    await ask('pair', { method: 'DELETE' });
    token.set(null);
  }
  return (
    <button type="button" onClick={unpair}>
      {say('pair.forget')}
    </button>
  );
}
